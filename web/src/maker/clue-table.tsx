// The clues of a puzzle that came from a file. Its grid is not ours to change.

import { type PuzzleSource } from "../drafts/format";
import { Cell } from "./cell";
import { type Editing } from "./use-draft";

export function ClueTable({ editing, source }: { editing: Editing; source: PuzzleSource }) {
  const { entries } = source;
  const setClue = (index: number, clue: string): void =>
    editing.change({ source: { ...source, entries: entries.with(index, { ...entries[index], clue }) } });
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
