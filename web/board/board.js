// The squares on the screen, with any labels and counts at their edges. It knows no rules.

import { element, setText } from "./dom.js";
import { allSquares, coordinate, linesOf, range } from "./grid.js";
import { squareInWords } from "./speech.js";
import { Viewport } from "./viewport.js";
import { graphemes, isRebus, translated } from "./words.js";

export class Board {
  /** @type {Look[]} */
  drawn = [];

  /**
   * @param {Shape} outline
   * @param {{ kind: string, hasLabels?: boolean, hasCounts?: boolean, onTap: (square: number, isSecondClick: boolean) => void }} options
   */
  constructor(outline, { kind, hasLabels = false, hasCounts = false, onTap }) {
    this.outline = outline;
    this.cells = allSquares(outline).map((square) => {
      const name = coordinate(outline, square);
      return element("div", { role: "gridcell", id: `square-${name}`, "data-square": name });
    });
    for (const [square, colour] of outline.shades) this.cells[square].style.setProperty("--shade", colour);
    /** @type {(className: string, role: string) => HTMLElement[][]} */
    const edges = (className, role) =>
      [outline.rows, outline.cols].map((lines) =>
        range(lines).map(() => element("div", { class: className, role })),
      );
    this.labels = hasLabels ? edges("label", "presentation") : undefined;
    this.counts = hasCounts ? edges("count", "gridcell") : undefined;
    this.labels?.forEach((cells) => cells.forEach((cell, line) => cell.append(outline.labels[line])));

    this.grid = element(
      "div",
      { role: "grid", "aria-label": translated("Board"), tabindex: "0" },
      ...this.makeRows(),
    );
    this.viewport = new Viewport(this.grid, outline, { hasLabels, hasCounts });
    this.element = element("div", { class: `board ${kind}` }, this.viewport.element);
    this.element.classList.toggle("from-right", outline.isRightToLeft);
    this.grid.addEventListener("mousedown", (event) => event.preventDefault());
    this.grid.addEventListener("click", ({ target, detail }) => {
      const square = this.squareOf(target);
      if (square !== undefined) onTap(square, detail > 1);
    });
  }

  /** Labels are above and on the left, and counts on the right and below. */
  makeRows() {
    const { labels, counts, cells } = this;
    const { rows, cols, isRightToLeft } = this.outline;
    const asDrawn = (/** @type {HTMLElement[]} */ line) => (isRightToLeft ? [...line].reverse() : line);
    const corner = (/** @type {string} */ kind) =>
      element("div", { class: `${kind} corner`, "aria-hidden": "true" });
    /** @type {(className: string, first: HTMLElement | undefined, middle: HTMLElement[], last: HTMLElement | undefined) => HTMLElement} */
    const row = (className, first, middle, last) =>
      element("div", { role: "row", class: className }, first ?? "", ...asDrawn(middle), last ?? "");
    /** @type {(className: string, middle: HTMLElement[]) => HTMLElement} */
    const edgeRow = (className, middle) =>
      row(className, labels && corner("label"), middle, counts && corner("count"));

    const made = range(rows).map((line) =>
      row("squares", labels?.[0][line], cells.slice(line * cols, (line + 1) * cols), counts?.[0][line]),
    );
    if (labels) made.unshift(edgeRow("labels", labels[1]));
    if (counts) made.push(edgeRow("counts", counts[1]));
    // Each square's own label says where it is.
    if (labels) for (const label of [made[0], ...labels[0]]) label.ariaHidden = "true";
    return made;
  }

  /** @param {EventTarget | null} target */
  squareOf(target) {
    const square = this.cells.findIndex((cell) => cell === target);
    return square < 0 ? undefined : square;
  }

  /**
   * Touches only the squares that have changed, since there may be 1,225.
   * @param {(square: number) => Look} lookOf
   */
  draw(lookOf) {
    this.cells.forEach((cell, square) => {
      const [before, look] = [this.drawn[square], lookOf(square)];
      this.drawn[square] = look;
      if (look.label !== (before?.label ?? "")) cell.setAttribute("aria-label", look.label);
      if (look.text === before?.text && look.classes === before.classes) return;
      setText(cell, look.text);
      cell.className = look.classes;
      if (!isRebus(look.text)) return;
      cell.classList.add("rebus");
      cell.style.setProperty("--letters", String(graphemes(look.text).length));
    });
  }

  /** @param {{ number: number, squares: number[] }[]} words */
  drawNumbers(words) {
    const numbers = new Map(words.map(({ number, squares }) => [squares[0], String(number)]));
    this.cells.forEach((cell, square) => {
      const number = numbers.get(square);
      if (!number) cell.removeAttribute("data-number");
      else if (cell.dataset.number !== number) cell.dataset.number = number;
    });
  }

  /**
   * @param {Counts} counts
   * @param {Counts} settled What they would be without the word that is being tried.
   */
  drawCounts(counts, settled = counts) {
    this.counts?.forEach((cells, direction) =>
      cells.forEach((cell, line) => {
        const count = counts[direction][line];
        const text = String(count).replace("-", "−");
        if (cell.textContent !== text) {
          cell.textContent = text;
          cell.setAttribute(
            "aria-label",
            `${direction ? "column" : "row"} ${this.outline.labels[line]}: ${text} hidden`,
          );
        }
        cell.classList.toggle("spent", count === 0);
        cell.classList.toggle("over", count < 0);
        cell.classList.toggle("falling", count !== settled[direction][line]);
      }),
    );
  }

  /**
   * Marks the cursor's labels, tells a screen reader where it is, and keeps it in view.
   * @param {number | undefined} square
   * @param {number[]} others These are shown too, as far as there is room.
   */
  drawCursor(square, others = []) {
    const lines = square === undefined ? [] : linesOf(this.outline, square);
    this.labels?.forEach((cells, direction) =>
      cells.forEach((cell, line) => cell.classList.toggle("here", line === lines[direction])),
    );
    if (square !== undefined) this.grid.setAttribute("aria-activedescendant", this.cells[square].id);
    this.viewport.follow(square === undefined ? others : [...others, square]);
  }
}

/**
 * What a screen reader says of a square of a board that hides its words.
 * @type {(outline: Shape, square: number, contents: string, counts?: Counts) => string}
 */
export function describeSquare(outline, square, contents, counts) {
  const [row, col] = linesOf(outline, square);
  const left = counts ? `, ${counts[0][row]} left in row, ${counts[1][col]} in column` : "";
  return `${squareInWords(outline, square)}, ${contents}${left}`;
}
