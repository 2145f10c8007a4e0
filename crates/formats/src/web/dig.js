// The view of the classic game: a covered board to dig in. Hunt's view builds on it.

import { element, isRebus, scrollingTable } from "./dom.js";
import { ARROW_STEPS, allSquares, beside, coordinate, inRows, placeOf, range } from "./grid.js";
import { MISS, score, unfinishedWords } from "./rules.js";

/** @import { Session } from "./session.js" */

/** @implements {View} */
export class DigView {
  controls = "Tap a square, or use the arrow keys and Enter.";
  isFamiliar = false;
  /** @type {HTMLElement[]} */
  above = [];
  /** @type {HTMLElement[]} */
  side = [];
  /** @type {HTMLElement[]} */
  tools = [];
  cursor = 0;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.cells = allSquares(session.puzzle).map((square) => this.makeCell(square));
  }

  /** @param {number} square */
  makeCell(square) {
    const cell = element("td", { "data-square": coordinate(this.session.puzzle, square) });
    cell.addEventListener("click", () => this.digAt(square));
    cell.addEventListener("keydown", (event) => this.press(event, square));
    return cell;
  }

  makeBoard() {
    return scrollingTable({ class: "dig", "aria-label": "Board" }, this.makeRows());
  }

  /** The squares, with labels above and on the left. */
  makeRows() {
    const { puzzle } = this.session;
    const colLabels = range(puzzle.cols).map((col) => element("th", { scope: "col" }, puzzle.labels[col]));
    const rows = inRows(puzzle, this.cells);
    rows.forEach((cells, row) => cells.unshift(element("th", { scope: "row" }, puzzle.labels[row])));
    return [[element("td"), ...colLabels], ...rows];
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} square
   */
  press(event, square) {
    const step = ARROW_STEPS[event.key];
    if (step) {
      this.cursor = beside(this.session.puzzle, square, step) ?? square;
      this.draw();
      this.cells[this.cursor].focus();
    } else if (event.key === "Enter" || event.key === " ") {
      this.digAt(square);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {number} square */
  digAt(square) {
    this.cursor = square;
    this.session.play({ verb: "dig", square });
  }

  figures() {
    const { puzzle, state } = this.session;
    const figures = [`Score ${score(puzzle, state)}`, `Moves ${state.moves}`];
    if (puzzle.hasPar) figures.push(`Par ${puzzle.par}`);
    return figures.join("   ");
  }

  /** The last move, with the words that a hit found, which a screen reader could not otherwise tell. */
  status() {
    const { outcome } = this.session;
    if (!outcome) return "";
    const found = outcome.kind === "hit" ? this.wordsFinishedBy(outcome.uncovered) : [];
    return found.length > 0 ? `${outcome.message}: ${found.join(", ")}` : outcome.message;
  }

  /** @param {number[]} squares */
  wordsFinishedBy(squares) {
    const { puzzle, state } = this.session;
    const unfinished = unfinishedWords(puzzle, state);
    return puzzle.words
      .filter((word) => !unfinished.includes(word) && word.squares.some((at) => squares.includes(at)))
      .map((word) => word.squares.map((square) => state.shown[square]).join(""));
  }

  ending() {
    const { puzzle, state } = this.session;
    if (puzzle.hasPar) return endingAgainstPar(puzzle, state.moves);
    const misses = state.shown.filter((shown) => shown === MISS).length;
    return `Finished! Score ${score(puzzle, state)}, moves ${state.moves}, misses ${misses}.`;
  }

  draw() {
    const { puzzle, state, outcome } = this.session;
    this.cells.forEach((cell, square) => {
      const shown = state.shown[square];
      const isMiss = shown === MISS;
      cell.textContent = shown;
      cell.tabIndex = square === this.cursor ? 0 : -1;
      cell.className = isMiss ? "miss" : "";
      cell.classList.toggle("letter", !isMiss && shown !== "");
      cell.classList.toggle("fresh", outcome?.uncovered.includes(square) ?? false);
      cell.classList.toggle("rebus", isRebus(shown));

      const { row, col } = placeOf(puzzle, square);
      const contents = isMiss ? "miss" : shown || "covered";
      cell.ariaLabel = `${puzzle.labels[row]} ${puzzle.labels[col]}, ${contents}`;
    });
  }
}

/** @type {(puzzle: Puzzle, moves: number) => string} */
function endingAgainstPar({ par, perfect }, moves) {
  let result = "on par";
  if (moves > par) result = `${moves - par} over par`;
  if (moves < par) result = `${par - moves} under par`;
  const remark = moves <= perfect ? "A perfect game." : `A perfect game takes ${perfect}.`;
  return `Finished ${result}! ${remark}`;
}
