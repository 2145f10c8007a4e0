// The view of a hunt: the classic board with counts at its edges, and words to name beside it.

import { DigView } from "./dig.js";
import { element } from "./dom.js";
import { allSquares, placeOf, range } from "./grid.js";
import { isBlank, nameAsMeant, objectionToName, offeredWords, unfinishedWords } from "./rules.js";

/** @import { Session } from "./session.js" */

export class HuntView extends DigView {
  /** @param {Session} session */
  constructor(session) {
    super(session);
    const countCell = () => element("td", { class: "count" });
    this.rowCountCells = range(session.puzzle.rows).map(countCell);
    this.colCountCells = range(session.puzzle.cols).map(countCell);
    this.lengths = element("p", { id: "lengths" });
    this.offers = element("ul", { class: "offers", "aria-live": "polite" });
    this.side = [element("h2", {}, "Hidden words"), this.lengths, this.makeNameForm(), this.offers];
  }

  /** Adds the counts, on the right and below. */
  makeRows() {
    const [labels, ...rows] = super.makeRows();
    const corner = () => element("td");
    return [
      [...labels, corner()],
      ...rows.map((cells, row) => [...cells, this.rowCountCells[row]]),
      [corner(), ...this.colCountCells, corner()],
    ];
  }

  makeNameForm() {
    const field = element("input", {
      id: "name",
      autocomplete: "off",
      spellcheck: "false",
      maxlength: "100",
    });
    const label = element("label", { for: "name" }, "Name a word whose clue shows");
    const form = element("form", {}, label, element("div", {}, field, element("button", {}, "Name")));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const text = field.value.trim().toUpperCase();
      const { puzzle, state } = this.session;
      const objection = objectionToName(puzzle, state, text);
      if (objection) return this.session.refuse(objection);
      if (text !== "") this.session.play({ verb: "name", text: nameAsMeant(puzzle, state, text) });
      field.value = "";
    });
    return form;
  }

  draw() {
    super.draw();
    this.drawCounts();
    this.drawWords();
  }

  drawCounts() {
    const { puzzle, state } = this.session;
    const { inRow, inCol } = countHiddenLetters(puzzle, state);
    showCounts(this.rowCountCells, inRow);
    showCounts(this.colCountCells, inCol);
    this.cells.forEach((cell, square) => {
      const { row, col } = placeOf(puzzle, square);
      const mustBeEmpty = inRow[row] === 0 || inCol[col] === 0;
      cell.classList.toggle("spent", mustBeEmpty && state.shown[square] === "");
      cell.ariaLabel += `, ${inRow[row]} left in row, ${inCol[col]} in column`;
    });
  }

  drawWords() {
    const { puzzle, state } = this.session;
    const hidden = unfinishedWords(puzzle, state).sort(byLengthAndClue);
    const lengths = hidden.map((word) => word.squares.length);
    this.lengths.textContent = `Lengths: ${lengths.join(" ") || "none left"}`;

    const offered = offeredWords(puzzle, state).sort(byLengthAndClue);
    const clues = offered.map((word) => `${word.clue || "(no clue)"} (${word.squares.length})`);
    // Left alone if it is the same, or a screen reader would read it out at each arrow key.
    if (this.offers.textContent !== clues.join("")) {
      this.offers.replaceChildren(...clues.map((clue) => element("li", { dir: "auto" }, clue)));
    }
  }
}

/** @type {(puzzle: Puzzle, state: State) => { inRow: number[], inCol: number[] }} */
function countHiddenLetters(puzzle, state) {
  const inRow = Array(puzzle.rows).fill(0);
  const inCol = Array(puzzle.cols).fill(0);
  for (const square of allSquares(puzzle)) {
    if (!isBlank(puzzle, state, square)) continue;
    const { row, col } = placeOf(puzzle, square);
    inRow[row] += 1;
    inCol[col] += 1;
  }
  return { inRow, inCol };
}

/** @type {(cells: HTMLElement[], counts: number[]) => void} */
function showCounts(cells, counts) {
  cells.forEach((cell, line) => {
    cell.textContent = String(counts[line]);
    cell.classList.toggle("spent", counts[line] === 0);
  });
}

/**
 * An order that tells nothing of where the words are.
 * @type {(a: Word, b: Word) => number}
 */
function byLengthAndClue(a, b) {
  return a.squares.length - b.squares.length || a.clue.localeCompare(b.clue);
}
