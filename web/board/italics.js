// Shows a clue: its pictures large, and its italics, which the engine marks with a control character on each side.

import { element } from "./dom.js";
import { drawable } from "./words.js";

const [ITALICS_START, ITALICS_END] = ["\u000e", "\u000f"];

/** @param {string} clue */
function stretchesOf(clue) {
  return clue.replaceAll(ITALICS_END, ITALICS_START).split(ITALICS_START);
}

/**
 * The emoji of a clue that has nothing else but its length.
 * @param {string} clue
 */
export function picturesIn(clue) {
  return /^(?:\p{Emoji}\ufe0f\u20e3?|[^\0-\u2000\P{Emoji}]|\u200d| ){1,30}?(?=(?: \([\d,-]+\))?$)/u.exec(
    clue.trimEnd(),
  )?.[0];
}

/** @type {(clue: string) => (Node | string)[]} */
export function withItalics(clue) {
  const pictures = picturesIn(clue);
  if (pictures) return [element("span", { class: "picture-clue" }, pictures), clue.slice(pictures.length)];
  const stretches = stretchesOf(drawable(clue));
  return stretches.map((stretch, index) => (index % 2 === 1 ? element("i", {}, stretch) : stretch));
}

/** @param {string} clue */
export function withoutItalics(clue) {
  return stretchesOf(clue).join("");
}
