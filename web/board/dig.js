// The view of the classic game: a covered board to dig in. Hunt's view builds on it.

import { Board, describeSquare } from "./board.js";
import { button, element, fill, iconButton, setText, textField } from "./dom.js";
import {
  MISS,
  afterArrow,
  arrowOf,
  coordinate,
  isLetter,
  middleSquare,
  squareNamed,
  squaresFrom,
} from "./grid.js";
import { DIG_LEGEND, READ_BOARD } from "./legend.js";
import { boardInWords, squareInWords, wordInPlace, wordsShowing } from "./speech.js";
import { translated, wordsFound } from "./words.js";

/** @import { GameScreen } from "./screen.js" */

/** @implements {View} */
export class DigView {
  /** @param {GameScreen} screen */
  constructor(screen) {
    const { outline, snapshot } = screen.game;
    this.screen = screen;
    /** Until a square is chosen, the cursor does not show, and nothing digs. */
    this.state = { cursor: middleSquare(outline), isChosen: false };
    const hasCounts = snapshot.hunt !== undefined;
    this.board = new Board(outline, {
      kind: "tiles",
      hasLabels: true,
      hasCounts,
      onTap: (square, isSecondClick) => this.tap(square, isSecondClick),
    });

    this.field = textField({ "aria-label": "Square", placeholder: "Square, like 2A", enterkeyhint: "done" });
    this.field.addEventListener("input", () => this.followTyping());
    this.mainButton = button("Dig", () => this.submit(), { class: "main" });
    this.row = element("div", { class: "row" }, this.field, this.mainButton);
    if (outline.mayUndo) this.field.after(iconButton("undo", "Undo", () => screen.undo()));
    this.dock = [this.row];
    this.panel = element("section", { class: "panel", tabindex: "0", "aria-label": "About the board" });
  }

  /** @param {number} square */
  goTo(square) {
    Object.assign(this.state, { cursor: square, isChosen: true });
  }

  /**
   * A mouse digs at once. A finger chooses first, since it easily lands on the wrong square.
   * @type {(square: number, isSecondClick: boolean) => void}
   */
  tap(square, isSecondClick) {
    const isDoubleClick = isSecondClick && !this.screen.isTouch && square === this.state.cursor;
    if (this.screen.game.snapshot.ending || isDoubleClick) return;
    const isConfirmed = !this.screen.isTouch || (this.state.isChosen && this.state.cursor === square);
    this.goTo(square);
    this.field.value = "";
    if (this.screen.isTouch) this.field.blur();
    if (isConfirmed) this.dig();
    else this.screen.say();
  }

  /** The square that the field names, if it does. */
  typedSquare() {
    return squareNamed(this.screen.game.outline, this.field.value);
  }

  /** Whether the field holds anything but a square. */
  hasWord() {
    return this.field.value.trim() !== "" && this.typedSquare() === undefined;
  }

  followTyping() {
    const square = this.typedSquare();
    if (square === undefined) this.state.isChosen = false;
    else this.goTo(square);
    this.screen.say();
  }

  /** @param {KeyboardEvent} event */
  press({ key }) {
    const arrow = arrowOf(this.screen.game.outline, key);
    const { cursor, isChosen } = this.state;
    // With a word in the field, the arrows are for mending it.
    if (arrow && !this.hasWord()) {
      this.goTo(isChosen ? afterArrow(this.screen.game.outline, cursor, arrow) : cursor);
      this.field.value = "";
      // A screen reader follows the cursor while the board has the focus.
      this.board.grid.focus({ preventScroll: true });
      this.screen.say();
    } else if (key === "Enter" || (key === " " && this.field.value === "")) {
      this.submit();
    } else if (key === "Escape") {
      this.field.value = "";
      this.followTyping();
    } else {
      return false;
    }
    return true;
  }

  submit() {
    if (this.hasWord()) {
      this.submitWord(this.field.value.trim().toUpperCase());
    } else if (this.state.isChosen) {
      this.dig();
    } else {
      this.screen.say({ text: "Choose a square first." });
    }
  }

  /** @param {string} word */
  submitWord(word) {
    this.field.value = "";
    this.screen.say({ text: `${word} is not a square. Give its row and then its column.`, tone: "bad" });
  }

  dig() {
    const { screen, state } = this;
    const scoreBefore = screen.game.snapshot.score;
    const outcome = screen.play(`dig ${coordinate(screen.game.outline, state.cursor)}`);
    this.field.value = "";
    if (screen.isTouch) state.isChosen = false;
    if (outcome)
      screen.speak(`Dug at ${squareInWords(screen.game.outline, state.cursor)}. ${this.progress()}`);
    if (outcome?.effect === "found") {
      this.announce(outcome, scoreBefore);
    } else if (outcome?.effect === "ignored") {
      screen.say({ text: "You have dug there before, so that was free." });
    } else if (outcome) {
      screen.say({
        text: screen.game.snapshot.shown[state.cursor] === MISS ? "Nothing there." : "Nothing new there.",
      });
    }
  }

  /** @type {(outcome: Played, scoreBefore: number) => void} */
  announce(outcome, scoreBefore) {
    const points = this.screen.game.snapshot.score - scoreBefore;
    this.screen.say({ text: `You found ${wordsFound(outcome)}, for ${points} points.`, tone: "good" });
    const { outline, snapshot } = this.screen.game;
    const isNew = (/** @type {Placement} */ word) =>
      squaresFrom(outline, word, word.letters.length).some((square) => outcome.uncovered.includes(square));
    const words = wordsShowing(outline, snapshot.shown).filter(isNew);
    this.screen.speak([...words.map((word) => wordInPlace(outline, word)), this.progress()].join(". "));
  }

  progress() {
    return `${this.figures()
      .map(([label, value]) => `${translated(label)} ${value}`)
      .join(", ")}.`;
  }

  boardInWords() {
    return boardInWords(this.screen.game, this.screen.game.snapshot.hunt?.counts);
  }

  summary() {
    const { score, moves, misses, classic } = this.screen.game.snapshot;
    const figures = Object.entries({ Score: score, Moves: moves, Misses: misses });
    return classic ? figures.map(([label, value]) => `${translated(label)}: ${value}.`).join(" ") : "";
  }

  /** @returns {[string, number][]} */
  figures() {
    const { score, moves, classic } = this.screen.game.snapshot;
    return [
      ["Score", score],
      ["Moves", moves],
      ["Words left", classic?.wordsLeft ?? 0],
    ];
  }

  prompt() {
    if (!this.screen.isTouch) return { text: "Click a square to dig, or use the arrow keys and Enter." };
    return {
      text: this.state.isChosen
        ? "Tap it again, or Dig, to dig there."
        : "Tap a square to choose where to dig.",
    };
  }

  /** @returns {Help} */
  help() {
    return {
      pointer: "Click a square to dig it. With a finger, tap it twice, or tap it and then Dig.",
      legend: DIG_LEGEND,
      keys: [
        ["Arrows", "choose a square"],
        ["2A", "choose row 2, column A"],
        ["Enter", "dig"],
        READ_BOARD,
        ...(this.screen.game.outline.mayUndo
          ? [/** @type {[string, string]} */ (["Ctrl-Z, Ctrl-Y", "undo, redo"])]
          : []),
      ],
    };
  }

  /**
   * The class of a square that has not been dug.
   * @type {(square: number) => string}
   */
  coverOf() {
    return this.screen.game.snapshot.ending ? "pale" : "covered";
  }

  draw() {
    const { outline, snapshot } = this.screen.game;
    const cursor = this.state.isChosen && !snapshot.ending ? this.state.cursor : undefined;
    const fresh = new Set(this.screen.fresh);
    this.board.draw((square) => {
      const text = snapshot.shown[square];
      const kind = isLetter(text) ? "letter" : text ? "miss" : this.coverOf(square);
      const counts = square === cursor ? snapshot.hunt?.counts : undefined;
      return {
        text,
        classes: `tile ${kind}${fresh.has(square) ? " fresh" : ""}${square === cursor ? " cursor" : ""}`,
        label: describeSquare(outline, square, kind === "letter" ? text : kind, counts),
      };
    });
    this.board.drawCursor(cursor, this.screen.fresh);
    setText(this.mainButton, this.mainLabel());
    this.drawPanel();
  }

  mainLabel() {
    const dig = translated("Dig");
    return this.state.isChosen ? `${dig} ${coordinate(this.screen.game.outline, this.state.cursor)}` : dig;
  }

  drawPanel() {
    const paragraph = (/** @type {string} */ text) => element("p", { class: "aside" }, text);
    fill(this.panel, this.screen.game.outline.summary, (summary) => [paragraph(summary.join(" "))]);
  }
}
