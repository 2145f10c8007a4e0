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
const POINTS_PER_LETTER = 5;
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
/** Opens a puzzle's page. Its `close` fails if the page threw an error or asked for another file. */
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

/** The mask and whether the game is done, read from what the page shows. */
function shown(page) {
  return page.evaluate(() => {
    const symbol = (cell) => {
      if (cell.matches(".block")) return "#";
      const text = cell.querySelector("input")?.value ?? cell.textContent;
      return [...text][0] ?? ".";
    };
    const rows = [...document.querySelectorAll("tr")].map((row) =>
      [...row.querySelectorAll("[data-square]")].map(symbol).join(""),
    );
    return { mask: rows.filter(Boolean), done: document.querySelector(".done") !== null };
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

test("a hunt takes a name with its punctuation, and catches a wasted one before it is a move", async () => {
  const grid = "STLUCIA\n####U##\n####B##\n####A##";
  writeFileSync(join(folder, "isles.xd"), `Title: Isles\n\n\n${grid}\n\n\nA1. Castries\nD2. Havana\n`);
  const { page, square, close } = await open("isles.xd", "hunt");
  await square("45").click();
  for (const [name, expected, moves] of [
    ["Cuba", /^CUBA is already showing\.$/, 1],
    ["Haiti", /^No clue that shows has 5 letters\.$/, 1],
    ["Jamaica", /fits no clue/, 2],
    ["jamaica!", /^You have already tried JAMAICA\.$/, 2],
    ["St. Lucia", /^Finished/, 2],
  ]) {
    await page.getByLabel("Name a word").fill(name);
    await page.keyboard.press("Enter");
    assert.match(await status(page), expected);
    assert.match(await page.textContent(".figures"), new RegExp(`Moves ${moves} `));
  }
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

/** A Lehmer generator, of whole numbers below `count`. */
function randomFrom(seed) {
  const MODULUS = 2 ** 31 - 1;
  return (count) => {
    seed = (seed * 48271) % MODULUS;
    return Math.floor((seed / MODULUS) * count);
  };
}

/** Each step is a move as the engine reads it, and how a player makes it on the page. */
function stepsOn({ page, square }) {
  const click = (name) => page.getByRole("button", { name, exact: true }).click();
  const clickClue = ({ direction, number }) =>
    page
      .locator("section", { has: page.getByRole("heading", { name: direction }) })
      .getByRole("button", { name: new RegExp(`^${number} `) })
      .click();
  const step = (move, ...actions) => ({ move, actions });
  return {
    dig: (coord) => step(`dig ${coord}`, () => square(coord).click()),
    name: (word) =>
      step(
        `name ${word}`,
        () => page.getByLabel("Name a word").fill(word.toLowerCase()),
        () => click("Name"),
      ),
    write: (coord, letter, typed) =>
      step(
        `write ${coord} ${letter}`,
        () => square(coord).click(),
        () => page.keyboard.type(typed),
      ),
    revealSquare: (coord) =>
      step(
        `reveal square ${coord}`,
        () => square(coord).click(),
        () => click("Reveal letter"),
      ),
    onWord: (verb, entry, tool) =>
      step(
        `${verb} ${entry.number}${entry.direction[0].toUpperCase()}`,
        () => clickClue(entry),
        () => click(tool),
      ),
    checkGrid: () => step("check grid", () => click("Check all")),
    undo: () => step("undo", () => click("Undo")),
  };
}

const startOf = (entry) => LABELS[entry.row] + LABELS[entry.col];
const count = (symbol, state) => state.mask.join("").split(symbol).length - 1;
const describeClue = ({ clue, length }) => `${clue || "(no clue)"} (${length})`;

/** The squares that show a class, by row and column from 0. */
async function squaresWith(page, className) {
  const cells = page.locator(`[data-square].${className}`);
  const coords = await cells.evaluateAll((all) => all.map((cell) => cell.dataset.square));
  return coords.map((coord) => [...coord].map((label) => LABELS.indexOf(label)));
}

/** The row and column of each square of an entry. With a rebus there are fewer than it has letters. */
function squaresOf(grid, { row, col, direction, answer }) {
  const squares = [];
  for (let spelled = ""; spelled !== answer;) {
    const square = direction === "across" ? [row, col + squares.length] : [row + squares.length, col];
    spelled += grid[square[0]][square[1]];
    squares.push(square);
  }
  return squares;
}

/** The answers that the page lets become moves: hidden, not yet tried, and on offer or as long as one that is. */
function namesWorthTrying({ puzzle, state, moves }) {
  const isHidden = (entry) =>
    squaresOf(puzzle.grid, entry).some(([row, col]) => [...state.mask[row]][col] === ".");
  const suitsAClue = (entry) =>
    state.clues.some(({ clue, length }) => clue === entry.clue || length === [...entry.answer].length);
  return puzzle.entries
    .filter((entry) => isHidden(entry) && suitsAClue(entry))
    .map(({ answer }) => answer)
    .filter((answer) => !moves.includes(`name ${answer}`));
}

const DIG_EVENTS = {
  "a hit": (verb, before, after) => verb === "dig" && after.score > before.score,
  "a miss": (verb, before, after) => verb === "dig" && count("~", after) > count("~", before),
  "the end": (_verb, _before, after) => after.done,
};

// For each rule set: the steps to choose from, what the engine's state means that the page must show,
// how to read that from the page, and what must happen in the games for the comparison to be worth much.
const REPLAYS = {
  classic: {
    choices: (steps, { entry, anywhere }) => [steps.dig(startOf(entry)), steps.dig(anywhere), steps.undo()],
    expected: (state) => ({ figures: `Score ${state.score}   Moves ${state.moves}` }),
    read: async () => ({}),
    events: {
      ...DIG_EVENTS,
      "an undone hit": (verb, before, after) => verb === "undo" && after.score < before.score,
    },
  },
  hunt: {
    choices: (steps, { entry, anywhere, ...game }) => [
      steps.dig(startOf(entry)),
      steps.dig(anywhere),
      ...namesWorthTrying(game).map(steps.name).slice(0, 2),
    ],
    expected: (state) => ({
      figures: `Score ${state.score}   Moves ${state.moves}   Par ${state.par}`,
      rowCounts: state.row_counts.map(String),
      colCounts: state.col_counts.map(String),
      lengths: `Lengths: ${state.lengths.join(" ") || "none left"}`,
      // Both go by length, but within a length the page follows the reader's alphabet.
      clueLengths: state.clues.map(({ length }) => `(${length})`),
      clues: state.clues.map(describeClue).sort(),
    }),
    read: async (page) => {
      const clues = await page.locator(".offers li").allTextContents();
      return {
        rowCounts: await page.locator("tr:not(:last-child) .count").allTextContents(),
        colCounts: await page.locator("tr:last-child .count").allTextContents(),
        lengths: await page.textContent("#lengths"),
        clueLengths: clues.map((clue) => clue.split(" ").at(-1)),
        clues: clues.sort(),
      };
    },
    events: {
      ...DIG_EVENTS,
      "a repeated dig": (verb, before, after) => verb === "dig" && after.moves === before.moves,
      "several clues on offer": (_verb, _before, after) => after.clues.length > 1,
      "a right name": (verb, before, after) => verb === "name" && after.score > before.score,
      "a wrong name": (verb, before, after) => verb === "name" && after.moves > before.moves,
    },
  },
  solve: {
    choices: (steps, { entry, letter }) => [
      steps.write(startOf(entry), letter, letter.toLowerCase()),
      steps.write(startOf(entry), letter, letter.toLowerCase()),
      steps.write(startOf(entry), letter, letter),
      steps.write(startOf(entry), letter, letter),
      steps.revealSquare(startOf(entry)),
      steps.onWord("reveal", entry, "Reveal word"),
      steps.onWord("check", entry, "Check word"),
      steps.checkGrid(),
      steps.undo(),
    ],
    expected: (state) => ({
      figures: `Letters written ${state.score / POINTS_PER_LETTER}   Moves ${state.moves}`,
      wrong: state.wrong,
    }),
    read: async (page) => ({ wrong: await squaresWith(page, "wrong") }),
    events: {
      "a letter written": (verb, before, after) => verb === "write" && after.score > before.score,
      "a wrong letter marked": (verb, before, after) =>
        verb === "check" && after.wrong.length > before.wrong.length,
      "a mark written over": (verb, before, after) =>
        verb === "write" && after.wrong.length < before.wrong.length,
      "a letter revealed": (verb, before, after) =>
        verb === "reveal" && count(".", after) < count(".", before),
      "an undone move": (verb, before, after) => verb === "undo" && after.moves < before.moves,
    },
  },
};

const STEPS_PER_GAME = 30;

/** Plays one random game on the page and in the engine. Returns each step's verb and the states around it. */
async function replay(source, rules, seed) {
  const { choices, expected, read } = REPLAYS[rules];
  const puzzle = JSON.parse(run(["show", source, "--json"]));
  const opened = await open(source, rules, { viewport: { width: 1200, height: 1400 } });
  const { page } = opened;
  const random = randomFrom(seed * 7919);
  const pick = (list) => list[random(list.length)];
  const statesAfter = (moves) => {
    const lines = run(["play", source, "--rules", rules, "--json"], moves.join("\n")).trim().split("\n");
    return lines.map((line) => JSON.parse(line));
  };
  const steps = [];
  let states = statesAfter([]);
  while (steps.length < STEPS_PER_GAME && !states.at(-1).done) {
    const entry = pick(puzzle.entries);
    const anywhere = LABELS[random(puzzle.rows)] + LABELS[random(puzzle.cols)];
    const letter = pick([entry.answer[0], "Q", "É"]);
    const moves = steps.map(({ move }) => move);
    const game = { puzzle, state: states.at(-1), moves };
    steps.push(pick(choices(stepsOn(opened), { entry, anywhere, letter, ...game })));
    states = statesAfter([...moves, steps.at(-1).move]);
  }

  const compare = async (state, moment) =>
    assert.deepEqual(
      { ...(await shown(page)), figures: await page.textContent(".figures"), ...(await read(page)) },
      { mask: state.mask, done: state.done, ...expected(state) },
      `seed ${seed}, ${moment}`,
    );

  await compare(states[0], "at the start");
  const played = [];
  for (const [index, { move, actions }] of steps.entries()) {
    const before = states[index];
    const after = states[index + 1];
    assert.ok(after, `seed ${seed}: the engine stopped before ${move}`);
    for (const action of actions) await action();
    await compare(after, `after ${move}`);
    played.push({ verb: move.split(" ")[0], before, after });
  }
  assert.equal(played.length, states.length - 1, `seed ${seed}: every state of the engine was compared`);

  await page.reload();
  await compare(states.at(-1), "after a reload");
  await opened.close();
  return played;
}

for (const [rules, { events }] of Object.entries(REPLAYS)) {
  test(`seeded games of ${rules} match the engine after each step`, async () => {
    const played = [];
    for (const seed of [1, 2]) {
      const source = `${rules}${seed}.ipuz`;
      run(["make", "--theme", "food", "--rules", rules, "--seed", seed, "--effort", "0.05", "-o", source]);
      played.push(...(await replay(source, rules, seed)));
    }
    // Games on this small board may end early. It is also one that no change to the maker can alter.
    for (const seed of [3, 4]) played.push(...(await replay(FEATURES, rules, seed)));

    assert.ok(played.length > 2 * STEPS_PER_GAME, `only ${played.length} steps ran`);
    const missing = Object.keys(events).filter(
      (name) => !played.some(({ verb, before, after }) => events[name](verb, before, after)),
    );
    assert.deepEqual(missing, [], "these never happened");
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

test("a rule set that the page does not know is an error, and not a game", async () => {
  const rename = () => {
    const parse = JSON.parse;
    JSON.parse = (text) => parse(text.replace('"rules":"classic"', '"rules":"sweep"'));
  };
  const { page, close } = await open("pets.xd", "classic", {}, rename);
  assert.equal(await page.getByRole("alert").textContent(), 'This page cannot play by the rules "sweep".');
  assert.equal(await page.locator("[data-square]").count(), 0);
  await close();
});

test("moves are stored in the text form of version 1", async () => {
  const stored = (page) => page.evaluate(() => Object.values(localStorage));
  const hunt = await open("pets.xd", "hunt");
  await hunt.square("23").click();
  await hunt.page.getByLabel("Name a word").fill("ic ed");
  await hunt.page.keyboard.press("Enter");
  assert.deepEqual(await stored(hunt.page), ['{"version":1,"moves":["dig 23","name IC ED"]}']);
  await hunt.close();

  const { page, close } = await open("pets.xd", "solve");
  await press(page, "c Backspace");
  for (const name of ["Check word", "Check all", "Reveal letter"]) {
    await page.getByRole("button", { name }).click();
  }
  assert.deepEqual(await stored(page), [
    '{"version":1,"moves":["write 11 C","write 11 ","check 1A","check grid","reveal square 11"]}',
  ]);
  await close();
});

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
