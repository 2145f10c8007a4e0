// Somebody who builds a grid in the app: what they do to it, and see of it.

import { Author, openMaker } from "./author.js";
import { LAPTOP } from "./browser.js";
import { LABELS, write } from "./program.js";

/** The seed of a new grid is then 0. */
function withoutChance() {
  const random = Math.random;
  Math.random = () => random() / 1e6;
}

export class Builder extends Author {
  at = (row, col) => this.square(LABELS[row] + LABELS[col]);
  button = (name) => this.page.getByRole("button", { name, exact: true });
  count = (selector) => this.page.locator(selector).count();

  /** As a pattern for the program, once no fill is under way. A rebus is in brackets. */
  async rows() {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    await this.page.waitForSelector(".step-note progress", { state: "hidden", timeout: 90_000 });
    await this.page.waitForSelector(".built-grid[aria-busy=false]");
    return this.page.$$eval(".built-grid [role=row]", (rows) => {
      const letters = ({ textContent: text }) => (text.length > 1 ? `[${text}]` : text || ".");
      return rows.map((row) =>
        [...row.children].map((cell) => (cell.matches(".block") ? "#" : letters(cell))).join(""),
      );
    });
  }

  /** Puts the cursor on an entry that starts at this square. */
  async goTo(row, col, name) {
    const heading = this.page.getByRole("heading", { name: new RegExp(`^${name} `) });
    await this.hit(this.at(row, col));
    if (!(await heading.isVisible())) await this.hit(this.at(row, col));
    await heading.waitFor();
  }

  /** Into the entry at the cursor. */
  async put(word) {
    const field = this.page.getByLabel(/^Your own word for/);
    await field.fill(word);
    await this.push("Put it in");
    await this.page.waitForFunction((field) => field.value === "", await field.elementHandle());
  }

  async selectRegion(from, to) {
    await this.push("Select");
    await this.hit(this.at(...from));
    await this.hit(this.at(...to));
  }

  /** Opens a file of any kind that has a grid. */
  async openGrid(name, text) {
    const old = await this.page.waitForSelector(".built-grid");
    await this.drop(name, text);
    await old.waitForElementState("hidden");
    return this.rows();
  }

  async useOnly(words) {
    await this.unfold("Dictionaries");
    await this.page.setInputFiles(
      "input[type=file] >> nth=0",
      write("only.dict", words.replaceAll(" ", "\n")),
    );
    await this.sees(/only.dict, \d+ words/);
    await this.page.getByRole("checkbox", { name: "Built-in English words" }).uncheck();
  }

  /** By the name of each entry, on the step for clues. */
  clues() {
    return this.page.$$eval(".cell.clue", (cells) =>
      Object.fromEntries(cells.map((cell) => [cell.ariaLabel.split(" ").at(-1), cell.value])),
    );
  }

  /** Presses Undo or Redo for as long as it can be, and says how often. */
  async stepToTheEnd(name) {
    return this.button(name).evaluate(async (button) => {
      let steps = 0;
      for (; !button.disabled; steps += 1) {
        button.click();
        await new Promise(requestAnimationFrame);
      }
      return steps;
    });
  }
}

export async function openBuilder(t, options = LAPTOP) {
  const { page } = await openMaker(t, { ...options, prepare: withoutChance }, "build");
  const builder = new Builder(page, options.hasTouch);
  await builder.sees(/words fit/);
  return builder;
}
