// Places on a board that hides its words, said so that they need no code and no sight.

import { ACROSS, DOWN, allSquares, beside, isLetter, linesOf } from "./grid.js";

/** @type {(outline: Shape, square: number) => string} */
export function squareInWords(outline, square) {
  const [row, col] = linesOf(outline, square);
  return `row ${outline.labels[row]}, column ${outline.labels[col]}`;
}

/** @type {(outline: Shape, word: Placement) => string} */
export function wordInPlace(outline, { square, direction, letters }) {
  return `${letters.join("")}, ${direction === ACROSS ? "across" : "down"} from ${squareInWords(outline, square)}`;
}

/**
 * The runs of two letters or more.
 * @type {(outline: Shape, shown: string[]) => Placement[]}
 */
export function wordsShowing(outline, shown) {
  /** @type {(square: number, direction: number, steps: number) => string} */
  const letterAt = (square, direction, steps) => {
    const letter = shown[beside(outline, square, direction, steps) ?? -1];
    return isLetter(letter) ? letter : "";
  };
  return allSquares(outline).flatMap((square) =>
    [ACROSS, DOWN].flatMap((direction) => {
      const letters = [];
      if (letterAt(square, direction, -1)) return [];
      while (letterAt(square, direction, letters.length))
        letters.push(letterAt(square, direction, letters.length));
      return letters.length > 1 ? [{ square, direction, letters }] : [];
    }),
  );
}

/**
 * All that shows, and the counts.
 * @type {(game: Game, counts?: Counts) => string}
 */
export function boardInWords({ outline, snapshot }, counts = []) {
  const words = wordsShowing(outline, snapshot.shown).map((word) => `${wordInPlace(outline, word)}.`);
  const pencilled =
    snapshot.deduce?.pencilled.map((word) => `In pencil, ${wordInPlace(outline, word)}.`) ?? [];
  const hidden = counts.map((lines, direction) => {
    const each = lines.flatMap((count, line) =>
      count === 0 ? [] : [`${outline.labels[line]} has ${count}`],
    );
    return `Hidden letters by ${direction === ACROSS ? "row" : "column"}: ${each.join(", ")}.`;
  });
  return [`${outline.rows} rows and ${outline.cols} columns.`, ...words, ...pencilled, ...hidden].join(" ");
}
