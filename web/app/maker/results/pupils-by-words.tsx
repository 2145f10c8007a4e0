// The table of results on the screen, with the meaning of its signs.

import { IconButton } from "../../parts";
import { lastColumns, markNameOf, totalColumn } from "./columns";
import { type Pupil, type ResultsTable, markNamesIn } from "./table";

const SIGNS: Record<Mark, string> = {
  right: "✓",
  checked: "C",
  revealed: "R",
  wrong: "✗",
  empty: "–",
  given: "G",
};

export function PupilsByWords({
  table,
  onRemove,
}: {
  table: ResultsTable;
  onRemove: (pupil: Pupil) => void;
}) {
  const { pupils, words } = table;
  const [total, last] = [totalColumn(pupils), lastColumns(pupils)];
  const games = [...new Set(pupils.map(({ result }) => result.rules))].map(markNamesIn);
  const meaningOf = (mark: Mark): string =>
    [...new Set(games.flatMap((names) => names[mark] ?? []))].join(" or ");
  const isUsed = (mark: Mark): boolean => pupils.some(({ marks }) => [...marks.values()].includes(mark));
  const row = (pupil: Pupil) => (
    <tr key={pupil.codes[0]}>
      <th scope="row">
        <bdi>{pupil.name}</bdi> <small>{pupil.version}</small>
      </th>
      <td>{total.cellOf(pupil)}</td>
      {words.map(({ letters }) => {
        const mark = pupil.marks.get(letters);
        return (
          <td key={letters} class={mark && `mark ${mark}`} aria-label={markNameOf(pupil, letters)}>
            {mark && SIGNS[mark]}
          </td>
        );
      })}
      {last.map(({ heading, cellOf }) => (
        <td key={heading}>{cellOf(pupil)}</td>
      ))}
      <td>
        <IconButton icon="close" label={`Remove ${pupil.name}`} onClick={() => onRemove(pupil)} />
      </td>
    </tr>
  );
  const upright = (heading: string) => (
    <th key={heading} scope="col" class="upright">
      <bdi>{heading}</bdi>
    </th>
  );
  return (
    <>
      <ul class="signs aside">
        {(Object.keys(SIGNS) as Mark[]).filter(isUsed).map((mark) => (
          <li key={mark}>
            <b class={`mark ${mark}`}>{SIGNS[mark]}</b> {meaningOf(mark)}
          </li>
        ))}
      </ul>
      <div class="pupils-by-words" tabIndex={0} role="region" aria-label="Pupils by words">
        <table>
          <thead>
            <tr>
              <th scope="col">Name</th>
              {[total.heading, ...words.map(({ word }) => word)].map(upright)}
              {last.map(({ heading }) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>{pupils.map(row)}</tbody>
        </table>
      </div>
    </>
  );
}
