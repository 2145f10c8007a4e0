// A list as a newspaper's kind of grid, with other words around it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { listFile, openMaker } from "./author.js";
import { PHONE } from "./browser.js";
import { answersOf, run } from "./program.js";

const LIST = `Rosa is sixty

rosa: The birthday girl
sixty: Her age
tennis: Saturday's game
ice cream: Her weakness
garden: Where to find her
josé: Her brother
oz: Where she grew up
`;
const PARTY =
  "margaret seventy garden roses tennis dublin sudoku baking choir nurse spain camper biscuit oliver tango";
const OWN = ["ROSA", "SIXTY", "TENNIS", "ICECREAM", "GARDEN", "JOSE"];

test("a list becomes a British grid, with its own clues and the others suggested, and stays so", async (t) => {
  const author = await openMaker(t, PHONE);
  await author.paste(LIST);
  const crissCross = await author.grid();
  await author.push("British grid");
  await author.sees("The other words");
  const grid = await author.grid();
  await author.sees("Left out (under 3 letters): OZ");
  await author.assertAccessible();

  const other = author.page.locator(".clue-table .cell").first();
  await other.fill("A clue of my own");
  await author.reload();
  assert.deepEqual(await author.grid(), grid);
  await author.step("Print");
  const { entries } = answersOf(await author.download("For crossword apps (.ipuz)"));
  const clueOf = (word) => entries.find(({ answer }) => answer === word).clue;
  assert.match(clueOf("JOSE"), /^Her brother/);
  assert.ok(OWN.every(clueOf));
  const others = entries.filter(({ answer }) => !OWN.includes(answer));
  assert.match(others[0].clue, /^A clue of my own/);
  assert.ok(others.length > 5 && others.filter(({ clue }) => clue).length > 0.8 * others.length);

  const flags = ["--style", "lattice", "--fold-accents", "--language", "en-GB", "--seed", "1", "--json"];
  const ofProgram = JSON.parse(run(["fill", "--prefer", listFile(LIST), ...flags])).grid;
  assert.deepEqual(
    grid,
    ofProgram.map((row) => row.map((letter) => letter ?? ".").join("")),
  );

  await author.step("Words");
  await author.push("Criss-cross");
  await author.page.waitForSelector(".clue-table", { state: "detached" });
  assert.deepEqual(await author.grid(), crissCross);
});

test("an American grid can be taken while it is still improving, and a kept word stays kept", async (t) => {
  const author = await openMaker(t);
  await author.push("Use this theme");
  await author.grid();
  await author.push("American grid");
  await author.sees("of your words so far");
  await author.push("Use this one");
  await author.sees("The other words");
  const grid = await author.grid();
  const shape = grid.join("").replace(/[^.]/g, "x");
  assert.equal(shape, [...shape].reverse().join(""));
  await author.sees("Left out (no room)");

  await author.select("A word that must be in", { index: 1 });
  const kept = await author.page.getByRole("button", { name: /^Stop keeping/ }).textContent();
  await author.push("Criss-cross");
  await author.sees(kept);
});

test("a grid that was taken early comes back after another kind and a reload, until its words change", async (t) => {
  const author = await openMaker(t);
  await author.paste(PARTY.split(" ").join("\n"));
  const crissCross = await author.grid();
  await author.push("American grid");
  await author.push("Use this one");
  await author.sees("The other words");
  const taken = await author.grid();
  await author.push("Criss-cross");
  await author.page.waitForSelector(".clue-table", { state: "detached" });
  assert.deepEqual(await author.grid(), crissCross);

  await author.reload();
  await author.push("American grid");
  await author.sees("The other words");
  assert.deepEqual(await author.grid(), taken);

  await author.push("Criss-cross");
  await author.page.locator(".cell.word").first().fill("quartet");
  await author.page.waitForSelector("[aria-busy=false] .made-grid:has-text('Q')");
  await author.go("saves", ".form");
  const { drafts } = JSON.parse(readFileSync(await author.download("Export everything"), "utf8"));
  assert.deepEqual(drafts[0].madeEarlier, []);
});

test("the clues still to write include those of the list's own words", async (t) => {
  const author = await openMaker(t);
  await author.paste(`${LIST}sudoku\n`);
  await author.grid();
  await author.push("British grid");
  await author.sees("The other words");
  await author.grid();
  await author.step("Print");
  const { entries } = answersOf(await author.download("For crossword apps (.ipuz)"));
  const unclued = entries.filter(({ clue }) => !clue).map(({ answer }) => answer);
  assert.ok(unclued.includes("SUDOKU"));
  await author.sees(new RegExp(`^${unclued.length} clues? to write`));
});
