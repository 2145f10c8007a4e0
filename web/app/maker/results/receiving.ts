// Remembers what a draft has handed out as homework, and takes in the codes that come back.

import { findCodes } from "#board/homework/code.js";
import { codeKeyOf, titleInSummary } from "#board/homework/marking.js";
import { type Results } from "../../drafts/format";
import { type Editing } from "../use-draft";
import { NO_RESULTS, readCodes, workOf } from "./table";

/** Far more than a year's pupils hand in for one puzzle. */
const MOST_CODES = 2000;
/** The characters before a code that are shown, to say which it is. */
const LEAD = 70;

/** So that a code can be read even after the words or the title have been changed. */
export function rememberHomework({ change }: Editing, puzzle: Finished | undefined): void {
  if (!puzzle?.handout.homework) return;
  const lists = puzzle.words.map((words) => {
    const key = codeKeyOf(
      puzzle.outline.title,
      words.map(({ letters }) => letters),
    );
    return { id: key.puzzle, words: key.order.map((index) => words[index]) };
  });
  change(({ results = NO_RESULTS }) => {
    const puzzles = [...new Map([...results.puzzles, ...lists].map((list) => [list.id, list])).values()];
    return JSON.stringify(puzzles) === JSON.stringify(results.puzzles)
      ? {}
      : { results: { ...results, puzzles } };
  });
}

export interface Received {
  results: Results;
  /** The codes that were taken in, and those that were known or that a later one replaces. */
  added: number;
  outdated: number;
  /** One for each code that was left out, which says where it is and why. */
  problems: string[];
}

/** The title is how a line that has lost its code is known. */
export function receive(text: string, results: Results, title = ""): Received {
  const found = findCodes(text);
  if (found.length + results.codes.length > MOST_CODES)
    throw new Error(
      `a puzzle keeps at most ${MOST_CODES.toLocaleString("en")} codes, and these would make more`,
    );

  const placeOf = placeFinder(text);
  const isOurs = ({ puzzle, marks }: HandedIn): boolean =>
    results.puzzles.some(({ id, words }) => id === puzzle && words.length === marks.length);
  const [ours, problems]: string[][] = [[], []];
  const bare = bareSummaries(text, title, found).map((index) => ({ index, problem: "missing" as const }));
  for (const each of [...found, ...bare].sort((a, b) => a.index - b.index)) {
    const { line, lead } = placeOf(each.index);
    if ("result" in each && isOurs(each.result)) ours.push(each.code);
    else if ("result" in each)
      problems.push(`Line ${line}: the code of ${each.result.name} is for another puzzle`);
    else if (each.problem === "missing")
      problems.push(`Line ${line}: there is no code ${lead}, so ask for the whole line`);
    else if (each.problem === "newer")
      problems.push(`Line ${line}: the code ${lead} is from a newer version of Crosshunt`);
    else problems.push(`Line ${line}: the code ${lead} is damaged or cut off, so ask for it again`);
  }

  // The latest from each browser is kept, in case the teacher says that two pupils have one name.
  const all = readCodes([...new Set([...results.codes, ...ours])]);
  const codes = [...new Map(all.map(({ code, result }) => [workOf(result, true), code])).values()];
  const added = codes.filter((code) => !results.codes.includes(code)).length;
  return { results: { ...results, codes }, added, outdated: ours.length - added, problems };
}

/** The index of each of the puzzle's summaries that no code follows, as when a pupil copies only what they can read. */
function bareSummaries(text: string, title: string, found: FoundCode[]): number[] {
  const [sign, starts] = [` · ${titleInSummary(title)} · `, [] as number[]];
  if (!title) return [];
  for (let at = text.indexOf(sign); at >= 0 && starts.length < MOST_CODES; at = text.indexOf(sign, at + 1))
    starts.push(at);
  const hasCode = (start: number, number: number): boolean =>
    found.some(({ index }) => index > start && index < (starts[number + 1] ?? Infinity));
  return starts.filter((start, number) => !hasCode(start, number)).map((start) => start + sign.length);
}

/** Gives the line of each index in turn, and words by which to know the code there. */
function placeFinder(text: string): (index: number) => { line: number; lead: string } {
  let [line, counted] = [1, 0];
  return (index) => {
    line += text.slice(counted, index).split("\n").length - 1;
    counted = index;
    const before =
      text
        .slice(Math.max(0, index - LEAD), index)
        .trimEnd()
        .split("\n")
        .at(-1) ?? "";
    const lead = before
      .replace(/\s+/g, " ")
      .replace(/[\s·,;"]+$/, "")
      .trim();
    return { line, lead: lead ? `after “${lead}”` : `“${text.slice(index, index + 12)}…”` };
  };
}
