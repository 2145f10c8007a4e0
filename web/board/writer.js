// Puts typed letters into a word, whether they are all of it or only what it lacks. It follows writer.rs in the
// terminal, which gives the reasons, and one table of keys tests both.

import { coordinate, range } from "./grid.js";
import { prefers } from "./settings.js";
import { graphemes, isSameLetter } from "./words.js";

/** @import { Cursor } from "./cursor.js" */
/** @import { GameScreen } from "./screen.js" */

const WORDS_FOR_A_HABIT = 3;
const REFLEX_MS = 2000;

/** The letters that have been typed into one answer, from one square on. */
class Run {
  /** @type {string[]} */
  typed = [];
  hasMovedOn = false;
  isConfirmed = false;

  /**
   * @param {Cursor} cursor
   * @param {{ habit: number, isPencil: boolean }} manner
   */
  constructor(cursor, { habit, isPencil }) {
    const { shown, solve } = cursor.game.snapshot;
    const { fixed, marks } = /** @type {SolveSnapshot} */ (solve);
    const { isAtClue, direction } = cursor.spot;
    const square = (isAtClue ? cursor.word()?.squares[0] : undefined) ?? cursor.spot.square;
    const all = cursor.placesOfAnswer();
    const first = all.findIndex((place) => place.square === square && place.direction === direction);
    this.places = all.slice(first).map((spot) => ({
      spot,
      /** What it held before the run, unless it counts as a gap. */
      letter: marks.wrong.includes(spot.square) ? "" : shown[spot.square],
      isOpen: !fixed.includes(spot.square),
      isPencil: marks.pencil.includes(spot.square),
    }));
    /** @type {(place: Run["places"][number]) => boolean} */
    const isCrossed = ({ spot }) => {
      const crossing = cursor.crossing(spot);
      return crossing !== undefined && !cursor.hasGap(crossing);
    };
    const replaceable = this.places.filter(({ letter, isOpen }) => letter && isOpen);
    const isOnLetter = !isAtClue && replaceable[0] === this.places[0];
    this.maySkip = prefers("skips-filled") && (!isOnLetter || (first === 0 && isCrossed(this.places[0])));
    this.mayReplace = isOnLetter || !replaceable.every(isCrossed);
    this.gaps = range(this.places.length).filter((index) => this.places[index].letter === "");
    this.habit = habit;
    this.isPencil = isPencil;
    this.isPhrase = cursor.answer()[0]?.isPhrase;
  }

  /** @type {(typed: string, index: number) => boolean} */
  agreesAt = (typed, index) => {
    const letter = this.places[index]?.letter;
    return letter === "" || (letter !== undefined && isSameLetter(graphemes(letter)[0], typed));
  };

  fillsOnlyGaps() {
    const [typed, gaps] = [this.typed.length, this.gaps.length];
    const passed = this.places.slice(0, typed).filter(({ letter }) => letter).length;
    const isLikelier =
      (this.habit >= WORDS_FOR_A_HABIT && passed < 2) ||
      (this.isConfirmed && this.habit >= 0 && typed === gaps);
    return this.maySkip && typed <= gaps && (!this.typed.every(this.agreesAt) || isLikelier);
  }

  /** The place of each typed letter. */
  targets() {
    return this.fillsOnlyGaps() ? this.gaps.slice(0, this.typed.length) : range(this.typed.length);
  }

  /** @param {Outline} outline */
  moves(outline) {
    return this.targets().flatMap((target, index) => {
      const [{ spot, letter, isOpen, isPencil }, typed] = [this.places[target], this.typed[index]];
      const isChanged = isOpen && (graphemes(letter)[0] !== typed || (isPencil && !this.isPencil));
      return isChanged
        ? [`${this.isPencil ? "pencil" : "write"} ${coordinate(outline, spot.square)} ${typed}`]
        : [];
    });
  }

  nextPlace() {
    const next = (this.targets().at(-1) ?? -1) + 1;
    const skips = this.maySkip && (this.typed.every(this.agreesAt) || this.fillsOnlyGaps());
    const gap = this.gaps.find((gap) => skips && gap >= next);
    return this.places[Math.min(gap ?? next, this.places.length - 1)].spot;
  }

  isComplete() {
    const isWhole = this.typed.length === this.places.length;
    const isShifted = (this.targets().at(-1) ?? -1) >= this.typed.length;
    const isDoubtful = this.habit < 0 || (isShifted && (this.typed.every(this.agreesAt) || this.mayReplace));
    return this.gaps.length > 0 && (isWhole || (this.maySkip && !isDoubtful));
  }

  /**
   * Whether a letter is one of those that the word already ends in.
   * @param {string} letter
   */
  endsIn(letter) {
    return !this.fillsOnlyGaps() && this.agreesAt(letter, this.typed.length);
  }
}

export class Writer {
  /**
   * Those since the cursor was last moved by hand.
   * @type {Run[]}
   */
  runs = [];
  /**
   * The moves that they have made.
   * @type {string[]}
   */
  written = [];
  movedOnAt = -Infinity;

  /**
   * @param {GameScreen} screen
   * @param {Cursor} cursor
   * @param {{ habit: number, isPencil: boolean }} manner
   */
  constructor(screen, cursor, manner) {
    this.screen = screen;
    this.cursor = cursor;
    this.manner = manner;
  }

  /**
   * Says whether the letter found a square. One beyond the end of its word does not.
   * @param {string} letter
   */
  push(letter) {
    let run = this.runs.at(-1);
    if (!run || (run.hasMovedOn && !run.endsIn(letter))) {
      this.learn();
      this.runs.push((run = new Run(this.cursor, this.manner)));
      this.movedOnAt = -Infinity;
    }
    if (run.typed.length === run.places.length) return false;
    run.typed.push(letter);
    this.write();
    this.placeCursor(run);
    return true;
  }

  /** Takes the last letter back, if there is one. */
  pop() {
    this.runs = this.runs.filter((run) => run.typed.length > 0);
    const run = this.runs.at(-1);
    this.movedOnAt = -Infinity;
    if (!run) return false;
    run.hasMovedOn = false;
    run.typed.pop();
    this.write();
    this.cursor.standAt(run.nextPlace());
    return true;
  }

  /** Brings the grid up to what has been typed. */
  write() {
    const { screen } = this;
    const wanted = this.runs.flatMap((run) => run.moves(screen.game.outline));
    let standing = 0;
    while (standing < wanted.length && wanted[standing] === this.written[standing]) standing += 1;
    const moves = [...this.written.slice(standing).map(() => "undo"), ...wanted.slice(standing)];
    this.written = wanted;
    screen.say();
    // After a refusal, as when another tab has moved, an undo would take back the wrong letter.
    if (!moves.every((move) => screen.game.snapshot.ending || screen.play(move))) this.forget();
  }

  /** @param {Run} run */
  placeCursor(run) {
    const { cursor } = this;
    if (run.hasMovedOn) return;
    cursor.standAt(run.nextPlace());
    const isFull = !cursor.answer().some((part) => cursor.hasGap(part));
    if (prefers("moves-on") && run.isComplete() && isFull && cursor.game.snapshot.solve?.emptySquares) {
      cursor.goToNextClue(1);
      run.hasMovedOn = true;
      this.movedOnAt = performance.now();
    }
  }

  /** The end of the word that was just typed, if the cursor has left it by itself. */
  placeLeft() {
    const run = this.runs.at(-1);
    return run?.hasMovedOn ? run.places.at(-1)?.spot : undefined;
  }

  hasJustMovedOn() {
    return performance.now() - this.movedOnAt < REFLEX_MS;
  }

  /** Whether a space may be part of what is being typed. */
  isInPhrase() {
    return this.runs.at(-1)?.isPhrase ?? false;
  }

  /**
   * Ends the typing.
   * @param {boolean} isConfirmed Whether the solver is going to another word.
   */
  finish(isConfirmed) {
    const run = this.runs.at(-1);
    if (run) run.isConfirmed = isConfirmed;
    this.write();
    this.learn();
    this.forget();
  }

  forget() {
    [this.runs, this.written, this.movedOnAt] = [[], [], -Infinity];
  }

  learn() {
    const run = this.runs.at(-1);
    if (!run?.maySkip || run.gaps.length === 0 || run.gaps.length === run.places.length) return;
    if (run.typed.length === run.places.length) this.manner.habit = -1;
    else if (run.typed.length === run.gaps.length) this.manner.habit = Math.max(run.habit, 0) + 1;
  }
}
