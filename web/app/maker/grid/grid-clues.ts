// Which of a grid's clues each entry has. None is dropped when its word goes.

import { BLANK_CLUE, type GridClue, type GridSource } from "../../drafts/grid-format";
import { type Entry, UNKNOWN, entriesOf } from "./entries";
import { type Squares } from "./squares";

export const isBlank = ({ text, enumeration, explanation, continuation }: GridClue): boolean =>
  `${text}${enumeration}${explanation}`.trim() === "" && continuation.length === 0;

/** Whether an answer has only gained letters since a clue was written for it. */
function hasGrownFrom(answer: string, earlier: string): boolean {
  const [letters, before] = [[...answer], [...earlier]];
  return (
    letters.length === before.length && before.every((letter, at) => [UNKNOWN, letters[at]].includes(letter))
  );
}

type Word = GridClue["continuation"][number];

export const wordIn = ({ answer, place }: Entry): Word => ({ answer, place });

/** The entry that still has this word in this place. */
export function entryWith(squares: Squares, word: Word): Entry | undefined {
  return entriesOf(squares).find(
    ({ place, answer }) => place === word.place && hasGrownFrom(answer, word.answer),
  );
}

/**
 * An entry has the clue that was written for it, or else one for its word that no other entry has by that right. That of
 * a linked answer needs all of its parts.
 */
export function cluesOf({ squares, clues: all }: GridSource): Map<Entry, GridClue> {
  const clues = all.filter(({ continuation }) => continuation.every((word) => entryWith(squares, word)));
  const found = new Map<Entry, GridClue>();
  for (const entry of entriesOf(squares)) {
    const here = clues.filter(({ place }) => place === entry.place);
    const own =
      here.findLast(({ answer }) => answer === entry.answer) ??
      here.findLast(({ answer }) => hasGrownFrom(entry.answer, answer));
    if (own) found.set(entry, own);
  }
  const taken = new Set(found.values());
  const spare = clues.filter((clue) => !taken.has(clue));
  for (const entry of entriesOf(squares).filter((entry) => entry.isWhole && !found.has(entry))) {
    const moved = spare.findLast(({ answer }) => answer === entry.answer);
    if (moved) found.set(entry, moved);
  }
  return found;
}

/** `change` gives the fields that differ for an entry, if any do. */
export function withClues(
  source: GridSource,
  change: (entry: Entry, clue: GridClue) => Partial<GridClue> | undefined,
): GridSource {
  const [found, clues] = [cluesOf(source), [...source.clues]];
  for (const entry of entriesOf(source.squares)) {
    const old = found.get(entry) ?? BLANK_CLUE;
    const fields = change(entry, old);
    if (!fields) continue;
    const isOnlyHere = [...found.values()].filter((clue) => clue === old).length === 1;
    clues[isOnlyHere ? clues.indexOf(old) : clues.length] = {
      ...old,
      ...fields,
      ...wordIn(entry),
    };
  }
  return { ...source, clues };
}

/** A clue that was written before its word is tied to the word that a fill gives it, so that the next fill must ask. */
export function tiedToWords(source: GridSource): GridSource["clues"] {
  const tied = withClues(source, (entry, { answer, continuation }) => {
    const parts = continuation.map((word) => wordIn(entryWith(source.squares, word)!));
    const wasOpen = [answer, ...continuation.map((word) => word.answer)].some((it) => it.includes(UNKNOWN));
    return wasOpen && entry.isWhole ? { continuation: parts } : undefined;
  });
  return tied.clues;
}

/** With the later parts of linked answers. */
export function cluedEntries(source: GridSource): Entry[] {
  const [found, linked] = [cluesOf(source), firstParts(source)];
  return entriesOf(source.squares).filter(
    (entry) => !isBlank(found.get(entry) ?? BLANK_CLUE) || linked.has(entry.place),
  );
}

/** Those whose words are not in the grid. */
export function spareClues(source: GridSource): GridClue[] {
  const used = new Set(cluesOf(source).values());
  return source.clues.filter((clue) => !used.has(clue) && !isBlank(clue));
}

/** For each later part of a linked answer, by its place, the entry that the answer starts in. */
export function firstParts(source: GridSource): Map<string, Entry> {
  return new Map(
    [...cluesOf(source)].flatMap(([entry, clue]) =>
      clue.continuation.map(({ place }) => [place, entry] as const),
    ),
  );
}

export function uncluedEntries(source: GridSource): Entry[] {
  const [found, linked] = [cluesOf(source), firstParts(source)];
  return entriesOf(source.squares).filter(
    (entry) => !found.get(entry)?.text.trim() && !linked.has(entry.place),
  );
}
