// The view of an ordinary crossword: its grid, the clue in hand, and the tools for writing.

import { Board } from "./board.js";
import { ClueLists } from "./clue-lists.js";
import { Cursor } from "./cursor.js";
import { button, element, fill, iconButton } from "./dom.js";
import { arrowOf, classesBySquare, coordinate, placeOf } from "./grid.js";
import { withItalics, withoutItalics } from "./italics.js";
import { askForRebus, askWhatToCheck, askWhatToReveal } from "./solve-tools.js";
import { Typing } from "./typing.js";
import { DIRECTION_NAMES, graphemes, translated } from "./words.js";

/** @import { GameScreen } from "./screen.js" */

/** @type {Help} */
const SOLVE_HELP = {
  pointer: "Tap a square or a clue, and type. Tap the square again to turn.",
  legend: [
    ["box pencil", "A", "In pencil."],
    ["box right", "A", "Checked, and right."],
    ["box wrong", "A", "Checked, and wrong."],
    ["box revealed", "A", "Revealed."],
  ],
  keys: [
    ["Arrows", "move"],
    ["Space", "turn"],
    ["Enter, Shift-Enter", "next clue, previous clue"],
    ["Backspace, Delete", "erase"],
    ["Insert", "several letters in one square"],
    ["Ctrl-Z, Ctrl-Y", "undo, redo"],
  ],
};

/** @implements {View} */
export class SolveView {
  /**
   * What the last key was, if it was part of typing a word. It decides whether a space turns the cursor.
   * @type {"letter" | "punctuation" | undefined}
   */
  lastTyped;
  /**
   * The square that the last character was typed for, and what was typed.
   * @type {{ square: number, typed: string } | undefined}
   */
  lastLetter;

  /** @param {GameScreen} screen */
  constructor(screen) {
    const { outline } = screen.game;
    const crossword = /** @type {Crossword} */ (outline.crossword);
    this.screen = screen;
    this.cursor = new Cursor(screen.game);
    this.state = Object.assign(this.cursor.spot, { isPencil: false });
    this.looksOf = classesBySquare(crossword.looks);

    const kind = crossword.isFreeForm ? "boxes free-form" : "boxes";
    this.board = new Board(outline, { kind, onTap: (square) => this.tap(square) });
    this.board.drawNumbers(crossword.words);
    this.typing = new Typing(
      (character) => this.type(character),
      () => this.backspace(),
    );
    this.field = this.typing.field;
    this.board.grid.tabIndex = -1;
    this.board.viewport.scroller.append(this.field);

    this.lists = new ClueLists(outline, (word) => this.moveAndType(() => this.cursor.enter(word)));
    this.panel = this.lists.element;
    this.clue = element("p");
    const next = (/** @type {1 | -1} */ step) => () => this.move(() => this.cursor.goToNextClue(step));
    this.pencil = iconButton("pencil", "Pencil", () =>
      this.move(() => (this.state.isPencil = !this.state.isPencil)),
    );
    const tools = [
      this.pencil,
      iconButton("undo", "Undo", () => screen.undo()),
      button("Rebus", () => askForRebus(this)),
      button("Check", () => askWhatToCheck(this)),
      screen.game.outline.handout.mayReveal ? button("Reveal", () => askWhatToReveal(this)) : "",
    ];
    this.dock = [
      element(
        "div",
        { class: "current" },
        iconButton("previous", "Previous clue", next(-1)),
        this.clue,
        iconButton("next", "Next clue", next(1)),
      ),
      element("div", { class: "row tools" }, ...tools),
    ];
  }

  get solve() {
    return /** @type {SolveSnapshot} */ (this.screen.game.snapshot.solve);
  }

  /**
   * Makes a change that ends the word that was being typed.
   * @param {() => void} change
   */
  move(change) {
    change();
    this.lastTyped = this.lastLetter = undefined;
    this.typing.reset();
    this.screen.say();
  }

  /**
   * The focus brings up a phone's keyboard.
   * @param {() => void} change
   */
  moveAndType(change) {
    this.move(change);
    this.field.focus({ preventScroll: true });
  }

  /** @param {number} square */
  goTo(square) {
    this.move(() => this.cursor.goTo(square));
  }

  /** @param {number} square */
  tap(square) {
    if (!this.cursor.letters.has(square)) return;
    const turns = square === this.state.square && document.activeElement === this.field;
    this.moveAndType(() => (turns ? this.cursor.turn() : this.cursor.goTo(square)));
  }

  /** @param {KeyboardEvent} event */
  press({ key, shiftKey }) {
    const { cursor } = this;
    const arrow = arrowOf(this.screen.game.outline, key);
    const squares = cursor.word()?.squares ?? [this.state.square];
    if (arrow) this.move(() => cursor.followArrow(arrow));
    else if (key === " ") this.pressSpace();
    else if (key === "Enter") this.move(() => cursor.goToNextClue(shiftKey ? -1 : 1));
    else if (key === "Home" || key === "End") this.goTo(squares[key === "Home" ? 0 : squares.length - 1]);
    else if (key === "Backspace") this.backspace();
    else if (key === "Delete") this.move(() => this.erase());
    else if (key === "Insert") askForRebus(this);
    else return false;
    return true;
  }

  /** The space between the words of a phrase has no square. A second one still turns. */
  pressSpace() {
    const isBetweenWords =
      this.lastTyped === "punctuation" || (this.lastTyped && this.cursor.word()?.isPhrase);
    this.move(() => isBetweenWords || this.cursor.turn());
  }

  /**
   * Returns what takes the character back.
   * @param {string} character
   */
  type(character) {
    const before = { ...this.cursor.spot };
    const { lastLetter } = this;
    // A vowel sign of Hindi or Thai has a key of its own, but shares the square of the letter before it.
    const joins = lastLetter && graphemes(lastLetter.typed + character).length === 1;
    const typed = joins ? lastLetter.typed + character : character;
    if (joins) this.state.square = lastLetter.square;
    const letters = this.screen.game.lettersFor(typed);
    this.lastLetter = letters.length === 1 ? { square: this.state.square, typed } : undefined;
    const written = letters.filter((letter) => this.writeAndStep(letter));
    this.lastTyped = letters.length > 0 ? "letter" : "punctuation";
    return () => {
      written.forEach(() => this.screen.play("undo"));
      Object.assign(this.cursor.spot, before);
      this.lastLetter = lastLetter;
    };
  }

  /**
   * Whether that made a move.
   * @param {string} letter
   */
  writeAndStep(letter) {
    const isWritten = this.write(letter);
    this.cursor.stepInWord(1);
    return isWritten;
  }

  /** @param {string} letter */
  write(letter) {
    const { square, isPencil } = this.state;
    const { outline, snapshot } = this.screen.game;
    this.screen.say();
    if (snapshot.ending || this.solve.fixed.includes(square)) return false;
    const verb = isPencil && letter ? "pencil" : "write";
    return this.screen.play(`${verb} ${coordinate(outline, square)} ${letter}`) !== undefined;
  }

  /** Whether there was a letter to erase. */
  erase() {
    return this.screen.game.snapshot.shown[this.state.square] !== "" && this.write("");
  }

  backspace() {
    this.move(() => {
      if (this.erase()) return;
      this.cursor.stepInWord(-1);
      this.erase();
    });
    this.lastTyped = "letter";
  }

  /** @returns {[string, number][]} */
  figures() {
    return [["To fill", this.solve.emptySquares]];
  }

  /** @returns {Message} */
  prompt() {
    const { outline, snapshot } = this.screen.game;
    if (this.solve.emptySquares === 0)
      return { text: "The grid is full, but something is wrong.", tone: "bad" };
    return {
      text: snapshot.moves === 0 && outline.notes.length > 0 ? "This puzzle has notes, under More." : "",
    };
  }

  help() {
    return SOLVE_HELP;
  }

  /**
   * A word's clue, or for want of one the words of the bank that are as long as it.
   * @param {Word} word
   */
  clueOf({ clue, isInBank, squares }) {
    const bank = this.screen.game.outline.crossword?.bank ?? [];
    const fitting = bank.filter(({ length }) => length === squares.length);
    return isInBank ? `${clue} ${fitting.map(({ written }) => written).join(", ")}` : clue;
  }

  draw() {
    const { outline, snapshot } = this.screen.game;
    const { square: here, isPencil } = this.state;
    const word = this.cursor.word();
    const marksOf = classesBySquare(this.solve.marks);
    const cursorOf = classesBySquare(snapshot.ending ? {} : { "in-word": word?.squares ?? [], here: [here] });
    const [block, blank] = [translated("block"), translated("blank")];
    this.board.draw((square) => {
      const text = snapshot.shown[square];
      if (!this.cursor.letters.has(square))
        return { text, classes: `box block${this.looksOf(square)}`, label: block };
      // The same words serve as CSS classes and for a screen reader.
      const remarks = marksOf(square) + this.looksOf(square);
      return { text, classes: `box${remarks}${cursorOf(square)}`, label: (text || blank) + remarks };
    });

    const title = word ? `${word.number} ${translated(DIRECTION_NAMES[word.direction])}` : "";
    const clue = () => element("bdi", {}, ...withItalics(word ? this.clueOf(word) : ""));
    fill(this.clue, title, () => [element("b", { dir: "auto" }, title), " ", clue()]);
    this.pencil.setAttribute("aria-pressed", String(isPencil));

    // An input method shows its choices at the field, and a screen reader reads its label.
    const [row, col] = placeOf(outline, here);
    this.field.style.translate = `${col * 100}% ${row * 100}%`;
    const place = word
      ? `${title}, ${withoutItalics(this.clueOf(word))}, ${translated("letter {0} of {1}", word.squares.indexOf(here) + 1, word.squares.length)}`
      : "Letter";
    this.field.setAttribute("aria-label", `${place}, ${this.board.drawn[here].label}`);
    this.board.drawCursor(here, word?.squares);
    this.lists.draw(this.cursor);
  }
}
