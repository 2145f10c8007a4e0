// Burmese signs share their letter's square, and links and drafts that have them apart go on opening.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";

import { graphemes } from "../../web/board/words.js";
import { openMaker } from "./author.js";
import { openApp, openPage } from "./browser.js";
import { run, write } from "./program.js";

const STORED = resolve("crates/cli/tests/data/signs-apart-v1");
const ROWS = ["...မ.ဆရာ", "...န္တ..ထ.", ".စ.လေ..ာ.", "ကျောင်းသား.", ".အု....ကြီ.", ".ပ်..ကား."];

const shown = (player, squares) => Promise.all(squares.map((coord) => player.square(coord).textContent()));

test("the browser and the program give a letter the same marks", () => {
  const all = Array.from({ length: 0x12000 }, (_, code) => String.fromCodePoint(code));
  const marks = all.filter((each) => /\p{Mc}/u.test(each));
  // Some marks join the next consonant too, so none follows.
  const letters = [...marks.flatMap((mark) => [`က${mark}`.normalize(), "A"]), "န္တ", "ကော်", "ខ្មែ"];
  while (letters.length % 30 !== 0) letters.push("A");
  assert.deepEqual(graphemes(letters.join("")), letters);
  const rows = letters.map((letter, index) => (index % 30 === 29 ? `${letter}\n` : letter)).join("");
  assert.deepEqual(JSON.parse(run(["show", "-", "--json"], rows)).grid.flat(), letters);
});

test("a sign that is typed joins its letter, in the app and on a page", async (t) => {
  const source = write("coffee.txt", "ကော်ဖီကား\n");
  const app = await openApp(t);
  await app.openFile(write("coffee.xd", "Title: Coffee\n\n\nကော်ဖီကား\n\n\nA1. Coffee van\n"));
  for (const player of [app, await openPage(t, source, "solve")]) {
    await player.type("ကော်ဖီကား");
    assert.deepEqual(await shown(player, ["11", "12", "13"]), ["ကော်", "ဖီ", "ကား"]);
    assert.match(await player.ending(), /^Solved in/);
  }
});

test("a link and a page with signs apart are typed and placed as they were", async (t) => {
  const link = readFileSync(`${STORED}/link.txt`, "utf8").trim();
  for (const player of [await openApp(t, link), await openPage(t, `${STORED}/puzzle.ipuz`, "solve")]) {
    await player.tap("65");
    await player.type("ငါး");
    assert.deepEqual(await shown(player, ["65", "66", "67"]), ["င", "ါ", "း"]);
  }
  const app = await openApp(t, link.replace("/solve/", "/deduce/"));
  await app.push("Skip");
  await app.playAs();
  await app.page.getByText("Mandalay").waitFor();
  for (const player of [app, await openPage(t, `${STORED}/puzzle.ipuz`, "deduce")]) {
    await player.page.locator(".game input").focus();
    await player.placeByKeys("ကား", ["65", "66", "67"]);
    assert.ok(await player.shows(["65", "66", "67"]));
  }
});

test("a draft with signs apart keeps its grid, its clues and its lengths", async (t) => {
  const author = await openMaker(t);
  await author.go("saves", ".form");
  await author.openFile(`${STORED}/browser-export.json`);
  await author.sees("Added 1 of 1 puzzle");
  await author.go("puzzles", ".drafts");
  await author.follow("Burmese");
  assert.deepEqual(await author.grid(), ROWS);
  await author.step("Share");
  await author.go((await author.link()).split("#/")[1]);
  assert.deepEqual(await author.page.locator(".clues span").allTextContents(), [
    "teacher (3)",
    "student (7)",
    "car (3)",
    "Mandalay (4)",
    "big train (4,2)",
    "book (4)",
  ]);
});
