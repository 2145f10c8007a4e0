// The view of a hunt: the classic board with counts at its edges, and words to name beside it.

import { DigView } from "./dig.js";
import { element, fill } from "./dom.js";
import { linesOf } from "./grid.js";
import { withItalics, withoutItalics } from "./italics.js";
import { COUNTS_LEGEND, DIG_LEGEND } from "./legend.js";
import { squareInWords } from "./speech.js";
import { counted, translated, translations } from "./words.js";

/** @import { GameScreen } from "./screen.js" */

export class HuntView extends DigView {
  hintCost = "It shows a good square to dig, and costs one move.";

  /** @param {GameScreen} screen */
  constructor(screen) {
    super(screen);
    this.field.placeholder = this.field.ariaLabel = translated("Name a word");
    this.clues = element("ul", { class: "clues offers", "aria-live": "polite" });
    this.lengths = element("p", { class: "lengths" });
    this.explanation = element("p", { class: "aside" });
    this.panel.ariaLabel = "Hidden words";
    this.panel.append(this.clues, this.lengths, this.explanation);
  }

  get hunt() {
    return /** @type {HuntSnapshot} */ (this.screen.game.snapshot.hunt);
  }

  /** Two letters are more often the start of a word than a square, so a square needs a digit. */
  typedSquare() {
    return /\d/.test(this.field.value) ? super.typedSquare() : undefined;
  }

  /** @param {string} word */
  submitWord(word) {
    const { screen } = this;
    const scoreBefore = screen.game.snapshot.score;
    const outcome = screen.play(`name ${word}`);
    if (outcome) this.field.value = "";
    else this.field.select();
    if (outcome?.effect === "named") this.announce(outcome, scoreBefore);
    else if (outcome) screen.say({ text: `${word} fits no clue, and costs a move.`, tone: "bad" });
    if (screen.isTouch && this.hunt.clues.length === 0) this.field.blur();
  }

  hint() {
    const square = this.hunt.hint ?? this.screen.play("hint")?.square;
    if (typeof square !== "number") return;
    this.goTo(square);
    this.screen.say({ text: `Try ${squareInWords(this.screen.game.outline, square)}, which is now chosen.` });
  }

  /** @returns {[string, number][]} */
  figures() {
    const { score, moves } = this.screen.game.snapshot;
    return [
      ["Moves", moves],
      ["Par", this.hunt.par],
      ["Score", score],
    ];
  }

  prompt() {
    if (this.hasWord()) return { text: "A right name is free, and a wrong one costs a move." };
    if (this.state.isChosen || this.screen.game.snapshot.moves > 0) return super.prompt();
    return { text: "The numbers on the right and below count hidden letters. Dig where they are high." };
  }

  /** @returns {Help} */
  help() {
    const { pointer, keys } = super.help();
    return {
      pointer: `Par is the number of moves that a careful digger needs without naming a word. ${pointer}`,
      legend: [...COUNTS_LEGEND, ...DIG_LEGEND],
      keys: [...keys, ["A word, Enter", "name it"]],
    };
  }

  /** @param {number} square */
  coverOf(square) {
    const lines = linesOf(this.screen.game.outline, square);
    if (square === this.hunt.hint) return "covered hinted";
    return lines.some((line, direction) => this.hunt.counts[direction][line] === 0) ? "pale" : "covered";
  }

  boardInWords() {
    const { lengths, clues } = this.hunt;
    return [super.boardInWords(), `Lengths left: ${lengths.join(", ")}.`, ...clues.map(withoutItalics)].join(
      " ",
    );
  }

  mainLabel() {
    return this.hasWord() ? (translations.get("Name a word") ?? "Name") : super.mainLabel();
  }

  draw() {
    this.board.drawCounts(this.hunt.counts);
    super.draw();
  }

  drawPanel() {
    const { clues, lengths, par } = this.hunt;
    fill(this.clues, clues, () => {
      this.panel.scrollTop = 0;
      return clues.map((clue) => element("li", { dir: "auto" }, ...withItalics(clue)));
    });
    const chips = () => lengths.flatMap((length) => [" ", element("b", {}, String(length))]);
    fill(this.lengths, lengths, () => (lengths.length > 0 ? ["Lengths left", ...chips()] : []));
    const advice = `Par is ${counted(par, "move")}, which is what a careful digger needs. Name the words whose clues appear here, to beat it. Pale squares are empty.`;
    fill(this.explanation, clues.length === 0 && lengths.length > 0, (isWanted) =>
      isWanted ? [advice] : [],
    );
  }
}
