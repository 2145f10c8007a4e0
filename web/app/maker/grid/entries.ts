// The entries of a grid that is being built. The page numbers them itself, so that no key waits for a worker.

import { ACROSS, DOWN } from "#board/grid.js";
import { graphemes, isRebus } from "#board/words.js";
import { type Squares, hasMark, squareAt } from "./squares";

/** What an answer has for an empty square. */
export const UNKNOWN = "?";

export interface Entry {
  /** Such as `12A`. */
  name: string;
  number: number;
  direction: number;
  /** Unlike its name, it stays the same when blocks change elsewhere. */
  place: string;
  squares: number[];
  answer: string;
  isWhole: boolean;
  isLocked: boolean;
}

const known = new WeakMap<Squares, Entry[]>();

/** Across and then down, as the engine has them. */
export function entriesOf(squares: Squares): Entry[] {
  const entries = known.get(squares) ?? findEntries(squares);
  known.set(squares, entries);
  return entries;
}

function findEntries(squares: Squares): Entry[] {
  const [all, cols] = [squares.flat(), squares[0].length];
  const entries: Entry[] = [];
  for (const start of all.keys()) {
    const number = (entries.at(-1)?.number ?? 0) + 1;
    for (const [direction, stride, bar] of [
      [ACROSS, 1, "bar-after"],
      [DOWN, cols, "bar-below"],
    ] as const) {
      const goesOn = (at: number): boolean =>
        Boolean(all[at] && all[at + stride]) &&
        !hasMark(all[at], bar) &&
        (direction === DOWN || (at + 1) % cols > 0);
      if (!goesOn(start) || goesOn(start - stride)) continue;
      const run = [start];
      while (goesOn(run[run.length - 1])) run.push(run[run.length - 1] + stride);
      entries.push({
        name: number + "AD"[direction],
        number,
        direction,
        place: [Math.floor(start / cols), start % cols, "AD"[direction]].join(),
        squares: run,
        answer: run.map((at) => all[at]?.letter || UNKNOWN).join(""),
        isWhole: run.every((at) => all[at]?.letter),
        isLocked: run.every((at) => all[at]?.isLocked),
      });
    }
  }
  return entries.sort((a, b) => a.direction - b.direction);
}

export function entryAt(squares: Squares, { square, direction }: Spot): Entry | undefined {
  return entriesOf(squares).find((entry) => entry.direction === direction && entry.squares.includes(square));
}

export function crossing(squares: Squares, entry: Entry): Entry[] {
  return entriesOf(squares).filter(
    (other) => other.direction !== entry.direction && other.squares.some((at) => entry.squares.includes(at)),
  );
}

/** Its squares that another word could have other letters in: all but a rebus, and those of locked words that cross it. */
export function ownSquares(squares: Squares, entry: Entry): number[] {
  const taken = crossing(squares, entry).flatMap((other) => (other.isLocked ? other.squares : []));
  return entry.squares.filter((at) => !taken.includes(at) && !isRebus(squareAt(squares, at)?.letter ?? ""));
}

/** What each square of an entry gets of a word. A rebus that is there takes its letters, where the word has them. */
export function spreadOver(squares: Squares, entry: Entry, letters: string[]): string[] {
  const [spread, rest] = [[] as string[], [...letters]];
  while (rest.length > 0) {
    const standing = squareAt(squares, entry.squares[spread.length])?.letter ?? "";
    const count = graphemes(standing).length;
    spread.push(rest.splice(0, count > 1 && rest.slice(0, count).join("") === standing ? count : 1).join(""));
  }
  return spread;
}

/** As the screen shows an answer that may have empty squares. */
export const spelt = (answer: string): string => answer.replaceAll(UNKNOWN, "·");
