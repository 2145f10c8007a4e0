// The view of deduce. A typed word is a draft, which is moved about the board until it is placed.

import { Board } from "./board.js";
import { DEDUCE_LEGEND, drawDeduceBoard } from "./deduce-board.js";
import { button, element, fill, iconButton, scrollToShow, setText, textField } from "./dom.js";
import { explainMisfit, howToFollow, moveWith, spotAfterTap } from "./draft.js";
import { ACROSS, ARROWS, beside, coordinate, middleSquare, squaresFrom, turned } from "./grid.js";
import { wordsFound } from "./words.js";

/** @import { GameScreen } from "./screen.js" */

/** @type {Help} */
const DEDUCE_HELP = {
  pointer:
    "Choose a clue and type its answer. Tap a letter for it to cross, or the square where it starts, and tap again to turn it. With no word typed, tap a square again and again to mark it.",
  legend: DEDUCE_LEGEND,
  keys: [
    ["Letters", "type a word"],
    ["Arrows, Space", "slide it, turn it"],
    ["Enter, Shift-Enter", "place it, pencil it in"],
    ["Esc", "take it off the board"],
    ["[ and ]", "previous clue, next clue"],
    ["- + Backspace", "mark a square as empty, as full, or erase"],
  ],
};

/** @implements {View} */
export class DeduceView {
  /** @param {GameScreen} screen */
  constructor(screen) {
    const { outline, hasHints } = screen.game;
    this.screen = screen;
    /** Until a square is chosen, neither the cursor nor the draft shows. `clue` is a clue's number. */
    this.state = { square: middleSquare(outline), direction: ACROSS, isChosen: false, typed: "", clue: 0 };
    this.board = new Board(outline, {
      kind: "tiles",
      hasLabels: true,
      hasCounts: true,
      onTap: (at) => this.tap(at),
    });
    this.listenForDrag();

    this.field = textField({ "aria-label": "Answer", enterkeyhint: "done" });
    this.field.addEventListener("input", () => this.change({ typed: this.field.value }));
    this.placeButton = button("Place", () => this.submit("place"), { class: "main" });
    this.draftButtons = [
      iconButton("turn", "Turn", () => this.turn()),
      iconButton("pencil", "Pencil it in", () => this.submit("pencil")),
      this.placeButton,
    ];
    this.eraseButton = button("Erase", () => this.erase());
    const hint = { label: "Show a hint", run: () => this.hint() };
    const ask = () =>
      screen.confirmOnTouch(
        "Take a hint?",
        "It says where to look, and a second says why. Each counts as a help.",
        hint,
      );
    this.hintButton = button("Hint", ask);
    this.advice = element("p", { class: "advice", role: "status", tabindex: "0" });
    const buttons = [this.eraseButton, hasHints ? this.hintButton : "", ...this.draftButtons];
    this.dock = [element("div", { class: "row" }, this.field, ...buttons)];

    this.clues = element("ul", { class: "clues" });
    const caveat = this.deduce.wordsOnlyCross
      ? ""
      : element("p", { class: "aside" }, "In this puzzle, words may lie alongside one another.");
    this.panel = element("section", { class: "panel", "aria-label": "Clues" }, caveat, this.clues);
  }

  get deduce() {
    return /** @type {DeduceSnapshot} */ (this.screen.game.snapshot.deduce);
  }

  /** The clue that was chosen, or else the one that a lesson is about, or the first. */
  get clue() {
    const { clues, lesson } = this.deduce;
    const numbered = (/** @type {number | null} */ wanted) => clues.find(({ number }) => number === wanted);
    return numbered(this.state.clue) ?? numbered(lesson?.clue ?? null) ?? clues.at(0);
  }

  /** @returns {Placement | undefined} */
  get word() {
    const { square, direction, typed } = this.state;
    const letters = this.screen.game.lettersFor(typed);
    return letters.length > 0 ? { square, direction, letters } : undefined;
  }

  /** The word, once it is on the board. */
  get draft() {
    return this.state.isChosen && !this.screen.game.snapshot.ending ? this.word : undefined;
  }

  /** @param {Partial<DeduceView["state"]>} changes */
  change(changes) {
    Object.assign(this.state, changes);
    this.screen.say();
  }

  /** @param {number} square */
  goTo(square) {
    this.change({ square, isChosen: true });
  }

  turn() {
    this.change({ direction: turned(this.state.direction), isChosen: true });
  }

  /** The word in pencil through the cursor, and of two, the one in the cursor's direction. */
  pencilledAtCursor() {
    const { square, direction } = this.state;
    const through = this.deduce.pencilled.filter((word) =>
      squaresFrom(this.screen.game.outline, word, word.letters.length).includes(square),
    );
    return through.find((word) => word.direction === direction) ?? through.at(0);
  }

  /** Makes the word in pencil through the cursor the draft, if there is one. */
  pickUp() {
    const word = this.pencilledAtCursor();
    if (word) this.change({ square: word.square, direction: word.direction, typed: word.letters.join("") });
    return word !== undefined;
  }

  /** @param {number} square */
  tap(square) {
    const { game, isTouch } = this.screen;
    const { word, state } = this;
    if (game.snapshot.ending) return;
    if (word) {
      if (isTouch) this.field.blur();
      return this.change({ ...spotAfterTap(game, word, square, state.isChosen), isChosen: true });
    }
    const isAgain = state.isChosen && state.square === square;
    this.goTo(square);
    if (this.pickUp() || !isAgain || game.snapshot.shown[square]) return;
    const { empty, full } = this.deduce.marks;
    this.mark(empty.includes(square) || full.includes(square) ? "full" : "empty");
  }

  listenForDrag() {
    const { grid } = this.board;
    /**
     * Which letter of the draft is held.
     * @type {number}
     */
    let held = -1;
    grid.addEventListener("pointerdown", ({ target }) => {
      const { draft } = this;
      const squares = draft ? squaresFrom(this.screen.game.outline, draft, draft.letters.length) : [];
      held = squares.indexOf(this.board.squareOf(target) ?? -1);
    });
    grid.addEventListener("pointermove", ({ clientX, clientY, buttons }) => {
      if (held < 0 || buttons === 0) return;
      const under = this.board.squareOf(document.elementFromPoint(clientX, clientY));
      const start =
        under === undefined ? under : beside(this.screen.game.outline, under, this.state.direction, -held);
      if (start !== undefined && start !== this.state.square) this.goTo(start);
    });
  }

  /** @param {KeyboardEvent} event */
  press({ key, shiftKey }) {
    const { square, isChosen, typed } = this.state;
    const arrow = ARROWS[key];
    const isMidWord = typed !== "" && (this.word?.letters.length ?? 0) < (this.clue?.length ?? 0);
    if (arrow) {
      this.goTo(
        isChosen
          ? (beside(this.screen.game.outline, square, arrow.direction, arrow.steps) ?? square)
          : square,
      );
      if (typed === "") this.board.grid.focus({ preventScroll: true });
    } else if (key === " " && !isMidWord) this.turn();
    else if (key === "Enter") this.pressEnter(shiftKey ? "pencil" : "place");
    else if (key === "Escape") this.change({ typed: "" });
    else if (key === "[" || key === "PageUp") this.stepClue(-1);
    else if (key === "]" || key === "PageDown") this.stepClue(1);
    else if (typed !== "") return this.letFieldEdit(key);
    else if (!isChosen) return false;
    else if (key === "-") this.mark("empty");
    else if (key === "+" || key === "=") this.mark("full");
    else if ((key === "Backspace" || key === "Delete") && this.canErase()) this.erase();
    else return false;
    return true;
  }

  /** @param {string} key */
  letFieldEdit(key) {
    if (key === "Backspace") this.field.focus({ preventScroll: true });
    return false;
  }

  /**
   * On a phone it only puts the keyboard away, since a wrong place is a slip.
   * @param {"place" | "pencil"} verb
   */
  pressEnter(verb) {
    if (this.screen.isTouch) this.field.blur();
    else if (this.draft) this.submit(verb);
    else if (this.word) this.change({ isChosen: true });
    else if (!(this.state.isChosen && this.pickUp())) this.stepClue(1);
  }

  /** @param {1 | -1} step */
  stepClue(step) {
    const { clues } = this.deduce;
    const here = clues.findIndex(({ number }) => number === this.clue?.number);
    this.choose(clues[(here + step + clues.length) % clues.length]);
  }

  /**
   * An answer that was typed for the last clue is noted beside it, and comes back with it.
   * @param {DeduceClue} clue
   */
  choose({ number, note }) {
    const last = this.clue;
    const answer = this.word?.letters ?? [];
    if (last && last.number !== number) {
      const isNews = answer.length === last.length && answer.join("") !== last.note;
      if (isNews) this.screen.play(`note ${last.number} ${answer.join("")}`);
      this.change({ typed: note, isChosen: this.state.isChosen && !this.word && !note });
    }
    this.change({ clue: number, typed: this.state.typed || note });
  }

  /** @param {"place" | "pencil"} verb */
  submit(verb) {
    const { draft, screen } = this;
    if (!draft) return;
    const { misfit } = screen.game.preview(draft);
    if (misfit) return screen.say({ text: explainMisfit(screen.game, draft, misfit), tone: "bad" });
    const outcome = screen.play(moveWith(screen.game.outline, verb, draft));
    const word = draft.letters.join("");
    if (outcome?.effect === "missed") {
      screen.say({ text: `A slip: ${word} is not there. The word or the place is wrong.`, tone: "bad" });
    } else if (outcome) {
      this.change({ typed: "", isChosen: false });
      if (outcome.effect === "named") screen.say({ text: `Yes, ${word} lies there.`, tone: "good" });
      else screen.say({ text: `${word} is in pencil. Choose it again to place it.` });
    }
  }

  /**
   * Marks the cursor's square, or takes the same mark off again.
   * @param {"empty" | "full"} mark
   */
  mark(mark) {
    const { square } = this.state;
    const at = coordinate(this.screen.game.outline, square);
    this.screen.play(this.deduce.marks[mark].includes(square) ? `erase ${at}` : `mark ${at} ${mark}`);
  }

  /** Whether there is a mark at the cursor, or a word in pencil that is the draft or has none over it. */
  canErase() {
    const { square, isChosen } = this.state;
    const pencilled = this.pencilledAtCursor();
    if (this.word) return isChosen && pencilled?.letters.join("") === this.word.letters.join("");
    return isChosen && (pencilled !== undefined || Object.values(this.deduce.marks).flat().includes(square));
  }

  erase() {
    const { outline } = this.screen.game;
    const { draft, deduce, state } = this;
    // A word's first square may be in another word too, which must stay.
    const isInOneWord = (/** @type {number} */ square) =>
      deduce.pencilled.filter((word) => squaresFrom(outline, word, word.letters.length).includes(square))
        .length === 1;
    const own = draft && squaresFrom(outline, draft, draft.letters.length).find(isInOneWord);
    this.change({ typed: "" });
    this.screen.play(`erase ${coordinate(outline, own ?? state.square)}`);
  }

  hint() {
    if (!this.screen.play("hint")) return;
    const place = this.deduce.hint?.place;
    const clue = this.deduce.clues.find(({ number }) => number === place?.number);
    if (!place || !clue) return;
    this.choose(clue);
    this.change({ square: place.square, direction: place.direction, isChosen: true });
  }

  dig() {
    const outcome = this.screen.play(`dig ${coordinate(this.screen.game.outline, this.state.square)}`);
    if (outcome)
      this.screen.say({
        text: outcome.uncovered.length > 0 ? `You dug up ${wordsFound(outcome)}.` : "Nothing there.",
      });
  }

  /** @returns {[string, number][]} */
  figures() {
    return [
      ["Slips", this.deduce.slips],
      ["Helps", this.deduce.helps],
    ];
  }

  /** @returns {Message} */
  prompt() {
    const { word, draft, clue, screen } = this;
    const { lesson } = this.deduce;
    const howTo = lesson && howToFollow(screen.game, lesson, screen.isTouch);
    if (!word && this.deduce.hint) return { text: "The hint is about the ringed squares." };
    if (!word)
      return { text: howTo || "The numbers count hidden letters. Type an answer, and find where it lies." };
    if (
      clue &&
      word.letters.length < clue.length &&
      !this.deduce.clues.some(({ length }) => length === word.letters.length)
    ) {
      return { text: `${word.letters.length} of ${clue.length} letters.` };
    }
    if (!draft)
      return {
        text:
          howTo ||
          `Now ${screen.isTouch ? "tap" : "click"} a letter that it crosses, or the square where it starts.`,
      };
    const { misfit } = screen.game.preview(draft);
    if (misfit) return { text: explainMisfit(screen.game, draft, misfit), tone: "bad" };
    const next = lesson?.verb === "pencil" ? "Now pencil it in." : "Place it, or pencil it in.";
    return { text: `It could lie there. ${next}` };
  }

  help() {
    return DEDUCE_HELP;
  }

  menu() {
    const { screen, state } = this;
    const { greysExcluded } = this.deduce;
    const label = `Dig ${coordinate(screen.game.outline, state.square)}`;
    const cost = "It uncovers the words through that square, and counts as a help.";
    const dig = state.isChosen
      ? {
          label: `${label}, for a help`,
          run: () => screen.confirmOnTouch(`${label}?`, cost, { label, run: () => this.dig() }),
        }
      : {
          label: "Dig a square, for a help",
          run: () => screen.say({ text: "Choose the square first, and then Dig." }),
        };
    const grey = {
      label: greysExcluded ? "Stop showing which squares are ruled out" : "Show which squares are ruled out",
      run: () => screen.play(`grey ${greysExcluded ? "off" : "on"}`),
    };
    return [dig, grey];
  }

  draw() {
    const { screen, draft, word, clue, state } = this;
    const { hint, lesson, clues } = this.deduce;
    const preview = draft && screen.game.preview(draft);
    const cursor = state.isChosen && !screen.game.snapshot.ending ? state.square : undefined;

    if (this.field.value !== state.typed) this.field.value = state.typed;
    this.field.placeholder = clue ? `Answer to clue ${clue.number}` : "";
    for (const each of this.draftButtons) each.hidden = !draft;
    this.placeButton.classList.toggle("main", !preview?.misfit);
    this.hintButton.hidden = word !== undefined && draft !== undefined;
    this.eraseButton.hidden = !this.canErase();
    setText(this.advice, hint?.text ?? lesson?.text ?? "");

    fill(this.clues, clues, () => clues.map((each) => element("li", {}, this.makeClue(each))));
    this.clues.querySelectorAll("button").forEach((each, index) => {
      const isNew = clues[index] === clue && each.getAttribute("aria-current") !== "true";
      each.setAttribute("aria-current", String(clues[index] === clue));
      if (isNew) scrollToShow(this.panel, each);
    });
    drawDeduceBoard(this.board, screen.game, { cursor, draft, preview, fresh: screen.fresh });
  }

  /** @param {DeduceClue} clue */
  makeClue(clue) {
    const made = button(element("b", {}, String(clue.number)), () => {
      this.choose(clue);
      // A phone's keyboard comes up only if there is an answer to type.
      if (!this.screen.isTouch || !this.state.typed) this.field.focus({ preventScroll: true });
    });
    made.append(
      " ",
      element("span", { dir: "auto" }, clue.text),
      clue.note && element("em", {}, ` ${clue.note}`),
    );
    return made;
  }
}
