// A draft in front of a class.

import assert from "node:assert/strict";
import { test } from "node:test";

import { ANIMALS, openMaker } from "./author.js";
import { PHONE } from "./browser.js";
import { answersOf } from "./program.js";

const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

const fontSizeOf = ({ page }, selector) =>
  page
    .locator(selector)
    .first()
    .evaluate((each) => parseFloat(getComputedStyle(each).fontSize));
const lettersOf = async (teacher) => (await teacher.mask()).join("").replace(/[.#~]/g, "");
const savesOf = ({ page }) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => /playing|finished|setting/.test(key)));

async function present(t, game, options = PROJECTOR) {
  const teacher = await openMaker(t, options);
  await teacher.paste(ANIMALS);
  await teacher.step("Print");
  await teacher.chooseGame(game);
  const { entries } = answersOf(await teacher.download("For crossword apps (.ipuz)"));
  await teacher.step("Share");
  await teacher.push("Present");
  await teacher.page.waitForSelector(".squares");
  return { teacher, entries };
}

test("a crossword shows one large clue, and only what the teacher reveals", async (t) => {
  const {
    teacher,
    entries: [first, second],
  } = await present(t, "Crossword");
  const clue = () => teacher.page.textContent(".presented-clue > p");
  assert.ok((await clue()).startsWith(first.clue));
  assert.ok((await fontSizeOf(teacher, ".presented-clue > p")) >= 48);
  assert.doesNotMatch(await teacher.page.innerHTML("body"), /tiger|otter|horse|zebra|parrot/i);
  await teacher.assertInView(".squares, .presented-clue > p, .presented button");
  await teacher.assertAccessible();

  await teacher.press("l");
  await teacher.page.waitForSelector(`.box:text("${first.answer[0]}")`);
  assert.equal(await lettersOf(teacher), first.answer[0]);
  await teacher.press("w Space w Backspace");
  await teacher.page.waitForFunction(
    (length) => document.querySelector("[role=grid]").textContent.length === length,
    first.answer.length,
  );
  await teacher.page.reload();
  await teacher.page.waitForSelector(".squares");
  assert.deepEqual([await lettersOf(teacher), (await clue()).startsWith(second.clue)], [first.answer, true]);

  await teacher.push("Stop presenting");
  await teacher.push("Present");
  await teacher.page.waitForSelector(".squares");
  assert.equal(await lettersOf(teacher), "");
  assert.deepEqual(await savesOf(teacher), []);
});

test("a phone shows the whole of a presented crossword", async (t) => {
  const { teacher } = await present(t, "Crossword", PHONE);
  await teacher.assertInView(".squares, .presented-clue > p, .presented button");
});

for (const game of ["Hunt", "Deduce"]) {
  test(`${game} has labels to call out, outlasts a reload, and leaves no save or statistic`, async (t) => {
    const { teacher, entries } = await present(t, game);
    assert.ok((await fontSizeOf(teacher, ".squares > .label")) >= 32);
    await teacher.assertInView(".viewport");
    assert.equal(await teacher.page.locator("[class*=cut-]").count(), 0);
    if (game === "Deduce") assert.ok((await fontSizeOf(teacher, ".clues [aria-current=true]")) >= 48);
    for (const [index, { answer, squares }] of entries.entries()) {
      if (index === 2) {
        const before = await teacher.mask();
        await teacher.page.reload();
        await teacher.page.waitForSelector(".game");
        assert.deepEqual(await teacher.mask(), before);
      }
      if (game === "Deduce") await teacher.placeByKeys(answer, squares);
      else for (const square of squares) if (!(await teacher.shows([square]))) await teacher.tap(square);
    }
    await teacher.page.waitForSelector(".game.done");
    assert.deepEqual(await savesOf(teacher), []);
    await teacher.go("statistics", ".page");
    assert.doesNotMatch(await teacher.page.textContent(".page"), /finished [1-9]/);
  });
}
