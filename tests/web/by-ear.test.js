// Each game is finished by keys, by a player who knows the answers to clues, and learns of the board only what a
// screen reader would say: live regions, and the name of what has the focus.

import assert from "node:assert/strict";
import { test } from "node:test";

import { TODAY, openApp } from "./browser.js";
import { LABELS, answersOf, answersOfDaily, pathOf, run } from "./program.js";

/** It runs in the page. */
function listen() {
  const lastSaid = new WeakMap();
  const nameOf = (node) => {
    const active = document.getElementById(node.getAttribute("aria-activedescendant")) ?? node;
    return active === document.body ? "NOTHING" : (active.ariaLabel ?? active.textContent);
  };
  let lastFocus;
  window.hear = () => {
    const said = [];
    for (const region of document.querySelectorAll("[role=status], [role=alert], [aria-live]")) {
      if (region.checkVisibility() && lastSaid.get(region) !== region.textContent)
        said.push(region.textContent);
      lastSaid.set(region, region.textContent);
    }
    // A name is read when the focus arrives, or when it moves within a grid.
    const { activeElement } = document;
    const focus = [activeElement, activeElement.getAttribute("aria-activedescendant")];
    if (focus.some((part, index) => part !== lastFocus?.[index])) said.push(nameOf(activeElement));
    lastFocus = focus;
    return said.join("\n");
  };
}

class Listener {
  static async of(t, fragment) {
    const { page } = await openApp(t, fragment, { prepare: listen });
    return Object.assign(new Listener(), { page });
  }

  async hear() {
    const said = await this.page.evaluate(() => window.hear());
    assert.doesNotMatch(said, /NOTHING/, "the focus has fallen to the body");
    return said;
  }

  async press(key) {
    await this.page.keyboard.press(key);
    return this.hear();
  }

  async type(text) {
    await this.page.keyboard.type(text);
    return this.hear();
  }

  async tabTo(name, key = "Tab") {
    for (let presses = 0; presses < 25; presses += 1) {
      await this.page.keyboard.press(key);
      if ((await this.page.evaluate(() => window.hear())).includes(name)) return;
    }
    assert.fail(`${key} does not reach ${name}`);
  }

  /** Goes by the last place that each key announces. */
  async walkTo([row, col]) {
    let said = await this.press("ArrowUp");
    for (let steps = 0; steps < 40; steps += 1) {
      const [, ...labels] = [...said.matchAll(/row (\w), column (\w)/g)].at(-1) ?? [];
      // At the edge nothing changes, and so nothing is said.
      const [here, there] = labels.map((label) => LABELS.indexOf(label));
      if (labels.length === 0) said = await this.press("ArrowDown");
      else if (here !== row) said = await this.press(here < row ? "ArrowDown" : "ArrowUp");
      else if (there !== col) said = await this.press(there < col ? "ArrowRight" : "ArrowLeft");
      else return said;
    }
    assert.fail(`the arrows do not reach ${row}, ${col}`);
  }
}

/** Only clues and their answers, with no place. */
const knowledgeOf = ({ entries }) => entries.map(({ clue, answer }) => ({ clue, answer }));

function lettersIn(reading) {
  return [...reading.matchAll(/(\w+), (across|down) from row (\w), column (\w)/g)].flatMap(
    ([, word, way, ...start]) =>
      [...word].map((letter, steps) => {
        const [row, col] = start.map((label) => LABELS.indexOf(label));
        return { letter, way, row: row + (way === "down") * steps, col: col + (way === "across") * steps };
      }),
  );
}

test("a deduce is finished by ear", async (t) => {
  const player = await Listener.of(t, "deduce/2027-02-27");
  await player.tabTo("Skip", "Shift+Tab");
  await player.page.keyboard.press("Enter");
  await player.page.waitForSelector("h1:has-text('Deduce')");
  const known = knowledgeOf(answersOfDaily("deduce", "2027-02-27"));

  let said = await player.hear();
  for (let turns = 0; turns < 60 && !said.includes("Solved"); turns += 1) {
    const { answer } = known.find(({ clue }) => said.includes(`: ${clue}`));
    const reading = await player.press("/");
    const size = Number(reading.match(/(\d+) rows/)[1]);
    const places = lettersIn(reading).flatMap(({ letter, way, row, col }) =>
      [...answer].flatMap((own, index) => {
        const start = way === "across" ? [row - index, col] : [row, col - index];
        const isOnBoard = start[way === "across" ? 0 : 1] + answer.length <= size && Math.min(...start) >= 0;
        return own === letter && isOnBoard ? [{ start, way: way === "across" ? "down" : "across" }] : [];
      }),
    );
    await player.type(answer);
    for (const { start, way } of places) {
      said = await player.walkTo(start);
      if (!said.includes(`${answer}, ${way} from`)) said = await player.press("Space");
      assert.ok(said.includes(`${answer}, ${way} from`), said);
      if (said.includes(": could lie there")) said = await player.press("Enter");
      if (/Yes, |Solved/.test(said)) break;
    }
    if (/Yes, |Solved/.test(said)) continue;
    await player.press("Escape");
    said = await player.press("]");
  }
  assert.match(said, /Solved in/);
});

test("a hunt is finished by ear", async (t) => {
  const player = await Listener.of(t, "hunt");
  const known = knowledgeOf(answersOfDaily("hunt", TODAY));
  const dug = new Set();
  let said = await player.hear();
  for (let turns = 0; turns < 120 && !said.includes("Finished"); turns += 1) {
    const reading = await player.press("/");
    const offered = known.find(({ clue }) => reading.includes(clue));
    if (offered) {
      said = await player.type(`${offered.answer}\n`);
      assert.match(said, new RegExp(`${offered.answer}, (across|down) from row`));
      continue;
    }
    for (const { row, col } of lettersIn(reading)) dug.add(String([row, col]));
    const [rows, cols] = ["row", "column"].map((kind) => [
      ...reading.match(`by ${kind}: [^.]*`)[0].matchAll(/(\w) has (\d+)/g),
    ]);
    const squares = rows.flatMap(([, row, inRow]) =>
      cols.map(([, col, inCol]) => ({
        at: [LABELS.indexOf(row), LABELS.indexOf(col)],
        merit: inRow * inCol,
      })),
    );
    const [{ at }] = squares.filter(({ at }) => !dug.has(String(at))).sort((a, b) => b.merit - a.merit);
    dug.add(String(at));
    await player.walkTo(at);
    said = await player.press("Enter");
    assert.match(said, /Moves \d+/);
  }
  assert.match(said, /Finished!/);
});

test("a crossword is finished by ear, with a check on the way", async (t) => {
  run(["make", "--theme", "food", "--count", "10", "--seed", "2", "--effort", "0.05", "-o", "ear.ipuz"]);
  const known = knowledgeOf(answersOf("ear.ipuz"));
  const player = await Listener.of(t, "menu");
  await player.tabTo("Daily Hunt");
  await player.page.setInputFiles("input[type=file]", pathOf("ear.ipuz"));
  await player.page.waitForSelector(".game");

  let said = await player.hear();
  assert.match(await player.type("q"), /letter 2 of \d+, blank/);
  assert.match(await player.press("Control+k"), /Check letter/);
  await player.tabTo("Check word");
  assert.match(await player.press("Enter"), /1 letter wrong/);
  assert.match(await player.press("Escape"), /Pencil/);
  await player.tabTo("More", "Shift+Tab");
  await player.press("Home");
  for (let words = 0; words < known.length && !said.includes("Solved"); words += 1) {
    const { answer } = known.find(({ clue }) => said.includes(`, ${clue} (`));
    said = await player.type(answer);
    assert.match(said, /\d+ (Across|Down), |Solved in/);
  }
  assert.match(said, /Solved in/);
});
