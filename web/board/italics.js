// Shows the italics of a clue, which the engine marks with a control character on each side.

import { element } from "./dom.js";
import { drawable } from "./words.js";

const [ITALICS_START, ITALICS_END] = ["\u000e", "\u000f"];

/** @param {string} clue */
function stretchesOf(clue) {
  return clue.replaceAll(ITALICS_END, ITALICS_START).split(ITALICS_START);
}

/** @type {(clue: string) => (Node | string)[]} */
export function withItalics(clue) {
  const stretches = stretchesOf(drawable(clue));
  return stretches.map((stretch, index) => (index % 2 === 1 ? element("i", {}, stretch) : stretch));
}

/** @param {string} clue */
export function withoutItalics(clue) {
  return stretchesOf(clue).join("");
}
