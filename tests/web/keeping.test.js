// Work is never lost or out of reach: when storage fails, on a second device, and wherever a file is dropped.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { ANIMALS, Author, openMaker } from "./author.js";
import { LAPTOP, PHONE, TODAY, openApp, openTab } from "./browser.js";
import { disconnect, setFaults, withFailingStorage } from "./failing-storage.js";
import { PETS, pathOf, run, write } from "./program.js";

const WARNING = "text=Your work is not being saved";
const FAILING = { ...LAPTOP, prepare: withFailingStorage };

async function open(t, fragment, options = LAPTOP) {
  return new Author((await openApp(t, fragment, options)).page, options.hasTouch);
}

async function play(author, path, letters) {
  await author.go("menu", ".picker");
  await author.openFile(path);
  await author.page.waitForSelector(".game");
  await author.type(letters);
}

async function exported(author) {
  await author.go("saves", ".form");
  return readFileSync(await author.download("Export everything"), "utf8");
}

async function rows(author, section) {
  await author.go("games", ".rows, :text('are kept here')");
  return author.page.getByRole("region", { name: section, exact: true }).getByRole("link").allTextContents();
}

test("drafts are there after the browser drops its connection, and are never shown as none", async (t) => {
  const author = await openMaker(t, FAILING);
  await author.paste(ANIMALS);
  await author.grid();
  await disconnect(author);
  await author.go("puzzles", ".drafts");
  await disconnect(author);
  assert.equal(JSON.parse(await exported(author)).drafts.length, 1);

  await setFaults(author, "database-gone");
  await exported(author);
  await author.sees("It may lack your games, puzzles or dictionaries");
  await author.go("statistics", "text=your results may not all show");
  await author.go("games", "text=your games may not all show");
  await author.go("puzzles", "text=your puzzles may not all show");
  assert.equal(await author.page.getByText("are kept here").count(), 0);
  await setFaults(author);
  await author.push("Try again");
  await author.sees("Animals");
});

test("drafts that are imported while the database is down are not doubled", async (t) => {
  const author = await openMaker(t, FAILING);
  await author.paste(ANIMALS);
  await author.grid();
  const text = await exported(author);
  await setFaults(author, "database-gone");
  await author.drop("again.json", text);
  await author.sees("Added 1 of 1");
  await setFaults(author);
  await author.go("puzzles", ".drafts");
  assert.equal(await author.page.locator(".drafts li").count(), 1);
});

test("the warning stays while a game is unsaved, whatever else is saved, and goes when there is room", async (t) => {
  const author = await open(t, "menu", FAILING);
  await play(author, PETS, "c");
  await setFaults(author, "local-full");
  await author.type("af");
  await author.go("make", ".steps");
  await author.page.fill("textarea.list", "tiger");
  await author.go("puzzles", ".drafts");
  assert.ok(await author.page.isVisible(WARNING));

  await setFaults(author);
  await author.page.waitForSelector(WARNING, { state: "hidden" });
  await author.page.reload();
  assert.deepEqual(await rows(author, "Unfinished"), ["Crossword · Pets 3 moves"]);
});

test("moves that could not be saved and another tab's moves are both kept", async (t) => {
  const first = await open(t, "hunt", FAILING);
  await first.tap("11");
  await setFaults(first, "local-full");
  await first.tap("22");
  await first.page.evaluate(() => {
    window.isLooking = true;
    const [key] = Object.keys(localStorage).filter((key) => key.includes("playing"));
    localStorage.setItem(key, localStorage[key].replace('"dig 11"', '"dig 11","dig 33","dig 44"'));
    window.isLooking = false;
  });
  await setFaults(first);
  await first.sees("Both are kept");
  const moves = JSON.parse(await exported(first)).games.map(({ save }) => save.moves.join());
  assert.deepEqual(moves.sort(), ["dig 11,dig 22", "dig 11,dig 33,dig 44"]);
});

test("the last keys are kept when the tab is closed before the database has them", async (t) => {
  const author = await openMaker(t, FAILING);
  await setFaults(author, "database-full");
  await author.page.focus("textarea.list");
  await author.type("tiger: Big cat");
  const [context, address] = [author.page.context(), author.page.url().split("#/")[1]];
  await author.page.close();
  await context.clearCookies();
  const later = new Author((await openTab(context, address)).page);
  assert.deepEqual(await later.grid(), ["TIGER"]);
  // It opens as text if the tab was closed before any row had been read.
  if (await later.page.isVisible("textarea.list")) await later.push("Show as a table");
  assert.equal(await later.field("Clue on line 1").inputValue(), "Big cat");
});

test("a daily that went two ways on two devices has both games listed, and each opens", async (t) => {
  const [phone, laptop] = [await open(t, "hunt"), await open(t, "hunt")];
  for (const square of ["11", "22"]) await phone.tap(square);
  await laptop.tap("33");
  await laptop.drop("games.json", await exported(phone));
  await laptop.sees("Imported 1 game");
  for (const moves of ["2 moves", "1 move"]) {
    assert.equal((await rows(laptop, "Unfinished")).length, 2);
    await laptop.follow(moves);
    await laptop.page.waitForSelector(`.figures :text-is('${moves[0]}')`);
  }
  await laptop.go("menu", ".daily");
  await laptop.follow("2 moves");
  await laptop.page.waitForSelector(".figures :text-is('2')");

  await rows(laptop, "Unfinished");
  await laptop.page.locator("li", { hasText: "1 move" }).getByRole("button").click();
  await laptop.push("Delete it");
  await laptop.page.getByText("1 move").waitFor({ state: "hidden" });
  await laptop.go("hunt");
  assert.match(await laptop.figures(), /^Moves 2/);
});

test("a finished file opens at its ending, and each of its games can be opened, replayed and deleted", async (t) => {
  const author = await open(t, "menu", PHONE);
  await play(author, PETS, "cafe\nfox");
  await play(author, PETS, "");
  await author.push("Play again");
  await author.page.waitForSelector(".game:not(.done)");
  for (const name of ["Reveal", "Reveal all", "Reveal them"]) await author.push(name);
  const [first, second] = await rows(author, "Finished");
  assert.match(first, /Pets.*nothing revealed/);
  assert.doesNotMatch(second, /nothing revealed/);
  await author.assertAccessible();

  await author.follow("nothing revealed");
  await author.sees("nothing revealed");
  await rows(author, "Finished");
  await author.page
    .getByRole("button", { name: /^Delete/ })
    .first()
    .tap();
  await author.push("Delete it");
  await author.page.getByText("nothing revealed").waitFor({ state: "hidden" });
  await author.page.reload();
  assert.deepEqual(await rows(author, "Finished"), [second]);
  await author.page.getByRole("button", { name: /^Replay/ }).tap();
  await author.page.waitForSelector(".game:not(.done)");
  assert.deepEqual(await rows(author, "Unfinished"), ["Crossword · Pets 0 moves"]);
});

test("My games shows a pupil their own result, and nothing of another's", async (t) => {
  const link = readFileSync("tests/web/link-v1.txt", "utf8").trim();
  const ada = await open(t, link);
  await ada.tap("33");
  await ada.type("cafe\n");
  assert.equal((await rows(ada, "Finished")).length, 1);

  const next = new Author((await openTab(ada.page.context(), "menu")).page);
  assert.deepEqual(await rows(next, "Other players, or yours under a name"), [
    "Hunt · Pets 1 game, each shown only to its player",
  ]);
  assert.doesNotMatch(await next.page.innerHTML("main"), /Ada|Finished/);
  await next.follow("Pets");
  await next.playAs("Ben");
  assert.doesNotMatch((await next.mask()).join(), /CAF/);
  await next.page.click(".not-me");
  await next.playAs("ADA");
  assert.match(String(await rows(next, "Finished")), /Ada.*Finished/);
});

test("the time goes on after a reload, though no move has been made", async (t) => {
  const author = await open(t, "menu");
  await author.go(`deduce/${TODAY}`);
  await author.push("Skip");
  await author.page.waitForSelector("h1:has-text('Deduce')");
  await author.page.waitForSelector("[role=timer]:not(:text-matches('0:0[012]'))");
  await author.page.reload();
  assert.doesNotMatch(await author.page.textContent("[role=timer]"), /0:0[012]/);
});

test("a dictionary that is dropped on a grid is used, and travels in the export", async (t) => {
  const author = await openMaker(t, LAPTOP, "build");
  await author.drop("mine.txt", "CAT;60\nDOG;90\n");
  await author.sees("Grids are now filled from mine.txt");
  const text = await exported(author);

  const elsewhere = await openMaker(t);
  await elsewhere.openFile(write("all.json", text));
  await elsewhere.sees("Added the dictionary mine.txt");
  await elsewhere.page.reload();
  await elsewhere.go("build", ".steps");
  await elsewhere.select("Rows", "3");
  await elsewhere.unfold("Dictionaries");
  await elsewhere.sees("mine.txt, 2 words");
  assert.deepEqual(JSON.parse(await exported(elsewhere)).dictionaries, JSON.parse(text).dictionaries);
});

test("each kind of file goes where it belongs, from any screen", async (t) => {
  run(["play", PETS, "--save", "--moves", "write 11 C"], "", "dropping");
  run(["export", "dropping.json"], "", "dropping");
  const games = readFileSync(pathOf("dropping.json"), "utf8");
  const author = await open(t, "menu");
  for (const [screen, name, text, sign] of [
    ["menu", "backup.txt", games, "Imported 1 game"],
    ["make", "backup.json", games, "1 already here"],
    ["saves", "backup.json", games.slice(0, -50), "it has been cut off"],
    ["saves", "pets.xd", readFileSync(PETS, "utf8"), "Sly one"],
    ["saves", "list.txt", "tiger: Big cat\nox: Strong\n", "Next: print or download"],
    ["menu", "dates.csv", "Hastings,1066\nWaterloo,1815\n", "Next: print or download"],
    ["menu", "board.txt", "...CAT\n....\n", "line 2"],
    ["make", "scores.txt", "CAT;60\nDOG;90\n", "Grids are now filled from scores.txt"],
    ["menu", "words.dict", "cat\n", "Grids are now filled from words.dict too"],
    ["menu", "words.dict", "dog\n", "Replace words.dict?"],
  ]) {
    await author.go(screen, ".page");
    await author.drop(name, text);
    await author.sees(sign);
  }
});

test("an unticked row stays out after a swap, a copy has its own name, and a workbook says what was kept", async (t) => {
  const author = await openMaker(t);
  await author.paste("cat,chat\ndog,chien\nhorse,cheval\n");
  await author.field("Use line 2").uncheck();
  await author.push("Swap words and clues");
  await author.page.waitForFunction(() => document.querySelector(".cell.word").value === "chat");
  assert.equal(await author.field("Use line 2").isChecked(), false);

  await author.go("puzzles", ".drafts");
  await author.sees("This puzzle is in this browser alone");
  for (const name of ["(copy)", "(copy 2)"]) {
    await author.push("Copy chat, cheval");
    await author.sees(`chat, cheval ${name}`);
  }
  await exported(author);
  await author.go("puzzles", ".drafts");
  assert.equal(await author.page.getByText("in this browser alone").count(), 0);

  await author.openFile("tests/web/units.xlsx");
  await author.grid();
  await author.reload();
  await author.unfold("How the list is read");
  await author.sees("Open the file again");
});

test("the browser is asked for lasting storage once there is a draft", async (t) => {
  const prepare = () =>
    void (navigator.storage && (navigator.storage.persist = async () => (window.wasAsked = true)));
  const author = await openMaker(t, { ...LAPTOP, prepare });
  assert.equal(await author.page.evaluate(() => window.wasAsked), undefined);
  await author.paste(ANIMALS);
  await author.page.waitForFunction(() => window.wasAsked);
});
