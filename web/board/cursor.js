// How the cursor moves about a crossword. One table of keys tests this and the terminal's cursor.

import { ACROSS, beside, range, turned } from "./grid.js";
import { prefers } from "./settings.js";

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

    /** It is at a clue if that was chosen and not a square, so that typing may begin at the start of its word. */
    this.spot = { square: letters[0] ?? 0, direction: ACROSS, isAtClue: false };
    this.goToFirstGap();
  }

  goToFirstGap() {
    const first = this.words.find((word) => this.hasGap(word)) ?? this.words[0];
    if (first) this.enter(first);
  }

  /** @returns {Word | undefined} */
  word(direction = this.spot.direction, square = this.spot.square) {
    return this.wordsBySquare[direction][square];
  }

  /** The words that a word's answer runs through. */
  answer(word = this.word()) {
    return word?.parts.map((index) => this.words[index]) ?? [];
  }

  /** The words that the clue in hand names. */
  mentioned() {
    return this.answer()[0]?.mentions.map((index) => this.words[index]) ?? [];
  }

  /**
   * A letter in no word has only its own square.
   * @returns {Spot[]}
   */
  placesOfAnswer() {
    const places = this.answer().flatMap(({ squares, direction }) =>
      squares.map((square) => ({ square, direction })),
    );
    return places.length > 0 ? places : [{ square: this.spot.square, direction: this.spot.direction }];
  }

  /** How far along its answer it is. */
  index() {
    const { square, direction } = this.spot;
    return this.placesOfAnswer().findIndex(
      (place) => place.square === square && place.direction === direction,
    );
  }

  /** @param {{ square: number, direction: number }} spot */
  crossing({ square, direction } = this.spot) {
    return this.word(turned(direction), square);
  }

  /** @param {Word} word */
  hasGap(word) {
    return word.squares.some((square) => this.game.snapshot.shown[square] === "");
  }

  /**
   * It shows at the first gap, if filled squares are skipped.
   * @param {Word} word
   */
  enter(word) {
    const { shown } = this.game.snapshot;
    const gap = prefers("skips-filled") ? word.squares.find((square) => shown[square] === "") : undefined;
    Object.assign(this.spot, { square: gap ?? word.squares[0], direction: word.direction, isAtClue: true });
  }

  /**
   * Stands on a square, and so no longer at a clue.
   * @param {Partial<Spot>} place
   */
  standAt(place) {
    Object.assign(this.spot, place, { isAtClue: false });
  }

  turn() {
    if (this.crossing()) this.standAt({ direction: turned(this.spot.direction) });
  }

  /**
   * Turns if no word runs through the square this way.
   * @param {number} square
   */
  goTo(square) {
    this.standAt({ square });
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
   * Passes over full answers while any has a gap.
   * @param {1 | -1} step
   */
  goToNextClue(step) {
    const { words } = this;
    const here = Math.max(0, words.indexOf(this.answer()[0]));
    const onward = range(words.length).map(
      (passed) => words[(here + words.length + step * (passed + 1)) % words.length],
    );
    const firsts = onward.filter((word) => this.answer(word)[0] === word);
    const next = firsts.find((first) => this.answer(first).some((part) => this.hasGap(part))) ?? firsts[0];
    if (next) this.enter(next);
  }

  /**
   * Goes along its answer, and stops at the ends.
   * @param {number} steps
   */
  stepInWord(steps) {
    const places = this.placesOfAnswer();
    const index = Math.max(0, Math.min(this.index() + steps, places.length - 1));
    this.standAt(places[index]);
  }
}
