// The view of an ordinary crossword: its grid, its clues, and the cursor that types in it.

import { button, element, graphemes, isRebus, scrollingTable } from "./dom.js";
import { ARROW_STEPS, beside, coordinate, inRows, range } from "./grid.js";
import { isOpen, ownLetters, unfinishedWords } from "./rules.js";

/** @import { Session } from "./session.js" */

const ACROSS = 0;
const DOWN = 1;
const DIRECTION_NAMES = ["Across", "Down"];
/** Phone keyboards go on composing these until a space, so they are taken at once. Other scripts need the wait. */
const ALPHABETIC = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\d]+$/u;
const LETTER_OR_DIGIT = /^[\p{L}\p{N}]$/u;
/** Spaces, and the signs of an empty square and of a miss. */
const NEVER_A_LETTER = /^[\s.~]/;

/** @implements {View} */
export class SolveView {
  controls = "Arrow keys move, Space or a second tap turns, and Enter goes to the next clue.";
  isFamiliar = true;
  /** Whether the last thing done was to type a letter. */
  isTyping = false;

  /** @param {Session} session */
  constructor(session) {
    const { puzzle } = session;
    this.session = session;
    this.cursor = puzzle.words[0]?.squares[0] ?? puzzle.squares.findIndex((square) => square.letter);
    this.direction = puzzle.words[0]?.direction ?? ACROSS;

    this.fields = puzzle.squares.map(({ letter }, square) =>
      letter === undefined ? undefined : this.makeField(square),
    );
    this.cells = this.fields.map((field, square) => {
      const cell = element("td", { "data-square": coordinate(puzzle, square) });
      if (field) cell.append(field);
      return cell;
    });
    for (const word of puzzle.words) this.cells[word.squares[0]].dataset.number = String(word.number);

    this.currentClue = element("p", { dir: "auto" });
    const previous = button("‹", () => this.nextClue(-1), { "aria-label": "Previous clue" });
    const next = button("›", () => this.nextClue(1), { "aria-label": "Next clue" });
    this.above = [element("div", { class: "current" }, previous, this.currentClue, next)];

    this.clues = puzzle.words.map((word) => this.makeClue(word));
    const lists = element("div", { class: "lists" }, this.makeList(ACROSS), this.makeList(DOWN));
    this.side = puzzle.bank.length > 0 ? [this.makeWordBank(), lists] : [lists];

    this.tools = [
      button("Check word", () => session.play({ verb: "check", scope: this.wordScope() })),
      button("Check all", () => session.play({ verb: "check", scope: { kind: "grid" } })),
      button("Reveal letter", () => session.play({ verb: "reveal", scope: this.squareScope() })),
      button("Reveal word", () => session.play({ verb: "reveal", scope: this.wordScope() })),
    ];

    // The cursor shows from the start, so a letter must go there even if nothing has been clicked.
    addEventListener("keydown", ({ key, target, ctrlKey, metaKey }) => {
      if (target instanceof HTMLInputElement || ctrlKey || metaKey) return;
      if (LETTER_OR_DIGIT.test(key)) this.moveTo(this.cursor);
    });
  }

  makeBoard() {
    const { puzzle } = this.session;
    const attributes = { class: puzzle.isFreeForm ? "solve free-form" : "solve", "aria-label": "Crossword" };
    return scrollingTable(attributes, inRows(puzzle, this.cells));
  }

  /** @param {Word} word */
  makeClue(word) {
    const clue = button("", () => this.enter(word));
    clue.append(element("b", {}, String(word.number)), " ", element("span", { dir: "auto" }, word.clue));
    return clue;
  }

  /** @param {number} direction */
  makeList(direction) {
    const { words } = this.session.puzzle;
    const clues = this.clues.filter((_, index) => words[index].direction === direction);
    if (clues.length === 0) return "";
    const list = element("ul", {}, ...clues.map((clue) => element("li", {}, clue)));
    return element("section", {}, element("h2", {}, DIRECTION_NAMES[direction]), list);
  }

  makeWordBank() {
    const list = element("ul", {}, ...this.session.puzzle.bank.map((word) => element("li", {}, word)));
    return element("section", { class: "bank" }, element("h2", {}, "Word bank"), list);
  }

  /**
   * Each square is a real text field, which is what brings up a phone's keyboard.
   * @param {number} square
   */
  makeField(square) {
    const field = element("input", {
      autocomplete: "off",
      autocapitalize: "characters",
      spellcheck: "false",
    });
    // By the time of a click the field has the focus, so a second tap is told apart before that.
    let isSecondTap = false;
    field.addEventListener("pointerdown", () => {
      isSecondTap = document.activeElement === field;
    });
    field.addEventListener("click", () => {
      this.moveTo(square, isSecondTap ? turned(this.direction) : this.direction);
    });
    field.addEventListener("focus", () => {
      if (square !== this.cursor) this.moveTo(square);
    });
    field.addEventListener("keydown", (event) => this.press(event));
    field.addEventListener("compositionend", ({ data }) => {
      if (!ALPHABETIC.test(data)) this.type(data);
    });
    field.addEventListener("input", (event) => {
      if (!(event instanceof InputEvent)) return;
      const text = event.data ?? "";
      if (event.inputType.startsWith("delete")) this.backspace();
      else if (!event.isComposing) this.type(text);
      else if (ALPHABETIC.test(text)) this.type(text.slice(-1));
    });
    return field;
  }

  /** The word through a square in a direction, which are the cursor's unless they are given. */
  word(square = this.cursor, direction = this.direction) {
    const { squares, words } = this.session.puzzle;
    return squares[square]?.words?.map((word) => words[word]).find((word) => word.direction === direction);
  }

  /** @returns {Scope} */
  squareScope() {
    return { kind: "square", square: this.cursor };
  }

  /**
   * A letter that is in no word stands for its own.
   * @returns {Scope}
   */
  wordScope() {
    const word = this.word();
    return word ? { kind: "word", word } : this.squareScope();
  }

  /**
   * Moves the cursor and the focus, and turns if there is no word in that direction.
   * @param {number} square
   */
  moveTo(square, direction = this.direction) {
    this.cursor = square;
    this.isTyping = false;
    this.direction = this.word(square, direction) ? direction : turned(direction);
    this.draw();
    this.fields[square]?.focus();
    this.fields[square]?.select();
  }

  /** @param {Word} word */
  enter(word) {
    this.moveTo(word.squares[0], word.direction);
  }

  /**
   * Passes over full words while any has a gap.
   * @param {1 | -1} step
   */
  nextClue(step) {
    const { puzzle, state } = this.session;
    const count = puzzle.words.length;
    if (count === 0) return;
    const current = this.word();
    const start = puzzle.words.findIndex((word) => word === current);
    // Round the list once. Adding whole rounds keeps the index from being negative on the way back.
    const onward = range(count).map((passed) => {
      const index = start + step * (passed + 1);
      return puzzle.words[(index + 2 * count) % count];
    });
    const unfinished = unfinishedWords(puzzle, state);
    this.enter(onward.find((word) => unfinished.includes(word)) ?? onward[0]);
  }

  /** @param {1 | -1} step */
  stepInWord(step) {
    const squares = this.word()?.squares ?? [];
    const next = squares[squares.indexOf(this.cursor) + step];
    this.moveTo(next ?? this.cursor);
  }

  /** @param {{ down: number, right: number }} step */
  stepOverBlocks(step) {
    const { puzzle } = this.session;
    let next = beside(puzzle, this.cursor, step);
    while (next !== undefined && !this.fields[next]) next = beside(puzzle, next, step);
    this.moveTo(next ?? this.cursor, step.down === 0 ? ACROSS : DOWN);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.isComposing) return;
    const step = ARROW_STEPS[event.key];
    if (step) this.stepOverBlocks(step);
    else if (event.key === "Enter") this.nextClue(event.shiftKey ? -1 : 1);
    else if (event.key === "Backspace") this.backspace();
    else if (event.key === "Delete") this.write("");
    else return;
    event.preventDefault();
  }

  /** @param {string} text */
  type(text) {
    const isPhrase = this.word()?.isPhrase ?? false;
    const isBetweenWords = isPhrase && this.isTyping;
    if (text === " " && !isBetweenWords) {
      this.moveTo(this.cursor, turned(this.direction));
      return;
    }

    const joiners = isPhrase ? [...this.session.puzzle.phraseJoiners] : [];
    const letters = graphemes(text).filter(
      (typed) => !NEVER_A_LETTER.test(typed) && !joiners.some((joiner) => typed.startsWith(joiner)),
    );
    for (const letter of letters) {
      this.write(capitalForSquare(letter));
      this.stepInWord(1);
    }
    // This also clears the field of anything that was typed and not taken.
    this.moveTo(this.cursor);
    this.isTyping = letters.length > 0;
  }

  backspace() {
    const { puzzle, state } = this.session;
    const canErase = state.shown[this.cursor] !== "" && isOpen(puzzle, state, this.cursor);
    if (!canErase) this.stepInWord(-1);
    this.write("");
    this.draw();
  }

  /** @param {string} letter */
  write(letter) {
    const { puzzle, state } = this.session;
    const erasesNothing = letter === "" && state.shown[this.cursor] === "";
    if (erasesNothing || !isOpen(puzzle, state, this.cursor)) return;
    this.session.play({ verb: "write", square: this.cursor, letter });
  }

  figures() {
    const { puzzle, state } = this.session;
    return `Letters written ${ownLetters(puzzle, state)}   Moves ${state.moves}`;
  }

  status() {
    const { puzzle, state, outcome } = this.session;
    if (outcome?.message) return outcome.message;
    const isFull = unfinishedWords(puzzle, state).length === 0;
    return isFull ? "The grid is full, but something is wrong." : "";
  }

  ending() {
    const revealed = this.session.state.marks.filter((mark) => mark === "revealed").length;
    return revealed === 0 ? "Solved, with nothing revealed!" : `Solved! Letters revealed: ${revealed}.`;
  }

  draw() {
    const { puzzle, state } = this.session;
    const current = this.word();
    this.cells.forEach((_, square) => this.drawSquare(square, current));

    if (current) this.currentClue.replaceChildren(element("b", {}, titleOf(current)), ` ${current.clue}`);
    else this.currentClue.replaceChildren();

    const unfinished = unfinishedWords(puzzle, state);
    puzzle.words.forEach((word, index) => {
      this.clues[index].ariaCurrent = String(word === current);
      this.clues[index].classList.toggle("filled", !unfinished.includes(word));
    });
  }

  /**
   * @param {number} square
   * @param {Word | undefined} currentWord
   */
  drawSquare(square, currentWord) {
    const { puzzle, state } = this.session;
    const { looks = "", isGiven } = puzzle.squares[square];
    const cell = this.cells[square];
    const field = this.fields[square];
    if (!field) {
      cell.className = `block ${looks}`;
      return;
    }

    // The same words serve as CSS classes and for a screen reader.
    const mark = isGiven ? "given" : state.marks[square];
    const remarks = `${mark} ${looks}`.trim();
    const shown = state.shown[square];
    cell.className = remarks;
    cell.classList.toggle("in-word", currentWord?.squares.includes(square) ?? false);
    cell.classList.toggle("here", square === this.cursor);
    cell.classList.toggle("rebus", isRebus(shown));
    if (field.value !== shown) field.value = shown;
    field.tabIndex = square === this.cursor ? 0 : -1;
    const place = this.describePlace(square);
    field.ariaLabel = remarks ? `${place}, ${remarks}` : place;
  }

  /** @param {number} square */
  describePlace(square) {
    const word = this.word(square) ?? this.word(square, turned(this.direction));
    if (!word) return "Letter";
    const position = word.squares.indexOf(square) + 1;
    return `${titleOf(word)}, ${word.clue}, letter ${position} of ${word.squares.length}`;
  }
}

/** @param {number} direction */
function turned(direction) {
  return direction === ACROSS ? DOWN : ACROSS;
}

/** @param {Word} word */
function titleOf(word) {
  return `${word.number} ${DIRECTION_NAMES[word.direction]}`;
}

/**
 * The capital of ß is two letters, so it stays as it is.
 * @param {string} letter
 */
function capitalForSquare(letter) {
  const capital = letter.toUpperCase();
  return capital.length > letter.length ? letter : capital;
}
