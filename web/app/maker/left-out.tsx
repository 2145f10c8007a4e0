// The words that are not in the grid, each with why and with a button that would put it in.

import { Select } from "../parts";
import { type Editing } from "./use-draft";
import { type LeftOutGroup, type Puzzle } from "./use-puzzle";

/** The table has the rest, each beside its row. */
const MOST_NAMED = 12;

/** What to say of a remedy, or the button that applies it. */
function shown(remedy: Remedy, { changeLayout }: Editing): string | Action {
  switch (remedy.name) {
    case "longerWord":
      return "A word needs at least 2 letters.";
    case "shorterWord":
      return `A word can have at most ${remedy.value} letters.`;
    case "largerBoard":
      return {
        label: `Use a ${remedy.value}×${remedy.value} board`,
        run: () => changeLayout({ size: [remedy.value, remedy.value] }),
      };
    case "shorterList":
      return "No board is larger, so a word that you keep takes the place of another.";
    case "keep":
      return "This game takes only some words of a long list.";
    case "pieces":
      return { label: "Allow separate pieces", run: () => changeLayout({ pieces: true }) };
    case "anotherWord":
      return "Another word in the list could give it something to cross.";
  }
}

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

/** Where keeping one word may push out another, those that matter most can be kept beforehand. */
export function KeepChoice({ editing, answers }: { editing: Editing; answers: Puzzle["answers"] }) {
  const { keep } = editing.draft.layout;
  const others = [...answers].filter(([, answer]) => answer && !keep.includes(answer));
  return (
    <Select
      label="A word that must be in"
      options={[["", "Choose…"], ...others.map(([word, answer]): [string, string] => [answer, word])]}
      value=""
      onChange={(answer) => answer && editing.changeLayout({ keep: [...keep, answer] })}
    />
  );
}

function Group({ group, editing }: { group: LeftOutGroup; editing: Editing }) {
  const { draft, changeLayout } = editing;
  const { reason, answers, mayBeKept } = group;
  const remedy = group.remedy ? shown(group.remedy, editing) : "";
  const named = answers.slice(0, MOST_NAMED);
  const more = answers.length - named.length;
  return (
    <div class="left-out">
      <p>
        <b>Left out ({reason}):</b> <bdi>{named.join(", ")}</bdi>
        {more > 0 && ` and ${more} more`}. {typeof remedy === "string" && remedy}
      </p>
      <div class="actions">
        {typeof remedy !== "string" && <button onClick={remedy.run}>{remedy.label}</button>}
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
