// A move's text form, such as "dig 2A" or "check 1A", which is how progress is stored.

import { allSquares, coordinate } from "./grid.js";

/** @type {(puzzle: Puzzle, move: Move) => string} */
export function formatMove(puzzle, move) {
  switch (move.verb) {
    case "dig":
      return `dig ${coordinate(puzzle, move.square)}`;
    case "name":
      return `name ${move.text}`;
    case "write":
      return `write ${coordinate(puzzle, move.square)} ${move.letter}`;
    case "check":
    case "reveal":
      return `${move.verb} ${formatScope(puzzle, move.scope)}`;
  }
}

/** @type {(puzzle: Puzzle, scope: Scope) => string} */
function formatScope(puzzle, scope) {
  switch (scope.kind) {
    case "grid":
      return "grid";
    case "word":
      return scope.word.id;
    case "square":
      return `square ${coordinate(puzzle, scope.square)}`;
  }
}

/**
 * Throws if the text is not a move on this puzzle.
 * @type {(puzzle: Puzzle, text: string) => Move}
 */
export function parseMove(puzzle, text) {
  const [verb, ...words] = text.split(" ");
  switch (verb) {
    case "dig":
      return { verb, square: parseSquare(puzzle, words[0]) };
    case "name":
      return { verb, text: words.join(" ") };
    case "write":
      return { verb, square: parseSquare(puzzle, words[0]), letter: words.slice(1).join(" ") };
    case "check":
    case "reveal":
      return { verb, scope: parseScope(puzzle, words) };
    default:
      throw new Error(`${verb} is not a move`);
  }
}

/** @type {(puzzle: Puzzle, words: string[]) => Scope} */
function parseScope(puzzle, [first, second]) {
  if (first === "grid") return { kind: "grid" };
  const word = puzzle.words.find((word) => word.id === first);
  return word ? { kind: "word", word } : { kind: "square", square: parseSquare(puzzle, second) };
}

/** @type {(puzzle: Puzzle, text: string) => number} */
function parseSquare(puzzle, text) {
  const square = allSquares(puzzle).find((square) => coordinate(puzzle, square) === text);
  if (square === undefined) throw new Error(`${text} is not a square`);
  return square;
}
