// What is said of each pupil beside their marks, in the table and in its CSV alike.

import { FIGURES } from "#board/homework/marking.js";
import { dateText, twoDigits } from "../../dates";
import { type Pupil, areAllCrosswords, countOf, markNamesIn } from "./table";

export interface Column {
  heading: string;
  cellOf: (pupil: Pupil) => string | number;
}

/** With its hours, since a spreadsheet takes 4:07 for hours and minutes. */
function timeOf({ result: { rules, seconds } }: Pupil): string {
  if (!FIGURES[rules].isTimed) return "";
  return `${Math.floor(seconds / 3600)}:${twoDigits((seconds / 60) % 60)}:${twoDigits(seconds % 60)}`;
}

function momentOf({ result }: Pupil): string {
  const date = new Date(1000 * result.handedInAt);
  return `${dateText(date)} ${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;
}

export const VERSION: Column = { heading: "Version", cellOf: ({ version }) => version };

export function totalColumn(pupils: Pupil[]): Column {
  const heading = areAllCrosswords(pupils) ? "Right unaided" : "Right or found";
  return { heading, cellOf: ({ marks }) => countOf(marks.values(), "right") };
}

/** Nothing, if the pupil's puzzle did not have the word. */
export function markNameOf({ marks, result }: Pupil, letters: string): string | undefined {
  const mark = marks.get(letters);
  return mark && markNamesIn(result.rules)[mark];
}

/** Those that follow the words. One that would tell nothing of these pupils is left out. */
export function lastColumns(pupils: Pupil[]): Column[] {
  const figures = new Set(pupils.flatMap(({ result }) => FIGURES[result.rules].names));
  const figure = (heading: string): Column => ({
    heading,
    cellOf: ({ result }) => result.figures[FIGURES[result.rules].names.indexOf(heading)] ?? "",
  });
  const attempt: Column = { heading: "Attempt", cellOf: ({ result }) => result.attempt };
  return [
    ...[...figures].map(figure),
    ...(pupils.some(timeOf) ? [{ heading: "Time", cellOf: timeOf }] : []),
    ...(pupils.some(({ result }) => result.attempt > 1) ? [attempt] : []),
    { heading: "Handed in", cellOf: momentOf },
  ];
}
