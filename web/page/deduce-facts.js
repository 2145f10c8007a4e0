// What follows at a glance from a board of deduce. It follows rules/deduce/known.rs in the engine.

import { ACROSS, DOWN, allSquares, beside, isLetter, linesOf, squaresFrom, turned } from "../board/grid.js";
import { isLike } from "./spelling.js";

/** @import { ClassicRules } from "./classic-rules.js" */

export class Facts {
  /** @param {ClassicRules} board */
  constructor(board) {
    const { outline, words, letters, data } = board.puzzle;
    this.outline = outline;
    this.shown = board.shown;
    this.counts = board.counts();
    this.wordsOnlyCross = data.wordsOnlyCross;

    // A letter that is in no word counts as a whole word both ways.
    const inWords = new Set(words.flatMap((word) => word.squares));
    const lone = allSquares(outline).filter((square) => letters[square] && !inWords.has(square));
    this.showing = [
      ...words.filter((word) => !board.hides(word)),
      ...lone.flatMap((square) =>
        [ACROSS, DOWN].map((direction) => ({ square, direction, squares: [square] })),
      ),
    ];
    this.ends = new Set(this.showing.flatMap((word) => this.endsOf(word, word.squares.length)));
  }

  /** @type {(spot: Spot, length: number) => number[]} */
  endsOf({ square, direction }, length) {
    return [-1, length].flatMap((steps) => beside(this.outline, square, direction, steps) ?? []);
  }

  /** @param {number | undefined} square */
  isFull(square) {
    return isLetter(this.shown[square ?? -1]);
  }

  /**
   * Whether a square is covered, and the rules allow a letter there.
   * @param {number} square
   */
  isOpen(square) {
    const isOnSpentLine = linesOf(this.outline, square).some(
      (line, direction) => this.counts[direction][line] === 0,
    );
    return (
      this.shown[square] === "" && !isOnSpentLine && !this.ends.has(square) && !this.isFourthCorner(square)
    );
  }

  /** @param {number} square */
  isFourthCorner(square) {
    /** @type {(right: number, down: number) => boolean} */
    const hasThreeLetters = (right, down) => {
      const [across, below] = [
        beside(this.outline, square, ACROSS, right),
        beside(this.outline, square, DOWN, down),
      ];
      return (
        below !== undefined &&
        [across, below, beside(this.outline, below, ACROSS, right)].every((at) => this.isFull(at))
      );
    };
    return (
      this.wordsOnlyCross && [-1, 1].some((right) => [-1, 1].some((down) => hasThreeLetters(right, down)))
    );
  }

  /**
   * The first thing that keeps a word off its squares, with the plainest to see first.
   * @type {(word: Placement) => Misfit | null}
   */
  obstacle(word) {
    const { direction, letters } = word;
    const squares = squaresFrom(this.outline, word, letters.length);
    if (squares.length < letters.length) return { kind: "edge" };
    const along = this.showing.filter((other) => other.direction === direction);
    if (along.some((other) => other.squares.some((at) => squares.includes(at)))) return { kind: "word" };

    const differing = squares.find((at, index) => this.isFull(at) && !isLike(letters[index], this.shown[at]));
    if (differing !== undefined) return { kind: "letter", square: differing };
    const end = this.endsOf(word, letters.length).find((at) => this.isFull(at));
    if (end !== undefined) return { kind: "end", square: end };

    const unfilled = squares.filter((at) => !this.isFull(at));
    const line = linesOf(this.outline, word.square)[direction];
    if (unfilled.length > this.counts[direction][line]) return { kind: "count", direction, line };
    const empty = unfilled.find((at) => !this.isOpen(at));
    if (empty !== undefined) {
      const crossing = {
        direction: turned(direction),
        line: linesOf(this.outline, empty)[turned(direction)],
      };
      return this.counts[crossing.direction][crossing.line] === 0
        ? { kind: "count", ...crossing }
        : { kind: "empty", square: empty };
    }

    const hasTwoInARow = (/** @type {number} */ side) => {
      const areFull = squares.map((at) => this.isFull(beside(this.outline, at, turned(direction), side)));
      return areFull.some((isFull, index) => isFull && areFull[index + 1]);
    };
    return this.wordsOnlyCross && [-1, 1].some(hasTwoInARow) ? { kind: "alongside" } : null;
  }
}
