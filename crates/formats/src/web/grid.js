// Finds the way around the board. A square is its index in reading order.

/** @type {Record<string, { down: number, right: number } | undefined>} */
export const ARROW_STEPS = {
  ArrowUp: { down: -1, right: 0 },
  ArrowDown: { down: 1, right: 0 },
  ArrowLeft: { down: 0, right: -1 },
  ArrowRight: { down: 0, right: 1 },
};

/** @param {number} count */
export function range(count) {
  return [...Array(count).keys()];
}

/** @type {(puzzle: Puzzle) => number[]} */
export function allSquares(puzzle) {
  return range(puzzle.squares.length);
}

/** @type {(puzzle: Puzzle, square: number) => { row: number, col: number }} */
export function placeOf(puzzle, square) {
  return { row: Math.floor(square / puzzle.cols), col: square % puzzle.cols };
}

/**
 * A square as players name it, such as 2A.
 * @type {(puzzle: Puzzle, square: number) => string}
 */
export function coordinate(puzzle, square) {
  const { row, col } = placeOf(puzzle, square);
  return puzzle.labels[row] + puzzle.labels[col];
}

/**
 * The square one step away, unless that is off the board.
 * @type {(puzzle: Puzzle, square: number, step: { down: number, right: number }) => number | undefined}
 */
export function beside(puzzle, square, step) {
  const from = placeOf(puzzle, square);
  const row = from.row + step.down;
  const col = from.col + step.right;
  const isOnBoard = row >= 0 && row < puzzle.rows && col >= 0 && col < puzzle.cols;
  return isOnBoard ? row * puzzle.cols + col : undefined;
}

/**
 * Splits a cell for each square into rows.
 * @type {(puzzle: Puzzle, cells: HTMLElement[]) => HTMLElement[][]}
 */
export function inRows(puzzle, cells) {
  return range(puzzle.rows).map((row) => cells.slice(row * puzzle.cols, (row + 1) * puzzle.cols));
}
