// Somebody who makes a puzzle in the app: what they do in the maker, and see of it.

import { readFileSync } from "node:fs";

import { LAPTOP, Player, openApp } from "./browser.js";
import { pathOf, run, write } from "./program.js";

export const ANIMALS = `Animals

tiger: Big striped cat
otter: It floats on its back
horse: It gallops
sea lion: It claps & barks <loudly>
zebra: Striped grazer
parrot: It talks
`;

export class Author extends Player {
  field = (label) => this.page.getByLabel(label, { exact: true });
  select = (label, option) => this.page.getByRole("combobox", { name: label }).selectOption(option);
  unfold = (summary) => this.hit(this.page.locator("summary", { hasText: summary }));
  step = (name) => this.hit(this.page.getByRole("navigation").getByRole("button", { name }));
  sees = (text) => this.page.getByText(text).first().waitFor();
  /** That of the entry at the cursor of a grid. */
  seesScore = (text) =>
    this.page.locator(".score > option", { hasText: text }).waitFor({ state: "attached" });
  words = () => this.page.$$eval(".cell.word", (cells) => cells.map(({ value }) => value).filter(Boolean));

  /** Pastes where the focus is, or else into the list. */
  async paste(text, target = this.page.locator("textarea.list")) {
    await target.focus();
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.press("Control+v");
  }

  async openFile(path) {
    await this.page.setInputFiles("input[type=file]", path);
  }

  drop(name, text) {
    const dropOnPage = ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    };
    return this.page.evaluate(dropOnPage, [name, text]);
  }

  /** The rows of the grid once it is final, with `.` for no letter. */
  async grid() {
    // A change takes a frame to reach the screen.
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    const drawn = await this.page.waitForSelector("[aria-busy=false] .made-grid");
    return drawn.$$eval(".squares", (rows) =>
      rows.map((row) => [...row.children].map((cell) => cell.textContent || ".").join("")),
    );
  }

  async chooseGame(name) {
    await this.hit(this.page.locator(".games").getByRole("button", { name: new RegExp(`^${name} `) }));
  }

  /** Returns the file's path. */
  async download(label) {
    if (/key|solved/.test(label)) await this.push("Key…");
    else if (label.includes("(")) await this.push("More…");
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.push(label)]);
    const path = pathOf(`downloads/${download.suggestedFilename()}`);
    await download.saveAs(path);
    return path;
  }

  async link() {
    await this.push("Copy the link");
    await this.sees("Copied.");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async reload() {
    await this.page.reload();
    await this.page.waitForSelector(".steps");
  }
}

export async function openMaker(t, options = LAPTOP, fragment = "make") {
  const permissions = ["clipboard-read", "clipboard-write"];
  const { page } = await openApp(t, fragment, { permissions, locale: "en-GB", ...options });
  await page.waitForSelector(".steps, .starts");
  return new Author(page, options.hasTouch);
}

let lists = 0;
export const listFile = (text) => write(`list-${(lists += 1)}.txt`, text);

/** The grid that the program makes, in the form of `Author.grid`. */
export function gridOfProgram(list, ...flags) {
  const { grid } = JSON.parse(run(["make", list, "--json", ...flags]));
  return grid.map((row) => row.map((letter) => letter ?? ".").join(""));
}

export function fileOfProgram(list, name, ...flags) {
  run(["make", list, "-o", name, "--force", ...flags]);
  return readFileSync(pathOf(name));
}
