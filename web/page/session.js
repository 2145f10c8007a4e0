// A game on the page's own rules, with its undo and its timer.

import { allSquares } from "../board/grid.js";
import { remarksAfter, withAttempt } from "./attempts.js";
import { ClassicRules } from "./classic-rules.js";
import { DeduceRules } from "./deduce-rules.js";
import { HuntRules } from "./hunt-rules.js";
import { Puzzle, Refusal, firstWord, uncoveringNothing } from "./puzzle.js";
import { SolveRules } from "./solve-rules.js";

/** @type {Record<RulesName, PageRulesClass>} */
const RULES = { classic: ClassicRules, hunt: HuntRules, solve: SolveRules, deduce: DeduceRules };

/** @implements {Game} */
export class PageSession {
  hasHints = false;
  onChange = () => {};
  onMove = () => {};
  catchUp = () => {};
  saveTime = () => {};
  /** @type {string[]} */
  moves = [];
  /** @type {string[]} */
  undone = [];
  /**
   * The square of each move.
   * @type {(number | null)[]}
   */
  squares = [];
  /** Neither an undo nor a restart lowers it. */
  checks = 0;
  /** @type {string[]} */
  helps = [];
  /** @type {Earlier | undefined} */
  earlier;
  millisecondsBefore = 0;
  /** @type {number | undefined} */
  startedAt;

  /**
   * @param {PageData} data
   * @param {string} name
   */
  constructor(data, name) {
    this.Rules = RULES[data.outline.rules];
    this.puzzle = new Puzzle(data);
    this.outline = data.outline;
    this.name = name;
    this.rules = new this.Rules(this.puzzle);
    this.snapshot = this.rules.snapshot(0, this.time());
  }

  /** @returns {Omit<Progress, "version">} */
  progress() {
    const revealed = [...(this.rules.revealed ?? [])];
    const seconds = this.outline.isTimed ? this.seconds() : undefined;
    return {
      moves: this.moves,
      seconds,
      revealed: revealed.length > 0 ? revealed : undefined,
      checks: this.checks || undefined,
      helps: this.helps.length > 0 ? this.helps : undefined,
      earlier: this.earlier,
      isDone: this.rules.isDone() || undefined,
      texts: this.puzzle.data.identity.texts,
    };
  }

  /**
   * Starts over from some progress. If it throws, nothing has changed.
   * @param {Omit<Progress, "version">} progress
   */
  restore({ moves, seconds = 0, revealed = [], checks = 0, helps = [], earlier }) {
    const rules = new this.Rules(this.puzzle);
    for (const square of revealed) rules.revealed?.add(square);
    this.squares = moves.map((move) => apply(rules, move).square);
    this.rules = rules;
    this.moves = moves;
    this.helps = [...helps];
    this.earlier = earlier;
    this.checks = Math.max(checks, moves.filter((move) => firstWord(move)[0] === "check").length);
    this.millisecondsBefore = 1000 * seconds;
    this.startedAt = undefined;
    this.setTimerRunning(true);
    this.takeSnapshot();
  }

  /** Clears the board. What was revealed and checked still counts. */
  startAgain() {
    const earlier = this.moves.length > 0 ? withAttempt(this.earlier, this.snapshot) : this.earlier;
    this.restore({ ...this.progress(), moves: [], seconds: 0, earlier });
    this.undone = [];
    this.onMove();
    this.onChange();
  }

  takeSnapshot() {
    this.snapshot = this.rules.snapshot(this.moves.length, this.time());
    const { ending } = this.snapshot;
    if (ending && this.earlier) ending.remarks = remarksAfter(ending.remarks, this.earlier, this);
  }

  /** @type {Game["play"]} */
  play(move) {
    try {
      const outcome = this.tryToPlay(move);
      this.setTimerRunning(true);
      this.takeSnapshot();
      this.onMove();
      return outcome;
    } catch (error) {
      if (error instanceof Refusal) return { effect: "refused", reason: error.message };
      throw error;
    }
  }

  /** @param {string} move */
  tryToPlay(move) {
    if (this.snapshot.ending) throw new Refusal("the game is over");
    if (move === "undo") return this.undo();
    const chosen = move === "redo" ? this.undone.pop() : (this.rules.asMeant?.(move) ?? move);
    if (chosen === undefined) throw new Refusal("there is nothing to redo");
    const outcome = apply(this.rules, chosen);
    if (move !== "redo") this.undone = [];
    if (outcome.effect === "checked") this.checks += 1;
    this.moves.push(chosen);
    this.squares.push(outcome.square);
    return outcome;
  }

  undo() {
    const [move, square] = [this.moves.at(-1), this.squares.at(-1)];
    if (move === undefined) throw new Refusal("there is nothing to undo");
    this.undone.push(move);
    this.restore({ ...this.progress(), moves: this.moves.slice(0, -1) });
    return uncoveringNothing("undone", square ?? undefined);
  }

  /** @returns {Work} */
  work() {
    const { outline, letters, words, data } = this.puzzle;
    return {
      letters,
      words: (outline.crossword?.words ?? words).map(({ squares }) => squares),
      given: data.given,
      wrong: allSquares(outline).filter((square) => this.rules.isWrong?.(square)),
      helps: this.helps,
      seconds: this.seconds(),
      attempt: (this.earlier?.attempts ?? 0) + 1,
    };
  }

  /** @param {string} help */
  noteHelp(help) {
    this.helps.push(help);
  }

  /** @param {string} typed */
  lettersFor(typed) {
    return this.rules.lettersFor?.(typed) ?? this.puzzle.lettersOf(typed);
  }

  /** @param {Placement} word */
  preview(word) {
    return /** @type {Preview} */ (this.rules.preview?.(word));
  }

  milliseconds() {
    return this.millisecondsBefore + (this.startedAt === undefined ? 0 : performance.now() - this.startedAt);
  }

  seconds() {
    return Math.floor(this.milliseconds() / 1000);
  }

  time() {
    const seconds = this.seconds();
    const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
    const twoDigits = (/** @type {number} */ number) => String(number).padStart(2, "0");
    return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
  }

  /** @param {boolean} isRunning */
  setTimerRunning(isRunning) {
    this.millisecondsBefore = this.milliseconds();
    this.startedAt = isRunning && !this.rules.isDone() ? performance.now() : undefined;
  }
}

/** @type {(rules: PageRules, move: string) => Played} */
function apply(rules, move) {
  const [verb, rest] = firstWord(move);
  if (!Object.hasOwn(rules.verbs, verb)) throw new Refusal("these rules have no such move");
  return rules.verbs[verb](rest);
}
