// The one-file page as homework: its language, its word bank, its printing, and the result that is handed in.

import assert from "node:assert/strict";
import { resolve } from "node:path";
import { test } from "node:test";

import { ABOVE_KEYBOARD, PHONE, openApp, openPage } from "./browser.js";
import { PETS, answersOf, pathOf, run, write } from "./program.js";

function made(name, ...flags) {
  const list = resolve(`crates/cli/tests/data/scripts/${name}.txt`);
  run(["make", list, "--effort", "0.05", "--pieces", "--force", "-o", `${name}.ipuz`, ...flags]);
  return pathOf(`${name}.ipuz`);
}

for (const language of ["he", "ar", "hi", "th", "ja", "el"]) {
  test(`a page in ${language} is solved by typing, and has no English`, async (t) => {
    const source = made(language, "--language", language);
    const player = await openPage(t, source, "solve", { ...PHONE, flags: ["--language", language] });
    const { page } = player;
    const assertTranslated = async () => {
      const texts = await page.$$eval("main, dialog, button[aria-label]", (all) =>
        all.map((each) => `${each.innerText} ${each.ariaLabel ?? ""}`),
      );
      assert.deepEqual(
        texts
          .join(" ")
          .replace(/Bugs Bunny|Ada/g, "")
          .match(/[a-z]{2,}/gi),
        null,
      );
    };
    for (const selector of [".icon-help", ".icon-more", ".tools :nth-child(n + 3)"]) {
      for (const opener of await page.locator(selector).all()) {
        await opener.tap();
        await assertTranslated();
        await player.press("Escape");
      }
    }
    await player.assertInView(".tools button");
    await player.assertAccessible();

    const [first, second] = await Promise.all(
      ["11", "12"].map((at) => player.square(at).evaluate((cell) => cell.offsetLeft)),
    );
    assert.equal(first > second, ["he", "ar"].includes(language));
    for (const [index, { answer, squares }] of answersOf(source).entries.entries()) {
      await page.locator(".clues button").nth(index).tap();
      await player.press("Home");
      await player.type(answer);
      assert.notEqual(await player.square(squares.at(-1)).textContent(), "");
    }
    await page.waitForSelector(".result");
    await assertTranslated();
  });
}

test("the app runs a Hebrew crossword from the right", async (t) => {
  const player = await openApp(t, "menu", PHONE);
  await player.page.setInputFiles("input[type=file]", write("he.xd", "Title: X\n\n\nשלום\n\n\nA1. ברכה\n"));
  await player.page.waitForSelector(".game");
  await player.tap("11");
  await player.type("של");
  assert.deepEqual(await player.mask(), ["..לש"]);
});

test("homework has no Reveal, and its ending names the pupil, the time and the help used", async (t) => {
  const flags = ["--no-reveal", "--word-bank", "--instructions", "<b>For Monday</b>"];
  const player = await openPage(t, PETS, "solve", {
    flags,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const { page } = player;
  assert.equal(await page.textContent(".instructions"), "<b>For Monday</b>");
  assert.deepEqual(await page.locator(".bank li").allTextContents(), ["CAFÉ", "FOX"]);
  assert.deepEqual(await page.locator(".tools button:not(.icon)").allTextContents(), ["Check"]);
  await player.type("cafe");
  await player.push("Check");
  await player.push("Check all");
  await player.push("Undo");
  await player.press("Enter Home");
  await player.type("fox");
  await player.reload();
  assert.equal(await page.textContent(".result span"), "Name: Ada");
  await player.assertAccessible();
  await player.push("Copy my result");
  await page.waitForSelector("dialog");
  assert.match(
    await page.evaluate(() => navigator.clipboard.readText()),
    /^Pets\nName: Ada\nSolved in 0:\d\d, with nothing revealed\.\nChecks: 1\nLetters revealed: 0$/,
  );
});

test("a page prints with a name line and without what was tried, which is still there afterwards", async (t) => {
  for (const [rules, keys] of [
    ["solve", "d o g"],
    ["classic", "ArrowUp Enter"],
  ]) {
    const player = await openPage(t, PETS, rules);
    const opening = await player.mask();
    await player.press(keys);
    const played = await player.mask();
    assert.notDeepEqual(played, opening);
    for (const [media, mask] of [
      ["print", opening],
      ["screen", played],
    ]) {
      await player.page.emulateMedia({ media });
      await player.page.evaluate(() => new Promise((done) => requestAnimationFrame(done)));
      assert.deepEqual(await player.mask(), mask);
      assert.equal(await player.page.isVisible(".blanks"), media === "print");
    }
  }
});

test("without clues, the words that could fit stay in view above a keyboard, in small letters", async (t) => {
  const options = { ...PHONE, viewport: ABOVE_KEYBOARD, flags: ["--lower-case"] };
  const player = await openPage(t, made("spelling"), "solve", options);
  const { answer } = answersOf(pathOf("spelling.ipuz")).entries[0];
  assert.ok((await player.page.textContent(".current p")).toUpperCase().replaceAll("'", "").includes(answer));
  await player.assertInView(".current p");
  await player.type("x");
  assert.equal(await player.page.locator(".box", { hasText: "X" }).innerText(), "x");
});
