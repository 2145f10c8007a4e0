// Nothing that an author typed or clued in a grid goes without their say, and any puzzle file opens and is downloaded whole.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { openBuilder } from "./builder.js";
import { FEATURES, answersOf, pathOf, run, write } from "./program.js";

const CLUED = `Title: Clued\n\n\nCAB\nORE\nWED\n\n\n${["A1. Taxi", "A4. Rock", "A5. Marry", "D1. It moos", "D2. Exist", "D3. Bunk"].join("\n")}`;
const CLUED_ROWS = ["CAB", "ORE", "WED"];
const PARTIAL_ROWS = ["#....", ".....", "PIANO", ".....", "....#"];

test("a ban changes the least, asks before a clued word goes, and keeps its clue", async (t) => {
  const author = await openBuilder(t);
  await author.openGrid("clued.xd", CLUED);
  await author.push("Ban it and refill");
  await author.sees(/This takes out 1 clued word \((COW|ARE|BED)\)/);
  await author.push("Keep it");
  const changed = [...(await author.rows()).join("")].filter(
    (letter, at) => letter !== CLUED_ROWS.join("")[at],
  );
  assert.equal(changed.length, 1);

  await author.step("Clues");
  assert.equal(Object.values(await author.clues()).filter(Boolean).length, 4);
  await author.unfold("Clues of words that have gone (2)");
  await author.sees("CAB Taxi");
  await author.press("Control+z Control+z");
  assert.equal(Object.values(await author.clues()).filter(Boolean).length, 6);
  assert.deepEqual([await author.rows(), await author.count(".troubled")], [CLUED_ROWS, 0]);
  await author.press("Control+Shift+z Control+y");
  await author.sees("Clues of words that have gone (2)");
});

test("a banned word that nothing can replace is marked, and is not handed out until it is allowed", async (t) => {
  const author = await openBuilder(t);
  await author.openGrid("clued.xd", CLUED);
  await author.useOnly("cab ore wed cow are bed");
  await author.push("Ban it and refill");
  await author.sees("Banned, but still in the grid: CAB. No refill was found");
  assert.equal(await author.count(".troubled"), 3);
  await author.step("Share");
  await author.sees("You banned CAB");
  assert.equal(await author.field("The link to play it").inputValue(), "");
  await author.push("See it");
  await author.push("Allow it");
  await author.step("Share");
  assert.match(await author.link(), /#\/puzzle\//);
});

test("a word that is banned for every grid is in no other grid's list", async (t) => {
  const author = await openBuilder(t);
  await author.openGrid("clued.xd", CLUED);
  await author.select("Score of CAB", "Ban it");
  await author.push("Keep it");
  await author.openGrid("next.txt", "CA.\n#..");
  await author.page.getByRole("button", { name: /^CAT/ }).waitFor();
  assert.equal(await author.page.getByRole("button", { name: /^CAB/ }).count(), 0);
});

test("clearing, shrinking, filling again and a block all ask first, and are undone after a reload", async (t) => {
  const author = await openBuilder(t);
  await author.openGrid("clued.xd", CLUED);
  await author.unfold("Size and pattern");
  for (const [attempt, cost] of [
    [() => author.push("Clear all"), "6 clued words"],
    [() => author.select("Rows", "4"), "6 clued words"],
    [() => author.push("Clear the fill"), "6 clued words"],
    [() => author.push("Fill all again"), /takes out \d clued words/],
    [() => author.page.getByRole("grid").press("."), "4 clued words (CAB, WED, COW, BED)"],
  ]) {
    await attempt();
    await author.sees(cost);
    await author.push("Cancel");
    assert.deepEqual(await author.rows(), CLUED_ROWS);
    assert.equal(await author.page.getByRole("combobox", { name: "Rows" }).inputValue(), "3");
  }
  await author.select("Rows", "4");
  await author.push("Go ahead");
  await author.select("Rows", "3");
  await author.push("Clear all");
  await author.push("Go ahead");
  await author.reload();
  assert.deepEqual(await author.rows(), ["...", "...", "..."]);
  assert.equal(await author.stepToTheEnd("Undo"), 3);
  assert.deepEqual(await author.rows(), CLUED_ROWS);
});

test("a typed name is kept in a grid that is made, and a large open grid is offered a pattern", async (t) => {
  const author = await openBuilder(t);
  await author.put("Priya");
  await author.push("Make a grid for me");
  assert.ok((await author.rows()).includes("PRIYA"));
  await author.push("Undo");
  assert.equal((await author.rows()).join(""), "PRIYA".padEnd(25, "."));

  await author.select("Rows", "9");
  await author.push("Make a pattern");
  await author.step("Clues");
  await author.page.waitForSelector(".built-grid .block");
  assert.match((await author.rows()).join(" "), /^[.# ]*PRIYA[.# ]*$/);
});

test("two entries with one answer have a clue each, and a clue follows a word that moves", async (t) => {
  const author = await openBuilder(t);
  await author.openGrid("square.xd", "Title: Square\n\n\nBAT\nAGO\nTOE\n\n\nA4. Back");
  await author.step("Clues");
  await author.field("Clue for 1A").pressSequentially("It flies");
  await author.field("Clue for 1D").pressSequentially("It hits");
  assert.deepEqual(await author.clues(), {
    "1A": "It flies",
    "4A": "Back",
    "5A": "",
    "1D": "It hits",
    "2D": "",
    "3D": "",
  });
  await author.press("Control+a x Control+z");
  assert.equal((await author.clues())["1D"], "It hits");
  await author.push("Undo");
  assert.deepEqual(Object.values(await author.clues()), ["It flies", "Back", "", "", "", ""]);

  await author.step("Grid");
  await author.goTo(0, 0, "1A");
  await author.type("agobat");
  await author.step("Clues");
  assert.deepEqual(Object.values(await author.clues()).slice(0, 2), ["Back", "It flies"]);
});

test("an unfinished grid is downloaded in each format, even when empty, and opens again ready to fill", async (t) => {
  const author = await openBuilder(t);
  for (const rows of [Array(5).fill("....."), PARTIAL_ROWS]) {
    await author.openGrid("start.txt", rows.join("\n"));
    for (const ending of [".ipuz", ".puz", ".xd"]) {
      await author.unfold("Open or download a file");
      const path = await author.download(`Download ${ending}`);
      await author.go("make", "textarea.list");
      await author.openFile(path);
      assert.deepEqual(await author.rows(), rows, ending);
    }
  }
  await author.step("Clues");
  await author.field("Clue for 1A").fill("Written before its word");
  await author.step("Grid");
  await author.push("Fill the rest");
  assert.equal((await author.rows())[2], "PIANO");
  await author.step("Clues");
  assert.equal((await author.clues())["1A"], "Written before its word");
  await author.step("Grid");
  await author.push("Ban it and refill");
  await author.rows();
  await author.step("Clues");
  await author.sees("Clues of words that have gone (1)");
});

test("a linked answer's clue goes with any of its parts, after asking, and wrong lengths are queried", async (t) => {
  const author = await openBuilder(t);
  await author.openGrid("linked.xd", "Title: Linked\n\n\nCAR\n###\nPET\n\n\nA1. Rug");
  await author.step("Clues");
  await author.unfold("Italics, lengths, links");
  await author.select("The answer runs on into", "2A PET");
  await author.field("Lengths, such as 3,7").fill("5");
  await author.sees("CAR (1A) has 6 letters, not 5");
  await author.step("Grid");
  await author.goTo(2, 0, "2A");
  await author.field("Your own word for 2A").fill("ton");
  await author.push("Put it in");
  await author.sees("1 clued word (CAR)");
  await author.push("Go ahead");
  await author.step("Clues");
  assert.deepEqual(await author.clues(), { "1A": "", "2A": "" });
});

test("a rebus goes in with its word before a fill, and is refused as a theme entry", async (t) => {
  const author = await openBuilder(t);
  await author.field("Theme entries, one to a line (optional)").fill("[car]pets");
  await author.sees("No pattern can be made around a rebus");
  await author.openGrid("corner.txt", ".....\n.####\n.####\n.####");
  await author.put("[car]pets");
  await author.push("Fill the rest");
  const [across, ...rest] = await author.rows();
  assert.equal(across, "[CAR]PETS");
  await author.goTo(1, 0, "1D");
  assert.equal(
    (await author.page.textContent(".spelt")).replace(/\W/g, ""),
    `CAR${rest.join("").replaceAll("#", "")}`,
  );
  await author.seesScore("Scores");
});

test("a finished file's grid can be edited, and all else that the file has comes out again", async (t) => {
  const author = await openBuilder(t);
  await author.go("make", "textarea.list");
  await author.openFile(FEATURES);
  await author.push("Edit the grid");
  await author.rows();
  await author.unfold("Open or download a file");
  const path = await author.download("Download .ipuz");
  const withoutProgress = (path) => ({
    ...JSON.parse(readFileSync(path, "utf8")),
    saved: 0,
    "crosshunt:progress": 0,
  });
  run(["convert", FEATURES, "features-again.ipuz", "--force"]);
  assert.deepEqual(withoutProgress(path), withoutProgress(pathOf("features-again.ipuz")));

  run(["convert", write("clued.xd", CLUED), "clued.puz", "--force"]);
  await author.page.setInputFiles("input[type=file] >> nth=-1", pathOf("clued.puz"));
  await author.sees("1A CAB");
  await author.page.getByRole("grid").press("t");
  await author.step("Print");
  const { entries } = answersOf(await author.download("For Across Lite (.puz)"));
  assert.deepEqual(
    entries.slice(0, 2).map(({ answer, clue }) => [answer, clue ?? ""]),
    [
      ["TAB", ""],
      ["ORE", "Rock"],
    ],
  );
});

test("a word that is too short does not join the end of the one that is there", async (t) => {
  const author = await openBuilder(t);
  await author.openGrid("clued.xd", CLUED);
  await author.field("Your own word for 1A").fill("[heart]s");
  await author.push("Put it in");
  await author.sees("HEARTS fills only 2 of the 3 squares of 1A");
  assert.deepEqual(await author.rows(), CLUED_ROWS);
});
