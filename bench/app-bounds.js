// Gives the built app, in Chromium, inputs that could freeze it or make its memory run away.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { chromium } from "playwright-core";

import { serve } from "../tests/web/server.js";

const FILL_SECONDS = 30;
const PUZZLE = {
  kind: ["http://ipuz.org/crossword#1"],
  dimensions: { width: 3, height: 1 },
  puzzle: [[1, 0, 0]],
  solution: [["C", "A", "T"]],
};

const site = await serve();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

/** @type {(name: string) => string} */
const input = (name) => readFileSync(`bench/bounds/${name}`, "utf8");
/** @type {(clue: string, fields?: object) => string} */
const ipuzWith = (clue, fields = {}) =>
  JSON.stringify({ ...PUZZLE, clues: { Across: [[1, clue]] }, ...fields });

/** @type {(rows: string) => string} */
function ipuzOfRows(rows) {
  const solution = rows
    .trim()
    .split("\n")
    .map((row) => [...row.replaceAll(".", "#")]);
  const puzzle = solution.map((row) => row.map((square) => (square === "#" ? "#" : 0)));
  const dimensions = { width: solution[0].length, height: solution.length };
  return JSON.stringify({ ...PUZZLE, dimensions, puzzle, solution });
}

/**
 * Times some work in a new profile, and the longest that the page could not answer meanwhile.
 * @type {(name: string, screen: string, work: (page: import("playwright-core").Page) => Promise<unknown>) => Promise<void>}
 */
async function measure(name, screen, work) {
  if (!name.includes(process.argv[2] ?? "")) return;
  const context = await browser.newContext({ serviceWorkers: "block", permissions: ["clipboard-write"] });
  const page = await context.newPage();
  await page.goto(`${site.address}#/${screen}`);
  await page.waitForSelector(".page");
  page.setDefaultTimeout(20_000);
  await page.evaluate(() => {
    window.longest = 0;
    const note = (list) =>
      list.getEntries().forEach(({ duration }) => (window.longest = Math.max(window.longest, duration)));
    new PerformanceObserver(note).observe({ type: "longtask" });
  });
  const start = performance.now();
  const remark = (await work(page).catch(() => ", FAILED")) ?? "";
  const seconds = (performance.now() - start) / 1000;
  const longest = remark
    ? "?"
    : await page.evaluate(() => new Promise((resolve) => setTimeout(() => resolve(window.longest), 100)));
  console.log(`${name}: ${seconds.toFixed(1)} s, longest task ${longest ? longest : "under 50"} ms${remark}`);
  await context.close();
}

const LINKS = [
  ...["dense21.ipuz", "dense35.ipuz"].map((name) => [`${name} as deduce`, "deduce", input(name)]),
  ["dense35.ipuz as a hunt", "hunt", input("dense35.ipuz")],
  ["similar words", "solve", ipuzOfRows(input("similar-words.txt"))],
  ["100,000 italic runs", "solve", ipuzWith("<i>a</i> ".repeat(100_000))],
  ["a clue of one word of a million letters", "solve", ipuzWith("a".repeat(1e6))],
  ["a clue of 500,000 accents", "solve", ipuzWith(`a${"\u0301".repeat(5e5)}`)],
  ["a clue that turns 300,000 times", "solve", ipuzWith("aא".repeat(3e5))],
  [
    "190 notes that turn 1,700 times",
    "solve",
    ipuzWith("Pet", { notes: `${"aא".repeat(1700)}\n`.repeat(190) }),
  ],
  ["notes of 300,000 lines", "solve", ipuzWith("Pet", { notes: "a\n".repeat(3e5) })],
  ["a title of 500,000 words", "hunt", ipuzWith("Pet", { title: "a ".repeat(5e5) })],
  [
    "instructions of 300,000 lines",
    "solve",
    ipuzWith("Pet", { "crosshunt:handout": { instructions: "a\n".repeat(3e5) } }),
  ],
];
for (const [name, rules, ipuz] of LINKS) {
  const data = gzipSync(ipuz).toString("base64url");
  await measure(`a link, ${name}`, "menu", async (page) => {
    await page.evaluate(
      (fragment) => location.assign(fragment),
      `#/puzzle/1/${rules}/${data.length}/${data}`,
    );
    await page.getByRole("button", { name: "Play without a name" }).click();
    await page.waitForSelector(".game");
    await page.keyboard.press("ArrowRight");
    if (!name.includes("notes")) return;
    for (const name of ["More", "Notes"]) await page.getByRole("button", { name, exact: true }).click();
  });
}

await measure("pasting 20,000 rows", "make", async (page) => {
  const list = Array.from({ length: 20_000 }, (_, n) => `${(n + 5e5).toString(36)}x: Clue number ${n}`).join(
    "\n",
  );
  await page.focus("textarea.list");
  await page.evaluate((list) => navigator.clipboard.writeText(list), list);
  await page.keyboard.press("Control+v");
  await page.waitForSelector(".made-grid");
});

for (const count of [375, 3750]) {
  await measure(`importing ${count} unfinished games`, "saves", async (page) => {
    const save = {
      version: 2,
      rules: "solve",
      seconds: 5,
      moves: ["write 11 C"],
      puzzle: JSON.parse(ipuzWith("Pet")),
    };
    const games = Array.from({ length: count }, (_, n) => ({ name: `solve-${n}`, save }));
    const buffer = Buffer.from(JSON.stringify({ crosshunt_export: 1, games }));
    await page.setInputFiles("input[type=file]", {
      name: "games.json",
      mimeType: "application/json",
      buffer,
    });
    await page.waitForSelector(`text=Imported ${count} games`);
  });
}
await browser.close();
site.close();

// The filler's memory is that of its WebAssembly, which is the same here as in a worker.
for (const name of ["lattice29.txt", "twos.txt"].filter((name) => name.includes(process.argv[2] ?? ""))) {
  const wasm = await import(`../web/engine/crosshunt_wasm_fill.js?${name}`);
  const { memory } = wasm.initSync({ module: readFileSync("web/engine/crosshunt_wasm_fill_bg.wasm") });
  const words = new wasm.Words(false);
  words.addBuiltIn();
  const letters = input(name)
    .trim()
    .split("\n")
    .map((row) => [...row].map((square) => (square === "#" ? null : "")));
  const end = performance.now() + 1000 * FILL_SECONDS;
  // Nothing but an error stops it.
  const report = () => {
    if (performance.now() > end) throw new RangeError("time is up");
  };
  try {
    words.fill({ seed: 1, minScore: 0, banned: [] }, { letters }, 100, { report });
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause;
  }
  console.log(`filling ${name} for ${FILL_SECONDS} s: ${(memory.buffer.byteLength / 2 ** 20).toFixed(0)} MB`);
}
