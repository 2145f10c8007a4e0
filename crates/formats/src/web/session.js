import { apply, isDone, opening } from "./rules.js";

/** The version of the stored progress. Every earlier one must always load. */
const VERSION = 1;

/** A game in play, kept in the browser's storage as its list of moves. */
export class Session {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.key = `crosshunt:${puzzle.rules}:${puzzle.fingerprint}`;
    this.state = opening(puzzle);
    /** @type {string[]} */
    this.moves = [];
    this.isSaving = true;
    this.onChange = () => {};
    this.load();
    // Another tab has the same puzzle open. Following it keeps either from overwriting the other.
    addEventListener("storage", (event) => {
      if (event.key !== this.key) return;
      this.load();
      this.onChange();
    });
  }

  get isDone() {
    return isDone(this.puzzle, this.state);
  }

  /** @param {string} move */
  play(move) {
    if (this.isDone) return;
    apply(this.puzzle, this.state, move);
    this.moves.push(move);
    this.save();
  }

  undo() {
    this.replay(this.moves.slice(0, -1));
    this.save();
  }

  restart() {
    this.replay([]);
    this.save();
  }

  /** @param {string[]} moves */
  replay(moves) {
    const state = opening(this.puzzle);
    for (const move of moves) apply(this.puzzle, state, move);
    [this.state, this.moves] = [state, moves];
  }

  load() {
    try {
      const stored = JSON.parse(localStorage.getItem(this.key) ?? "null") ?? { version: VERSION, moves: [] };
      if (stored.version !== VERSION) throw new Error("it is from a newer version");
      this.replay(stored.moves);
    } catch {
      // Storage is blocked, or holds something that we cannot read and must not overwrite.
      this.isSaving = false;
    }
  }

  save() {
    try {
      if (this.isSaving)
        localStorage.setItem(this.key, JSON.stringify({ version: VERSION, moves: this.moves }));
    } catch {
      this.isSaving = false;
    }
    this.onChange();
  }
}
