// The list of deduce's clues, with the answers that the player has noted beside them.

import { clueButton } from "./clue-button.js";
import { element, fill, scrollToShow } from "./dom.js";

export class DeduceClues {
  list = element("ul", { class: "clues" });

  /**
   * @param {boolean} wordsOnlyCross
   * @param {(clue: DeduceClue) => void} choose
   */
  constructor(wordsOnlyCross, choose) {
    this.choose = choose;
    const caveat = element("p", { class: "aside" }, "In this puzzle, four letters may form a square.");
    this.element = element(
      "section",
      { class: "panel", "aria-label": "Clues" },
      wordsOnlyCross ? "" : caveat,
      this.list,
    );
  }

  /** @type {(clues: DeduceClue[], current: DeduceClue | undefined) => void} */
  draw(clues, current) {
    fill(this.list, clues, () => clues.map((clue) => this.makeItem(clue)));
    this.list.querySelectorAll("button").forEach((each, index) => {
      const isNew = clues[index] === current && each.getAttribute("aria-current") !== "true";
      each.setAttribute("aria-current", String(clues[index] === current));
      if (isNew) scrollToShow(this.element, each);
    });
  }

  /** @param {DeduceClue} clue */
  makeItem(clue) {
    const made = clueButton(clue.number, clue.text, () => this.choose(clue));
    if (clue.note) made.append(element("em", {}, ` ${clue.note}`));
    return element("li", {}, made);
  }
}
