// A crossword's secret message: its numbered squares, and the boxes that their letters appear in.

import { element, setText } from "./dom.js";
import { translated } from "./words.js";

const SHADE = "#dedede";

export class MessageBoxes {
  /**
   * Each box, with the square that it copies.
   * @type {[HTMLElement, number][]}
   */
  boxes = [];

  /**
   * @param {Crossword["message"]} message
   * @param {HTMLElement[]} cells Those of the board.
   * @param {(square: number) => void} choose
   */
  constructor(message, cells, choose) {
    const words = [element("span")];
    for (const part of message) {
      if (part === "space") words.push(element("span"));
      else
        words
          .at(-1)
          ?.append("given" in part ? element("b", {}, part.given) : this.box(part.numbered, cells, choose));
    }
    const heading = element("h2", { class: "overline" }, translated("Secret message"));
    /** @type {HTMLElement | ""} */
    this.element =
      message.length > 0 ? element("div", { class: "secret" }, heading, element("p", {}, ...words)) : "";
  }

  /** @type {(place: { number: number, square: number }, cells: HTMLElement[], choose: (square: number) => void) => HTMLElement} */
  box({ number, square }, cells, choose) {
    const cell = cells[square];
    cell.dataset.message = String(number);
    if (!cell.style.getPropertyValue("--shade")) cell.style.setProperty("--shade", SHADE);
    const box = element("b", { "data-message": String(number) });
    box.addEventListener("click", () => choose(square));
    this.boxes.push([box, square]);
    return box;
  }

  /** @param {string[]} shown The letter that each square has. */
  draw(shown) {
    for (const [box, square] of this.boxes) setText(box, shown[square]);
  }
}
