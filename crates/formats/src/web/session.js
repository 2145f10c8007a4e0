// A game in play, kept in the browser's storage as its list of moves.

import { formatMove, parseMove } from "./moves.js";
import { opening } from "./rules.js";

/** The version of the stored progress. Every earlier one must always load. */
const VERSION = 1;

export class Session {
  /**
   * @param {Puzzle} puzzle
   * @param {RuleSet} ruleSet
   */
  constructor(puzzle, ruleSet) {
    this.puzzle = puzzle;
    this.ruleSet = ruleSet;
    this.key = `crosshunt:${puzzle.rules}:${puzzle.fingerprint}`;
    this.state = opening(puzzle);
    /** @type {Move[]} */
    this.moves = [];
    /**
     * What the last move did.
     * @type {Outcome | undefined}
     */
    this.outcome = undefined;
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
    return this.ruleSet.isDone(this.puzzle, this.state);
  }

  /** @param {Move} move */
  play(move) {
    if (this.isDone) return;
    this.outcome = this.apply(this.state, move);
    this.moves.push(move);
    this.save();
  }

  /**
   * Says why something that the player asked for was not made a move.
   * @param {string} message
   */
  refuse(message) {
    this.outcome = { kind: "refused", uncovered: [], message };
    this.onChange();
  }

  undo() {
    this.replay(this.moves.slice(0, -1));
    this.save();
  }

  restart() {
    this.replay([]);
    this.save();
  }

  /**
   * Throws if these rules have no such move.
   * @template {Verb} V
   * @param {State} state
   * @param {Move<V>} move
   */
  apply(state, move) {
    const rule = this.ruleSet.moves[move.verb];
    if (!rule) throw new Error(`${move.verb} is not a move in ${this.puzzle.rules}`);
    return rule(this.puzzle, state, move);
  }

  /**
   * Starts over with these moves. If one of them throws, nothing has changed.
   * @param {Move[]} moves
   */
  replay(moves) {
    const state = opening(this.puzzle);
    let outcome;
    for (const move of moves) outcome = this.apply(state, move);
    this.state = state;
    this.moves = moves;
    this.outcome = outcome;
  }

  load() {
    try {
      /** @type {{ version: number, moves: string[] }} */
      const stored = JSON.parse(localStorage.getItem(this.key) ?? "null") ?? { version: VERSION, moves: [] };
      if (stored.version !== VERSION) throw new Error("it is from a newer version");
      this.replay(stored.moves.map((text) => parseMove(this.puzzle, text)));
    } catch {
      // Storage is blocked, or holds something that we cannot read and must not overwrite.
      this.isSaving = false;
    }
  }

  save() {
    const moves = this.moves.map((move) => formatMove(this.puzzle, move));
    try {
      if (this.isSaving) localStorage.setItem(this.key, JSON.stringify({ version: VERSION, moves }));
    } catch {
      this.isSaving = false;
    }
    this.onChange();
  }
}
