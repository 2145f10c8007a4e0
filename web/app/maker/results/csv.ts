// The table of results as a file for a spreadsheet.

import { type Column, VERSION, lastColumns, markNameOf, totalColumn } from "./columns";
import { type MarkedWord, type ResultsTable } from "./table";

/** Without it, Excel takes the file for the computer's own code page. */
const BYTE_ORDER_MARK = "\ufeff";

/** A spreadsheet runs even a quoted cell that starts like a formula, unless an apostrophe comes first. */
function field(cell: string | number): string {
  if (typeof cell === "number") return String(cell);
  const text = /^\s*[=+\-@＝＋－＠]/.test(cell) ? `'${cell}` : cell;
  return `"${text.replaceAll('"', '""')}"`;
}

export function csvOf({ pupils, words }: ResultsTable): Blob {
  const ofWord = ({ word, letters }: MarkedWord): Column => ({
    heading: word,
    cellOf: (pupil) => markNameOf(pupil, letters) ?? "",
  });
  const columns: Column[] = [
    { heading: "Name", cellOf: ({ name }) => name },
    ...(pupils.some(({ version }) => version) ? [VERSION] : []),
    totalColumn(pupils),
    ...words.map(ofWord),
    ...lastColumns(pupils),
  ];
  const rows = [
    columns.map(({ heading }) => heading),
    ...pupils.map((pupil) => columns.map(({ cellOf }) => cellOf(pupil))),
  ];
  const lines = rows.map((row) => `${row.map(field).join(",")}\r\n`);
  return new Blob([BYTE_ORDER_MARK, ...lines], { type: "text/csv" });
}
