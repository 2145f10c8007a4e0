// The squares of a grid that is being built, and each change that can be made to them.

import { type GridSource } from "../../drafts/format";
import { lineLabels } from "../../engine";

export type Squares = GridSource["squares"];
type Square = Squares[number][number];

const EMPTY = { letter: "", isTyped: false };

export function shapeOf(squares: Squares, isRightToLeft = false): Shape {
  return { rows: squares.length, cols: squares[0].length, labels: lineLabels(), shades: [], isRightToLeft };
}

/** It is `null` for a block, and `undefined` outside the grid. */
export function squareAt(squares: Squares, at = -1): Square | undefined {
  return squares[Math.floor(at / squares[0].length)]?.[at % squares[0].length];
}

function mapped(squares: Squares, change: (square: Square, at: number) => Square): Squares {
  return squares.map((line, row) => line.map((square, col) => change(square, row * line.length + col)));
}

export function emptySquares(rows: number, cols: number): Squares {
  return Array.from({ length: rows }, () => Array(cols).fill(EMPTY));
}

/** What is in the top left stays. */
export function resized(squares: Squares, rows: number, cols: number): Squares {
  return emptySquares(rows, cols).map((line, row) =>
    line.map((empty, col) => (squares[row]?.[col] === undefined ? empty : squares[row][col])),
  );
}

export function lettersIn(squares: Squares): Letters {
  return squares.map((line) => line.map((square) => square && square.letter));
}

export const isFull = (squares: Squares): boolean =>
  squares.flat().some(Boolean) && !lettersIn(squares).flat().includes("");

export function withBlockToggled({ squares, isSymmetric }: GridSource, at: number): Squares {
  const opposite = squares.length * squares[0].length - 1 - at;
  const places = isSymmetric ? [at, opposite] : [at];
  const wasBlock = squareAt(squares, at) === null;
  return mapped(squares, (square, here) => {
    if (!places.includes(here)) return square;
    return wasBlock ? (square ?? EMPTY) : null;
  });
}

/** Types a letter in each place. Where there is none, the square is emptied. */
export function withTyped(squares: Squares, places: number[], letters: string[]): Squares {
  return mapped(squares, (square, here) => {
    const index = places.indexOf(here);
    if (index < 0 || !square) return square;
    return letters[index] ? { letter: letters[index], isTyped: true } : EMPTY;
  });
}

/** Takes out the letters that the filler put in, everywhere or in some places. */
export function withoutFill(squares: Squares, places?: number[]): Squares {
  const isChosen = (here: number): boolean => places?.includes(here) ?? true;
  return mapped(squares, (square, here) => (square && !square.isTyped && isChosen(here) ? EMPTY : square));
}

/** With no `before` the pattern is new, and its theme entries count as typed. */
export function squaresOf({ given, letters }: Filled, before?: Squares): Squares {
  const isTyped = (row: number, col: number): boolean =>
    before ? before[row][col]?.isTyped === true : given[row][col] !== "";
  return letters.map((line, row) =>
    line.map((letter, col) => (letter === null ? null : { letter, isTyped: isTyped(row, col) })),
  );
}
