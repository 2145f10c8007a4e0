// What the squares of a board that hides its words mean, for the help.

import { MISS } from "./grid.js";

/** @type {Help["legend"]} */
export const DIG_LEGEND = [
  ["tile covered", "", "Covered: it may hide a letter."],
  ["tile letter", "A", "A letter that shows."],
  ["tile miss", MISS, "A miss: you dug here, and it is empty."],
];

/** @type {Help["legend"]} */
export const COUNTS_LEGEND = [
  ["count", "3", "On the right: the letters still hidden in that row. Along the bottom: in that column."],
  ["tile pale", "", "Pale: it cannot hold a letter."],
];

/** @type {[string, string]} */
export const READ_BOARD = ["/", "have a screen reader read the whole board"];
