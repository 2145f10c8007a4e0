// A clue in a list, which leads to its word.

import { button, element } from "./dom.js";
import { withItalics } from "./italics.js";

/** @type {(number: number, text: string, choose: () => void) => HTMLButtonElement} */
export function clueButton(number, text, choose) {
  const made = button(element("b", {}, String(number)), choose);
  made.append(" ", element("span", { dir: "auto" }, ...withItalics(text)));
  return made;
}
