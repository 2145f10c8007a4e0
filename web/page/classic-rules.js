// The classic game, and the uncovering that hunt and deduce build on.

import { MISS, isLetter, linesOf } from "../board/grid.js";
import { translated } from "../board/words.js";
import { inReadingOrder, uncoveringNothing } from "./puzzle.js";

/** @import { Puzzle } from "./puzzle.js" */

/** @implements {PageRules} */
export class ClassicRules {
  /** @type {PageRules["verbs"]} */
  verbs = { dig: (square) => this.dig(this.puzzle.square(square)) };

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.shown = puzzle.opening();
  }

  /** @type {(square: number) => Played} */
  dig(square) {
    if (!this.puzzle.letters[square]) {
      this.shown[square] = MISS;
      return uncoveringNothing("missed", square);
    }
    const words = this.puzzle.words.filter((word) => word.squares.includes(square));
    const found = this.uncover([square, ...words.flatMap((word) => word.squares)]);
    return { ...found, effect: found.uncovered.length > 0 ? "found" : "missed", square };
  }

  /** @param {number[]} squares */
  uncover(squares) {
    const uncovered = inReadingOrder(squares.filter((square) => this.isHidden(square)));
    for (const square of uncovered) this.shown[square] = this.puzzle.letters[square];
    const isFound = (/** @type {HiddenWord} */ word) =>
      !this.hides(word) && word.squares.some((at) => uncovered.includes(at));
    return { uncovered, words: this.puzzle.words.filter(isFound).map((word) => word.answer) };
  }

  /** @param {number} square */
  isHidden(square) {
    return this.puzzle.letters[square] !== "" && this.shown[square] === "";
  }

  /** @param {HiddenWord} word */
  hides(word) {
    return word.squares.some((square) => this.isHidden(square));
  }

  /** In the order of their clues. */
  hiddenWords() {
    return this.puzzle.words.filter((word) => this.hides(word)).sort((a, b) => a.rank - b.rank);
  }

  /** @returns {Counts} */
  counts() {
    const { outline } = this.puzzle;
    const counts = [Array(outline.rows).fill(0), Array(outline.cols).fill(0)];
    this.shown.forEach((_, square) => {
      if (this.isHidden(square))
        linesOf(outline, square).forEach((line, direction) => (counts[direction][line] += 1));
    });
    return counts;
  }

  /** A letter that is in no word counts as one. */
  wordsLeft() {
    const inWords = new Set(this.puzzle.words.flatMap((word) => word.squares));
    const loneLetters = this.shown.filter((_, square) => this.isHidden(square) && !inWords.has(square));
    return this.hiddenWords().length + loneLetters.length;
  }

  isDone() {
    return !this.shown.some((_, square) => this.isHidden(square));
  }

  /** @type {PageRules["snapshot"]} */
  snapshot(moves) {
    const { given, points } = this.puzzle.data;
    return {
      shown: [...this.shown],
      score: points * (this.shown.filter(isLetter).length - given.length),
      moves,
      misses: this.shown.filter((shown) => shown === MISS).length,
      ending: this.isDone()
        ? { headline: translated("Finished!"), remarks: [], explanations: this.puzzle.data.explanations }
        : null,
      ...(this.puzzle.outline.rules === "classic" && { classic: { wordsLeft: this.wordsLeft() } }),
    };
  }
}
