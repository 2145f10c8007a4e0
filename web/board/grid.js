// Finds the way around the board. A square is its index in reading order.

export const ACROSS = 0;
export const DOWN = 1;
/** What shows in an empty square that has been dug. It is never a letter. */
export const MISS = "~";

/** @type {Record<string, Arrow | undefined>} */
const ARROWS = {
  ArrowUp: { direction: DOWN, steps: -1 },
  ArrowDown: { direction: DOWN, steps: 1 },
  ArrowLeft: { direction: ACROSS, steps: -1 },
  ArrowRight: { direction: ACROSS, steps: 1 },
};

/** @type {(outline: Shape, key: string) => Arrow | undefined} */
export function arrowOf({ isRightToLeft }, key) {
  const arrow = ARROWS[key];
  return arrow?.direction === ACROSS && isRightToLeft ? { ...arrow, steps: -arrow.steps } : arrow;
}

/** @param {number} count */
export function range(count) {
  return [...Array(count).keys()];
}

/** @param {number} direction */
export function turned(direction) {
  return direction === ACROSS ? DOWN : ACROSS;
}

/**
 * Whether what shows in a square is a letter.
 * @param {string | undefined} shown
 */
export function isLetter(shown) {
  return Boolean(shown) && shown !== MISS;
}

/** @type {(outline: Shape) => number[]} */
export function allSquares({ rows, cols }) {
  return range(rows * cols);
}

/** @type {(outline: Shape) => number} */
export function middleSquare({ rows, cols }) {
  return Math.floor(rows / 2) * cols + Math.floor(cols / 2);
}

/**
 * A square's row and column. Those are also its line across and its line down, so a direction indexes them.
 * @type {(outline: Shape, square: number) => number[]}
 */
export function linesOf({ cols }, square) {
  return [Math.floor(square / cols), square % cols];
}

/**
 * A square's row and column on the screen, counted from the top left.
 * @type {(outline: Shape, square: number) => number[]}
 */
export function placeOf(outline, square) {
  const [row, col] = linesOf(outline, square);
  return [row, outline.isRightToLeft ? outline.cols - 1 - col : col];
}

/**
 * A square as players and moves name it, such as 2A.
 * @type {(outline: Shape, square: number) => string}
 */
export function coordinate(outline, square) {
  const [row, col] = linesOf(outline, square);
  return outline.labels[row] + outline.labels[col];
}

/**
 * Undoes `coordinate`, forgiving case and a space or a comma.
 * @type {(outline: Shape, text: string) => number | undefined}
 */
export function squareNamed({ rows, cols, labels }, text) {
  const [row, col, more] = [...text.toUpperCase().replace(/[\s,]/g, "")].map((label) =>
    labels.indexOf(label),
  );
  return more === undefined && row >= 0 && row < rows && col >= 0 && col < cols
    ? row * cols + col
    : undefined;
}

/**
 * The square so many steps on, or back, unless that is off the board.
 * @type {(outline: Shape, square: number, direction: number, steps: number) => number | undefined}
 */
export function beside(outline, square, direction, steps) {
  const lines = linesOf(outline, square);
  lines[turned(direction)] += steps;
  const [row, col] = lines;
  const isOnBoard = row >= 0 && row < outline.rows && col >= 0 && col < outline.cols;
  return isOnBoard ? row * outline.cols + col : undefined;
}

/**
 * Where an arrow key takes a cursor that may stand on any square. It stops at the edge.
 * @type {(outline: Shape, square: number, arrow: Arrow) => number}
 */
export function afterArrow(outline, square, { direction, steps }) {
  return beside(outline, square, direction, steps) ?? square;
}

/**
 * The squares of a word, as far as they are on the board.
 * @type {(outline: Shape, spot: Spot, length: number) => number[]}
 */
export function squaresFrom(outline, { square, direction }, length) {
  return range(length).flatMap((steps) => beside(outline, square, direction, steps) ?? []);
}

/**
 * The letter that some words put in each of their squares.
 * @type {(outline: Shape, words: Placement[]) => Map<number, string>}
 */
export function lettersBySquare(outline, words) {
  const letters = new Map();
  for (const word of words) {
    squaresFrom(outline, word, word.letters.length).forEach((square, index) => {
      if (!letters.has(square)) letters.set(square, word.letters[index]);
    });
  }
  return letters;
}

/**
 * Turns the squares that have each class into the classes of each square.
 * @type {(squaresByClass: Record<string, number[]>) => (square: number) => string}
 */
export function classesBySquare(squaresByClass) {
  /** @type {string[]} */
  const classes = [];
  for (const [name, squares] of Object.entries(squaresByClass)) {
    for (const square of squares) classes[square] = `${classes[square] ?? ""} ${name}`;
  }
  return (square) => classes[square] ?? "";
}

/**
 * These words, but for the one that has been picked up.
 * @type {(words: Placement[], inHand: Placement | undefined) => Placement[]}
 */
export function wordsBeside(words, inHand) {
  return words.filter(({ letters }) => letters.join("") !== inHand?.letters.join(""));
}
