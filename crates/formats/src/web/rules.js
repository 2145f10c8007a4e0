// What each move does, and what follows from a state. Tests replay the engine's games against this.

import { graphemes } from "./dom.js";
import { allSquares, coordinate } from "./grid.js";

/** What shows in an empty square that has been dug. It is never a letter. */
export const MISS = "~";

/** @type {(puzzle: Puzzle) => State} */
export function opening(puzzle) {
  const shown = puzzle.squares.map((square) => (square.isGiven ? (square.letter ?? "") : ""));
  return { shown, marks: shown.map(() => ""), dug: new Set(), wrongNames: new Set(), moves: 0 };
}

/** @type {Rule<"dig">} */
export function dig(puzzle, state, { square }) {
  const { letter, words = [], message = "" } = puzzle.squares[square];
  state.dug.add(square);
  state.moves += 1;
  if (letter === undefined) {
    state.shown[square] = MISS;
    return { kind: "miss", uncovered: [], message };
  }
  const inItsWords = words.flatMap((word) => puzzle.words[word].squares);
  return { kind: "hit", uncovered: uncover(puzzle, state, [square, ...inItsWords]), message };
}

/**
 * A dig that costs nothing where there has been one before.
 * @type {Rule<"dig">}
 */
export function digOnce(puzzle, state, move) {
  if (!state.dug.has(move.square)) return dig(puzzle, state, move);
  return { kind: "repeat", uncovered: [], message: `${coordinate(puzzle, move.square)} was already chosen.` };
}

/** @type {Rule<"name">} */
export function nameWord(puzzle, state, { text }) {
  const named = offeredWords(puzzle, state).filter((word) => word.name === comparable(puzzle, text));
  if (named.length === 0) {
    state.moves += 1;
    state.wrongNames.add(bareLetters(puzzle, text));
    return { kind: "misnamed", uncovered: [], message: `${text} fits no clue, and costs a move.` };
  }
  const squares = named.flatMap((word) => word.squares);
  return { kind: "named", uncovered: uncover(puzzle, state, squares), message: `Yes: ${text}.` };
}

/**
 * The answer on offer that a name spells but for its punctuation, as ST. LUCIA does, or else the name.
 * Stored moves are replayed without this, so that each keeps the result that it had.
 * @type {(puzzle: Puzzle, state: State, text: string) => string}
 */
export function nameAsMeant(puzzle, state, text) {
  const names = offeredWords(puzzle, state).map((word) => word.name);
  const bare = bareLetters(puzzle, text);
  return bare !== "" && names.includes(bare) && !names.includes(comparable(puzzle, text)) ? bare : text;
}

/**
 * Why a name is sure to be wasted, going by what shows, so that it need not become a move.
 * @type {(puzzle: Puzzle, state: State, text: string) => string | undefined}
 */
export function objectionToName(puzzle, state, text) {
  const said = bareLetters(puzzle, text);
  const isSaid = (/** @type {Word} */ word) => bareLetters(puzzle, word.name) === said;
  const offered = offeredWords(puzzle, state);
  if (said === "" || offered.some(isSaid)) return undefined;

  const hidden = unfinishedWords(puzzle, state);
  if (puzzle.words.some((word) => isSaid(word) && !hidden.includes(word)))
    return `${text} is already showing.`;
  const letters = lettersToType(text);
  if (state.wrongNames.has(said)) return `You have already tried ${letters.join("")}.`;
  const { length } = letters;
  if (offered.some((word) => word.squares.length === length)) return undefined;
  return `No clue that shows has ${length} ${length === 1 ? "letter" : "letters"}.`;
}

/** @type {Rule<"write">} */
export function write(_puzzle, state, { square, letter }) {
  state.moves += 1;
  state.shown[square] = letter;
  state.marks[square] = "";
  return { kind: "written", uncovered: [], message: "" };
}

/** @type {Rule<"check">} */
export function check(puzzle, state, { scope }) {
  state.moves += 1;
  const filled = openSquaresIn(puzzle, state, scope).filter((square) => state.shown[square] !== "");
  for (const square of filled) state.marks[square] = isRight(puzzle, state, square) ? "right" : "wrong";
  const wrong = filled.filter((square) => state.marks[square] === "wrong").length;
  const right = filled.length - wrong;
  return { kind: "checked", uncovered: [], message: `Checked: ${right} right, ${wrong} wrong.` };
}

/** @type {Rule<"reveal">} */
export function reveal(puzzle, state, { scope }) {
  state.moves += 1;
  const squares = openSquaresIn(puzzle, state, scope);
  for (const square of squares) {
    state.marks[square] = isRight(puzzle, state, square) ? "right" : "revealed";
    state.shown[square] = puzzle.squares[square].letter ?? "";
  }
  const letters = squares.map((square) => state.shown[square]);
  return { kind: "revealed", uncovered: [], message: `Revealed ${letters.join(" ")}.` };
}

/**
 * Shows the letters of these squares, and returns those that did not show before.
 * @type {(puzzle: Puzzle, state: State, squares: number[]) => number[]}
 */
function uncover(puzzle, state, squares) {
  const hidden = [...new Set(squares)].filter((square) => state.shown[square] === "");
  for (const square of hidden) state.shown[square] = puzzle.squares[square].letter ?? "";
  return hidden;
}

/** @type {(puzzle: Puzzle, state: State, scope: Scope) => number[]} */
function openSquaresIn(puzzle, state, scope) {
  return squaresIn(puzzle, scope).filter((square) => isOpen(puzzle, state, square));
}

/** @type {(puzzle: Puzzle, scope: Scope) => number[]} */
function squaresIn(puzzle, scope) {
  switch (scope.kind) {
    case "grid":
      return allSquares(puzzle);
    case "word":
      return scope.word.squares;
    case "square":
      return [scope.square];
  }
}

/**
 * The text as answers are compared.
 * @type {(puzzle: Puzzle, text: string) => string}
 */
function comparable(puzzle, text) {
  const capitals = [...text.toUpperCase().normalize()];
  return capitals.map((capital) => puzzle.folds[capital] ?? capital).join("");
}

/**
 * The letters and digits of a typed word, one for each square.
 * @type {(text: string) => string[]}
 */
function lettersToType(text) {
  return graphemes(text).filter((grapheme) => /^[\p{Alphabetic}\p{Number}]/u.test(grapheme));
}

/**
 * A word as it is compared, and without any punctuation.
 * @type {(puzzle: Puzzle, text: string) => string}
 */
function bareLetters(puzzle, text) {
  return comparable(puzzle, lettersToType(text).join(""));
}

/**
 * A square without a letter is always right.
 * @type {(puzzle: Puzzle, state: State, square: number) => boolean}
 */
function isRight(puzzle, state, square) {
  const { right } = puzzle.squares[square];
  return right === undefined || right.includes(comparable(puzzle, state.shown[square]));
}

/**
 * Whether a square's letter is the player's to find: it is neither given nor revealed.
 * @type {(puzzle: Puzzle, state: State, square: number) => boolean}
 */
export function isOpen(puzzle, state, square) {
  const { letter, isGiven } = puzzle.squares[square];
  return letter !== undefined && !isGiven && state.marks[square] !== "revealed";
}

/**
 * Whether a square has a letter, but shows nothing.
 * @type {(puzzle: Puzzle, state: State, square: number) => boolean}
 */
export function isBlank(puzzle, state, square) {
  return puzzle.squares[square].letter !== undefined && state.shown[square] === "";
}

/** @type {(puzzle: Puzzle, state: State) => Word[]} */
export function unfinishedWords(puzzle, state) {
  return puzzle.words.filter((word) => word.squares.some((square) => isBlank(puzzle, state, square)));
}

/**
 * The hidden words that cross a showing one, and so may be named.
 * @type {(puzzle: Puzzle, state: State) => Word[]}
 */
export function offeredWords(puzzle, state) {
  const hidden = new Set(unfinishedWords(puzzle, state));
  const isInShowingWord = (/** @type {number} */ square) =>
    puzzle.squares[square].words?.some((word) => !hidden.has(puzzle.words[word]));
  return [...hidden].filter((word) => word.squares.some(isInShowingWord));
}

/**
 * The number of letters that the player has uncovered or written, rightly or not.
 * @type {(puzzle: Puzzle, state: State) => number}
 */
export function ownLetters(puzzle, state) {
  return state.shown.filter((shown, square) => shown !== "" && isOpen(puzzle, state, square)).length;
}

/** @type {(puzzle: Puzzle, state: State) => number} */
export function score(puzzle, state) {
  return puzzle.points * ownLetters(puzzle, state);
}

/** @type {(puzzle: Puzzle, state: State) => boolean} */
export function isAllUncovered(puzzle, state) {
  return !allSquares(puzzle).some((square) => isBlank(puzzle, state, square));
}

/** @type {(puzzle: Puzzle, state: State) => boolean} */
export function isAllRight(puzzle, state) {
  return allSquares(puzzle).every((square) => isRight(puzzle, state, square));
}
