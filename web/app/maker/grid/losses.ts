// What of the author's own work a change to a grid would take away, so that they can be asked first.

import { counted, isRebus } from "#board/words.js";
import { type GridSource } from "../../drafts/grid-format";
import { firstFew } from "../first-few";
import { type Entry, entriesOf } from "./entries";
import { cluesOf, isBlank } from "./grid-clues";
import { type Squares, squareAt } from "./squares";

const SHORTEST_WORD = 3;
const MOST_NAMED = 6;

/** What the author has just chosen to change: some squares, or an entry and so its word. */
export type Meant = Pick<Entry, "squares"> & Partial<Pick<Entry, "place">>;

export const someOf = (words: string[]): string => firstFew([...new Set(words)], MOST_NAMED);

/** The runs of locked letters that are long enough to be meant as words. One down must have a letter of its own. */
export function lockedWords(squares: Squares): { word: string; squares: number[] }[] {
  const found: ReturnType<typeof lockedWords> = [];
  for (const entry of entriesOf(squares)) {
    const runs: number[][] = [[]];
    for (const at of entry.squares) {
      if (squareAt(squares, at)?.isLocked) runs[runs.length - 1].push(at);
      else runs.push([]);
    }
    for (const run of runs.filter(({ length }) => length >= SHORTEST_WORD)) {
      const word = run.map((at) => squareAt(squares, at)?.letter).join("");
      if (run.some((at) => !found.some((other) => other.squares.includes(at))))
        found.push({ word, squares: run });
    }
  }
  return found;
}

/** A sentence, or nothing if all is kept. */
export function lossOf(source: GridSource, next: Squares, meant?: Meant): string | undefined {
  const { squares } = source;
  const kept = new Set(cluesOf({ ...source, squares: next }).values());
  const clued = [...cluesOf(source)].flatMap(([entry, clue]) =>
    isBlank(clue) || kept.has(clue) || entry.place === meant?.place ? [] : [entry],
  );

  const locked = lockedWords(squares);
  const isMeant = (at: number): boolean => meant?.squares.includes(at) === true;
  const gone = locked.filter(
    ({ word, squares }) =>
      !squares.every(isMeant) && !entriesOf(next).some(({ answer }) => answer.includes(word)),
  );
  const words = gone.map(({ word }) => word).filter((word) => !clued.some(({ answer }) => answer === word));
  const changed = squares.flatMap((line, row) =>
    line.filter((square, col) => {
      const [at, now] = [row * line.length + col, next[row]?.[col]];
      if (!square || isMeant(at)) return false;
      const isAlone = square.isLocked && !locked.some((word) => word.squares.includes(at));
      const losesLetter = (isAlone || isRebus(square.letter)) && now?.letter !== square.letter;
      return losesLetter || (square.marks?.length && !now?.marks?.length);
    }),
  );

  const parts = [
    clued.length > 0 &&
      `${counted(clued.length, "clued word")} (${someOf(clued.map(({ isWhole, answer, name }) => (isWhole ? answer : name)))})`,
    words.length > 0 && `${counted(words.length, "locked word")} (${someOf(words)})`,
    changed.length > 0 && `${counted(changed.length, "square")} that you locked or marked`,
  ].filter((part) => part !== false);
  if (parts.length === 0) return undefined;
  const comfort = clued.length > 0 ? " A clue is kept for its word, under Clues." : "";
  return `This takes out ${new Intl.ListFormat("en-GB").format(parts)}.${comfort}`;
}
