// The maker's first step: lists, their tables and their grids.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";

import { ANIMALS, gridOfProgram, listFile, openMaker } from "./author.js";
import { LAPTOP, PHONE } from "./browser.js";
import { run, write } from "./program.js";

test("the grid is the program's for each game and size, and an edited clue keeps it", async (t) => {
  const [author, list] = [await openMaker(t), listFile(ANIMALS)];
  await author.paste(ANIMALS);
  const first = await author.grid();
  assert.deepEqual(first, gridOfProgram(list));
  // Seed 2 gives this list the same grid, so a shorter search must find another.
  assert.deepEqual(gridOfProgram(list, "--seed", "2"), first);
  await author.push("Try another layout");
  const second = await author.grid();
  assert.notDeepEqual(second, first);
  await author.sees(/^6 words/);

  await author.field("Clue on line 3").fill("Shere Khan");
  assert.deepEqual(await author.grid(), second);
  await author.push("Go back");
  assert.deepEqual(await author.grid(), first);

  for (const rules of ["Deduce", "Hunt"]) {
    await author.step("Print");
    await author.chooseGame(rules);
    await author.step("Words");
    assert.deepEqual(await author.grid(), gridOfProgram(list, "--sheet", rules.toLowerCase()));
  }
  await author.unfold("Size and shape");
  await author.field("Fit a board of a set size").check();
  await author.select("Rows", "12");
  await author.select("Columns", "20");
  assert.deepEqual(await author.grid(), gridOfProgram(list, "--sheet", "hunt", "--size", "12x20"));
});

test("the next layout of a longer list is the program's with the next seed", async (t) => {
  const [author, list] = [
    await openMaker(t),
    readFileSync("crates/maker/themes/food.txt", "utf8").split("\n").slice(0, 22).join("\n"),
  ];
  await author.paste(list);
  assert.deepEqual(await author.grid(), gridOfProgram(listFile(list)));
  await author.push("Try another layout");
  assert.deepEqual(await author.grid(), gridOfProgram(listFile(list), "--seed", "2"));
});

test("the grid follows the list as it is typed, by keyboard alone, and goes when it is cleared", async (t) => {
  const author = await openMaker(t);
  const tabTo = async (locator) => {
    for (let presses = 0; !(await locator.evaluate((it) => it === document.activeElement)); presses += 1) {
      assert.ok(presses < 30, `Tab does not reach ${locator}`);
      await author.press("Tab");
    }
  };
  await tabTo(author.page.locator("textarea.list"));
  await author.type("cat: It purrs");
  assert.deepEqual(await author.grid(), ["CAT"]);
  await author.press("Control+a Backspace");
  await author.sees("Your grid appears here");
  await author.type("cat: It purrs\ntoy: Plaything");
  assert.deepEqual(await author.grid(), gridOfProgram(listFile("cat\ntoy")));

  await tabTo(author.page.getByRole("button", { name: "Next: print" }));
  await author.press("Enter");
  await tabTo(author.page.getByRole("button", { name: "PDF" }));
  const [download] = await Promise.all([author.page.waitForEvent("download"), author.press("Enter")]);
  assert.equal(download.suggestedFilename(), "Crossword.pdf");
});

test("rows are edited, added, pasted, unticked and removed, with their problems beside them", async (t) => {
  const author = await openMaker(t, PHONE);
  await author.paste("tiger: Big cat\nC++ code: A program\notter: Swimmer\nTiger: Shere Khan\n");
  await author.grid();
  const problemsOn = (line) =>
    author.page.locator("tr", { has: author.field(`Word on line ${line}`) }).innerText();
  assert.match(await problemsOn(2), /"C\+\+ code" was read as CCODE, which changes its meaning/);
  assert.match(await problemsOn(4), /TIGER is also on line 1/);
  await author.assertAccessible();

  await author.field("Word on line 2").fill("horse");
  await author.field("Use line 4").uncheck();
  await author.push("Remove line 4");
  await author.field("Word on line 4").focus();
  await author.type("zebra\nStriped grazer\n");
  await author.paste("rat\tRodent\nhare\tRunner", author.field("Word on line 5"));
  await author.field("Word on line 7").waitFor();
  await author.field("Use line 3").uncheck();
  assert.deepEqual(await author.words(), ["tiger", "horse", "otter", "zebra", "rat", "hare"]);
  assert.equal(await author.field("Clue on line 4").inputValue(), "Striped grazer");
  assert.deepEqual(await author.grid(), gridOfProgram(listFile("tiger\nhorse\nzebra\nrat\nhare")));
  assert.equal(await author.page.locator(".row-problems").count(), 0);

  // Reading the text again would lose all that, so it asks first.
  await author.unfold("How the list is read");
  await author.field("The first line is a title").click();
  await author.push("Cancel");
  assert.equal(await author.field("The first line is a title").isChecked(), false);
  await author.push("Swap words and clues");
  assert.equal(await author.field("Word on line 5").inputValue(), "Rodent");
});

test("the reading can be overruled, and no message speaks of flags", async (t) => {
  const author = await openMaker(t);
  await author.paste("Ice cream\nhot dog\nred wine\n");
  await author.unfold("How the list is read");
  await author.select("Between a word and its clue", "space");
  await author.sees("split at one space");
  await author.field("There is a row of headings").check();
  await author.sees("header on line 1");
  await author.push("Swap words and clues");
  await author.sees(/words in column B/);
  assert.deepEqual(await author.words(), ["dog", "wine"]);

  await author.go("make", "textarea.list");
  await author.paste(ANIMALS);
  await author.sees('Line 1 was taken as the title: "Animals".');
  assert.doesNotMatch(await author.page.innerText("main"), /--/);
});

test("each word that is left out has its reason, and a remedy that puts it in", async (t) => {
  const author = await openMaker(t);
  const more = "crocodile alligator chimpanzee rhinoceros armadillo flamingo elephant antelope".split(" ");
  await author.paste(`${ANIMALS}${more.map((word) => `${word}: An animal\n`).join("")}yuk: Disgusting\n`);
  await author.sees("Left out (shares no letter): YUK");
  await author.push("Allow separate pieces");
  await author.grid();
  await author.sees(/^15 words/);

  await author.unfold("Size and shape");
  await author.field("Fit a board of a set size").check();
  for (const side of ["Rows", "Columns"]) await author.select(side, "10");
  await author.grid();
  const keep = author.page.getByRole("button", { name: /^Keep / }).first();
  const answer = (await keep.innerText()).split(" ")[1];
  await keep.click();
  const grid = await author.grid();
  const columns = [...grid[0]].map((_, col) => grid.map((row) => row[col]).join(""));
  assert.ok([...grid, ...columns].some((line) => line.includes(answer)));

  await author.page.getByRole("button", { name: /^Use a \d+×\d+ board/ }).click();
  await author.grid();
  await author.sees(/^15 words/);
});

test("a theme gives twenty of its words, and the rest to tick", async (t) => {
  const author = await openMaker(t);
  await author.select("Theme", "ocean");
  await author.push("Use this theme");
  await author.grid();
  assert.equal(await author.page.locator("tbody :checked").count(), 20);
  assert.ok((await author.words()).length > 50);
});

test("bad input gets the program's own message, and leaves the maker working", async (t) => {
  const author = await openMaker(t);
  const messageOfProgram = (command, path) => {
    try {
      run([command, path]);
    } catch ({ stderr }) {
      return stderr.trim().split(`${path}: `)[1];
    }
    assert.fail(`the program reads ${path}`);
  };
  for (const [command, name, contents] of [
    ["make", "list.pdf", "%PDF-1.7"],
    ["make", "cut.xlsx", "PK\x03\x04 and no more"],
    ["make", "huge.csv", "a".repeat(17 << 20)],
    ["make", "long.csv", Array.from({ length: 20_030 }, (_, number) => `w${number},a b`).join("\n")],
    ["show", "cut.ipuz", '{"kind": '],
  ]) {
    const path = write(name, contents);
    await author.openFile(path);
    await author.sees(`Cannot open ${name}: ${messageOfProgram(command, path)}`);
    await author.page.waitForSelector("textarea.list");
  }

  await author.paste("%PDF-1.7\nand so on");
  await author.sees("This is a PDF");
  await author.step("Print");
  await author.sees("This is a PDF");
  await author.step("Words");
  await author.page.locator("textarea.list").fill("cat");
  assert.deepEqual(await author.grid(), ["CAT"]);
});

test("a list that is dropped on a game opens in the maker, and one dropped there leaves its draft alone", async (t) => {
  const author = await openMaker(t, LAPTOP, "puzzles");
  await author.go("hunt");
  await author.drop("one.csv", "cat,It purrs\n");
  assert.deepEqual(await author.grid(), ["CAT"]);
  await author.drop("two.txt", "dog: It barks\n");
  await author.sees("two.txt");
  assert.deepEqual(await author.grid(), ["DOG"]);
  await author.go("puzzles", ".drafts");
  assert.deepEqual((await author.page.locator(".drafts b").allTextContents()).sort(), ["cat", "dog"]);
});

test("if the workers die, the list is still there and the work can be tried again", async (t) => {
  const prepare = () => {
    window.workers = [];
    window.Worker = class extends Worker {
      number = window.workers.push(this);
    };
  };
  const author = await openMaker(t, { ...LAPTOP, prepare });
  const long = resolve("crates/maker/themes/space.txt");
  await author.openFile(long);
  await author.page.waitForFunction(() => document.querySelector("progress")?.value > 0);
  const words = await author.words();
  // Ending a worker from outside tells its page nothing, as when the browser does so.
  await author.page.evaluate(() => window.workers.forEach((worker) => worker.terminate()));
  await author.sees("A part of the app stopped working, but your work is safe.");
  assert.deepEqual(await author.words(), words);
  await author.push("Try again");
  assert.deepEqual(await author.grid(), gridOfProgram(long));
});

test("a list that cannot be read is not offered another try", async (t) => {
  const author = await openMaker(t);
  await author.paste('Word,Clue\ncat,"It purrs\ndog,It barks\nyak,Shaggy ox\n');
  await author.sees("a quotation mark is opened and never closed");
  assert.equal(await author.page.locator(".trouble button").count(), 0);
});

test("a doubt about a list comes with the button that settles it", async (t) => {
  const author = await openMaker(t);
  await author.paste("ışık: Light\niki: Two\nkiraz: Cherry\n");
  await author.push("It is Turkish");
  await author.page.getByRole("button", { name: "It is Turkish" }).waitFor({ state: "hidden" });
  assert.match((await author.grid()).join(), /İ/);
});
