// The clues of a puzzle whose grid is settled: one that came from a file, or that has been built.

import { type GridSource, type PuzzleSource } from "../drafts/format";
import { Cell } from "./cell";
import { type Editing } from "./use-draft";

interface Props {
  editing: Editing;
  source: PuzzleSource | GridSource;
  entries: PuzzleSource["entries"];
}

export function ClueTable({ editing, source, entries }: Props) {
  const setClue = (index: number, clue: string): void =>
    editing.change({
      source:
        source.kind === "grid"
          ? { ...source, clues: { ...source.clues, [entries[index].answer]: clue } }
          : { ...source, entries: entries.with(index, { ...entries[index], clue }) },
    });
  return (
    <section class="card pane after-result">
      <h2>Clues</h2>
      <table class="words">
        <thead>
          <tr>
            <th>No.</th>
            <th>Answer</th>
            <th>Clue</th>
          </tr>
        </thead>
        <tbody>
          {entries.map(({ name, answer, clue }, index) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td dir="auto">{answer}</td>
              <td>
                <Cell
                  column="clue"
                  label={`Clue for ${name}`}
                  value={clue}
                  onChange={(text) => setClue(index, text)}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
