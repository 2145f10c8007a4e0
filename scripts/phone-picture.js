// Makes docs/phone.png from the built app: playing and making, side by side, as they look on a phone.

import { chromium } from "playwright-core";

import { serve } from "../tests/web/server.js";

const site = await serve();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
const page = await browser.newPage({ ...phone, reducedMotion: "reduce", timezoneId: "UTC" });
await page.clock.setFixedTime("2027-03-02T12:00Z");

/** @type {string[]} */
const pictures = [];
const takePicture = async () => pictures.push((await page.screenshot()).toString("base64"));
const tap = (/** @type {string} */ square) => page.tap(`[data-square="${square}"]`);

await page.goto(site.address);
await page.getByRole("button", { name: "Skip" }).tap();
await page.waitForSelector("h1:has-text('Deduce')");
for (const [word, square, button] of [
  ["trio", "79", "Place"],
  ["fiddle", "77", "Place"],
  ["chord", "47", "Pencil it in"],
  ["orchestra", "14"],
]) {
  if (!button) await page.getByRole("button", { name: "Strings" }).tap();
  await page.getByLabel("Answer").fill(word);
  await tap(square);
  if (button) await page.getByRole("button", { name: button }).tap();
}
await takePicture();

await page.goto(`${site.address}#/hunt`);
for (const square of ["66", "4A", "B5", "9B", "F4"])
  for (let taps = 0; taps < 2; taps += 1) await tap(square);
await takePicture();

await page.goto(`${site.address}#/make`);
await page.setInputFiles("input[type=file]", "examples/words.csv");
await page.waitForSelector("[aria-busy=false] .made-grid");
await takePicture();

await page.getByRole("button", { name: "Next: print or download" }).tap();
await page
  .locator(".preview img")
  .first()
  .evaluate((sheet) => sheet.scrollIntoView());
await takePicture();

await page.goto(`${site.address}#/build`);
await page.getByRole("button", { name: "Blocks" }).tap();
await page.tap("#square-11");
await page.getByRole("button", { name: "Letters" }).tap();
await page.tap("#square-31");
await page.getByLabel("Your own word for 6A").fill("piano");
await page.getByRole("button", { name: "Put it in" }).tap();
await page.waitForSelector(".score");
await page.getByRole("button", { name: "Fill the rest" }).tap();
await page.getByRole("button", { name: "Fill all again" }).waitFor();
await takePicture();

const sheet = await browser.newPage({ viewport: { width: pictures.length * 392, height: 672 } });
const style = "width: 360px; margin: 10px; border: 6px solid #1d2133; border-radius: 22px";
const images = pictures.map((picture) => `<img style="${style}" src="data:image/png;base64,${picture}">`);
await sheet.setContent(`<body style="display: flex; margin: 0">${images.join("")}</body>`);
await sheet.screenshot({ path: "docs/phone.png", omitBackground: true });
await browser.close();
site.close();
