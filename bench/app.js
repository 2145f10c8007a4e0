// Measures the built app in Chromium, on a phone's screen with the CPU slowed four times: what is transferred
// before today's daily can be played, and how long a move takes to be drawn.

import { chromium } from "playwright-core";

import { serve } from "../tests/web/server.js";

const SLOWDOWN = 4;
const MOVES = 40;

const site = await serve();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const context = await browser.newContext({
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  serviceWorkers: "block",
});
const page = await context.newPage();
await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });

/** @type {(name: string) => Promise<void>} */
const push = (name) => page.getByRole("button", { name, exact: true }).tap();
/** @type {(index: number) => Promise<void>} */
const tap = (index) => page.locator("[data-square]").nth(index).tap();

/**
 * Times each move from its event until the frame that shows it has been painted.
 * @param {string} name
 * @param {(number: number) => Promise<unknown>} prepare
 * @param {(number: number) => Promise<unknown>} move
 */
async function timeMoves(name, prepare, move) {
  const times = [];
  for (let number = 0; number < MOVES && !(await page.$(".done")); number += 1) {
    await prepare(number);
    // No player is quicker than this, so the last move has been dealt with.
    await page.waitForTimeout(350);
    await page.evaluate(() => {
      window.timing = new Promise((resolve) => {
        const listening = new AbortController();
        const begin = () => {
          const start = performance.now();
          listening.abort();
          // A task that is queued in a frame runs once that frame is done.
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
        };
        for (const type of ["click", "keydown"])
          addEventListener(type, begin, { capture: true, signal: listening.signal });
      });
    });
    await move(number);
    times.push(await page.evaluate(() => window.timing));
  }
  times.sort((a, b) => a - b);
  const [median, ninthDecile, worst] = [0.5, 0.9, 1].map((share) =>
    times[Math.floor(share * (times.length - 1))].toFixed(0),
  );
  console.log(
    `${name}: median ${median} ms, 9 in 10 within ${ninthDecile} ms, worst ${worst} ms, of ${times.length} moves`,
  );
}

/** @type {(rules: string, side: string) => Promise<void>} */
async function startBoard(rules, side) {
  await page.goto(`${site.address}#/new/${rules}`);
  for (const label of ["Rows", "Columns"]) await page.getByLabel(label).selectOption(side);
  await push("Play");
  await page.waitForSelector(".game");
}

const start = performance.now();
await page.goto(site.address);
await page.waitForSelector(".game");
const seconds = (performance.now() - start) / 1000;
await push("Skip");
await page.waitForSelector("h1:has-text('Deduce')");
await page.waitForLoadState("networkidle");
const kilobytes = site.sent.reduce((sum, { bytes }) => sum + bytes, 0) / 1000;
console.log(
  `today's deduce: ${kilobytes.toFixed(1)} KB gzipped in ${site.sent.length} files, first board in ${seconds.toFixed(1)} s`,
);

const covered = () => page.locator(".covered").first();
await covered().tap();
await timeMoves(
  "deduce, a mark",
  async () => {},
  () => page.keyboard.press("+"),
);
await page.getByLabel("Answer").fill("tiger");
await timeMoves(
  "deduce, a word moved",
  async () => {},
  (number) => tap((number * 7) % 100),
);

await page.goto(`${site.address}#/hunt`);
await timeMoves(
  "hunt, a dig",
  (number) => tap((number * 37) % 225),
  (number) => tap((number * 37) % 225),
);

await startBoard("classic", "35");
await timeMoves(
  "classic on 35x35, a dig",
  (number) => tap((number * 37) % 1225),
  (number) => tap((number * 37) % 1225),
);

for (const side of ["15", "35"]) {
  await startBoard("solve", side);
  const nextClue = (/** @type {number} */ number) =>
    number % 3 === 0 ? push("Next clue") : Promise.resolve();
  await timeMoves(`a crossword on ${side}x${side}, a letter`, nextClue, () => page.keyboard.press("q"));
}

await browser.close();
site.close();
