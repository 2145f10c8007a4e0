// Measures the grid editor in Chromium, on a half-filled 15x15 with a large dictionary: how long the first ten words
// for an entry take to be proved, and the longest task on the main thread. It takes the paths of the program and
// the dictionary.

import { execFileSync } from "node:child_process";

import { chromium } from "playwright-core";

import { serve } from "../tests/web/server.js";

const PROVED = 10;
const FILLED_ROWS = 7;
const [program, dictionary] = process.argv.slice(2);

const flags = ["--dictionary", dictionary, "--seed", "1", "--json"];
/** @type {{ grid: (string | null)[][] }} */
const { grid } = JSON.parse(
  execFileSync(program, ["fill", "bench/fills/open15.txt", ...flags], { encoding: "utf8" }),
);
const rows = grid.map((line, row) =>
  line.map((letter) => (letter ? (row < FILLED_ROWS ? letter : ".") : "#")).join(""),
);

const site = await serve();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await (await browser.newContext({ viewport: { width: 1366, height: 650 } })).newPage();
await page.goto(`${site.address}#/build`);
await page.waitForSelector(".fitting .proved");
await page.setInputFiles("input[type=file] >> nth=0", dictionary);
const [words] = (await page.getByText(/, [\d,]{7} words/).textContent())?.match(/\d[\d,]+/) ?? [];
await page.setInputFiles("input[type=file] >> nth=-1", {
  name: "half.txt",
  mimeType: "text/plain",
  buffer: Buffer.from(rows.join("\n")),
});
await page.waitForSelector("[data-square=FF]");
// The other workers start, and the app is stored for use offline, in the background.
await page.waitForTimeout(8000);

const { times, fewer, longest } = await page.evaluate(async (enough) => {
  let [longest, fewer] = [0, 0];
  new PerformanceObserver((list) => {
    longest = Math.max(longest, ...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
  const count = (/** @type {string} */ selector) =>
    document.querySelectorAll(`.fitting[aria-busy=false] ${selector}`).length;
  // Each empty square that has a number, or is just below the filled half.
  const starts = /** @type {HTMLElement[]} */ ([
    ...document.querySelectorAll(
      ".built-grid :is([data-number], .squares:has(.locked) + * > :not(.block)):empty",
    ),
  ]);
  const times = [];
  // A second tap on a square turns to the entry that crosses it.
  for (const square of starts.flatMap((square) => [square, square])) {
    const start = performance.now();
    square.click();
    do await new Promise(requestAnimationFrame);
    while (count(".proved") < enough && (count("li") === 0 || count('[title="Not checked yet"]') > 0));
    times.push(performance.now() - start);
    if (count(".proved") < enough) fewer += 1;
    // No constructor is quicker than this, and the next tap must break off the checks that have gone on meanwhile.
    await new Promise((resolve) => setTimeout(resolve, 300));
  }
  return { times, fewer, longest };
}, PROVED);

times.sort((a, b) => a - b);
const [median, ninthDecile, worst] = [0.5, 0.9, 1].map((share) =>
  times[Math.floor(share * (times.length - 1))].toFixed(0),
);
console.log(
  `with ${words} words and the built-in ones, ${fewer} of the entries had under ${PROVED} proved once all were tried`,
);
console.log(
  `${PROVED} proved words: median ${median} ms, 9 in 10 within ${ninthDecile} ms, worst ${worst} ms, of ${times.length} entries`,
);
console.log(`longest task on the main thread: ${longest ? `${longest} ms` : "under 50 ms"}`);
await browser.close();
site.close();
