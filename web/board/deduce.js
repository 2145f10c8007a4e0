// The view of deduce. A typed word is a draft, which is moved about the board until it is placed.

import { Board } from "./board.js";
import { drawDeduceBoard } from "./deduce-board.js";
import { DeduceClues } from "./deduce-clues.js";
import { DEDUCE_HELP, draftInWords, explainMisfit, objectionTo, whatNext } from "./deduce-messages.js";
import { confirmFirst } from "./dialog.js";
import { button, element, fill, iconButton, textField } from "./dom.js";
import { letDraftBeDragged, moveWith, spotAfterTap } from "./draft.js";
import { ACROSS, afterArrow, arrowOf, coordinate, middleSquare, squaresFrom, turned } from "./grid.js";
import { withoutItalics } from "./italics.js";
import { boardInWords } from "./speech.js";
import { touchingPicture } from "./touching.js";
import { wordsFound } from "./words.js";

/** @import { GameScreen } from "./screen.js" */

/** @implements {View} */
export class DeduceView {
  hintCost = "It says where to look, and a second says why. Each counts as a help.";
  /** The number of the clue that was last read out. */
  spokenClue = 0;

  /** @param {GameScreen} screen */
  constructor(screen) {
    const { outline } = screen.game;
    this.screen = screen;
    this.state = {
      square: middleSquare(outline),
      direction: ACROSS,
      /** Until a square is chosen, neither the cursor nor the draft shows. */
      isChosen: false,
      typed: "",
      /** Whether the draft has been put in its place since it was typed, so that Enter may risk a slip on it. */
      isAimed: false,
      /** Whether the field holds the player's own answer to the clue, and not a word that was picked up. */
      isAnswer: false,
      /** The number of the chosen clue. */
      clue: 0,
    };
    this.board = new Board(outline, {
      kind: "tiles",
      hasLabels: true,
      hasCounts: true,
      onTap: (at) => this.tap(at),
    });
    letDraftBeDragged(this);

    this.field = textField({ "aria-label": "Answer", enterkeyhint: "done" });
    this.field.addEventListener("input", () =>
      this.change({ typed: this.field.value, isAimed: false, isAnswer: true }),
    );
    this.placeButton = button("Place", () => this.submit("place"), { class: "main" });
    this.draftButtons = [
      iconButton("turn", "Turn", () => this.turn()),
      iconButton("pencil", "Pencil it in", () => this.submit("pencil")),
      this.placeButton,
    ];
    this.eraseButton = iconButton("close", "Erase", () => this.erase());
    this.advice = element("div", { class: "advice", role: "status", tabindex: "0" });
    this.dock = [element("div", { class: "row" }, this.field, this.eraseButton, ...this.draftButtons)];

    this.clues = new DeduceClues(this.deduce.wordsOnlyCross, (clue) => {
      this.choose(clue);
      // A phone's keyboard comes up only if there is an answer to type.
      if (!screen.isTouch || !this.state.typed) this.field.focus({ preventScroll: true });
    });
    this.panel = this.clues.element;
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

  /** Whether the word is shorter than its clue's, and is more likely unfinished than meant for another clue. */
  get isUnfinished() {
    const { clue, word, state, deduce } = this;
    const length = word?.letters.length ?? 0;
    const isBeingTyped = state.clue === clue?.number && !state.isAimed;
    const suitsNone = !deduce.clues.some((other) => other.length === length);
    return length < (clue?.length ?? 0) && (isBeingTyped || suitsNone);
  }

  /** @param {Partial<DeduceView["state"]>} changes */
  change(changes) {
    Object.assign(this.state, changes);
    this.screen.say();
  }

  /** @param {number} square */
  goTo(square) {
    this.change({ square, isChosen: true, isAimed: true });
  }

  turn() {
    this.change({ direction: turned(this.state.direction), isChosen: true, isAimed: true });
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
    if (word)
      this.change({
        square: word.square,
        direction: word.direction,
        typed: word.letters.join(""),
        isAimed: true,
        isAnswer: false,
      });
    return word !== undefined;
  }

  /** @param {number} square */
  tap(square) {
    const { game, isTouch } = this.screen;
    const { word, state } = this;
    if (game.snapshot.ending) return;
    if (word) {
      if (isTouch) this.field.blur();
      return this.change({
        ...spotAfterTap(game, word, square, state.isChosen),
        isChosen: true,
        isAimed: true,
      });
    }
    const isAgain = state.isChosen && state.square === square;
    this.goTo(square);
    if (this.pickUp() || !isAgain || game.snapshot.shown[square]) return;
    const { empty, full } = this.deduce.marks;
    this.mark(empty.includes(square) || full.includes(square) ? "full" : "empty");
  }

  /** @param {KeyboardEvent} event */
  press({ key, shiftKey }) {
    const { square, isChosen, isAimed, typed } = this.state;
    const arrow = arrowOf(this.screen.game.outline, key);
    const isMidWord = typed !== "" && !isAimed && (this.word?.letters.length ?? 0) < (this.clue?.length ?? 0);
    if (arrow) {
      this.goTo(isChosen ? afterArrow(this.screen.game.outline, square, arrow) : square);
      if (typed === "") this.board.grid.focus({ preventScroll: true });
    } else if (key === " " && !isMidWord) this.turn();
    else if (key === "Enter") this.pressEnter(shiftKey ? "pencil" : "place");
    else if (key === "Escape") this.change({ typed: "", isAnswer: false });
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
    else if (this.draft && (this.state.isAimed || verb === "pencil")) this.submit(verb);
    else if (this.word) this.askToAim();
    else if (!(this.state.isChosen && this.pickUp())) this.stepClue(1);
  }

  askToAim() {
    this.goTo(this.state.square);
    this.screen.say({ text: "Slide it with the arrows and turn it with Space. Enter then places it." });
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
    const { typed, isAnswer } = this.state;
    if (!last || last.number === number) return this.takeUp({ clue: number, typed: typed || note }, !typed);

    const letters = this.word?.letters ?? [];
    const isForLast = isAnswer && (letters.length === last.length || letters.length === 0);
    if (isForLast && letters.join("") !== last.note)
      this.screen.play(`note ${last.number} ${letters.join("")}`);
    // A word of another length was meant for another clue, so it stays.
    const isKept = isAnswer && !isForLast && !note;
    this.takeUp({ clue: number, typed: isKept ? typed : note, isAnswer: isKept, isChosen: false }, !isKept);
  }

  /**
   * A noted answer that is also in pencil comes back where it lies.
   * @param {Partial<DeduceView["state"]>} changes
   * @param {boolean} isNoted
   */
  takeUp(changes, isNoted) {
    const pencilled = this.deduce.pencilled.find(({ letters }) => letters.join("") === changes.typed);
    this.change(changes);
    if (isNoted && pencilled)
      this.change({
        square: pencilled.square,
        direction: pencilled.direction,
        isChosen: true,
        isAimed: false,
      });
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
      const { clue, state } = this;
      const isForClue = state.isAnswer && state.clue === clue?.number && clue.length === draft.letters.length;
      if (verb === "pencil" && isForClue && !clue.note) screen.play(`note ${clue.number} ${word}`);
      this.change({ typed: "", isChosen: false, isAnswer: false });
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

  /** Takes the draft off the board, with any pencil or mark that it stands for. */
  erase() {
    const { outline } = this.screen.game;
    const { draft, deduce, state } = this;
    // A word's first square may be in another word too, which must stay.
    const isInOneWord = (/** @type {number} */ square) =>
      deduce.pencilled.filter((word) => squaresFrom(outline, word, word.letters.length).includes(square))
        .length === 1;
    const own = draft && squaresFrom(outline, draft, draft.letters.length).find(isInOneWord);
    const isOnBoard = this.canErase();
    this.change({ typed: "", isAnswer: false });
    if (isOnBoard) this.screen.play(`erase ${coordinate(outline, own ?? state.square)}`);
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

  prompt() {
    return whatNext(this);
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
          run: () => confirmFirst(`${label}?`, cost, { label, run: () => this.dig() }),
        }
      : {
          label: "Dig a square, for a help",
          run: () => screen.say({ text: "Choose the square first, and then Dig." }),
        };
    const grey = {
      label: greysExcluded ? "Stop showing which squares are ruled out" : "Show which squares are ruled out",
      run: () => screen.play(`grey ${greysExcluded ? "off" : "on"}`),
    };
    return screen.game.outline.handout.mayReveal ? [grey, dig] : [grey];
  }

  boardInWords() {
    const clues = this.deduce.clues.map((clue) => this.clueInWords(clue));
    return [boardInWords(this.screen.game, this.deduce.counts), ...clues].join(" ");
  }

  /** @param {DeduceClue} clue */
  clueInWords({ number, text, note }) {
    return `Clue ${number}: ${withoutItalics(text)}${note && `, noted as ${note}`}.`;
  }

  /**
   * The board has the focus while only the cursor moves, and its squares then speak for themselves.
   * @param {string | undefined} objection To the draft.
   */
  speak(objection) {
    const { clue, draft, screen } = this;
    const ofClue = clue ? this.clueInWords(clue) : "";
    const parts = [
      clue?.number === this.spokenClue ? "" : ofClue,
      draft && !this.isUnfinished ? draftInWords(screen.game.outline, draft, objection) : "",
    ];
    this.field.setAttribute("aria-description", ofClue);
    screen.speak(parts.join(" ").trim());
    this.spokenClue = clue?.number ?? 0;
  }

  draw() {
    const { screen, draft, word, clue, state } = this;
    const { hint, lesson, clues } = this.deduce;
    const preview = draft && screen.game.preview(draft);
    const objection = draft && objectionTo(screen.game, draft, preview);
    const cursor = state.isChosen && !screen.game.snapshot.ending ? state.square : undefined;

    if (this.field.value !== state.typed) this.field.value = state.typed;
    this.field.placeholder = clue ? `Answer to clue ${clue.number}` : "";
    for (const each of this.draftButtons) each.hidden = !draft;
    this.placeButton.classList.toggle("main", !objection);
    this.eraseButton.hidden = !word && !this.canErase();
    fill(this.advice, hint?.text ?? lesson?.text ?? "", (text) => {
      this.advice.scrollTop = 0;
      return text ? [!hint && lesson?.showsTouching ? touchingPicture() : "", text] : [];
    });
    this.speak(objection);
    this.clues.draw(clues, clue);
    drawDeduceBoard(this.board, screen.game, { cursor, draft, preview, fresh: screen.fresh });
  }
}
