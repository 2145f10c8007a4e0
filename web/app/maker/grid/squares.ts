// The squares of a grid that is being built, and each change that can be made to them.

import { isRebus } from "#board/words.js";
import { type GridSource } from "../../drafts/grid-format";

export type Squares = GridSource["squares"];
export type Square = Squares[number][number];

const EMPTY = { letter: "", isLocked: false };

/** It is `null` for a block, and `undefined` outside the grid. */
export function squareAt(squares: Squares, at = -1): Square | undefined {
  return squares[Math.floor(at / squares[0].length)]?.[at % squares[0].length];
}

export function mapped(squares: Squares, change: (square: Square, at: number) => Square): Squares {
  return squares.map((line, row) => line.map((square, col) => change(square, row * line.length + col)));
}

/** Changes those of some squares that are no blocks. */
function changedAt(
  squares: Squares,
  places: number[],
  change: (square: NonNullable<Square>, at: number) => Partial<Square>,
): Squares {
  return mapped(squares, (square, at) =>
    square && places.includes(at) ? { ...square, ...change(square, at) } : square,
  );
}

export function emptySquares(rows: number, cols: number): Squares {
  return Array.from({ length: rows }, () => Array(cols).fill(EMPTY));
}

/** The blocks that every British grid has, to which its setter adds those that part the words. */
export function latticeSquares(rows: number, cols: number): Squares {
  return emptySquares(rows, cols).map((line, row) =>
    line.map((empty, col) => (row % 2 && col % 2 ? null : empty)),
  );
}

/** Whether each two squares by two have a block among them. */
export function isLattice(squares: Squares): boolean {
  const startsOpenPatch = (row: number, col: number): boolean =>
    [0, 1].every((down) => squares[row + down]?.[col] && squares[row + down][col + 1]);
  return !squares.some((line, row) => line.some((_, col) => startsOpenPatch(row, col)));
}

/** What is in the top left stays. */
export function resized(squares: Squares, rows: number, cols: number): Squares {
  return emptySquares(rows, cols).map((line, row) =>
    line.map((empty, col) => (squares[row]?.[col] === undefined ? empty : squares[row][col])),
  );
}

export const isFull = (squares: Squares): boolean =>
  squares.flat().some(Boolean) && squares.flat().every((square) => square?.letter !== "");

export const hasFill = (squares: Squares): boolean =>
  squares.flat().some((square) => square?.letter && !square.isLocked);

/** The squares of the rectangle that has these two corners. */
export function rectangle(squares: Squares, corners: [number, number]): number[] {
  const cols = squares[0].length;
  const isBetween = (line: (at: number) => number, at: number): boolean =>
    (line(at) - line(corners[0])) * (line(at) - line(corners[1])) <= 0;
  return [...squares.flat().keys()].filter(
    (at) => isBetween((at) => Math.floor(at / cols), at) && isBetween((at) => at % cols, at),
  );
}

/** The square that the symmetry pairs with this one. A bar is held by the square before it, which turns with it. */
export function partnerOf({ squares, symmetry }: GridSource, at: number, mark?: SquareMark): number {
  const [rows, cols] = [squares.length, squares[0].length];
  const [row, col] = [Math.floor(at / cols), at % cols];
  if (symmetry === "none") return at;
  const otherRow = symmetry === "mirror" ? row : rows - 1 - row - Number(mark === "bar-below");
  return otherRow * cols + cols - 1 - col - Number(mark === "bar-after");
}

export function withBlocks(squares: Squares, places: number[], areBlocks: boolean): Squares {
  return mapped(squares, (square, at) => {
    if (!places.includes(at)) return square;
    return areBlocks ? null : (square ?? EMPTY);
  });
}

export const hasMark = (square: Square | undefined, mark: SquareMark): boolean =>
  square?.marks?.includes(mark) === true;

export function withMark(squares: Squares, places: number[], mark: SquareMark, isOn: boolean): Squares {
  return changedAt(squares, places, ({ marks = [] }) => ({
    marks: [...marks.filter((other) => other !== mark), ...(isOn ? [mark] : [])],
  }));
}

/** Types a letter in each place. Where there is none, the square is emptied. */
export function withTyped(squares: Squares, places: number[], letters: string[]): Squares {
  return changedAt(squares, places, (_, at) => {
    const letter = letters[places.indexOf(at)];
    return letter ? { letter, isLocked: true } : EMPTY;
  });
}

/** A rebus stays locked, since no fill could put it back. */
export function withLocks(squares: Squares, places: number[], areLocked: boolean): Squares {
  return changedAt(squares, places, ({ letter }) => ({
    isLocked: letter !== "" && (areLocked || isRebus(letter)),
  }));
}

/** Takes out the letters that are not locked, everywhere or in some places. */
export function withoutFill(squares: Squares, places = [...squares.flat().keys()]): Squares {
  return changedAt(squares, places, ({ isLocked }) => (isLocked ? {} : EMPTY));
}

/** With no `before` the pattern is new, and its theme entries are locked. */
export function squaresOf({ given, board }: Filled, before?: Squares): Squares {
  return board.squares.map((line, row) =>
    line.map(
      (square, col) =>
        square && {
          isLocked: given.squares[row][col]?.letter !== "",
          ...before?.[row][col],
          letter: square.letter,
        },
    ),
  );
}
