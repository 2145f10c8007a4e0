// Opens the app and the one-file page in headless Chromium, whose program CHROMIUM names.

import assert from "node:assert/strict";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

import { LABELS, pathOf, run } from "./program.js";
import { serve } from "./server.js";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1366, height: 650 } };
/** What a phone's keyboard leaves. */
export const ABOVE_KEYBOARD = { width: 360, height: 330 };
/** A Monday. */
export const TODAY = "2027-03-01";

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
export const site = await serve();
after(() => browser.close().then(site.close));

/** A tab, with what a player does in it and sees of it. */
export class Player {
  constructor(page, hasTouch) {
    this.page = page;
    this.hasTouch = hasTouch;
  }

  square = (coord) => this.page.locator(`[data-square="${coord}"]`);
  hit = (locator) => (this.hasTouch ? locator.tap() : locator.click());
  tap = (coord) => this.hit(this.square(coord));
  push = (name) => this.hit(this.page.getByRole("button", { name, exact: true }));
  follow = (name) => this.hit(this.page.getByRole("link", { name }));
  type = (text) => this.page.keyboard.type(text);
  message = () => this.page.textContent(".message");
  ending = () =>
    this.page
      .locator(".ending :is(h2, p)")
      .allTextContents()
      .then((parts) => parts.join(" ").trim());
  figures = () =>
    this.page
      .locator(".figures :is(dt, dd)")
      .allTextContents()
      .then((parts) => parts.join(" "));

  async press(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  /** Answers the question of who is playing, if it is asked. */
  async playAs(name = "Ada") {
    await this.page.waitForSelector(".who, .game, .page");
    if (!(await this.page.isVisible(".who"))) return;
    const field = await this.page.$(".who input");
    await field.fill(name);
    await field.press("Enter");
    await field.waitForElementState("hidden");
    await this.page.waitForSelector(".who, .game, .page");
  }

  async reload() {
    await this.page.reload();
    await this.page.waitForSelector(".game");
  }

  /** Goes to a fragment of the app, and waits for the screen that was there to go. */
  async go(fragment, selector = ".game") {
    const old = await this.page.waitForSelector("main", { state: "attached" });
    await this.page.evaluate((fragment) => location.assign(`#/${fragment}`), fragment);
    await old.waitForElementState("hidden");
    if (selector === ".game") await this.playAs();
    await this.page.waitForSelector(selector);
  }

  async openFile(path) {
    await this.go("menu", ".picker");
    await this.page.setInputFiles("input[type=file]", path);
    await this.page.waitForSelector(".game, .notice");
  }

  /** Takes the cursor of a board that hides its words to a square, by the arrow keys. */
  async walkTo(coord) {
    await this.press("ArrowUp");
    const here = (await this.page.locator(".label.here").allTextContents()).reverse();
    for (const [axis, [back, forth]] of [
      ["ArrowUp", "ArrowDown"],
      ["ArrowLeft", "ArrowRight"],
    ].entries()) {
      const steps = LABELS.indexOf(coord[axis]) - LABELS.indexOf(here[axis]);
      for (let step = 0; step < Math.abs(steps); step += 1) await this.press(steps < 0 ? back : forth);
    }
  }

  /** Whether every one of these squares shows its letter. */
  async shows(squares) {
    const selector = squares.map((coord) => `.letter[data-square="${coord}"]`).join();
    return (await this.page.locator(selector).count()) === squares.length;
  }

  /** Whether the draft of deduce lies on just these squares. */
  async isDraftOn(squares) {
    return (
      String(await this.page.$$eval(".draft", (all) => all.map((cell) => cell.dataset.square))) ===
      String(squares)
    );
  }

  /** Places a word of deduce, unless it shows. */
  async placeByKeys(word, squares) {
    if (await this.shows(squares)) return;
    await this.type(word);
    await this.walkTo(squares[0]);
    if (!(await this.isDraftOn(squares))) await this.press("Space");
    await this.press("Enter");
  }

  /** The first letter of what each square shows. */
  mask() {
    return this.page.$$eval(".squares", (rows) => {
      const first = (text) => new Intl.Segmenter().segment(text).containing(0)?.segment;
      const symbol = (cell) => (cell.matches(".block") ? "#" : (first(cell.textContent) ?? "."));
      return rows.map((row) => [...row.querySelectorAll("[data-square]")].map(symbol).join(""));
    });
  }

  /** Fails unless something matches, and all that does is whole on the screen with nothing over it. */
  async assertInView(selector) {
    const unseen = await this.page.$$eval(selector, (all) => {
      const isSeen = (each) => {
        const { left, top, right, bottom, width, height } = each.getBoundingClientRect();
        const edges = [
          [left + width / 2, top + 2],
          [left + width / 2, bottom - 2],
          [left + 2, top + height / 2],
          [right - 2, top + height / 2],
        ];
        return width > 0 && edges.every(([x, y]) => each.contains(document.elementFromPoint(x, y)));
      };
      return all.length === 0
        ? ["nothing"]
        : all.filter((each) => !isSeen(each)).map((each) => each.outerHTML);
    });
    assert.deepEqual(unseen, [], `${selector} must be in view`);
  }

  async assertAccessible() {
    await this.page.evaluate(axe.source);
    const { violations, passes } = await this.page.evaluate("axe.run()");
    assert.ok(passes.length > 10);
    assert.deepEqual(
      violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary]),
      [],
    );
  }
}

/** A browser's profile. The test fails if a page throws an error, or asks for anything but `home`. */
export async function profile(t, options, home) {
  const context = await browser.newContext({ timezoneId: "UTC", reducedMotion: "reduce", ...options });
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error()));
  context.on(
    "request",
    (request) =>
      request
        .url()
        .replace(/^blob:/, "")
        .startsWith(home) || faults.push(request.url()),
  );
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context;
}

let pages = 0;
/** `prepare` runs in the page before its script. */
export async function openPage(t, source, rules, { prepare = () => {}, flags = [], ...options } = {}) {
  const path = pathOf(`${(pages += 1)}.html`);
  run(["convert", source, path, "--rules", rules, ...flags]);
  const context = await profile(t, options, pathToFileURL(path).href);
  await context.addInitScript(prepare);
  const player = new Player(await context.newPage(), options.hasTouch);
  await player.page.goto(pathToFileURL(path).href);
  await player.playAs();
  return Object.assign(player, { path });
}

/** Opens the app at noon on `TODAY`. Only the tests of working offline pay for its service worker. */
export async function openApp(t, fragment = "", { prepare = () => {}, ...options } = {}) {
  const context = await profile(t, { serviceWorkers: "block", ...options }, new URL(site.address).origin);
  await context.clock.setFixedTime(`${TODAY}T12:00:00Z`);
  await context.addInitScript(prepare);
  return openTab(context, fragment, options.hasTouch);
}

export async function openTab(context, fragment = "", hasTouch = false) {
  const player = new Player(await context.newPage(), hasTouch);
  await player.page.goto(`${site.address}${fragment && `#/${fragment}`}`);
  await player.playAs();
  return player;
}

export function blockStorage() {
  for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
    Object.defineProperty(window, name, {
      get: () => {
        throw new DOMException("blocked");
      },
    });
  }
}
