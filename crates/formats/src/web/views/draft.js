// The word that a player of deduce is trying: where a tap puts it, and what to say about it there.

import { ACROSS, DOWN, beside, coordinate, isLetter, turned } from "./grid.js";
import { counted } from "./words.js";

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

/** @type {(game: Game, word: Placement, misfit: Misfit) => string} */
export function explainMisfit({ outline, snapshot }, { letters }, misfit) {
  const word = letters.join("");
  switch (misfit.kind) {
    case "length":
      return `No hidden word has ${counted(letters.length, "letter")}.`;
    case "tried":
      return `You have already tried ${word} there.`;
    case "edge":
      return `${word} runs off the board.`;
    case "word":
      return `${word} runs over a word that shows.`;
    case "letter":
      return `${word} does not match the ${snapshot.shown[misfit.square]} that it crosses.`;
    case "end":
      return `${word} would run on into the ${snapshot.shown[misfit.square]}.`;
    case "count":
      return `${misfit.direction === ACROSS ? "Row" : "Column"} ${outline.labels[misfit.line]} has too few letters left for ${word}.`;
    case "empty":
      return `${word} covers a square that must be empty.`;
    case "alongside":
      return `${word} would lie alongside another word.`;
  }
}

/**
 * How to make the move that a lesson asks for.
 * @type {(game: Game, lesson: Lesson, isTouch: boolean) => string}
 */
export function howToFollow({ outline, snapshot }, { verb, word }, isTouch) {
  if (!word) return "";
  const tap = isTouch ? "tap" : "click";
  const spelt = word.letters.join("");
  const isPencilled = snapshot.deduce?.pencilled.some(({ letters }) => letters.join("") === spelt);
  if (isPencilled) return `To place ${spelt}, ${tap} it, and then Place.`;
  const target = snapshot.shown[word.square] || coordinate(outline, word.square);
  return `Type ${spelt}, ${tap} the ${target}, and then ${verb === "pencil" ? "the pencil" : "Place"}.`;
}
