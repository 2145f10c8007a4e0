// The squares of a grid that is being built, and each change that can be made to them.

import { type GridSource } from "../../drafts/format";
import { type Filled, type Letters, type Place } from "../engine/fill-worker";

export type Squares = GridSource["squares"];
type Square = Squares[number][number];

export interface Cursor {
  at: Place;
  isDown: boolean;
}

const EMPTY = { letter: "", isTyped: false };

export const isSamePlace = (a: Place, b: Place): boolean => a[0] === b[0] && a[1] === b[1];

/** It is `null` for a block, and `undefined` outside the grid. */
export const squareAt = (squares: Squares, [row, col]: Place): Square | undefined => squares[row]?.[col];

function mapped(squares: Squares, change: (square: Square, at: Place) => Square): Squares {
  return squares.map((line, row) => line.map((square, col) => change(square, [row, col])));
}

export function emptySquares(rows: number, cols: number): Squares {
  return Array.from({ length: rows }, () => Array(cols).fill(EMPTY));
}

/** What is in the top left stays. */
export function resized(squares: Squares, rows: number, cols: number): Squares {
  return mapped(emptySquares(rows, cols), (empty, at) =>
    squareAt(squares, at) === undefined ? empty : squares[at[0]][at[1]],
  );
}

export function lettersIn(squares: Squares): Letters {
  return squares.map((line) => line.map((square) => square && square.letter));
}

export const isFull = (squares: Squares): boolean =>
  squares.flat().some(Boolean) && !lettersIn(squares).flat().includes("");

export function withBlockToggled({ squares, isSymmetric }: GridSource, at: Place): Squares {
  const opposite: Place = [squares.length - 1 - at[0], squares[0].length - 1 - at[1]];
  const places = isSymmetric ? [at, opposite] : [at];
  const wasBlock = squareAt(squares, at) === null;
  return mapped(squares, (square, here) => {
    if (!places.some((place) => isSamePlace(place, here))) return square;
    return wasBlock ? (square ?? EMPTY) : null;
  });
}

/** Types a letter in each place. Where there is none, the square is emptied. */
export function withTyped(squares: Squares, places: Place[], letters: string[]): Squares {
  return mapped(squares, (square, here) => {
    const index = places.findIndex((place) => isSamePlace(place, here));
    if (index < 0 || !square) return square;
    return letters[index] ? { letter: letters[index], isTyped: true } : EMPTY;
  });
}

/** Takes out the letters that the filler put in, everywhere or in some places. */
export function withoutFill(squares: Squares, places?: Place[]): Squares {
  const isChosen = (here: Place): boolean => places?.some((place) => isSamePlace(place, here)) ?? true;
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

export function stepped({ at: [row, col], isDown }: Cursor, steps: number): Place {
  return isDown ? [row + steps, col] : [row, col + steps];
}
