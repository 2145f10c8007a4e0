// The clues of a puzzle whose entries are settled: one that came from a file, or that is being built, or the words
// that a newspaper's kind of grid has added to a list.

import { type ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { confirmFirst } from "#board/dialog.js";
import { counted } from "#board/words.js";
import { type Draft, type PuzzleSource } from "../drafts/format";
import { useLatest } from "../use-latest";
import { Cell } from "./cell";
import { ClueTools } from "./clues/clue-tools";
import { WriteClues } from "./clues/write-clues";
import { type ClueSheet, type Clued, isSuggested } from "./clues/writing";
import { reader } from "./engine/helpers";
import { type Editing } from "./use-draft";

export type ClueFor = (row: Clued, index: number) => string;

interface Props {
  editing: Editing;
  /** One whose `answer` is empty gets no suggestions, and has another text `shown` in its place. */
  entries: (PuzzleSource["entries"][number] & { shown?: string; placeholder?: string })[];
  /** The fields of a draft once each entry has the clue that `clueFor` gives it. */
  withClues?: (draft: Draft, clueFor: ClueFor) => Partial<Draft>;
  /** The row that is being worked on, and what shows under its clue. */
  current?: { index: number; extras: ComponentChildren };
  onFocus?: (index: number) => void;
}

function withCluesOfFileOrList(
  { source, otherClues }: Draft,
  entries: Props["entries"],
  clueFor: ClueFor,
): Partial<Draft> {
  if (source.kind === "puzzle") {
    const clued = source.entries.map((entry, index) => ({
      ...entry,
      clue: clueFor({ word: entry.answer, clue: entry.clue }, index),
    }));
    return { source: { ...source, entries: clued } };
  }
  const clues = { ...otherClues };
  for (const [index, { answer }] of entries.entries())
    clues[answer] = clueFor({ word: answer, clue: clues[answer] ?? "" }, index);
  return { otherClues: clues };
}

export function ClueTable(props: Props) {
  const { editing, entries, current, onFocus } = props;
  const { withClues = (draft, clueFor) => withCluesOfFileOrList(draft, entries, clueFor) } = props;
  const { kind } = editing.draft.source;
  const setClues = (first: number, texts: string[]): void =>
    editing.change((draft) => withClues(draft, ({ clue }, index) => texts[index - first] ?? clue));
  const rows = entries.map(({ answer, clue }) => ({ word: answer, clue }));
  const sheet: ClueSheet = {
    editing,
    rows: rows.filter(({ word }) => word),
    areRelated: kind === "puzzle",
    withClues,
  };

  /** Lines go down the list. A line may start with the number of its entry. */
  const paste = (first: number, text: string): void => {
    const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
    const targets = entries.slice(first, first + lines.length);
    const numbered = targets.map(({ name }, at) =>
      new RegExp(`^\\s*${parseInt(name)}${name.at(-1)}?[.):]?\\s+`, "i").exec(lines[at]),
    );
    const texts = targets.map((_, at) =>
      lines[at].slice(numbered.every(Boolean) ? numbered[at]?.[0].length : 0).trim(),
    );
    const replaced = targets.filter(
      ({ clue }, at) => clue && clue !== texts[at] && !isSuggested(editing.draft, rows[first + at]),
    );
    const costs = [
      replaced.length > 0 && `This replaces ${counted(replaced.length, "clue")}.`,
      lines.length > targets.length &&
        `There is no entry for the last ${counted(lines.length - targets.length, "line")}.`,
    ].filter(Boolean);
    const run = (): void => setClues(first, texts);
    if (costs.length > 0) confirmFirst("Paste down the list?", costs.join(" "), { label: "Paste", run });
    else run();
  };

  const pairs = entries.map(({ answer, clue }): [string, string] => [answer, clue]);
  const { done } = useLatest(
    useMemo(() => pairs, [JSON.stringify(pairs)]),
    (pairs) => reader.call((api) => api.giveaways(pairs)),
  );
  const blanked = (index: number): string | null | undefined =>
    done?.input[index]?.[1] === entries[index].clue ? done.output[index] : undefined;
  return (
    <section class={`card pane clue-table ${kind === "grid" ? "" : "after-result"}`}>
      <h2>{kind === "list" ? "The other words" : "Clues"}</h2>
      <WriteClues sheet={sheet} />
      <ul class="clue-rows">
        {entries.map(({ name, answer, shown = answer, clue, placeholder }, index) => (
          <li
            key={name}
            class={blanked(index) ? "doubtful" : ""}
            // A button must not move from under its own click.
            onFocusIn={({ target }) => (target as Element).matches(".cell") && onFocus?.(index)}
          >
            <p>
              <b>{name}</b> <bdi>{shown}</bdi>
            </p>
            <div>
              <ClueTools
                sheet={sheet}
                row={rows[index]}
                isCurrent={index === current?.index}
                onChange={(text) => setClues(index, [text])}
              >
                <Cell
                  column="clue"
                  label={`Clue for ${name}`}
                  value={clue}
                  placeholder={placeholder}
                  isSuggested={isSuggested(editing.draft, rows[index])}
                  onChange={(text) => setClues(index, [text])}
                  onPasteLines={(text) => paste(index, text)}
                />
              </ClueTools>
              {blanked(index) && (
                <p class="row-problems">
                  The clue holds its answer.{" "}
                  <button class="chip" onClick={() => setClues(index, [blanked(index) ?? clue])}>
                    Blank it out
                  </button>
                </p>
              )}
              {index === current?.index && current.extras}
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
