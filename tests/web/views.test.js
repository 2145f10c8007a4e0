// The views that the app and the one-file page share: typing, touch, and what is in view. The page is quicker to open.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { ABOVE_KEYBOARD, LAPTOP, PHONE, openPage } from "./browser.js";
import { FEATURES, PETS, answersOf, run, write } from "./program.js";

const KEYS = {
  "⌫": "Backspace",
  "←": "ArrowLeft",
  "↑": "ArrowUp",
  "→": "ArrowRight",
  "↓": "ArrowDown",
  "\t": "Tab",
  "⇤": "Shift+Tab",
  "^u": "Control+z",
  "^y": "Control+y",
};
const PREFERENCES = { "^f": "Skip filled squares", "^o": "Move on after a word" };
const HEART = write("heart.xd", readFileSync("crates/cli/tests/data/heart.xd"));

function make(name, ...args) {
  run(["make", "--theme", "animals", "--seed", "1", "--effort", "0.05", "-o", name, ...args]);
  return name;
}

test("the keys do what they do in the terminal, by the same table", async (t) => {
  for (const [puzzle, cases] of JSON.parse(readFileSync("crates/cli/tests/data/keys.json", "utf8"))) {
    const player = await openPage(t, write("keys.txt", puzzle), "solve");
    for (const [keys, mask] of cases) {
      for (const key of keys.match(/\^?./gsu)) {
        if (PREFERENCES[key]) {
          await player.push("More");
          await player.page.getByRole("switch", { name: PREFERENCES[key] }).click();
        } else await (KEYS[key] ? player.press(KEYS[key]) : player.type(key));
      }
      assert.deepEqual(await player.mask(), mask, keys);
      await player.page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
      await player.page.reload();
      await player.playAs();
    }
  }
});

test("a word that is composed, glided or changed by an input method is written whole, and once", async (t) => {
  const source = write("lines.xd", "Title: X\n\n\nABCDEFG\n#######\nHIJKLMN\n\n\nA1. First\nA2. Next\n");
  for (const [before, compositions, committed, expected] of [
    ["", ["c", "ca"], undefined, "CA....."],
    ["", ["c", "ca", "cat"], "cat", "CAT...."],
    ["", ["tiger"], "tiger", "TIGER.."],
    ["", [], " St. Louis", "STLOUIS"],
    ["", ["tigre"], "tiger", "TIGER.."],
    ["", ["c", "ca", "cat", "ca"], "ca", "CA....."],
    ["xyz", ["n", "ni", "nih"], "你", "你YZ...."],
    ["", ["ㅎ", "하", "한"], "한", "한......"],
  ]) {
    const player = await openPage(t, source, "solve", PHONE);
    await player.tap("11");
    await player.type(before);
    await player.press("Home");
    const keyboard = await player.page.context().newCDPSession(player.page);
    for (const text of compositions) {
      await keyboard.send("Input.imeSetComposition", {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      });
    }
    if (committed) await keyboard.send("Input.insertText", { text: committed });
    assert.equal((await player.mask())[0], expected, String(compositions));
  }
});

test("a phone's Backspace, which comes only as a change to the text, erases each time", async (t) => {
  const player = await openPage(t, PETS, "solve", PHONE);
  await player.tap("11");
  await player.type("caf");
  for (const expected of ["CA..", "C..."]) {
    await player.page.evaluate(() => document.execCommand("delete"));
    assert.equal((await player.mask())[0], expected);
  }
});

test("undo takes the cursor back, the keys work after a button, and a reload keeps the cursor", async (t) => {
  const player = await openPage(t, PETS, "solve");
  await player.type("cx");
  await player.push("Undo");
  await player.type("a");
  await player.push("Check");
  await player.push("Check word");
  await player.press("Space");
  await player.reload();
  await player.type("fo");
  assert.deepEqual(await player.mask(), ["CAF.", "##O#", "##.#"]);
});

test("a reveal that is undone and typed again is still counted, over a reload", async (t) => {
  const player = await openPage(t, PETS, "solve");
  for (const name of ["Reveal", "Reveal word", "Undo"]) await player.push(name);
  await player.reload();
  await player.type("cafe\nfox");
  assert.match(await player.ending(), /with 4 squares revealed/);
});

test("an accent may be left off, but a wrong one is wrong", async (t) => {
  const player = await openPage(t, PETS, "solve");
  await player.type("cáfe\nfox");
  assert.equal(await player.message(), "The grid is full, but something is wrong.");
  await player.tap("12");
  await player.type("a");
  assert.match(await player.ending(), /^Solved/);
});

test("a finger's first tap costs nothing, and nor does a word typed at the board", async (t) => {
  for (const rules of ["classic", "hunt"]) {
    const finger = await openPage(t, PETS, rules, PHONE);
    for (const coord of ["21", "22", "31"]) await finger.tap(coord);
    assert.match(await finger.figures(), /Moves 0/);

    const typist = await openPage(t, PETS, rules);
    await typist.press("ArrowLeft");
    await typist.type("tiger\n\n");
    assert.match(await typist.figures(), /Moves 0/);
  }
  const player = await openPage(t, HEART, "deduce", PHONE);
  await player.page.getByLabel("Answer").fill("hog");
  await player.tap("22");
  await player.page.getByLabel("Answer").press("Enter");
  await player.push("More");
  await player.push("Dig 22, for a help");
  await player.push("Cancel");
  assert.equal(await player.figures(), "Slips 0 Helps 0");
});

test("deduce's thinking: a note comes back with its clue, pencil lowers the counts, and a tap marks", async (t) => {
  const player = await openPage(t, HEART, "deduce", PHONE);
  const [field, clues] = [player.page.getByLabel("Answer"), player.page.locator(".clues button")];
  const colCounts = () => player.page.locator(".counts .count:not(.corner)").allTextContents();
  await field.fill("hen");
  await clues.nth(1).tap();
  assert.deepEqual(
    [await field.inputValue(), await clues.first().textContent()],
    ["", "1 Coop mother (3) HEN"],
  );
  await clues.first().tap();
  assert.equal(await field.inputValue(), "HEN");

  const before = await colCounts();
  await player.tap("22");
  await player.push("Pencil it in");
  assert.notDeepEqual(await colCounts(), before);
  await player.tap("32");
  await player.push("Erase");
  assert.deepEqual(await colCounts(), before);

  for (const mark of [undefined, "marked-empty", "marked-full", undefined]) {
    await player.tap("63");
    assert.equal((await player.square("63").getAttribute("class")).match(/marked-\w+/)?.[0], mark);
  }
});

test("Enter risks no slip on a word that has only been typed, and a hunt's word can be mended", async (t) => {
  const player = await openPage(t, HEART, "deduce");
  await player.tap("63");
  await player.type("moon\n");
  assert.equal(await player.figures(), "Slips 0 Helps 0");
  await player.press("Enter");
  assert.equal(await player.figures(), "Slips 1 Helps 0");

  const hunter = await openPage(t, PETS, "hunt");
  await hunter.tap("33");
  await hunter.press("c a e ArrowLeft f Enter");
  assert.match(await hunter.figures(), /^Moves 1 .* Score 30$/);
});

test("a phone on its side shows the field and the clue above its keyboard", async (t) => {
  const player = await openPage(t, HEART, "deduce", { ...PHONE, viewport: { width: 640, height: 170 } });
  await player.page.getByLabel("Answer").focus();
  await player.assertInView(".row, .clues [aria-current=true]");
});

test("a draft can be dragged", async (t) => {
  const player = await openPage(t, HEART, "deduce");
  await player.type("sun");
  await player.tap("43");
  const [held] = await player.page.$$eval(".draft", (all) => all.map((cell) => cell.dataset.square));
  await player.square(held).dragTo(player.square("63"));
  assert.equal(await player.page.locator(".draft").first().getAttribute("data-square"), "63");
});

test("a board 15 wide fits a phone with all its counts, and a count of 10 or more is whole", async (t) => {
  const rows = Array.from({ length: 15 }, (_, row) => (row % 2 ? "A.".repeat(7) + "B" : "ABCDEFGHIJKLMNO"));
  const player = await openPage(t, write("wide.txt", rows.join("\n")), "hunt", PHONE);
  await player.assertInView(".count:not(.corner), .label:not(.corner), [data-square], .message, .row");
  const cut = await player.page.$$eval(".count:not(.corner)", (counts) =>
    counts.filter((count) => {
      const text = document.createRange();
      text.selectNodeContents(count);
      return text.getBoundingClientRect().width > count.clientWidth;
    }),
  );
  assert.deepEqual(cut, []);
});

test("every column of a 20-word crossword is in view on a phone", async (t) => {
  const player = await openPage(t, make("twenty.ipuz"), "solve", PHONE);
  await player.assertInView("[data-square]:not(.block), .current");
});

test("a larger board pans and zooms, with its labels and counts pinned and the cursor in view", async (t) => {
  const player = await openPage(t, make("large.ipuz", "--rules", "hunt", "--size", "35x35"), "hunt", PHONE);
  const viewport = player.page.locator(".viewport");
  assert.match(await viewport.getAttribute("class"), /cut-right/);
  for (const [coord, row, col] of [
    ["ZZ", 35, 35],
    ["KA", 20, 10],
  ]) {
    await player.walkTo(coord);
    await player.assertInView(
      `.cursor, .label.here, .squares:nth-child(${row + 1}) .count, .counts > :nth-child(${col + 1})`,
    );
  }
  for (let step = 0; step < 4; step += 1) for (const name of ["More", "Zoom out"]) await player.push(name);
  await player.assertInView('[data-square="11"], [data-square="ZZ"]');
  assert.doesNotMatch(await viewport.getAttribute("class"), /cut-/);

  const side = async () => (await player.square("11").boundingBox()).width;
  const before = await side();
  const fingers = await player.page.context().newCDPSession(player.page);
  for (const [type, spread] of [
    ["touchStart", 20],
    ["touchMove", 40],
    ["touchMove", 60],
  ]) {
    await fingers.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: [-1, 1].map((way) => ({ x: 180 + way * spread, y: 200 })),
    });
  }
  await fingers.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  assert.ok((await side()) > 2 * before);
});

test("clues, results and the ending are in view on a laptop, and above a phone's keyboard", async (t) => {
  const [crossword, hunt] = [make("view.ipuz"), make("hunt.ipuz", "--rules", "hunt")];
  for (const options of [LAPTOP, { ...PHONE, viewport: ABOVE_KEYBOARD }]) {
    const solver = await openPage(t, crossword, "solve", options);
    await solver.press("Shift+Enter");
    await solver.type("q");
    await solver.assertInView(".here, .current");
    await solver.page.setViewportSize(options.hasTouch ? PHONE.viewport : options.viewport);
    for (const name of ["Check", "Check all"]) await solver.push(name);
    await solver.page.setViewportSize(options.viewport);
    await solver.page.waitForSelector(options.hasTouch ? ".short" : "[data-shape=wide]");
    await solver.assertInView(".message");

    const hunter = await openPage(t, hunt, "hunt", options);
    const { entries } = answersOf(hunt);
    const crosses = (entry, other) =>
      other !== entry && other.squares.some((at) => entry.squares.includes(at));
    const crossed = entries.find((entry) => entries.some((other) => crosses(entry, other)));
    await hunter.walkTo(
      crossed.squares.find((at) =>
        entries.every((other) => other === crossed || !other.squares.includes(at)),
      ),
    );
    await hunter.press("Enter");
    await hunter.assertInView(".cursor, .message, .offers li:first-child, .row");

    const finisher = await openPage(t, PETS, "solve", options);
    await finisher.type("cafe\nfox");
    await finisher.assertInView(".ending");
  }
});

test("help explains par, pale squares and the counts", async (t) => {
  const player = await openPage(t, PETS, "hunt", PHONE);
  await player.push("How to play");
  assert.match(await player.page.textContent("dialog"), /Par is .*On the right.*Along the bottom.*Pale/s);
});

test("under forced colours, covered, pale and uncovered squares still differ", async (t) => {
  const { page, tap } = await openPage(t, FEATURES, "hunt", { forcedColors: "active" });
  await tap("11");
  const looks = new Set();
  for (const kind of ["covered", "pale", "letter"]) {
    looks.add(
      await page
        .locator(`.${kind}`)
        .first()
        .evaluate((cell) => getComputedStyle(cell).background),
    );
  }
  assert.equal(looks.add(await page.$eval("body", (body) => getComputedStyle(body).background)).size, 4);
});

const fault = (name) => write(name, readFileSync(`crates/cli/tests/data/faults/${name}`));

test("italics show under every rule set that has clues", async (t) => {
  const source = write(
    "italics.xd",
    "Title: T\n\n\nCAT\n##O\n##Y\n\n\nA1. A {/purring/} pet\nD2. A {/played/} thing\n",
  );
  for (const rules of ["solve", "hunt", "deduce"]) {
    const player = await openPage(t, source, rules, PHONE);
    if (rules === "hunt") await player.type("11\n");
    assert.ok(
      (await player.page.locator(".clues i").allTextContents()).some((text) =>
        /^(purring|played)$/.test(text),
      ),
      rules,
    );
    assert.ok(!(await player.page.innerHTML("main")).includes("\u000e"), rules);
  }
});

test("shading shows in a crossword, and on a hidden letter only once it is found", async (t) => {
  const isTinted = (player) =>
    player.square("12").evaluate((cell) => getComputedStyle(cell).backgroundImage !== "none");
  const solver = await openPage(t, fault("shade.ipuz"), "solve", PHONE);
  assert.ok(await isTinted(solver));
  assert.match(await solver.square("12").getAttribute("aria-label"), /shaded/);
  await solver.assertAccessible();

  const digger = await openPage(t, fault("shade.ipuz"), "classic");
  assert.ok(!(await isTinted(digger)));
  await digger.tap("12");
  assert.ok(await isTinted(digger));
});

test("a puzzle from the right is drawn and walked that way", async (t) => {
  const player = await openPage(t, fault("rtl.ipuz"), "solve", PHONE);
  await player.tap("11");
  await player.type("se");
  assert.equal((await player.mask())[0], ".ES");
  await player.press("ArrowRight");
  await player.type("x");
  assert.equal((await player.mask())[0], ".XS");
});
