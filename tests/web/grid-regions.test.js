// A constructor's whole job: a themed 15x15, worked corner by corner, clued, and sent to an editor.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { PHONE } from "./browser.js";
import { openBuilder } from "./builder.js";
import { answersOf, run } from "./program.js";

const THEME = ["snow blower", "winter weather", "ice skating"];
const CORNERS = [
  [
    [0, 0],
    [6, 7],
  ],
  [
    [0, 8],
    [6, 14],
  ],
  [
    [7, 0],
    [14, 6],
  ],
  [
    [7, 7],
    [14, 14],
  ],
];

const squaresIn = (rows) => rows.map((row) => row.match(/\[.*?\]|./g));

/** The squares outside a rectangle. */
function outside(rows, [[top, left], [bottom, right]]) {
  return squaresIn(rows).map((line, row) =>
    line.filter((_, col) => row < top || row > bottom || col < left || col > right),
  );
}

async function fillRegion(author, region, others = 0) {
  const before = await author.rows();
  await author.selectRegion(...region);
  await author.push("Fill these");
  const fills = [await author.rows()];
  while (fills.length <= others) {
    await author.push("Another");
    await author.sees(`Fill ${fills.length + 1} of`);
    fills.push(await author.rows());
  }
  assert.equal(new Set(fills.map(String)).size, fills.length);
  if (others > 0) await author.push("The fill before");
  await author.push("Keep it");
  const after = await author.rows();
  assert.deepEqual(after, fills.at(others > 0 ? -2 : -1));
  assert.deepEqual(outside(after, region), outside(before, region));
  return after;
}

test("a themed 15x15 is built by regions, and its files, its manuscript and its history hold what the screen showed", async (t) => {
  const author = await openBuilder(t);
  const empty = await author.rows();
  await author.select("Rows", "15");
  await author.field("Theme entries, one to a line (optional)").fill(THEME.join("\n"));
  await author.push("Make a grid for me");
  await author.rows();
  await author.push("Clear the fill");
  assert.equal(
    (await author.rows()).join("").replace(/[.#]/g, ""),
    THEME.join("").replaceAll(" ", "").toUpperCase(),
  );

  await fillRegion(author, CORNERS[0], 2);
  await author.push("Letters");
  await author.hit(author.at(0, (await author.rows())[0].search(/[A-Z]/) + 1));
  const banned = (await author.page.textContent(".spelt")).replace(/\W/g, "");
  await author.push("Ban it and refill");
  await author.rows();
  await author.selectRegion(...CORNERS[0]);
  await author.push("Lock these");
  const settled = await fillRegion(author, CORNERS[1]);

  await author.reload();
  assert.deepEqual(await author.rows(), settled);
  await fillRegion(author, CORNERS[2]);
  const filled = await fillRegion(author, CORNERS[3], 1);
  assert.deepEqual(filled.slice(0, 7), settled.slice(0, 7));
  assert.equal(await author.page.getByText(/Not in the dictionary: (?!\d+A (SNOW|WINTER|ICE))/).count(), 0);

  await author.push("Letters");
  const corner = [14, filled[14].search(/[A-Z]#*$/)];
  await author.hit(author.at(...corner));
  await author.unfold("Circles, bars and rebus squares");
  await author.field("Several letters for this square").fill("snow");
  await author.push("Set");
  await author
    .at(...corner)
    .getByText("SNOW")
    .waitFor();
  await author.push("Circle");
  const rows = await author.rows();

  await author.push("Next: clues");
  const names = Object.keys(await author.clues());
  await author.paste(names.map((name) => `About _item_ ${name}x`).join("\n"), author.field("Clue for 1A"));
  await author.unfold("Title and credits");
  for (const label of ["Title", "Author", "Copyright", "Notes for the solver"])
    await author.field(label).fill(`My ${label}`);
  const clues = await author.clues();

  await author.step("Print");
  const ipuz = await author.download("For crossword apps (.ipuz)");
  const written = readFileSync(ipuz, "utf8");
  let answers;
  for (const path of [ipuz, await author.download("For Across Lite (.puz)")]) {
    const { grid, entries } = answersOf(path);
    assert.deepEqual(
      grid.map((line) => line.map((letter) => (letter?.[1] ? `[${letter}]` : (letter ?? "#"))).join("")),
      rows,
    );
    assert.match(run(["show", path]), /My Title.*My Author.*My Copyright.*My Notes for the solver/s);
    assert.deepEqual(
      entries.map(({ clue }) => clue.match(/^About _?item_? (\w+)x/)[1]),
      names,
    );
    answers = entries.map(({ answer }) => answer);
    assert.ok(!answers.includes(banned));
  }
  assert.equal(written.match(/"circle"/g).length, 1);

  await author.select("Sheet", "A manuscript with answers, for an editor");
  await author.field("Your address and email, for the editor alone").fill("1 Frost Lane");
  const manuscript = await author.download("PDF");
  assert.match(manuscript, /My Title-manuscript\.pdf$/);
  const text = execFileSync("pdftotext", ["-layout", manuscript, "-"], { encoding: "utf8" });
  for (const part of ["My Title", "My Author", "1 Frost Lane", "SNOW BLOWER", "(4,6)"])
    assert.ok(text.includes(part), part);
  for (const [index, name] of names.entries())
    assert.match(
      text,
      new RegExp(`About item ${name}x[^A-Z\\n]* ${[...answers[index]].join("[ '-]?")}$`, "m"),
    );

  await author.step("Grid");
  await author.reload();
  const steps = await author.stepToTheEnd("Undo");
  assert.deepEqual(await author.rows(), empty);
  await author.reload();
  assert.equal(await author.stepToTheEnd("Redo"), steps);
  assert.deepEqual(await author.rows(), rows);
  await author.step("Clues");
  assert.deepEqual(await author.clues(), clues);
  await author.step("Print");
  assert.equal(readFileSync(await author.download("For crossword apps (.ipuz)"), "utf8"), written);
});

test("a region is chosen by a drag or by keys, and a locked one is left alone", async (t) => {
  const author = await openBuilder(t);
  await author.at(0, 0).dragTo(author.at(1, 2));
  assert.equal(await author.count(".selected"), 6);
  await author.press("Shift+ArrowRight Shift+ArrowRight");
  await author.push("Fill these");
  await author.rows();
  await author.assertAccessible();
  await author.push("Keep it");
  const kept = await author.rows();
  assert.match(kept.join(" "), /^[A-Z]{5} [A-Z]{5} \.{5} /);
  await author.push("Lock these");
  await author.page.getByRole("grid").press("Escape");
  await author.push("Fill the rest");
  await author.rows();
  await author.push("Fill all again");
  assert.deepEqual((await author.rows()).slice(0, 2), kept.slice(0, 2));
});

test("on a phone, the buttons for a region and its fills are in view", async (t) => {
  const author = await openBuilder(t, PHONE);
  await author.selectRegion([0, 0], [2, 2]);
  await author.assertInView(".step-bar button, .grid-tools button");
  await author.push("Fill these");
  await author.sees("Fill 1 of 1");
  await author.assertInView(".step-bar button, .step-note p, .built-grid");
});
