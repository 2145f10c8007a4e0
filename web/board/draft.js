// The word that a player of deduce is trying: where a tap or a drag puts it.

import {
  ACROSS,
  DOWN,
  beside,
  coordinate,
  isLetter,
  lettersBySquare,
  squaresFrom,
  turned,
  wordsBeside,
} from "./grid.js";
import { isSameLetter } from "./words.js";

/** @import { DeduceView } from "./deduce.js" */

/**
 * Where a tap on a square puts a word. On a letter that the word has, even in pencil, it crosses there, and anywhere else it
 * starts there. The places that fit come first, and each further tap gives the next.
 * @param {Game} game
 * @param {Placement} word As it lies now.
 * @param {number} square
 * @param {boolean} isOnBoard Whether the player has put it anywhere yet.
 * @returns {Spot}
 */
export function spotAfterTap(game, word, square, isOnBoard) {
  const crossings = crossingsAt(game, word, square);
  const starts = [word.direction, turned(word.direction)].map((direction) => ({ square, direction }));
  const fits = (/** @type {Spot} */ spot) =>
    Number(!game.preview({ ...word, ...spot }).misfit && !clashWithPencil(game, { ...word, ...spot }));
  const spots = (crossings.length > 0 ? crossings : starts).sort((a, b) => fits(b) - fits(a));
  const now = spots.findIndex((spot) => spot.square === word.square && spot.direction === word.direction);
  return spots[isOnBoard ? (now + 1) % spots.length : 0];
}

/**
 * The words in pencil, but for the one that has been picked up.
 * @type {(game: Game, inHand: Placement | undefined) => Placement[]}
 */
export function pencilledBeside({ snapshot }, inHand) {
  return wordsBeside(snapshot.deduce?.pencilled ?? [], inHand);
}

/**
 * What each square has, showing or in pencil, apart from the word in hand.
 * @type {(game: Game, inHand: Placement) => string[]}
 */
function lettersBeside(game, inHand) {
  const pencilled = lettersBySquare(game.outline, pencilledBeside(game, inHand));
  return game.snapshot.shown.map((shown, square) =>
    isLetter(shown) ? shown : (pencilled.get(square) ?? ""),
  );
}

/**
 * A word in pencil that could not stay if this one lay here, by the rules for words that show.
 * @type {(game: Game, word: Placement) => Placement | undefined}
 */
export function clashWithPencil(game, word) {
  const { outline, snapshot } = game;
  const own = lettersBySquare(outline, [word]);
  const endsOf = (/** @type {Placement} */ { square, direction, letters }) =>
    [-1, letters.length].map((steps) => beside(outline, square, direction, steps) ?? -1);
  return pencilledBeside(game, word).find((other) => {
    const theirs = lettersBySquare(outline, [other]);
    const shared = [...own.keys()].filter((square) => theirs.has(square));
    const differs = (/** @type {number} */ at) => !isSameLetter(own.get(at) ?? "", theirs.get(at) ?? "");
    const runsOn = endsOf(word).some((end) => theirs.has(end)) || endsOf(other).some((end) => own.has(end));
    if (other.direction !== word.direction) return runsOn || shared.some(differs);
    const touching = [...own.keys()].filter((square) =>
      [-1, 1].some((steps) => theirs.has(beside(outline, square, turned(word.direction), steps) ?? -1)),
    );
    return runsOn || shared.length > 0 || (touching.length > 1 && snapshot.deduce?.wordsOnlyCross);
  });
}

/** @type {(game: Game, word: Placement, square: number) => Spot[]} */
function crossingsAt(game, word, square) {
  const [{ outline }, { letters }, there] = [game, word, lettersBeside(game, word)];
  /** @type {(direction: number, steps: number) => boolean} */
  const hasLetter = (direction, steps) => Boolean(there[beside(outline, square, direction, steps) ?? -1]);
  const isFree = (/** @type {number} */ direction) => !(hasLetter(direction, -1) || hasLetter(direction, 1));
  return [ACROSS, DOWN].filter(isFree).flatMap((direction) =>
    letters.flatMap((letter, index) => {
      const start = beside(outline, square, direction, -index);
      const crosses = start !== undefined && isSameLetter(letter, there[square]);
      return crosses ? [{ square: start, direction }] : [];
    }),
  );
}

/**
 * A word's move, such as `place 35 A TIGER`.
 * @type {(outline: Outline, verb: string, word: Placement) => string}
 */
export function moveWith(outline, verb, { square, direction, letters }) {
  return `${verb} ${coordinate(outline, square)} ${"AD"[direction]} ${letters.join("")}`;
}

/** @param {DeduceView} view */
export function letDraftBeDragged(view) {
  const { board } = view;
  const { outline } = view.screen.game;
  let heldLetter = -1;
  board.grid.addEventListener("pointerdown", ({ target }) => {
    const squares = view.draft ? squaresFrom(outline, view.draft, view.draft.letters.length) : [];
    heldLetter = squares.indexOf(board.squareOf(target) ?? -1);
  });
  board.grid.addEventListener("pointermove", ({ clientX, clientY, buttons }) => {
    if (heldLetter < 0 || buttons === 0) return;
    const under = board.squareOf(document.elementFromPoint(clientX, clientY));
    const start = under === undefined ? under : beside(outline, under, view.state.direction, -heldLetter);
    if (start !== undefined && start !== view.state.square) view.goTo(start);
  });
}
