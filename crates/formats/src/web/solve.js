// The grid and clues of an ordinary crossword.

import { ARROWS, beside, board, button, element, graphemes, range } from "./dom.js";
import { coordinate, isOpen, score, unfinished } from "./rules.js";

/** @import { Session } from "./session.js" */

const DIRECTIONS = ["Across", "Down"];
/** Phone keyboards go on composing these until a space, so they are taken at once. Other scripts need the wait. */
const ALPHABETIC = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\d]+$/u;

export class Solver {
  /** @param {Session} session */
  constructor(session) {
    const { puzzle } = session;
    this.session = session;
    this.how = "Arrow keys move, Space or a second tap turns, and Enter goes to the next clue.";
    this.cursor = puzzle.words[0]?.squares[0] ?? puzzle.squares.findIndex((square) => square.letter);
    this.direction = puzzle.words[0]?.direction ?? 0;
    /** Whether the last thing done was to type a letter. */
    this.isTyping = false;
    this.fields = puzzle.squares.map(({ letter }, square) =>
      letter === undefined ? undefined : this.field(square),
    );
    this.cells = this.fields.map((field, square) =>
      element("td", { "data-square": coordinate(puzzle, square) }, ...(field ? [field] : [])),
    );
    for (const word of puzzle.words) this.cells[word.squares[0]].dataset.number = String(word.number);
    const rows = range(puzzle.rows).map((row) =>
      this.cells.slice(row * puzzle.cols, (row + 1) * puzzle.cols),
    );
    this.board = board(
      { class: puzzle.isFreeForm ? "solve free-form" : "solve", "aria-label": "Crossword" },
      rows,
    );

    this.current = element("p", { dir: "auto" });
    const previous = button("‹", () => this.nextClue(-1), { "aria-label": "Previous clue" });
    const next = button("›", () => this.nextClue(1), { "aria-label": "Next clue" });
    this.above = [element("div", { class: "current" }, previous, this.current, next)];
    this.clues = puzzle.words.map((word) => {
      const clue = button("", () => this.enter(word));
      clue.append(element("b", {}, String(word.number)), " ", element("span", { dir: "auto" }, word.clue));
      return clue;
    });
    this.side = [this.wordBank(), element("div", { class: "lists" }, this.list(0), this.list(1))];

    const here = () => `square ${coordinate(puzzle, this.cursor)}`;
    this.tools = [
      button("Check word", () => session.play(`check ${this.word()?.id ?? here()}`)),
      button("Check all", () => session.play("check grid")),
      button("Reveal letter", () => session.play(`reveal ${here()}`)),
      button("Reveal word", () => session.play(`reveal ${this.word()?.id ?? here()}`)),
      button("Undo", () => session.undo()),
    ];

    // The cursor shows from the start, so a letter must go there even if nothing has been clicked.
    addEventListener("keydown", ({ key, target, ctrlKey, metaKey }) => {
      if (target instanceof HTMLInputElement || ctrlKey || metaKey) return;
      if (/^[\p{L}\p{N}]$/u.test(key)) this.go(this.cursor, this.direction);
    });
  }

  /** @param {number} direction */
  list(direction) {
    const clues = this.clues.filter((_, word) => this.session.puzzle.words[word].direction === direction);
    const list = element("ul", {}, ...clues.map((clue) => element("li", {}, clue)));
    return clues.length > 0 ? element("section", {}, element("h2", {}, DIRECTIONS[direction]), list) : "";
  }

  wordBank() {
    const words = this.session.puzzle.bank.map((word) => element("li", {}, word));
    return words.length > 0
      ? element("section", { class: "bank" }, element("h2", {}, "Word bank"), element("ul", {}, ...words))
      : "";
  }

  /** Each square is a real text field, which is what brings up a phone's keyboard. @param {number} square */
  field(square) {
    const field = element("input", {
      autocomplete: "off",
      autocapitalize: "characters",
      spellcheck: "false",
    });
    let wasHere = false;
    field.addEventListener("pointerdown", () => (wasHere = document.activeElement === field));
    field.addEventListener("click", () => this.go(square, wasHere ? 1 - this.direction : this.direction));
    field.addEventListener("focus", () => square === this.cursor || this.go(square, this.direction));
    field.addEventListener("keydown", (event) => this.press(event));
    field.addEventListener("compositionend", ({ data }) => ALPHABETIC.test(data) || this.type(data));
    field.addEventListener("input", (event) => {
      if (!(event instanceof InputEvent)) return;
      const text = event.data ?? "";
      if (event.inputType.startsWith("delete")) this.backspace();
      else if (!event.isComposing) this.type(text);
      else if (ALPHABETIC.test(text)) this.type(text.slice(-1));
    });
    return field;
  }

  /** The word through a square in a direction. */
  word(square = this.cursor, direction = this.direction) {
    const { squares, words } = this.session.puzzle;
    return squares[square]?.words?.map((word) => words[word]).find((word) => word.direction === direction);
  }

  /** Moves the cursor, and turns if there is no word that way. @param {number} square @param {number} direction */
  go(square, direction) {
    this.cursor = square;
    this.isTyping = false;
    this.direction = this.word(square, direction) ? direction : 1 - direction;
    this.draw();
    this.fields[square]?.focus();
    this.fields[square]?.select();
  }

  /** @param {Word} word */
  enter(word) {
    this.go(word.squares[0], word.direction);
  }

  /** Passes over full words while any has a gap. @param {number} step */
  nextClue(step) {
    const { puzzle, state } = this.session;
    const [here, count] = [puzzle.words.findIndex((word) => word === this.word()), puzzle.words.length];
    const onward = range(count).map((steps) => puzzle.words[(here + step * (steps + 1) + 2 * count) % count]);
    const open = unfinished(puzzle, state);
    if (count > 0) this.enter(onward.find((word) => open.includes(word)) ?? onward[0]);
  }

  /** @param {number} step */
  stepInWord(step) {
    const squares = this.word()?.squares ?? [];
    this.go(squares[squares.indexOf(this.cursor) + step] ?? this.cursor, this.direction);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.isComposing) return;
    const step = ARROWS[event.key];
    if (step) {
      let next = beside(this.session.puzzle, this.cursor, step);
      while (next !== undefined && !this.fields[next]) next = beside(this.session.puzzle, next, step);
      this.go(next ?? this.cursor, Math.abs(step[0]));
    } else if (event.key === "Enter") this.nextClue(event.shiftKey ? -1 : 1);
    else if (event.key === "Backspace") this.backspace();
    else if (event.key === "Delete") this.write("");
    else return;
    event.preventDefault();
  }

  /** @param {string} text */
  type(text) {
    const isPhrase = this.word()?.isPhrase ?? false;
    // Between the words of a phrase, a space is only a space.
    if (text === " " && !(isPhrase && this.isTyping)) return this.go(this.cursor, 1 - this.direction);
    const letters = graphemes(text).filter((letter) => (isPhrase ? /^[^-\s.~'’]/ : /^[^\s.~]/).test(letter));
    for (const letter of letters) {
      // The capital of ß is two letters.
      this.write(letter.toUpperCase().length > letter.length ? letter : letter.toUpperCase());
      this.stepInWord(1);
    }
    this.go(this.cursor, this.direction);
    this.isTyping = letters.length > 0;
  }

  backspace() {
    const { puzzle, state } = this.session;
    if (state.shown[this.cursor] === "" || !isOpen(puzzle, state, this.cursor)) this.stepInWord(-1);
    this.write("");
    this.draw();
  }

  /** @param {string} letter */
  write(letter) {
    const { puzzle, state } = this.session;
    const isChange = letter !== "" || state.shown[this.cursor] !== "";
    if (isChange && isOpen(puzzle, state, this.cursor))
      this.session.play(`write ${coordinate(puzzle, this.cursor)} ${letter}`);
  }

  figures() {
    const { puzzle, state } = this.session;
    return `Letters written ${score(puzzle, state) / puzzle.points}   Moves ${state.moves}`;
  }

  status() {
    const { puzzle, state } = this.session;
    return (
      state.message ||
      (unfinished(puzzle, state).length === 0 ? "The grid is full, but something is wrong." : "")
    );
  }

  ending() {
    const revealed = this.session.state.marks.filter((mark) => mark === "revealed").length;
    return revealed === 0 ? "Solved, with nothing revealed!" : `Solved! Letters revealed: ${revealed}.`;
  }

  draw() {
    const { puzzle, state } = this.session;
    const current = this.word();
    const title = (/** @type {Word} */ word) => `${word.number} ${DIRECTIONS[word.direction]}`;
    this.cells.forEach((cell, square) => {
      const [field, shown, { looks = "", isGiven }] = [
        this.fields[square],
        state.shown[square],
        puzzle.squares[square],
      ];
      const remarks = [isGiven ? "given" : state.marks[square], looks].join(" ").trim();
      cell.className = field ? remarks : `block ${looks}`;
      if (!field) return;
      cell.classList.toggle("in-word", current?.squares.includes(square) ?? false);
      cell.classList.toggle("here", square === this.cursor);
      cell.classList.toggle("rebus", shown.length > 1 && graphemes(shown).length > 1);
      if (field.value !== shown) field.value = shown;
      field.tabIndex = square === this.cursor ? 0 : -1;
      const word = this.word(square) ?? this.word(square, 1 - this.direction);
      const place = word
        ? `${title(word)}, ${word.clue}, letter ${word.squares.indexOf(square) + 1} of ${word.squares.length}`
        : "Letter";
      field.ariaLabel = remarks ? `${place}, ${remarks}` : place;
    });
    this.current.replaceChildren(...(current ? [element("b", {}, title(current)), ` ${current.clue}`] : []));
    const open = unfinished(puzzle, state);
    puzzle.words.forEach((word, index) => {
      this.clues[index].ariaCurrent = String(word === current);
      this.clues[index].classList.toggle("filled", !open.includes(word));
    });
  }
}
