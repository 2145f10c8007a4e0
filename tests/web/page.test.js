// The web page, played in headless Chromium. CHROMIUM names the browser's program.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

const PROGRAM = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/crosshunt");
const FEATURES = resolve("crates/cli/tests/data/features.ipuz");
const LABELS = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const folder = mkdtempSync(join(tmpdir(), "crosshunt-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(() => browser.close().then(() => rmSync(folder, { recursive: true })));

const run = (args, input = "") =>
  execFileSync(PROGRAM, args, { cwd: folder, input, encoding: "utf8", stdio: "pipe" });
writeFileSync(
  join(folder, "pets.xd"),
  "Title: Pets\n\n\nCAFÉ\n##O#\n##X#\n\n\nA1. Coffee shop\nD2. Sly one\n",
);

let pages = 0;
async function open(source, rules, options = {}, prepare = () => {}) {
  const path = join(folder, `${(pages += 1)}.html`);
  run(["convert", source, path, "--rules", rules]);
  const context = await browser.newContext(options);
  await context.addInitScript(prepare);
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  page.on("request", (request) => request.url() === pathToFileURL(path).href || faults.push(request.url()));
  await page.goto(pathToFileURL(path).href);
  const close = async () => {
    await context.close();
    assert.deepEqual(faults, []);
  };
  return { page, path, close, square: (coord) => page.locator(`[data-square="${coord}"]`) };
}

/** The mask, score and moves, read from what the page shows. */
function shown(page) {
  return page.evaluate(() => {
    const symbol = (cell) =>
      cell.matches(".block") ? "#" : ([...(cell.firstChild?.value ?? cell.textContent)][0] ?? ".");
    const rows = [...document.querySelectorAll("tr")].map((row) =>
      [...row.querySelectorAll("[data-square]")].map(symbol).join(""),
    );
    const figures = document.querySelector(".figures").textContent;
    const [count, moves] = figures.match(/\d+/g).map(Number);
    const score = figures.startsWith("Letters written") ? 5 * count : count;
    return { mask: rows.filter(Boolean), score, moves, done: document.querySelector(".done") !== null };
  });
}

const status = (page) => page.getByRole("status").textContent();
const press = async (page, keys) => {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
};

test("classic is played to its end by keys and touch, over a reload", async () => {
  const { page, square, close } = await open("pets.xd", "classic", {
    hasTouch: true,
    viewport: { width: 360, height: 700 },
  });
  await press(page, "Tab ArrowDown Enter ArrowUp Space");
  assert.equal(await status(page), "FOUND 'C' at [1,1]: CAFÉ");
  await page.reload();
  assert.deepEqual((await shown(page)).mask, ["CAFÉ", "~...", "...."]);
  await square("33").tap();
  assert.equal(await status(page), "Finished! Score 30, moves 3, misses 1.");
  await close();
});

test("a hunt is played to its end by a click and a name, over a reload", async () => {
  const { page, square, close } = await open("pets.xd", "hunt");
  await square("33").click();
  await page.reload();
  assert.equal(await page.locator(".offers").textContent(), "Coffee shop (4)");
  assert.equal(await square("11").getAttribute("aria-label"), "1 1, covered, 3 left in row, 1 in column");
  await page.getByLabel("Name a word").fill("ca fe");
  await page.keyboard.press("Enter");
  assert.match(await status(page), /^Finished .* A perfect game\.$/);
  await close();
});

test("a crossword is solved by clicks and keys, over a reload", async () => {
  const { page, square, close } = await open(FEATURES, "solve");
  await page.keyboard.press("Tab");
  await page.getByRole("button", { name: "Make someone jump" }).click();
  await page.keyboard.type("stxx");
  await press(page, "Backspace Backspace l e Enter e h Enter o n e");
  await page.reload();
  await square("11").click();
  await page.keyboard.type(" sters");
  await square("13").click();
  await page.keyboard.type("loop");
  await page.getByRole("button", { name: "Drink from a pot" }).click();
  await page.keyboard.type("téa");
  await page.getByRole("button", { name: "Café bowlful" }).click();
  await page.keyboard.type("soup");
  assert.equal(await status(page), "Solved, with nothing revealed!");
  await close();
});

test("a phrase is typed with its spaces and hyphens, and with no click first", async () => {
  writeFileSync(join(folder, "xray.xd"), "Title: X\n\n\nXRAY\n#A##\n\n\nA1. Bone photo (1-3)\nD2. Sun god\n");
  for (const [keys, mask] of [
    ["x-ray", ["XRAY", "#.##"]],
    ["x ray", ["XRAY", "#.##"]],
    ["x  ra", ["XR..", "#A##"]],
  ]) {
    const { page, close } = await open("xray.xd", "solve");
    await page.keyboard.type(keys);
    assert.deepEqual((await shown(page)).mask, mask, keys);
    await close();
  }
});

test("a phone's keyboard, which composes its letters, writes each once", async () => {
  const { page, square, close } = await open("pets.xd", "solve");
  await square("11").click();
  const keyboard = await page.context().newCDPSession(page);
  for (const text of ["c", "a"])
    await keyboard.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  assert.equal((await shown(page)).mask[0], "CA..");
  await close();
});

function randomFrom(seed) {
  return (count) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * count);
}

/** Moves as the engine writes them, and how a player makes each on the page. */
function randomMove(random, puzzle, rules, { page, square }) {
  const entry = puzzle.entries[random(puzzle.entries.length)];
  const onWord = LABELS[entry.row] + LABELS[entry.col];
  const click = (name) => page.getByRole("button", { name, exact: true }).click();
  if (rules === "solve") {
    const letter = [entry.answer[0], "Q", "É"][random(3)];
    const [move, finish] = [
      [`write ${onWord} ${letter}`, () => page.keyboard.type(letter.toLowerCase())],
      [`write ${onWord} ${letter}`, () => page.keyboard.type(letter)],
      [`reveal square ${onWord}`, () => click("Reveal letter")],
      ["check grid", () => click("Check all")],
      ["undo", () => click("Undo")],
    ][random(5)];
    return [move, () => square(onWord).click().then(finish)];
  }
  const anywhere = LABELS[random(puzzle.rows)] + LABELS[random(puzzle.cols)];
  const name = () =>
    page
      .getByLabel("Name a word")
      .fill(entry.answer.toLowerCase())
      .then(() => click("Name"));
  const other = rules === "hunt" ? [`name ${entry.answer}`, name] : ["undo", () => click("Undo")];
  return [...[onWord, anywhere].map((coord) => [`dig ${coord}`, () => square(coord).click()]), other][
    random(3)
  ];
}

for (const rules of ["classic", "hunt", "solve"]) {
  test(`seeded games of ${rules} match the engine after each step`, async () => {
    for (const seed of [1, 2, 3]) {
      const source = seed === 3 ? FEATURES : `${rules}${seed}.ipuz`;
      if (seed < 3)
        run(["make", "--theme", "food", "--rules", rules, "--seed", seed, "--effort", "0.05", "-o", source]);
      const puzzle = JSON.parse(run(["show", source, "--json"]));
      const opened = await open(source, rules, { viewport: { width: 1200, height: 1400 } });
      const random = randomFrom(seed * 7919);
      const steps = Array.from({ length: 30 }, () => randomMove(random, puzzle, rules, opened));
      const lines = run(["play", source, "--rules", rules, "--json"], steps.map(([move]) => move).join("\n"));
      for (const [index, line] of lines.trim().split("\n").slice(1).entries()) {
        const { mask, score, moves, done } = JSON.parse(line);
        await steps[index][1]();
        assert.deepEqual(
          await shown(opened.page),
          { mask, score, moves, done },
          `seed ${seed}: ${steps[index][0]}`,
        );
      }
      await opened.close();
    }
  });

  test(`axe finds no serious violation in ${rules}, light or dark`, async () => {
    for (const colorScheme of ["light", "dark"]) {
      const { page, square, close } = await open(FEATURES, rules, { colorScheme, bypassCSP: true });
      for (const coord of ["12", "54", "21"]) await square(coord).click();
      await page.evaluate(axe.source);
      const { violations, passes } = await page.evaluate("axe.run()");
      assert.ok(passes.length > 10);
      assert.deepEqual(
        violations.map(({ id, nodes }) => [id, nodes[0].html]),
        [],
      );
      await close();
    }
  });
}

test("it plays where storage is blocked, and says that progress is not kept", async () => {
  const block = () =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("blocked");
      },
    });
  const { page, square, close } = await open("pets.xd", "classic", {}, block);
  await square("13").click();
  assert.equal((await shown(page)).done, true);
  assert.match(await page.textContent("main"), /cannot be kept/);
  await close();
});

// This stored text is never changed. A new version of the format adds its own.
test("version 1 progress always loads, and a later version's is left alone", async () => {
  const { page, square, close } = await open("pets.xd", "solve");
  const key = "crosshunt:solve:c85502514a982e8e";
  const store = (text) =>
    page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]).then(() => page.reload());
  await store('{"version":1,"moves":["write 11 C","write 12 X","check 1A","write 12 ","reveal square 33"]}');
  assert.deepEqual((await shown(page)).mask, ["C...", "##.#", "##X#"]);

  await store('{"version":2}');
  await square("11").click();
  await page.keyboard.type("z");
  assert.equal(await page.evaluate((key) => localStorage.getItem(key), key), '{"version":2}');
  await close();
});

test("progress outlives a change to a clue", async () => {
  const { page, path, close } = await open("pets.xd", "solve");
  await page.keyboard.type("ca");
  const edited = readFileSync(join(folder, "pets.xd"), "utf8").replace("Sly one", "Vixen");
  run(["convert", "-", path, "--force"], edited);
  await page.reload();
  assert.match(await page.textContent(".lists"), /Vixen/);
  assert.equal((await shown(page)).mask[0], "CA..");
  await close();
});

test("the source is small and hides the answers, and users' text stays text", async () => {
  const [title, clue] = ["</script><b>{data}", "a<b & c </script><!--"];
  run(["make", "--title", title, "-o", "text.ipuz"], `tiger\t${clue}\nzebra\tStriped`);
  const { page, path, close } = await open("text.ipuz", "solve");
  assert.deepEqual([await page.title(), await page.textContent("h1")], [title, title]);
  assert.ok((await page.textContent(".lists")).includes(clue));
  assert.doesNotMatch(readFileSync(path, "utf8"), /tiger|zebra/i);
  await close();

  run(["make", "--theme", "space", "--count", "60", "--effort", "0.05", "-o", "large.html"]);
  assert.ok(readFileSync(join(folder, "large.html")).length < 100_000);
});
