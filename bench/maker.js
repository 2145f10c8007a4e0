// Measures the built app's maker in Chromium: how soon 20 pasted words become a grid, and the longest task on the
// main thread from there to a PDF and a link. Chromium can slow a page but not its workers, so the tasks are
// measured again on a page that is slowed.

import { readFileSync } from "node:fs";

import { chromium } from "playwright-core";

import { serve } from "../tests/web/server.js";

const THEMES = ["animals", "food", "history", "ocean", "science", "space", "travel"];
const WORDS = 20;
const SLOWDOWNS = [1, 2];

const site = await serve();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

/** In the page, it notes when each stage is first on the screen, counted from the paste. */
function watch() {
  const times = (window.times = { longestTask: 0 });
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) times.longestTask = Math.max(times.longestTask, duration);
  }).observe({ type: "longtask" });
  addEventListener("paste", () => (times.pasted = performance.now()));
  const stages = { first: ".made-grid", final: "[aria-busy=false] .made-grid" };
  const look = () => {
    for (const [stage, selector] of Object.entries(stages)) {
      if (document.querySelector(selector)) times[stage] ??= performance.now() - times.pasted;
    }
    requestAnimationFrame(look);
  };
  look();
}

/** @type {(theme: string, slowdown: number) => Promise<Record<string, number>>} */
async function makePuzzle(theme, slowdown) {
  const lines = readFileSync(`crates/maker/themes/${theme}.txt`, "utf8")
    .replace(/ \(or \w+\)/g, "")
    .split("\n")
    .slice(2);
  const step = Math.floor(lines.length / WORDS);
  const list = Array.from({ length: WORDS }, (_, index) => lines[index * step]).join("\n");
  const context = await browser.newContext({
    viewport: { width: 1366, height: 650 },
    serviceWorkers: "block",
    permissions: ["clipboard-write"],
  });
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  /** @type {(name: string) => Promise<void>} */
  const push = (name) => page.getByRole("button", { name, exact: true }).click();

  // This server shares the machine, so its work must be over before the clock starts.
  const isPrinterKept = page.waitForResponse(/offline\.json/);
  await page.goto(`${site.address}#/make`);
  await isPrinterKept;
  await page.waitForLoadState("networkidle");
  await page.waitForTimeout(1500);
  await page.locator("textarea").focus();
  await page.evaluate((list) => navigator.clipboard.writeText(list), list);
  await page.evaluate(watch);
  await page.keyboard.press("Control+v");
  await page.waitForFunction(() => window.times.final);

  await page.getByLabel("Clue on line 1", { exact: true }).pressSequentially(" and more", { delay: 80 });
  const start = performance.now();
  await push("Print");
  await page.waitForSelector(".preview[aria-busy=false] img");
  const preview = performance.now() - start;
  await page.getByLabel("Title").pressSequentially("Week 12", { delay: 80 });
  await Promise.all([page.waitForEvent("download"), push("PDF")]);
  await push("Share");
  await page.waitForSelector(".qr-code");
  await page.waitForTimeout(200);
  const times = await page.evaluate(() => window.times);
  await context.close();
  return { ...times, preview };
}

for (const slowdown of SLOWDOWNS) {
  const runs = [];
  for (const theme of THEMES) runs.push(await makePuzzle(theme, slowdown));
  /** @type {(name: string) => string} */
  const figure = (name) => {
    const sorted = runs.map((run) => run[name]).sort((a, b) => a - b);
    return `median ${sorted[sorted.length >> 1].toFixed(0)} ms, worst ${sorted.at(-1).toFixed(0)} ms`;
  };
  console.log(`${WORDS} words of ${THEMES.length} themes, with the page slowed ${slowdown} times`);
  console.log(
    `  first grid: ${figure("first")}\n  final grid: ${figure("final")}\n  sheet: ${figure("preview")}`,
  );
  console.log(`  longest task (0 is under 50 ms): ${figure("longestTask")}`);
}

const sizes = new Map(site.sent.map(({ name, bytes }) => [name, bytes]));
const ofMaker = JSON.parse(readFileSync("web/dist/offline.json", "utf8"));
for (const [part, isOfPart] of [
  ["lists and layouts", (name) => !/print|fill/.test(name)],
  ["filling", (name) => name.includes("fill")],
  ["printing", (name) => name.includes("print")],
]) {
  const bytes = ofMaker.filter(isOfPart).reduce((sum, name) => sum + (sizes.get(name) ?? 0), 0);
  console.log(`${part}: ${(bytes / 1e6).toFixed(1)} MB gzipped`);
}

await browser.close();
site.close();
