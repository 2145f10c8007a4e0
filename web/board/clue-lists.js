// A crossword's lists of clues, and its word bank.

import { button, element, scrollToShow } from "./dom.js";
import { withItalics } from "./italics.js";
import { DIRECTION_NAMES, translated } from "./words.js";

/** @import { Cursor } from "./cursor.js" */

/** @type {(number: number, text: string, choose: () => void) => HTMLButtonElement} */
export function clueButton(number, text, choose) {
  const made = button(element("b", {}, String(number)), choose);
  made.append(" ", element("span", { dir: "auto" }, ...withItalics(text)));
  return made;
}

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
    const { words, bank } = /** @type {Crossword} */ (crossword);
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
    this.hasBank = bank.length > 0;
  }

  /** @param {Cursor} cursor */
  draw(cursor) {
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
      if (word === current || word === this.followed)
        clue.setAttribute("aria-current", String(word === current));
    }
    if (crossing !== this.followedCrossing) this.scrollInList(crossing);
    const clue = current !== this.followed && this.scrollInList(current);
    // The word bank is what shows at first.
    if (clue && (this.followed || !this.hasBank)) scrollToShow(this.element, clue);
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
