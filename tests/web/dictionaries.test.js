// The words that fill a grid: several lists in an order, personal words, and how both are kept.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { zipSync } from "fflate";

import { Author, openMaker } from "./author.js";
import { LAPTOP, PHONE, openTab } from "./browser.js";
import { setFaults, withFailingStorage } from "./failing-storage.js";
import { write } from "./program.js";

const BUILT_IN = "Built-in English words";
const WARNING = "text=Your work is not being saved";
const RUSSIAN = "кот;60\r\nоко\r\nмир\r\nком\r\nоки\r\nтор\r\n";
/** As releases with room for only one list stored and exported it, beside its file. */
const SOLE_LIST = { id: "1x2y", name: "old.dict", count: 2, hasBuiltIn: false, foldsAccents: true };
const SOLE_TEXT = "crêpe;77\nzzzzz;40\n";

class Constructor extends Author {
  async unfoldAll() {
    await this.unfold("Dictionaries");
    await this.unfold("Personal words");
    return this;
  }

  async reload() {
    await super.reload();
    await this.unfoldAll();
  }

  async load(name, contents, count) {
    await this.openFile(write(name, contents));
    await this.sees(`${name}, ${count} word`);
  }

  async give(word, score) {
    await this.field("Word to add or find").fill(word);
    if (score === 0) return this.push("Ban it");
    await this.field("Score").fill(String(score));
    await this.press("Enter");
  }

  /** Puts a word at 1A. */
  async enter(word) {
    await this.field("Your own word for 1A").fill(word);
    await this.push("Put it in");
  }

  /** From the top down, with whether each is on. */
  lists() {
    return this.page
      .getByRole("list", { name: "Lists of words" })
      .locator("label")
      .evaluateAll((all) =>
        all.map((row) => `${row.control.checked ? "+" : "-"}${row.textContent.split(",")[0]}`),
      );
  }

  personal() {
    return this.page
      .getByRole("list", { name: "Personal words" })
      .locator("li")
      .evaluateAll((all) =>
        all.map((row) => `${row.querySelector("bdi").textContent};${row.querySelector("input").value}`),
      );
  }

  async export() {
    await this.go("saves", ".form");
    return JSON.parse(readFileSync(await this.download("Export everything"), "utf8"));
  }

  /** Gives the report, and goes on to a new grid. */
  async import(contents) {
    await this.go("saves", ".form");
    await this.openFile(
      write("import.json", JSON.stringify({ crosshunt_export: 1, games: [], ...contents })),
    );
    await this.sees(/^Imported/);
    const report = await this.page.textContent(".form");
    await this.go("build", ".steps");
    await this.reload();
    return report;
  }

  saved() {
    // The app holds up a tab that would lose work by closing.
    return this.page.waitForFunction(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
  }
}

async function openBuilder(t, options = LAPTOP) {
  return new Constructor((await openMaker(t, options, "build")).page, options.hasTouch).unfoldAll();
}

test("a list in another script is used alone and kept, and a bad one is named and changes nothing", async (t) => {
  const author = await openBuilder(t);
  await author.select("Rows", "3");
  await author.load("mine.dict", RUSSIAN, 6);
  await author.sees("without the built-in English words");
  await author.openFile(write("bad.dict", "cat;50\ndog;high"));
  await author.sees(/Cannot open bad.dict: line 2/);
  await author.reload();
  assert.deepEqual(await author.lists(), ["+mine.dict", `-${BUILT_IN}`]);
  await author.sees("2 words fit");
  await author.push("Fill the rest");
  await author.page.locator(".built-grid", { hasText: /КОТОКОМИР|КОМОКИТОР/ }).waitFor();

  await author.push("Remove mine.dict");
  await author.push("Cancel");
  await author.push("Remove mine.dict");
  await author.push("Remove it");
  assert.deepEqual(await author.lists(), [`+${BUILT_IN}`]);
});

test("a list may be packed, and only one that is clearly not English switches the built-in words off", async (t) => {
  const author = await openBuilder(t);
  const zipped = (text) => zipSync({ "README.md": Buffer.from("Pets"), "words.txt": Buffer.from(text) });
  for (const [name, contents, count, hasBuiltIn] of [
    ["two.txt.gz", gzipSync("cat;50\ncafé;60\n"), 2, true],
    ["three.zip", zipped("cat\ndog\nhen\n"), 3, true],
    ["russian.zip", zipped(RUSSIAN), 6, false],
    ["french.txt.gz", gzipSync("été\nchat\nchien\n".repeat(100)), 300, false],
  ]) {
    await author.load(name, contents, count);
    assert.equal(await author.field(BUILT_IN).isChecked(), hasBuiltIn, name);
    await author.push(`Remove ${name}`);
    await author.push("Remove it");
  }
});

test("all the lists that are on are used, the top one's score wins, and a namesake is replaced in place", async (t) => {
  const author = await openBuilder(t);
  await author.load("long.dict", "piano;31\nzzzzz;32\nqqqqq;33\n", 3);
  await author.load("short.dict", "piano;41\n", 1);
  await author.enter("zzzzz");
  await author.seesScore("Scores 32");
  await author.enter("piano");
  await author.seesScore("Scores 41");
  await author.push("Move long.dict up");
  await author.seesScore("Scores 31");
  await author.field("long.dict, 3 words").uncheck();
  await author.seesScore("Scores 41");
  await author.load("short.dict", "piano;42\nxxxxx\n", 2);
  await author.seesScore("Scores 42");
  await author.saved();
  await author.reload();
  assert.deepEqual(await author.lists(), ["-long.dict", "+short.dict", `+${BUILT_IN}`]);
  await author.seesScore("Scores 42");
});

test("on a phone a personal word is added, rescored, banned and forgotten, over any list", async (t) => {
  const author = await openBuilder(t, PHONE);
  await author.load("list.dict", "zzzzz;32\n", 1);
  await author.enter("zzzzz");
  await author.give("zz Zzz", 88);
  await author.seesScore("Scores 88");
  await author.field("Score of zz Zzz").fill("12");
  await author.press("Enter");
  await author.seesScore("Scores 12");
  await author.give("ZZZZZ", 0);
  await author.seesScore(/Not listed|Banned/);
  await author.give("#1,0,0;0", 61);
  await author.reload();
  assert.deepEqual(await author.personal(), ["#1,0,0;0;61", "zz Zzz;0"]);
  await author.assertAccessible();

  const [file] = await Promise.all([
    author.page.waitForEvent("download"),
    author.push("Download them (.dict)"),
  ]);
  assert.equal(readFileSync(await file.path(), "utf8"), "zz Zzz;0\n1 0 0 0;61\n");
  await author.push("Forget zz Zzz");
  await author.seesScore("Scores 32");
});

test("among thousands of personal words, a few show and any is found", async (t) => {
  const author = await openBuilder(t);
  const personal = Array.from({ length: 5000 }, (_, number) => ({ word: `w${number}`, score: 50 }));
  await author.import({ dictionaries: { hasBuiltIn: true, foldsAccents: false, lists: [], personal } });
  await author.sees("Personal words (5,000)");
  assert.equal((await author.personal()).length, 8);
  await author.field("Word to add or find").fill("W 4321");
  assert.deepEqual(await author.personal(), ["w4321;50"]);
  await author.give("zebu", 70);
  assert.equal((await author.personal())[0], "zebu;70");
});

async function assertHasSoleList(author) {
  assert.deepEqual(await author.lists(), ["+old.dict", `-${BUILT_IN}`]);
  await author.enter("crepe");
  await author.seesScore("Scores 77");
}

test("the one list that an earlier release stored opens whole, and stays until it is removed", async (t) => {
  const author = await openBuilder(t);
  await author.page.evaluate(
    async ([list, text]) => {
      const opening = indexedDB.open("crosshunt-dictionary");
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const writing = opening.result.transaction("lists", "readwrite");
      writing.objectStore("lists").put({ ...list, file: new Blob([text]) }, "own");
      await new Promise((resolve) => (writing.oncomplete = resolve));
    },
    [SOLE_LIST, SOLE_TEXT],
  );
  await author.reload();
  await assertHasSoleList(author);
  await author.load("new.dict", "piano\n", 1);
  await author.saved();
  await author.reload();
  assert.deepEqual(await author.lists(), ["+new.dict", "+old.dict", `-${BUILT_IN}`]);
  await author.seesScore("Scores 77");
  await author.push("Remove old.dict");
  await author.push("Remove it");
  await author.saved();
  await author.reload();
  assert.deepEqual(await author.lists(), ["+new.dict", `-${BUILT_IN}`]);
});

test("the one list that an earlier release exported opens whole", async (t) => {
  const author = await openBuilder(t);
  await author.import({ dictionary: { ...SOLE_LIST, base64: Buffer.from(SOLE_TEXT).toString("base64") } });
  await assertHasSoleList(author);
});

test("an import adds the lists and words of an export to those that are here, once, and names damage", async (t) => {
  const [there, here] = [await openBuilder(t), await openBuilder(t)];
  for (const [author, word, score] of [
    [there, "zzzzz", 31],
    [here, "qqqqq", 32],
  ]) {
    await author.load("same.dict", "piano\n", 1);
    await author.load("mine.dict", `${word};${score}\n`, 1);
    await author.give("in both", score);
    await author.give(`only ${score}`, 0);
  }
  await there.load("off.dict", "xxxxx\n", 1);
  await there.field("off.dict, 1 word").uncheck();
  const { dictionaries } = await there.export();

  assert.match(
    await here.import({ dictionaries }),
    /Added 1 of 2 personal words; kept this browser’s score for 1/,
  );
  dictionaries.lists.unshift({ ...SOLE_LIST, isOn: true, base64: "?" });
  dictionaries.personal.push({ word: "?", score: 50 }, { word: "high", score: 1e9 });
  assert.match(await here.import({ dictionaries }), /ictionary 1 was left out.*2 personal words/);
  assert.deepEqual(await here.lists(), [
    "+mine.dict",
    "+same.dict",
    "-off.dict",
    "+mine.dict (2)",
    `+${BUILT_IN}`,
  ]);
  assert.deepEqual(await here.personal(), ["in both;32", "only 31;0", "only 32;0"]);
  await here.enter("zzzzz");
  await here.seesScore("Scores 31");
});

test("two tabs that add lists and words while storage fails are warned, and then both have them all", async (t) => {
  const first = await openBuilder(t, { ...LAPTOP, prepare: withFailingStorage });
  const second = await new Constructor((await openTab(first.page.context(), "build")).page).unfoldAll();
  await setFaults(first, "local-full", "database-full");
  await first.give("one", 61);
  await second.load("second.dict", "qqqqq\n", 1);
  for (const { page } of [first, second]) await page.waitForSelector(WARNING);
  await first.load("first.dict", "zzzzz\n", 1);
  await second.give("two", 62);

  await setFaults(first);
  for (const { page } of [first, second]) await page.waitForSelector(WARNING, { state: "hidden" });
  await first.reload();
  for (const tab of [first, second]) {
    for (const text of ["first.dict", "second.dict", "Personal words (2)"]) await tab.sees(text);
    assert.deepEqual((await tab.personal()).sort(), ["one;61", "two;62"]);
  }
});

test("a word that is added while the dictionaries cannot be read outlasts a reload, and replaces none", async (t) => {
  const author = await openBuilder(t, { ...LAPTOP, prepare: withFailingStorage });
  await author.give("one", 61);
  await author.load("mine.dict", "zzzzz\n", 1);
  await author.saved();
  await setFaults(author, "database-gone");
  await author.page.goto(author.page.url().replace(/#.*/, "?again#/build"));
  await author.unfoldAll();
  await author.give("two", 62);
  await author.page.goto(author.page.url().replace(/\?.*/, "#/build"));
  await author.unfoldAll();
  await author.sees("they cannot be read just now");
  await setFaults(author);
  await author.push("Try again");
  await author.sees("mine.dict");
  assert.deepEqual(await author.personal(), ["one;61", "two;62"]);
});
