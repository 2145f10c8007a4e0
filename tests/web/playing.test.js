// What newspapers' apps have taught solvers to expect, deduce's word in hand, and small screens.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { PHONE, openApp, openPage } from "./browser.js";
import { PETS, answersOf, answersOfDaily, pathOf, run, write } from "./program.js";

const data = (name) => write(name.split("/").at(-1), readFileSync(`crates/cli/tests/data/${name}`));
const [LINKED, HEART] = [data("faults/linked-typing.ipuz"), data("heart.xd")];
const UNDER_ADDRESS_BAR = { ...PHONE, viewport: { width: 360, height: 560 } };

const squaresWith = ({ page }, selector) =>
  page.$$eval(selector, (all) => all.map((cell) => cell.dataset.square));
const counts = ({ page }) => page.locator(".count:not(.corner)").allTextContents();

test("linked entries are lit, typed, checked and revealed as one, and a mention is marked", async (t) => {
  const player = await openPage(t, LINKED, "solve");
  await player.press("Tab");
  assert.equal((await squaresWith(player, ".in-word")).length, 10);
  await player.type("outer spacx");
  await player.tap("52");
  assert.match(await player.page.textContent(".current"), /^4 Across .*astronauts/);
  await player.press("Control+k");
  await player.push("Check word");
  assert.equal(await player.message(), "1 letter wrong, 9 right.");
  await player.tap("32");
  await player.press("Control+j");
  await player.push("Reveal word");
  await player.reload();
  assert.deepEqual([(await player.mask())[2], (await player.mask())[4]], ["OUTER", "SPACE"]);

  const mention = write(
    "mention.xd",
    "Title: X\n\n\nCAT\n##O\n##Y\n\n\nA1. It plays with 2-Down\nD2. Plaything\n",
  );
  assert.deepEqual(await squaresWith(await openPage(t, mention, "solve"), ".box.mentioned"), [
    "13",
    "23",
    "33",
  ]);
});

test("Hebrew shows as it is composed, outlasts Next, and passes in either form", async (t) => {
  const source = write("peace.xd", "Title: X\n\n\nשלום\n####\nכתבה\n\n\nA1. ברכה\nA2. מאמר\n");
  const player = await openPage(t, source, "solve", PHONE);
  await player.push("Next clue");
  assert.ok(await player.page.evaluate(() => document.activeElement.matches("input")));
  const keyboard = await player.page.context().newCDPSession(player.page);
  await keyboard.send("Input.imeSetComposition", { text: "כתב", selectionStart: 3, selectionEnd: 3 });
  assert.equal((await player.mask())[2], ".בתכ");
  await player.push("Next clue");
  await player.type("שלומה");
  assert.match(await player.ending(), /^Solved/);
});

test("the two preferences are remembered, and a new start is at the first clue", async (t) => {
  const player = await openPage(t, LINKED, "solve");
  await player.push("More");
  await player.page.getByRole("switch", { name: "Move on after a word", checked: true }).click();
  await player.reload();
  await player.type("cheap");
  assert.match(await player.page.textContent(".current"), /^1 Across/);
  await player.press("Tab Tab");
  for (const name of ["More", "Start again", "Clear it"]) await player.push(name);
  assert.deepEqual(await squaresWith(player, ".here"), ["11"]);
});

test("on a laptop, both clues of every square are in sight, under their headings", async (t) => {
  const { grid, entries } = answersOf(write("dense.ipuz", readFileSync("bench/bounds/dense21.ipuz")));
  const rows = grid.map((row) => row.map((letter) => letter ?? "#").join(""));
  const clues = entries.map(
    ({ number, direction }) => `${direction[0].toUpperCase()}${number}. A clue of some length`,
  );
  const source = write("clued.xd", `Title: Large\n\n\n${rows.join("\n")}\n\n\n${clues.join("\n")}\n`);
  const player = await openPage(t, source, "solve", { viewport: { width: 1366, height: 657 } });
  for (const square of ["LL", "11", "BA", "L1", "1L"]) {
    await player.tap(square);
    await player.assertInView(".clues [aria-current=true], .clues .crossing, .lists h2");
  }
});

test("a word that is picked up counts once, pencil can be crossed, and a clash with it is said", async (t) => {
  const player = await openPage(t, HEART, "deduce");
  const place = async (word, square) => {
    await player.type(word);
    await player.tap(square);
  };
  await place("star", "63");
  const withDraft = await counts(player);
  await player.press("ArrowLeft Shift+Enter");
  await player.tap("63");
  await player.press("ArrowRight");
  assert.deepEqual(await counts(player), withDraft);
  assert.deepEqual(await squaresWith(player, ".pencilled"), []);
  await player.press("Shift+Enter");

  await place("tiger", "66");
  assert.ok(await player.isDraftOn(["26", "36", "46", "56", "66"]));
  await player.press("Escape");
  await place("hen", "63");
  await player.press("Space");
  if (!(await player.isDraftOn(["63", "73", "83"]))) await player.press("Space");
  assert.equal(await player.message(), "HEN does not fit with STAR, which is in pencil.");
  assert.equal(await player.page.locator(".row .main").count(), 0);
});

test("a word that is being typed is counted, and once in pencil it comes back with its clue", async (t) => {
  const player = await openPage(t, HEART, "deduce");
  await player.page.getByRole("button", { name: /\(5\)/ }).first().click();
  await player.type("tige");
  assert.equal(await player.message(), "4 of 5 letters.");
  await player.type("r");
  await player.tap("26");
  if (!(await player.isDraftOn(["26", "36", "46", "56", "66"]))) await player.press("Space");
  await player.press("Shift+Enter ] [");
  assert.ok(await player.isDraftOn(["26", "36", "46", "56", "66"]));
});

test("a check is of the word that was just typed, though the cursor has moved on", async (t) => {
  const player = await openPage(t, PETS, "solve");
  await player.type("cake");
  await player.press("Control+k");
  await player.push("Check word");
  assert.equal(await player.message(), "1 letter wrong, 3 right.");
});

test("Space turns a short word once it has been moved, and help has the picture of the rule", async (t) => {
  const player = await openPage(t, HEART, "deduce");
  await player.press("[");
  await player.type("sun");
  await player.press("ArrowUp Space");
  assert.match(await player.page.textContent(".spoken"), /^SUN, down from row \d, column \d: /);
  await player.press("Escape ?");
  await player.page.getByRole("img", { name: "CAT and OWL may touch" }).waitFor();
  assert.match(await player.page.textContent("dialog"), /four letters never form a square/);
});

test("a double click costs once, and classic counts the words that are left", async (t) => {
  const digger = await openPage(t, PETS, "classic");
  await digger.square("21").dblclick();
  await digger.tap("11");
  assert.equal(await digger.figures(), "Score 20 Moves 2 Words left 1");
  await digger.tap("33");
  assert.equal(await digger.ending(), "Finished! Score: 30. Moves: 3. Misses: 1.");

  const player = await openApp(t, "");
  await player.page.getByRole("button", { name: "Hint" }).dblclick();
  assert.equal(await player.figures(), "Slips 0 Helps 1");
});

test("the guide carries on where it was left, until it is skipped", async (t) => {
  const player = await openApp(t, "");
  await player.placeByKeys("hen", ["22", "32", "42"]);
  await player.go("menu", ".daily");
  await player.page.reload();
  await player.follow("Daily Deduce");
  await player.page.waitForSelector("text=Clue 4 is TIGER");
  await player.push("Skip");
  await player.go("deduce/2027-02-27");
  assert.match(await player.page.textContent("h1"), /^Deduce/);
});

test("under an address bar the board and its counts are whole, and stay still", async (t) => {
  const player = await openApp(t, "hunt", UNDER_ADDRESS_BAR);
  const whole = "[data-square], .count:not(.corner), .message, .row, .bar .icon-more";
  const places = () =>
    Promise.all([".scroller", ".row"].map((part) => player.page.locator(part).boundingBox()));
  let before = await places();
  for (const { squares } of answersOfDaily("hunt", "2027-03-01").entries.slice(0, 9)) {
    await player.tap(squares[0]);
    await player.tap(squares[0]);
    await player.assertInView(whole);
    assert.deepEqual(await places(), before);
  }

  await player.go("deduce/2027-02-27");
  await player.push("Skip");
  await player.page.waitForSelector("h1:has-text('Deduce')");
  before = await places();
  for (let hints = 0; hints < 2; hints += 1) {
    for (const name of ["Hint", "Show a hint"]) await player.push(name);
    await player.assertInView(`${whole}, .advice`);
    assert.deepEqual(await places(), before);
  }
  assert.doesNotMatch(await player.page.textContent(".advice"), /\b\d[\dA-Z]\b/);
});

test("with text at 150%, the guide's board is whole, with its lesson and its controls", async (t) => {
  const prepare = () =>
    addEventListener("DOMContentLoaded", () => (document.documentElement.style.fontSize = "150%"));
  const player = await openApp(t, "", { ...PHONE, prepare });
  await player.assertInView("[data-square], .count:not(.corner), .advice, .message, .row, .bar .icon-more");
});

test("an ending leaves the whole board in view, and takes the focus", async (t) => {
  run(["make", "--theme", "animals", "--count", "20", "--seed", "1", "--effort", "0.05", "-o", "ended.ipuz"]);
  const player = await openPage(t, "ended.ipuz", "solve", UNDER_ADDRESS_BAR);
  for (const name of ["Reveal", "Reveal all", "Reveal them"]) await player.push(name);
  await player.assertInView("[data-square]:not(.block), .ending, h2:focus");
});

test("Past dailies is as it was left, and a practice is shared by its date and can be played again", async (t) => {
  const player = await openApp(t, "past");
  for (const name of ["Hunt", "Earlier month"]) await player.push(name);
  await player.follow("Saturday 27 February");
  await player.page.waitForSelector(".game");
  for (const { squares } of answersOfDaily("hunt", "2027-02-27").entries)
    if (!(await player.shows(squares))) await player.tap(squares.at(-1));
  await player.push("Share");
  assert.match(await player.page.inputValue("dialog textarea"), /#\/hunt\/2027-02-27$/);
  await player.page.goBack();
  await player.follow("Saturday 27 February, finished");
  await player.push("Play again");
  await player.page.waitForSelector(".hunt:not(.done)");
});

test("a French link ends in French", async (t) => {
  const player = await openApp(t, readFileSync("tests/web/link-handout-v1.txt", "utf8").trim());
  await player.type("cafe\nfox");
  assert.match(await player.ending(), /^Résolu en/);
  await player.push("Rejouer");
});

test("a pinch keeps the square between the fingers there", async (t) => {
  run([
    "make",
    "--theme",
    "animals",
    "--rules",
    "hunt",
    "--size",
    "35x35",
    "--effort",
    "0.05",
    "-o",
    "wide.ipuz",
  ]);
  const { page } = await openPage(t, pathOf("wide.ipuz"), "hunt", PHONE);
  const [x, y] = [85, 140];
  const under = () => page.evaluate(([x, y]) => document.elementFromPoint(x, y).dataset.square, [x, y]);
  const before = await under();
  const fingers = await page.context().newCDPSession(page);
  for (const [type, spread] of [
    ["touchStart", 20],
    ["touchMove", 32],
    ["touchMove", 40],
  ]) {
    const touchPoints = [-1, 1].map((way) => ({ x: x + way * spread, y }));
    await fingers.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await fingers.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  assert.ok((await page.locator(".tile").first().boundingBox()).width > 50);
  assert.equal(await under(), before);
});
