// The words that are not in the grid, each with why and with a button that would put it in.

import { type LeftOut } from "../drafts/format";
import { type Editing } from "./use-draft";
import { type Puzzle } from "./use-puzzle";

/** The table has the rest, each beside its row. */
const MOST_NAMED = 12;

const ADVICE: Record<LeftOut["remedy"], (side: number | null) => string> = {
  longerWord: () => "A word needs at least 2 letters.",
  shorterWord: (side) => `A word can have at most ${side} letters.`,
  largerBoard: () => "",
  shorterList: () => "No board is larger, so a word that you keep takes the place of another.",
  keep: () => "This game takes only some words of a long list.",
  pieces: () => "",
  anotherWord: () => "Another word in the list could give it something to cross.",
};

export function LeftOutWords({ editing, puzzle }: { editing: Editing; puzzle: Puzzle }) {
  const { draft, changeLayout } = editing;
  const inList = new Set(puzzle.answers.values());
  const kept = draft.layout.keep.filter((answer) => inList.has(answer));
  return (
    <>
      {puzzle.leftOut.map((group) => (
        <Group key={group.reason} group={group} editing={editing} />
      ))}
      {kept.length > 0 && (
        <div class="actions">
          {kept.map((answer) => (
            <button
              key={answer}
              class="chip"
              onClick={() => changeLayout({ keep: kept.filter((other) => other !== answer) })}
            >
              Stop keeping <bdi>{answer}</bdi>
            </button>
          ))}
        </div>
      )}
    </>
  );
}

function Group({ group, editing: { draft, changeLayout } }: { group: LeftOut; editing: Editing }) {
  const { reason, answers, remedy, side, mayBeKept } = group;
  const named = answers.slice(0, MOST_NAMED);
  const more = answers.length - named.length;
  return (
    <div class="left-out">
      <p>
        <b>Left out ({reason}):</b> <bdi>{named.join(", ")}</bdi>
        {more > 0 && ` and ${more} more`}. {ADVICE[remedy](side)}
      </p>
      <div class="actions">
        {remedy === "largerBoard" && side !== null && (
          <button onClick={() => changeLayout({ size: [side, side] })}>
            Use a {side}×{side} board
          </button>
        )}
        {remedy === "pieces" && (
          <button onClick={() => changeLayout({ pieces: true })}>Allow separate pieces</button>
        )}
        {mayBeKept &&
          named.map((answer) => (
            <button
              key={answer}
              class="chip"
              onClick={() => changeLayout({ keep: [...draft.layout.keep, answer] })}
            >
              Keep <bdi>{answer}</bdi>
            </button>
          ))}
      </div>
    </div>
  );
}
