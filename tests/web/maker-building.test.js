// Build a grid: blocks and letters, the filler, one's own list, and the clues.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openMaker } from "./author.js";
import { LAPTOP, PHONE, openApp } from "./browser.js";
import { LABELS, answersOf, run, write } from "./program.js";

/** An export with a draft of a grid. Every later version must open it, so it is never edited. */
const FIXTURE = "tests/web/export-grid-v1.json";

/** The seed of a new grid is then 0. */
function withoutChance() {
  const random = Math.random;
  Math.random = () => random() / 1e6;
}

async function openBuilder(t, options = LAPTOP) {
  const author = await openMaker(t, { ...options, prepare: withoutChance }, "build");
  await author.sees(/words fit/);
  return author;
}

const square = (author, row, col) => author.square(LABELS[row] + LABELS[col]);

/** As a pattern for the program, once no fill is under way. */
async function rows(author) {
  await author.page.evaluate(() => new Promise(requestAnimationFrame));
  await author.page.getByRole("button", { name: "Stop" }).waitFor({ state: "hidden" });
  await author.page.waitForSelector(".built-grid[aria-busy=false]");
  return author.page.$$eval(".built-grid [role=row]", (rows) => {
    const symbol = (cell) => (cell.matches(".block") ? "#" : cell.textContent || ".");
    return rows.map((row) => [...row.children].map(symbol).join(""));
  });
}

function rowsOfProgram(flags, pattern = []) {
  const { grid } = JSON.parse(run(["fill", "--json", ...flags], pattern.join("\n")));
  return grid.map((row) => row.map((letter) => letter ?? "#").join(""));
}

test("by keys alone, blocks and letters are set, and the rest is filled as the program fills it", async (t) => {
  const author = await openBuilder(t);
  await author.page.getByRole("grid").focus();
  await author.press(". ArrowDown ArrowDown");
  await author.type("piano");
  const pattern = ["#....", ".....", "PIANO", ".....", "....#"];
  assert.deepEqual(await rows(author), pattern);
  await author.assertAccessible();

  await author.push("Fill the rest");
  assert.deepEqual(await rows(author), rowsOfProgram(["-", "--seed", "0"], pattern));
  await author.push("Fill all again");
  assert.deepEqual(await rows(author), rowsOfProgram(["-", "--seed", "1"], pattern));
  await author.step("Clues");
  await author.step("Grid");
  await author.push("Undo");
  await author.push("Undo");
  assert.deepEqual(await rows(author), pattern);
});

test("a grid made around a theme is the program's, and a theme that cannot be placed is explained", async (t) => {
  const author = await openBuilder(t);
  const theme = author.field("Theme entries, one to a line (optional)");
  await author.select("Rows", "15");
  await theme.fill("apple\nbanana\ncherry pie");
  await author.push("Make a grid for me");
  await author.sees(/lengths of the theme entries cannot be paired/);

  const entries = ["snow blower", "winter weather", "ice skating"];
  await theme.fill(entries.join("\n"));
  await author.push("Make a grid for me");
  assert.deepEqual(await rows(author), rowsOfProgram(["--seed", "2", "--keep", ...entries]));
});

test("the words that fit follow the letters, and an entry with none is marked", async (t) => {
  const author = await openBuilder(t);
  await author.page.getByRole("grid").focus();
  await author.type("qx");
  await author.sees("This cannot be filled: no word fits 1A (QX???)");
  assert.equal(await author.page.locator(".troubled").count(), 5);
  await author.press("Backspace u a");
  await author.push("QUART 65");
  assert.equal((await rows(author))[0], "QUART");
});

test("typing over a fill marks the words that it spoils", async (t) => {
  const author = await openBuilder(t);
  await author.push("Fill the rest");
  const [first] = await rows(author);
  await author.page.getByRole("grid").focus();
  await author.type("q");
  await author.sees(`Not in the dictionary: Q${first.slice(1)}, Q`);
  assert.equal(await author.page.locator(".troubled").count(), 9);
});

test("a repeat is named, and a failure is forgotten once other words are allowed", async (t) => {
  const author = await openBuilder(t);
  await author.unfold("Dictionary");
  await author.select("Least score", "70");
  await author.field("Your own word for 1A").fill("gazed");
  await author.push("Put it in");
  await author.sees("Scores");
  await author.push("Fill the rest");
  await author.sees("This cannot be filled");
  await author.select("Least score", "Any");
  await author.sees("10 words");

  await author.push("Clear all");
  for (const row of [0, 4]) {
    await author.hit(square(author, row, 1));
    await author.press("ArrowLeft");
    await author.type("stars");
  }
  await author.sees("More than once in the grid: STARS.");
});

test("on a phone a mini is filled, a word is banned, and it is clued and solved from its link", async (t) => {
  const author = await openBuilder(t, PHONE);
  await author.push("Blocks");
  await author.hit(square(author, 0, 4));
  await author.push("Letters");
  await author.hit(square(author, 2, 0));
  await author.field("Your own word for 7A").fill("piano");
  await author.push("Put it in");
  await author.sees("Scores");
  await author.push("Fill the rest");
  const [banned] = await rows(author);
  await author.assertInView(".built-grid, .grid-tools > *");

  await author.hit(square(author, 0, 0));
  await author.page.getByRole("heading", { name: /^1A/ }).waitFor();
  await author.push("Ban it and refill");
  const filled = await rows(author);
  assert.deepEqual([filled[0] === banned, filled[2], filled.join().includes(".")], [false, "PIANO", false]);

  await author.push("Next: clues");
  await author.field("Clue for 7A").fill("Grand <thing>");
  await author.reload();
  await author.step("Print");
  const { entries } = answersOf(await author.download("For crossword apps (.ipuz)"));
  assert.equal(entries.find(({ answer }) => answer === "PIANO").clue, "Grand <thing>");

  await author.step("Share");
  const solver = await openApp(t, (await author.link()).split("#/")[1]);
  for (const { squares, answer } of entries.filter(({ direction }) => direction === "across")) {
    await solver.tap(squares[1]);
    await solver.press("ArrowLeft");
    await solver.type(answer);
  }
  assert.match(await solver.ending(), /^Solved in/);
});

test("one's own list is used and kept, and a bad one is named and changes nothing", async (t) => {
  const author = await openBuilder(t);
  await author.select("Rows", "3");
  await author.unfold("Dictionary");
  await author.openFile(write("mine.dict", "кот;60\r\nоко\r\nмир\r\nком\r\nоки\r\nтор\r\n"));
  await author.sees(/mine.dict, 6 words/);
  await author.openFile(write("bad.dict", "cat;50\ndog;high"));
  await author.sees(/Cannot open bad.dict: line 2/);
  await author.reload();
  await author.sees("2 words fit");
  await author.push("Fill the rest");
  assert.match((await rows(author)).join(), /^(КОТ,ОКО,МИР|КОМ,ОКИ,ТОР)$/);
});

test("a draft of a grid of version 1 opens whole", async (t) => {
  const author = await openBuilder(t);
  await author.go("saves", ".form");
  await author.openFile(FIXTURE);
  await author.sees("Added 1 of 1 puzzle");
  await author.go("puzzles", ".drafts");
  await author.follow("Stored grid");
  assert.deepEqual(await rows(author), ["CAB#", "OREO", "#EEN"]);
  assert.equal(await author.page.locator(".typed").count(), 3);
  await author.unfold("Dictionary");
  await author.sees("Allow WED again");
  await author.step("Clues");
  assert.equal(await author.field("Clue for 1A").inputValue(), "Taxi");
});
