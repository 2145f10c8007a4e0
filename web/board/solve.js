// The view of an ordinary crossword: its grid, the clue in hand, and the tools for writing.

import { Board } from "./board.js";
import { ClueLists } from "./clue-lists.js";
import { Cursor } from "./cursor.js";
import { button, element, fill, iconButton } from "./dom.js";
import { arrowOf, classesBySquare, coordinate, placeOf } from "./grid.js";
import { withItalics, withoutItalics } from "./italics.js";
import { MessageBoxes } from "./message.js";
import { askForRebus, askWhatToCheck, askWhatToReveal } from "./solve-tools.js";
import { prefers, setSetting } from "./settings.js";
import { Typing } from "./typing.js";
import { DIRECTION_NAMES, drawable, graphemes, translated } from "./words.js";
import { Writer } from "./writer.js";

/** @import { GameScreen } from "./screen.js" */

/**
 * They do not move the focus as usual, so a screen reader is told of them.
 * @type {Help["keys"]}
 */
const FOCUS_KEYS = [
  ["Tab, Shift-Tab", "next clue, previous clue"],
  ["Esc", "leave the grid"],
];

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
    ...FOCUS_KEYS,
    ["Backspace, Delete", "erase"],
    ["Ctrl-K", "Check"],
    ["Ctrl-J", "Reveal"],
    ["Ctrl-E, Insert", "several letters in one square"],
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
   * What was typed for the last square, if the last key was.
   * @type {string | undefined}
   */
  lastLetter;
  /** From Esc until the next move, Tab goes from control to control. */
  hasLeftGrid = false;
  /**
   * The answer that was last read out.
   * @type {Word | undefined}
   */
  spokenWord;
  /** @type {string[] | undefined} */
  explainedNames;
  /** @type {string | undefined} */
  latestExplained;

  /** @param {GameScreen} screen */
  constructor(screen) {
    const { outline } = screen.game;
    const crossword = /** @type {Crossword} */ (outline.crossword);
    this.screen = screen;
    this.cursor = new Cursor(screen.game);
    this.state = Object.assign(this.cursor.spot, { isPencil: false, habit: 0 });
    this.writer = new Writer(screen, this.cursor, this.state);
    this.looksOf = classesBySquare(crossword.looks);

    const kind = crossword.isFreeForm ? "boxes free-form" : "boxes";
    this.board = new Board(outline, { kind, onTap: (square) => this.tap(square) });
    this.board.drawNumbers(crossword.words);
    this.typing = new Typing(
      (character) => this.type(character),
      () => this.backspace(),
    );
    this.field = this.typing.field;
    const keys = FOCUS_KEYS.map(([key, meaning]) => `${key}: ${translated(meaning)}.`);
    this.field.setAttribute("aria-describedby", "grid-keys");
    this.board.element.append(element("p", { id: "grid-keys", hidden: "" }, keys.join(" ")));
    this.board.grid.tabIndex = -1;
    this.board.viewport.scroller.append(this.field);

    this.lists = new ClueLists(outline, (word) => this.moveAndType(() => this.cursor.enter(word)));
    this.panel = this.lists.element;
    this.message = new MessageBoxes(crossword.message, this.board.cells, (square) =>
      this.moveAndType(() => this.cursor.goTo(square)),
    );
    this.clue = element("p");
    const next = (/** @type {1 | -1} */ step) => () => {
      this.stepClue(step);
      if (screen.isTouch) this.field.focus({ preventScroll: true });
    };
    this.pencil = iconButton("pencil", "Pencil", () =>
      this.move(() => (this.state.isPencil = !this.state.isPencil)),
    );
    const tools = [
      this.pencil,
      iconButton("undo", "Undo", () => screen.undo()),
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
   * @param {boolean} isToAnotherWord
   */
  move(change, isToAnotherWord = false) {
    this.writer.finish(isToAnotherWord);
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
    this.move(change, true);
    this.hasLeftGrid = false;
    this.field.focus({ preventScroll: true });
  }

  /** @param {1 | -1} step */
  stepClue(step) {
    const isDone = step === 1 && this.writer.hasJustMovedOn();
    this.move(() => isDone || this.cursor.goToNextClue(step), true);
  }

  /** @param {boolean} isAfresh */
  follow(isAfresh) {
    this.writer.forget();
    if (isAfresh) this.cursor.goToFirstGap();
  }

  endWord() {
    this.move(() => {});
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
  press({ key, shiftKey, target }) {
    const { cursor } = this;
    const arrow = arrowOf(this.screen.game.outline, key);
    const isInGrid =
      !this.hasLeftGrid && [this.field, document.body].includes(/** @type {HTMLElement} */ (target));
    if (arrow) this.move(() => cursor.followArrow(arrow));
    else if (key === " ") this.pressSpace();
    else if (key === "Enter" || (key === "Tab" && isInGrid)) this.stepClue(shiftKey ? -1 : 1);
    else if (key === "Home" || key === "End")
      this.move(() => cursor.stepInWord(key === "End" ? Infinity : -Infinity));
    else if (key === "Backspace") this.backspace();
    else if (key === "Delete") this.move(() => this.erase());
    else if (key === "Insert") askForRebus(this);
    else {
      if (key === "Escape") this.leaveGrid();
      return false;
    }
    this.hasLeftGrid = false;
    return true;
  }

  /** @param {string} letter */
  pressShortcut(letter) {
    if (letter === "k") askWhatToCheck(this);
    else if (letter === "j" && this.screen.game.outline.handout.mayReveal) askWhatToReveal(this);
    else if (letter === "e") askForRebus(this);
    else return false;
    return true;
  }

  leaveGrid() {
    this.move(() => (this.hasLeftGrid = true));
    this.pencil.focus();
  }

  /** The space between the words of a phrase has no square. A second one still turns. */
  pressSpace() {
    const isBetweenWords = this.lastTyped === "punctuation" || (this.lastTyped && this.writer.isInPhrase());
    const endsWord = this.writer.hasJustMovedOn();
    if (isBetweenWords) {
      this.lastTyped = this.lastLetter = undefined;
      this.typing.reset();
    } else this.move(() => endsWord || this.cursor.turn(), endsWord);
  }

  /**
   * Returns what takes the character back.
   * @param {string} character
   */
  type(character) {
    const { lastLetter = "", writer } = this;
    // A vowel sign of Hindi or Thai has a key of its own, but shares the square of the letter before it.
    const both = lastLetter + character;
    const fillsOneSquare = graphemes(both).length === 1 && this.screen.game.lettersFor(both).length === 1;
    const joins = lastLetter !== "" && fillsOneSquare && writer.pop();
    const typed = joins ? both : character;
    const taken = this.push(typed);
    this.hasLeftGrid = false;
    return () => {
      taken.forEach(() => writer.pop());
      if (joins) this.push(lastLetter);
      this.lastLetter = lastLetter;
    };
  }

  /**
   * Gives the letters of it that found a square.
   * @param {string} typed
   */
  push(typed) {
    const letters = this.screen.game.lettersFor(typed);
    const taken = letters.filter((letter) => this.writer.push(letter));
    this.lastLetter = letters.length === 1 && taken.length === 1 ? typed : undefined;
    this.lastTyped = letters.length > 0 ? "letter" : "punctuation";
    return taken;
  }

  /** @param {string} letter */
  write(letter) {
    const { square, isPencil } = this.state;
    const { outline, snapshot } = this.screen.game;
    this.screen.say();
    if (snapshot.ending || (!letter && this.solve.fixed.includes(square))) return false;
    const verb = isPencil && letter ? "pencil" : "write";
    return this.screen.play(`${verb} ${coordinate(outline, square)} ${letter}`) !== undefined;
  }

  /** Whether there was a letter to erase. */
  erase() {
    return this.screen.game.snapshot.shown[this.state.square] !== "" && this.write("");
  }

  /** It takes back what was just typed, and so spares the crossing letters among that. */
  backspace() {
    if (this.writer.pop()) this.typing.reset();
    else {
      this.move(() => {
        if (this.erase()) return;
        this.cursor.stepInWord(-1);
        this.erase();
      });
    }
    this.lastLetter = undefined;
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
    const notice =
      snapshot.moves === 0 && outline.notes.length > 0 ? "This puzzle has notes, under More." : "";
    const latest = this.latestExplanation();
    return { text: this.explanationOf(this.cursor.answer().at(0)) ?? latest ?? notice };
  }

  /** That of the word which was solved last, since the cursor has usually moved on from it. */
  latestExplanation() {
    const { explained } = this.solve;
    const names = explained.map(([name]) => name);
    const earlier = this.explainedNames ?? names;
    this.latestExplained = names.find((name) => !earlier.includes(name)) ?? this.latestExplained;
    this.explainedNames = names;
    const latest = explained.find(([name]) => name === this.latestExplained);
    return latest && drawable(latest.join(": "));
  }

  /**
   * There is none until the word is solved or revealed.
   * @param {Word | undefined} word
   */
  explanationOf(word) {
    const found = word && this.solve.explained.find(([name]) => name === word.number + "AD"[word.direction]);
    return found && drawable(found[1]);
  }

  help() {
    const { mayReveal } = this.screen.game.outline.handout;
    return {
      ...SOLVE_HELP,
      keys: SOLVE_HELP.keys.filter(([, meaning]) => mayReveal || meaning !== "Reveal"),
    };
  }

  menu() {
    /** @type {(label: string, name: Parameters<typeof prefers>[0]) => Action} */
    const preference = (label, name) => ({
      label,
      isOn: prefers(name),
      run: () => {
        this.move(() => setSetting(name, prefers(name) ? "off" : "on"));
        this.screen.say({ text: `${translated(label)} ${prefers(name) ? "✓" : "✗"}` });
      },
    });
    return [
      { label: "Rebus", run: () => askForRebus(this) },
      preference("Skip filled squares", "skips-filled"),
      preference("Move on after a word", "moves-on"),
    ];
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
    const answer = this.cursor.answer();
    const [word, squares] = [answer.at(0), answer.flatMap((part) => part.squares)];
    const mentioned = this.cursor.mentioned().flatMap((other) => other.squares);
    const marksOf = classesBySquare(this.solve.marks);
    const cursorOf = classesBySquare(snapshot.ending ? {} : { mentioned, "in-word": squares, here: [here] });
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
    const letter = word ? translated("letter {0} of {1}", this.cursor.index() + 1, squares.length) : "Letter";
    const place = `${letter}, ${this.board.drawn[here].label}`;
    const said = word ? `${title}, ${withoutItalics(this.clueOf(word))}, ` : "";
    this.field.setAttribute("aria-label", said + place);
    // A screen reader does not read the label again while the field keeps the focus.
    const letters = squares.map((square) => snapshot.shown[square] || blank).join(" ");
    const isNew = word !== undefined && word !== this.spokenWord;
    this.screen.speak(isNew ? `${said}${letters}. ${place}` : place);
    this.spokenWord = word;
    this.board.drawCursor(here, this.cursor.word()?.squares);
    this.message.draw(snapshot.shown);
    // At the end the clues are out of sight, and the message is the prize.
    const { element: message } = this.message;
    const home = snapshot.ending ? this.screen.dock : this.panel;
    if (message !== "" && message.parentNode !== home) home.prepend(message);
    this.lists.draw(this.cursor, (word) => this.explanationOf(word));
  }
}
