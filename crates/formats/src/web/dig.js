// The board of the classic game and of hunt.

import { ARROWS, beside, board, button, element, graphemes, range } from "./dom.js";
import { coordinate, isBlank, offered, score, unfinished } from "./rules.js";

/** @import { Session } from "./session.js" */

export class Digger {
  /** @param {Session} session */
  constructor(session) {
    const { puzzle } = session;
    this.session = session;
    this.isHunt = puzzle.rules === "hunt";
    this.how = "Tap a square, or use the arrow keys and Enter.";
    this.cursor = 0;
    this.cells = puzzle.squares.map((_, square) => this.cell(square));
    const count = () => element("td", { class: "count" });
    this.counts = [puzzle.rows, puzzle.cols].map((lines) => (this.isHunt ? range(lines).map(count) : []));

    const heading = (/** @type {string} */ scope, /** @type {number} */ line) =>
      element("th", { scope }, puzzle.labels[line]);
    const end = () => (this.isHunt ? [element("td")] : []);
    const rows = range(puzzle.rows).map((row) => [
      heading("row", row),
      ...this.cells.slice(row * puzzle.cols, (row + 1) * puzzle.cols),
      ...this.counts[0].slice(row, row + 1),
    ]);
    rows.unshift([element("td"), ...range(puzzle.cols).map((col) => heading("col", col)), ...end()]);
    if (this.isHunt) rows.push([element("td"), ...this.counts[1], ...end()]);
    this.board = board({ class: "dig", "aria-label": "Board" }, rows);

    this.lengths = element("p", { id: "lengths" });
    this.offers = element("ul", { class: "offers", "aria-live": "polite" });
    /** @type {HTMLElement[]} */
    this.above = [];
    this.side = this.isHunt
      ? [element("h2", {}, "Hidden words"), this.lengths, this.nameForm(), this.offers]
      : [];
    this.tools = this.isHunt ? [] : [button("Undo", () => session.undo())];
  }

  /** @param {number} square */
  cell(square) {
    const { puzzle } = this.session;
    const cell = element("td", { "data-square": coordinate(puzzle, square) });
    const dig = () => {
      this.cursor = square;
      this.session.play(`dig ${coordinate(puzzle, square)}`);
    };
    cell.addEventListener("click", dig);
    cell.addEventListener("keydown", (event) => {
      const step = ARROWS[event.key];
      if (step) {
        this.cursor = beside(puzzle, square, step) ?? square;
        this.draw();
        this.cells[this.cursor].focus();
      } else if (event.key === "Enter" || event.key === " ") dig();
      else return;
      event.preventDefault();
    });
    return cell;
  }

  nameForm() {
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
      if (field.value.trim() !== "") this.session.play(`name ${field.value.trim().toUpperCase()}`);
      field.value = "";
    });
    return form;
  }

  figures() {
    const { puzzle, state } = this.session;
    return `Score ${score(puzzle, state)}   Moves ${state.moves}${this.isHunt ? `   Par ${puzzle.par}` : ""}`;
  }

  /** The last move, with the words that it found, which a screen reader could not otherwise tell. */
  status() {
    const { puzzle, state } = this.session;
    const hidden = unfinished(puzzle, state);
    const isNew = (/** @type {Word} */ word) =>
      !hidden.includes(word) && word.squares.some((at) => state.fresh.includes(at));
    const words = puzzle.words
      .filter(isNew)
      .map((word) => word.squares.map((square) => state.shown[square]).join(""));
    return words.length > 0 && state.message.startsWith("FOUND")
      ? `${state.message}: ${words.join(", ")}`
      : state.message;
  }

  ending() {
    const { puzzle, state } = this.session;
    const misses = state.shown.filter((shown) => shown === "~").length;
    if (!this.isHunt)
      return `Finished! Score ${score(puzzle, state)}, moves ${state.moves}, misses ${misses}.`;
    const over = state.moves - puzzle.par;
    const against = over === 0 ? "on par" : `${Math.abs(over)} ${over > 0 ? "over" : "under"} par`;
    return `Finished ${against}! ${state.moves <= puzzle.perfect ? "A perfect game." : `A perfect game takes ${puzzle.perfect}.`}`;
  }

  draw() {
    const { puzzle, state } = this.session;
    const lines = (/** @type {number} */ square) => [Math.floor(square / puzzle.cols), square % puzzle.cols];
    const left = [puzzle.rows, puzzle.cols].map((count) => Array(count).fill(0));
    for (const square of range(this.cells.length).filter((square) => isBlank(puzzle, state, square))) {
      lines(square).forEach((line, axis) => (left[axis][line] += 1));
    }

    this.cells.forEach((cell, square) => {
      const [shown, [row, col]] = [state.shown[square], lines(square)];
      const isSpent = this.isHunt && left[0][row] * left[1][col] === 0;
      cell.textContent = shown;
      cell.tabIndex = square === this.cursor ? 0 : -1;
      cell.className = shown === "~" ? "miss" : shown !== "" ? "letter" : isSpent ? "spent" : "";
      cell.classList.toggle("fresh", state.fresh.includes(square));
      cell.classList.toggle("rebus", shown.length > 1 && graphemes(shown).length > 1);
      const counts = this.isHunt ? `, ${left[0][row]} left in row, ${left[1][col]} in column` : "";
      cell.ariaLabel = `${puzzle.labels[row]} ${puzzle.labels[col]}, ${shown === "~" ? "miss" : shown || "covered"}${counts}`;
    });
    this.counts.forEach((cells, axis) =>
      cells.forEach((cell, line) => {
        cell.textContent = String(left[axis][line]);
        cell.classList.toggle("spent", left[axis][line] === 0);
      }),
    );
    if (this.isHunt) this.drawWords();
  }

  /** They are sorted, so that their order tells no place. */
  drawWords() {
    const { puzzle, state } = this.session;
    const sorted = (/** @type {Word[]} */ words) =>
      words.sort((a, b) => a.squares.length - b.squares.length || a.clue.localeCompare(b.clue));
    const lengths = sorted(unfinished(puzzle, state)).map((word) => word.squares.length);
    this.lengths.textContent = `Lengths: ${lengths.join(" ") || "none left"}`;
    const clues = sorted(offered(puzzle, state)).map(
      (word) => `${word.clue || "(no clue)"} (${word.squares.length})`,
    );
    // Left alone if it is the same, or a screen reader would read it out at each arrow key.
    if (this.offers.textContent !== clues.join("")) {
      this.offers.replaceChildren(...clues.map((clue) => element("li", { dir: "auto" }, clue)));
    }
  }
}
