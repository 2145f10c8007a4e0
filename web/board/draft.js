// The word that a player of deduce is trying: where a tap or a drag puts it.

import { ACROSS, DOWN, beside, coordinate, isLetter, squaresFrom, turned } from "./grid.js";

/** @import { DeduceView } from "./deduce.js" */

/**
 * Where a tap on a square puts a word. On a letter that the word has, it crosses there, and anywhere else it
 * starts there. The places that fit come first, and each further tap gives the next.
 * @param {Game} game
 * @param {Placement} word As it lies now.
 * @param {number} square
 * @param {boolean} isOnBoard Whether the player has put it anywhere yet.
 * @returns {Spot}
 */
export function spotAfterTap(game, word, square, isOnBoard) {
  const crossings = crossingsAt(game, word.letters, square);
  const starts = [word.direction, turned(word.direction)].map((direction) => ({ square, direction }));
  const fits = (/** @type {Spot} */ spot) => Number(!game.preview({ ...word, ...spot }).misfit);
  const spots = (crossings.length > 0 ? crossings : starts).sort((a, b) => fits(b) - fits(a));
  const now = spots.findIndex((spot) => spot.square === word.square && spot.direction === word.direction);
  return spots[isOnBoard ? (now + 1) % spots.length : 0];
}

/** @type {(game: Game, letters: string[], square: number) => Spot[]} */
function crossingsAt({ outline, snapshot }, letters, square) {
  const isSameLetter = new Intl.Collator("en", { sensitivity: "base" }).compare;
  /** @type {(direction: number, steps: number) => boolean} */
  const hasLetter = (direction, steps) =>
    isLetter(snapshot.shown[beside(outline, square, direction, steps) ?? -1]);
  const isFree = (/** @type {number} */ direction) => !(hasLetter(direction, -1) || hasLetter(direction, 1));
  return [ACROSS, DOWN].filter(isFree).flatMap((direction) =>
    letters.flatMap((letter, index) => {
      const start = beside(outline, square, direction, -index);
      const crosses = start !== undefined && isSameLetter(letter, snapshot.shown[square]) === 0;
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
