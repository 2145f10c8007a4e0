// The maker's drafts: stored, listed, exported, and there without a connection.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { ANIMALS, Author, gridOfProgram, listFile, openMaker } from "./author.js";
import { LAPTOP, PHONE, blockStorage, openApp, openTab, site } from "./browser.js";
import { answersOf, run, write } from "./program.js";

/** An export with a draft of each kind. Every later version must open it, so it is never edited. */
const FIXTURE = "tests/web/export-v1.json";

const names = async (author) => (await author.page.locator(".drafts b").allTextContents()).sort();

async function exported(author) {
  await author.go("saves", ".form");
  return author.download("Export everything");
}

async function importFile(author, path, report) {
  await author.go("saves", ".form");
  await author.openFile(path);
  await author.sees(report);
}

test("a draft is saved as it is typed, and is listed, copied and deleted", async (t) => {
  const author = await openMaker(t, PHONE);
  await author.go("puzzles", "text=are kept here");
  await author.push("Make a crossword");
  await author.page.locator("textarea.list").pressSequentially("cat: It purrs\ntoy: Play");
  await author.reload();
  assert.deepEqual(await author.grid(), gridOfProgram(listFile("cat\ntoy")));
  assert.equal(await author.field("Clue on line 2").inputValue(), "Play");
  await author.step("Print");
  await author.field("Title").fill("Pets");
  await author.reload();
  assert.equal(await author.field("Title").inputValue(), "Pets");

  await author.step("Share");
  await author.page.goBack();
  await author.field("Title").waitFor();
  await author.follow("My puzzles");
  await author.push("Delete Pets");
  await author.page.goBack();
  await author.page.waitForSelector("dialog", { state: "detached" });
  await author.follow("My puzzles");
  await author.push("Copy Pets");
  await author.sees("Pets (copy)");
  await author.assertAccessible();
  await author.push("Delete Pets");
  await author.push("Delete it");
  await author.page.waitForFunction(() => document.querySelectorAll(".drafts li").length === 1);
  await author.follow("Pets (copy)");
  await author.grid();
  assert.deepEqual(await author.words(), ["cat", "toy"]);
});

test("two tabs on one draft lose the changes of neither", async (t) => {
  const first = await openMaker(t);
  await first.paste(ANIMALS);
  await first.grid();
  await first.reload();
  const second = new Author((await openTab(first.page.context(), first.page.url().split("#/")[1])).page);
  for (const [author, title] of [
    [first, "First"],
    [second, "Second"],
  ]) {
    await author.step("Print");
    await author.field("Title").fill(title);
    await author.page.waitForSelector(".preview img");
  }
  await second.sees("yours goes on as a copy");
  await second.reload();
  assert.equal(await second.field("Title").inputValue(), "Second");
  await first.go("puzzles", ".drafts");
  assert.deepEqual(await names(first), ["First", "Second (copy)"]);
});

test("drafts travel in the export, which the program imports with a word about them", async (t) => {
  const author = await openMaker(t);
  await author.paste(ANIMALS);
  const grid = await author.grid();
  const path = await exported(author);

  const elsewhere = await openMaker(t);
  await importFile(elsewhere, path, "Added 1 of 1 puzzle to My puzzles.");
  await importFile(elsewhere, path, "Added 0 of 1 puzzle");
  await elsewhere.go("puzzles", ".drafts");
  await elsewhere.follow("Animals");
  assert.deepEqual(await elsewhere.grid(), grid);

  // The same draft, changed on both devices, is kept twice.
  await elsewhere.field("Clue on line 3").fill("Shere Khan");
  await importFile(elsewhere, path, "Added 1 of 1 puzzle");
  await elsewhere.go("puzzles", ".drafts");
  assert.deepEqual(await names(elsewhere), ["Animals", "Animals (copy)"]);
  assert.equal(run(["import", path], "", "drafts"), "Imported 0 games.\n");
});

test("drafts of version 1 open whole, on the boards that they were saved with", async (t) => {
  const author = await openMaker(t);
  await importFile(author, FIXTURE, "Added 2 of 2 puzzles");
  await author.go("puzzles", ".drafts");
  await author.follow("Stored list");
  // No search leaves an empty column.
  assert.deepEqual(await author.grid(), ["CAT...", "..O...", "..YAK."]);
  assert.deepEqual(await author.words(), ["cat", "toy", "yak", "emu"]);
  await author.step("Print");
  assert.ok(await author.field("Word bank").isChecked());
  const { entries } = answersOf(await author.download("For crossword apps (.ipuz)"));
  assert.deepEqual(
    entries.map(({ clue }) => clue),
    ["It purrs", "Shaggy ox", "Plaything"],
  );
  await author.go("puzzles", ".drafts");
  await author.follow("Stored puzzle");
  assert.equal(await author.field("Clue for 1A").inputValue(), "Edited clue");
  assert.deepEqual(await author.grid(), ["CAFÉ", "..O.", "..X."]);
});

test("a damaged or newer draft is named, and is neither imported nor thrown away", async (t) => {
  const file = JSON.parse(readFileSync(FIXTURE, "utf8"));
  const [good] = file.drafts;
  const drafts = [{ ...good, sheet: null }, { version: 3 }, good];
  const author = await openMaker(t);
  await importFile(author, write("odd.json", JSON.stringify({ ...file, drafts })), "Added 1 of 3 puzzles");
  await author.sees('Puzzle 1 was left out: it is damaged at "sheet"');
  await author.sees("Puzzle 2 was left out: it is from a newer version");

  await author.page.evaluate(() => {
    indexedDB.open("crosshunt-drafts").onsuccess = ({ target: { result } }) =>
      result.transaction("drafts", "readwrite").objectStore("drafts").put({ version: 3 }, "later");
  });
  await author.go("make/later", "text=newer version");
  await author.go("puzzles", "text=A puzzle that cannot be opened");
  assert.deepEqual(JSON.parse(readFileSync(await exported(author), "utf8")).drafts.length, 2);
});

test("with storage blocked the maker works, says so, and its draft can be exported", async (t) => {
  const author = await openMaker(t, { ...LAPTOP, prepare: blockStorage });
  await author.paste(ANIMALS);
  await author.grid();
  await author.sees("Your work is not being saved");
  assert.equal(JSON.parse(readFileSync(await exported(author), "utf8")).drafts[0].title, "Animals");
});

test("a player fetches none of the maker, and once it has been used it works offline", async (t) => {
  const filesOfMaker = JSON.parse(readFileSync("web/dist/offline.json", "utf8"));
  assert.ok(filesOfMaker.filter((name) => name.endsWith(".wasm")).length === 3);
  site.sent.length = 0;
  const permissions = ["clipboard-read", "clipboard-write"];
  const { page } = await openApp(t, "hunt", { serviceWorkers: "allow", permissions });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const author = new Author(page);
  await author.go("menu", ".rows");
  assert.deepEqual(
    site.sent.filter(({ name }) => filesOfMaker.includes(name) || name.includes("noto")),
    [],
  );

  await author.follow("Make a crossword");
  await page.evaluate(async (count) => {
    while ((await (await caches.open("crosshunt-maker")).keys()).length < count)
      await new Promise((resolve) => setTimeout(resolve, 50));
  }, filesOfMaker.length);
  const thai = readFileSync("crates/cli/tests/data/scripts/th.txt", "utf8");
  await author.paste(thai);
  await author.step("Print");
  await page.waitForSelector(".preview img");

  site.change = () => assert.fail("the site is out of reach");
  t.after(() => (site.change = (_, contents) => contents));
  await page.context().setOffline(true);
  await author.reload();
  await author.download("PDF");
  await author.go("make", ".picker");
  await author.openFile("tests/web/units.xlsx");
  await author.grid();
  await author.step("Print");
  assert.ok(readFileSync(await author.download("PDF")).length > 5000);
  await author.step("Share");
  assert.match(await author.link(), /#\/puzzle\//);
  await author.go("build", ".built-grid");
  await author.push("Fill the rest");
  await author.sees(/mean score/);
});
