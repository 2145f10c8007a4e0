// The puzzle with its answers, and what the page's rule sets share.

import { range, squareNamed, squaresFrom } from "../board/grid.js";
import { SIGN } from "../board/words.js";
import { lettersToType } from "./spelling.js";

/** A move that the rules do not allow now. */
export class Refusal extends Error {}

export class Puzzle {
  /** @param {PageData} data */
  constructor(data) {
    this.data = data;
    this.outline = data.outline;
    /** The letter of each square, or nothing. */
    this.letters = data.answers.flatMap((row) => row.split("\t"));
    this.areSignsApart = this.letters.some((letter) => letter.search(SIGN) === 0);
    const several = new Map(data.choices);
    /** The right answers of each square. */
    this.answers = this.letters.map((letter, square) => several.get(square) ?? [letter]);
    /** @type {HiddenWord[]} */
    this.words = data.words.map(([square, direction, length, clue, rank]) => {
      const squares = squaresFrom(this.outline, { square, direction }, length);
      const choices = squares.map((at) => this.answers[at]);
      const spelt = (/** @type {number} */ index) => choices.map((all) => all[index] ?? all[0]).join("");
      return {
        square,
        direction,
        squares,
        answer: squares.map((at) => this.letters[at]).join(""),
        answers: range(Math.max(...choices.map((all) => all.length))).map(spelt),
        clue,
        rank,
      };
    });
  }

  /**
   * A typed word, split as this puzzle's are.
   * @param {string} typed
   */
  lettersOf(typed) {
    return lettersToType(typed, this.areSignsApart);
  }

  /** What shows before any move. */
  opening() {
    const given = new Set(this.data.given);
    return this.letters.map((letter, square) => (given.has(square) ? letter : ""));
  }

  /** @param {string} name */
  square(name) {
    const square = squareNamed(this.outline, name);
    if (square === undefined) throw new Refusal(`${name} is not a square of the board`);
    return square;
  }
}

/** @type {(text: string) => string[]} */
export function firstWord(text) {
  const [first, ...rest] = text.split(" ");
  return [first, rest.join(" ")];
}

/** @type {(effect: Played["effect"], square?: number) => Played} */
export function uncoveringNothing(effect, square) {
  return { effect, square: square ?? null, uncovered: [], words: [] };
}

/** @type {(squares: Iterable<number>) => number[]} */
export function inReadingOrder(squares) {
  return [...new Set(squares)].sort((a, b) => a - b);
}
