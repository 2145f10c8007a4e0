// A crossword's lists of clues, and its word bank.

import { clueButton } from "./clue-button.js";
import { element, scrollToShow } from "./dom.js";
import { DIRECTION_NAMES, translated } from "./words.js";

/** @import { Cursor } from "./cursor.js" */

export class ClueLists {
  /** @type {Word | undefined} */
  followed;
  /** @type {Word | undefined} */
  followedCrossing;

  /**
   * @param {Outline} outline
   * @param {(word: Word) => void} choose
   */
  constructor({ crossword, credits, notes }, choose) {
    const { words, bank, message } = /** @type {Crossword} */ (crossword);
    this.clues = new Map(words.map((word) => [word, clueButton(word.number, word.clue, () => choose(word))]));
    /** @type {(className: string, heading: string, items: (Node | string)[]) => HTMLElement | string} */
    const section = (className, heading, items) => {
      const list = element(
        "ul",
        className === "bank" ? { class: className, tabindex: "0" } : { class: className },
        ...items.map((item) => element("li", {}, item)),
      );
      const title = element("h2", { class: "overline" }, translated(heading));
      return items.length > 0 ? element("section", {}, title, list) : "";
    };
    const lists = DIRECTION_NAMES.map((name, direction) => {
      const clues = [...this.clues].filter(([word]) => word.direction === direction).map(([, clue]) => clue);
      return section("clues", name, clues);
    });
    const about = [...credits, ...notes].map((line) => element("p", { class: "aside", dir: "auto" }, line));
    const parts = [
      section(
        "bank",
        "Word bank",
        bank.map(({ written }) => element("bdi", {}, written)),
      ),
      words.every((word) => word.isInBank) ? "" : element("div", { class: "lists" }, ...lists),
      about.length > 0 ? element("div", { class: "about", tabindex: "0" }, ...about) : "",
    ];
    this.element = element("section", { class: "panel", "aria-label": translated("Clues") }, ...parts);
    this.hasPreface = bank.length > 0 || message.length > 0;
  }

  /** @type {(cursor: Cursor, explanationOf: (word: Word) => string | undefined) => void} */
  draw(cursor, explanationOf) {
    const [current, crossing] = [cursor.word(), cursor.crossing()];
    const [answer, mentioned] = [cursor.answer(), cursor.mentioned()];
    for (const [word, clue] of this.clues) {
      const kinds = {
        filled: !cursor.hasGap(word),
        crossing: word === crossing,
        linked: word !== current && answer.includes(word),
        mentioned: mentioned.includes(word),
      };
      const classes = Object.entries(kinds)
        .flatMap(([name, is]) => (is ? [name] : []))
        .join(" ");
      if (clue.className !== classes) clue.className = classes;
      const [explanation, shown] = [explanationOf(word), clue.querySelector("small")];
      if (!explanation) shown?.remove();
      else if (!shown) clue.append(element("small", { dir: "auto" }, explanation));
      if (word === current || word === this.followed)
        clue.setAttribute("aria-current", String(word === current));
    }
    if (crossing !== this.followedCrossing) this.scrollInList(crossing);
    const clue = current !== this.followed && this.scrollInList(current);
    // The word bank or the message is what shows at first.
    if (clue && (this.followed || !this.hasPreface)) scrollToShow(this.element, clue);
    [this.followed, this.followedCrossing] = [current, crossing];
  }

  /**
   * In a wide window, each list scrolls by itself.
   * @param {Word | undefined} word
   */
  scrollInList(word) {
    const clue = word && this.clues.get(word);
    const list = clue?.closest("ul");
    if (!clue?.isConnected || !list) return undefined;
    scrollToShow(list, clue);
    return clue;
  }
}
