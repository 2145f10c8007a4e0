// How the cursor moves about a crossword. One table of keys tests this and the terminal's cursor.

import { ACROSS, beside, range, turned } from "./grid.js";

export class Cursor {
  /** @param {Game} game */
  constructor(game) {
    const { words, letters } = /** @type {Crossword} */ (game.outline.crossword);
    this.game = game;
    this.words = words;
    this.letters = new Set(letters);
    /**
     * The word through each square, for each direction.
     * @type {Word[][]}
     */
    this.wordsBySquare = [[], []];
    for (const word of words)
      for (const square of word.squares) this.wordsBySquare[word.direction][square] = word;

    /** @type {Spot} */
    this.spot = { square: letters[0] ?? 0, direction: ACROSS };
    const first = words.find((word) => this.hasGap(word)) ?? words[0];
    if (first) this.enter(first);
  }

  /** @returns {Word | undefined} */
  word(direction = this.spot.direction) {
    return this.wordsBySquare[direction][this.spot.square];
  }

  crossing() {
    return this.word(turned(this.spot.direction));
  }

  /** @param {Word} word */
  hasGap(word) {
    return word.squares.some((square) => this.game.snapshot.shown[square] === "");
  }

  /**
   * It is the start even if that is filled, so that the whole answer can be typed.
   * @param {Word} word
   */
  enter(word) {
    Object.assign(this.spot, { square: word.squares[0], direction: word.direction });
  }

  turn() {
    if (this.crossing()) this.spot.direction = turned(this.spot.direction);
  }

  /**
   * Turns if no word runs through the square this way.
   * @param {number} square
   */
  goTo(square) {
    this.spot.square = square;
    if (!this.word()) this.turn();
  }

  /**
   * An arrow across the word turns first. Otherwise it goes to the next letter that way, over blocks.
   * @param {Arrow} arrow
   */
  followArrow({ direction, steps }) {
    if (direction !== this.spot.direction && this.crossing()) return this.turn();
    let next = beside(this.game.outline, this.spot.square, direction, steps);
    while (next !== undefined && !this.letters.has(next))
      next = beside(this.game.outline, next, direction, steps);
    if (next === undefined) return;
    this.spot.direction = direction;
    this.goTo(next);
  }

  /**
   * Passes over full words while any has a gap.
   * @param {1 | -1} step
   */
  goToNextClue(step) {
    const { words } = this;
    const here = Math.max(
      0,
      words.findIndex((word) => word === this.word()),
    );
    const onward = range(words.length).map(
      (passed) => words[(here + words.length + step * (passed + 1)) % words.length],
    );
    const next = onward.find((word) => this.hasGap(word)) ?? onward[0];
    if (next) this.enter(next);
  }

  /**
   * It stops at the ends, and never skips, so that typing a whole answer over its crossing letters works.
   * @param {1 | -1} step
   */
  stepInWord(step) {
    const squares = this.word()?.squares ?? [];
    this.spot.square = squares[squares.indexOf(this.spot.square) + step] ?? this.spot.square;
  }
}
