// The picture of which words may touch in deduce.

import { element } from "./dom.js";

const EXAMPLES = [
  {
    caption: "✓",
    label: "CAT and OWL may touch where STOP crosses both.",
    rows: ["  S  ", "CAT  ", "  OWL", "  P  "],
  },
  {
    caption: "✗",
    label: "They may not lie so that four letters form a square.",
    rows: ["    ", "CAT ", " OWL", "    "],
  },
];

export function touchingPicture() {
  const tile = (/** @type {string} */ letter) =>
    element("span", { class: letter === " " ? "tile" : "tile letter" }, letter);
  const examples = EXAMPLES.map(({ caption, label, rows }) =>
    element(
      "div",
      { role: "img", "aria-label": label },
      element("b", { class: caption === "✓" ? "good" : "bad" }, caption),
      element("div", {}, ...rows.map((row) => element("div", {}, ...[...row].map(tile)))),
    ),
  );
  return element("div", { class: "touching", dir: "ltr" }, ...examples);
}
