// Works a draft's codes into a table of pupils by words.

import { readCode } from "#board/homework/code.js";
import { comparableName } from "#board/players.js";
import { type Results } from "../../drafts/format";
import { capabilities } from "../../engine";
import { RULES_NAMES } from "../../parts";

export const NO_RESULTS: Results = { puzzles: [], codes: [], sharedNames: [] };

const MARK_NAMES: Record<Mark, string> = {
  right: "right",
  checked: "right after a check",
  revealed: "revealed",
  wrong: "wrong",
  empty: "empty",
  given: "given",
};

/** A word that was dug up is not one that its pupil knew. */
export function markNamesIn(rules: RulesName): Partial<typeof MARK_NAMES> {
  return capabilities(rules).takesGuesses
    ? MARK_NAMES
    : { right: "found", empty: "not found", given: "given" };
}

export const areAllCrosswords = (pupils: Pupil[]): boolean =>
  pupils.every(({ result }) => capabilities(result.rules).takesGuesses);

export interface Pupil {
  /** Their latest, which is the one that counts. */
  result: HandedIn;
  /** With a number, if another pupil has it too. */
  name: string;
  /** What sets their version of the handout apart, if the class had several. */
  version: string;
  /** That of each word that their puzzle had, by its letters. */
  marks: Map<string, Mark>;
  codes: string[];
}

export interface MarkedWord {
  letters: string;
  word: string;
  clue: string;
  /** Those of the pupils who had it to do. */
  marks: Mark[];
  /** The share of those that are not right unaided. */
  missed: number;
}

export interface ResultsTable {
  /** By name. */
  pupils: Pupil[];
  /** The hardest first. */
  words: MarkedWord[];
  /** The names that came from several browsers, and are taken for one pupil's. */
  doubtfulNames: string[];
}

export const plainName = (name: string): string => comparableName(name.trim());

export const countOf = (marks: Iterable<Mark>, wanted: Mark): number =>
  [...marks].filter((mark) => mark === wanted).length;

function versionOf({ rules, wordBank, given, mayReveal }: HandedIn): string[] {
  const letters = given === "first" ? "first letters given" : `${given} of letters given`;
  return [RULES_NAMES[rules], wordBank && "word bank", given && letters, !mayReveal && "no reveals"].filter(
    (part) => typeof part === "string",
  );
}

/** Codes that have the same are of one pupil's work on one handout. */
export function workOf(result: HandedIn, isToldByBrowser: boolean): string {
  const { name, puzzle, browser } = result;
  return JSON.stringify([plainName(name), puzzle, versionOf(result), isToldByBrowser && browser]);
}

/** Of two that were made in the same second, the one that has got further is the later. */
function byTime(a: HandedIn, b: HandedIn): number {
  const emptyIn = ({ marks }: HandedIn): number => countOf(marks, "empty");
  return (
    a.handedInAt - b.handedInAt || a.attempt - b.attempt || a.seconds - b.seconds || emptyIn(b) - emptyIn(a)
  );
}

export interface ReadCode {
  code: string;
  result: HandedIn;
}

/** The earliest first. */
export function readCodes(codes: string[]): ReadCode[] {
  const read = codes.flatMap((code) => {
    const result = readCode(code);
    return result ? [{ code, result }] : [];
  });
  return read.sort((a, b) => byTime(a.result, b.result));
}

function grouped<Item>(items: Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

export function tableOf({ puzzles, codes, sharedNames }: Results): ResultsTable {
  const isShared = ({ name }: HandedIn): boolean => sharedNames.includes(plainName(name));
  const works = grouped(readCodes(codes), ({ result }) => workOf(result, isShared(result)));
  const latest = works.map((work) => work[work.length - 1].result);
  const versions = latest.map(versionOf);
  const common = versions[0]?.filter((part) => versions.every((version) => version.includes(part)));
  const used = puzzles.filter(({ id }) => latest.some(({ puzzle }) => puzzle === id));

  const pupils = latest.map((result, index): Pupil => {
    const list = used.findIndex(({ id }) => id === result.puzzle);
    const words = used[list]?.words ?? [];
    const namesakes = isShared(result)
      ? latest.filter(
          ({ name, puzzle }) => plainName(name) === plainName(result.name) && puzzle === result.puzzle,
        )
      : [];
    const browsers = [...new Set(namesakes.map(({ browser }) => browser))].sort((a, b) => a - b);
    const version = [
      ...versions[index].filter((part) => !common.includes(part)),
      used.length > 1 && `list ${list + 1}`,
    ];
    return {
      result,
      name: browsers.length > 1 ? `${result.name} (${browsers.indexOf(result.browser) + 1})` : result.name,
      version: version.filter(Boolean).join(", "),
      marks: new Map(words.map(({ letters }, word) => [letters, result.marks[word]])),
      codes: works[index].map(({ code }) => code),
    };
  });
  const collator = new Intl.Collator(undefined, { numeric: true });
  pupils.sort((a, b) => collator.compare(a.name, b.name) || collator.compare(a.version, b.version));

  const isFromSeveral = (work: ReadCode[]): boolean =>
    work.some(({ result }) => result.browser !== work[0].result.browser);
  const doubtfulNames = [
    ...new Set(works.filter(isFromSeveral).map((work) => work[work.length - 1].result.name)),
  ];
  return { pupils, words: markedWords(used, pupils), doubtfulNames };
}

function shareOf(marks: Mark[], holds: (mark: Mark) => boolean): number {
  return marks.filter(holds).length / Math.max(1, marks.length);
}

function markedWords(puzzles: Results["puzzles"], pupils: Pupil[]): MarkedWord[] {
  const byLetters = new Map(
    puzzles.flatMap(({ words }) => words.map((word) => [word.letters, word] as const)),
  );
  const words = [...byLetters.values()].map((word): MarkedWord => {
    const marks = pupils
      .flatMap(({ marks }) => marks.get(word.letters) ?? [])
      .filter((mark) => mark !== "given");
    return { ...word, marks, missed: shareOf(marks, (mark) => mark !== "right") };
  });
  // A word that a check was enough to put right is the easier.
  const checked = ({ marks }: MarkedWord): number => shareOf(marks, (mark) => mark === "checked");
  return words.sort((a, b) => b.missed - a.missed || checked(a) - checked(b) || a.word.localeCompare(b.word));
}
