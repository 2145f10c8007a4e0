// Measures in Chromium how long the built app takes to write definitions for 25 words: with the data fetched but not
// yet unpacked, and then again.

import { chromium } from "playwright-core";

import { serve } from "../tests/web/server.js";

const RUNS = 7;
const WORDS = `cell nucleus membrane cytoplasm vacuole tissue organ mitochondria ribosome chloroplast enzyme protein gene
  chromosome mitosis osmosis diffusion bacteria virus photosynthesis respiration glucose species habitat predator`;

const site = await serve();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await (await browser.newContext()).newPage();
await page.goto(`${site.address}#/make`);
await page.waitForFunction(() => navigator.serviceWorker.controller);
await page.locator("textarea.list").fill(WORDS.split(/\s+/).join("\n"));

/** From the tap until the clues are on the screen. */
async function timeWriting() {
  await page.waitForSelector("[aria-busy=false] .made-grid");
  // The other workers start in the background.
  await page.waitForTimeout(1500);
  await page.getByRole("button", { name: "Write the clues" }).click();
  return page.getByRole("button", { name: "Definitions" }).evaluate(async (button) => {
    const start = performance.now();
    /** @type {HTMLElement} */ (button).click();
    do await new Promise(requestAnimationFrame);
    while (document.querySelector(".write-clues :disabled"));
    return performance.now() - start;
  });
}

await timeWriting();
/** @type {number[][]} */
const [first, later] = [[], []];
for (let run = 0; run < RUNS; run += 1) {
  await page.reload();
  first.push(await timeWriting());
  later.push(await timeWriting());
}
const median = (/** @type {number[]} */ times) => times.sort((a, b) => a - b)[RUNS >> 1].toFixed(0);
console.log(
  `25 definitions in the app: ${median(first)} ms first after a reload, and then ${median(later)} ms`,
);
await browser.close();
site.close();
