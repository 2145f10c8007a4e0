/**
 * Makes an element. Strings among its children are always text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * @param {string} text
 * @param {() => void} action
 * @param {Record<string, string>} attributes
 */
export function button(text, action, attributes = {}) {
  const made = element("button", { type: "button", ...attributes }, text);
  made.addEventListener("click", action);
  return made;
}

/**
 * A table in a box that scrolls, sized for this many rows and columns.
 * @param {Record<string, string>} attributes
 * @param {HTMLElement[][]} rows
 */
export function board(attributes, rows) {
  const table = element(
    "table",
    { role: "grid", ...attributes },
    ...rows.map((cells) => element("tr", {}, ...cells)),
  );
  table.style.setProperty("--rows", String(rows.length));
  table.style.setProperty("--cols", String(rows[0].length));
  return element("div", { class: "board" }, table);
}

/** The row and column steps of the arrow keys. @type {Record<string, [number, number] | undefined>} */
export const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * The square one step away, unless that is off the board.
 * @param {Puzzle} puzzle
 * @param {number} square
 * @param {[number, number]} step
 */
export function beside(puzzle, square, [down, right]) {
  const [row, col] = [Math.floor(square / puzzle.cols) + down, (square % puzzle.cols) + right];
  return row >= 0 && row < puzzle.rows && col >= 0 && col < puzzle.cols ? row * puzzle.cols + col : undefined;
}

/** @param {number} count */
export function range(count) {
  return [...Array(count).keys()];
}

/** @param {string} text */
export function graphemes(text) {
  return [...new Intl.Segmenter().segment(text)].map((part) => part.segment);
}
