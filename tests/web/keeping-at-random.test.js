// Two tabs do random things while storage fails at random. Whatever was not warned of must last.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Author } from "./author.js";
import { LAPTOP, openApp, openTab, site } from "./browser.js";
import { disconnect, setFaults, storedTexts, withFailingStorage } from "./failing-storage.js";
import { LABELS, randomFrom, write } from "./program.js";

const SEEDS = (process.env.SEEDS ?? "1 2").split(" ").map(Number);
const STEPS = 45;
const WARNING = "text=Your work is not being saved";
const FAULTS = [
  [],
  [],
  ["local-full"],
  ["database-gone"],
  ["database-full"],
  ["local-full", "database-gone"],
];

const SIDE = 9;
const LARGE = write("large.xd", `Title: Large\n\n\n${`${"A".repeat(SIDE)}\n`.repeat(SIDE)}\n\nA1. Scream`);

/** A piece of work is there if one stored text has all of its parts. */
const isIn = (texts) => (parts) => texts.some((text) => parts.every((part) => text.includes(part)));

class Trial {
  /** The work that has been seen in storage. */
  safe = [];
  /** By tab, the work that has not. */
  unsaved = new Map();
  number = 0;

  constructor(tabs, random) {
    Object.assign(this, { tabs, random });
    for (const tab of tabs) this.unsaved.set(tab, []);
  }

  pick = (options) => options[this.random(options.length)];

  async check() {
    for (const tab of this.tabs) {
      for (const deadline = Date.now() + 10_000; ;) {
        const isStored = isIn(await storedTexts(tab));
        this.safe.push(...this.unsaved.get(tab).filter(isStored));
        const missing = this.unsaved.get(tab).filter((work) => !isStored(work));
        this.unsaved.set(tab, missing);
        assert.deepEqual(
          this.safe.filter((work) => !isStored(work)),
          [],
          "saved work is lost",
        );
        if (missing.length === 0 || (await tab.page.isVisible(WARNING))) break;
        assert.ok(Date.now() < deadline, `no warning of ${missing}`);
      }
    }
  }

  async play(tab) {
    await tab.play(LARGE);
    const square = LABELS[this.number % SIDE] + LABELS[Math.floor(this.number / SIDE)];
    await tab.tap(square);
    await tab.type("q");
    // The other tab may have moved first, and then the letter is refused.
    if ((await tab.square(square).textContent()) === "Q") return [`write ${square} Q`];
  }

  async finish(tab) {
    const title = `Small ${this.number}.`;
    await tab.play(write("small.xd", `Title: ${title}\n\n\nCAT\n\n\nA1. Pet ${this.number} ~ CAT`));
    await tab.type("cat");
    await tab.page.waitForSelector(".ending h2");
    return [title, '"result":{'];
  }

  async edit(tab) {
    if (!(await tab.page.isVisible(".steps"))) {
      await tab.go("puzzles", ".starts");
      await tab.page.waitForSelector(".drafts, :text('are kept here'), :text('cannot be read')");
      const drafts = await tab.page.locator(".drafts a").all();
      await (drafts.length > 0 ? this.pick(drafts).click() : tab.push("Make a crossword"));
      await tab.page.waitForSelector(".steps, .problem");
      if (await tab.page.isVisible(".problem")) return tab.sees("cannot be read just now");
    }
    const word = `word${this.number}z`;
    await tab.page.locator("textarea.list, .cell.word[placeholder]").last().focus();
    await tab.type(word);
    return [word];
  }

  async reload(tab) {
    await tab.page.reload();
    await tab.page.waitForSelector("main");
    this.unsaved.set(tab, []);
  }

  async export(tab) {
    await tab.go("saves", ".form");
    const path = await tab.download("Export everything");
    this.exported = write(`export-${this.number}.json`, readFileSync(path));
    const { games, drafts } = JSON.parse(readFileSync(path, "utf8"));
    const isExported = isIn([...games, ...drafts].map((each) => JSON.stringify(each)));
    assert.deepEqual(
      this.unsaved.get(tab).filter((work) => !isExported(work)),
      [],
    );
    if (!this.safe.every(isExported))
      assert.match(await tab.page.textContent(".report"), /not whole.*may lack/);
  }

  async import(tab) {
    if (!this.exported) return;
    await tab.go("saves", ".form");
    await tab.openFile(this.exported);
    await tab.sees(/^Imported/);
  }

  async update(tab) {
    const release = `\n// ${this.number}`;
    site.change = (name, contents) => (name === "sw.js" ? contents + release : contents);
    await tab.page.evaluate(async () => {
      window.isOld = true;
      await (await navigator.serviceWorker.ready).update();
    });
    await tab.push("Update");
    await tab.page.waitForFunction(() => document.querySelector(window.isOld ? "dialog" : "main"));
    // If it has not asked, the next check finds any work that it lost.
    if (await tab.page.isVisible("dialog")) await tab.push("Close");
  }

  fail(tab) {
    return setFaults(tab, ...this.pick(FAULTS));
  }

  disconnect = disconnect;
}

class Tab extends Author {
  async play(path) {
    await this.go("menu", ".picker");
    await this.openFile(path);
    await this.page.waitForSelector(".game");
  }
}

const ACTIONS =
  "play play play finish edit edit edit reload export import update fail fail fail disconnect".split(" ");

for (const seed of SEEDS) {
  test(`nothing is lost unwarned in ${STEPS} random steps, from seed ${seed}`, async (t) => {
    const first = await openApp(t, "menu", {
      ...LAPTOP,
      prepare: withFailingStorage,
      serviceWorkers: "allow",
    });
    t.after(() => (site.change = (_name, contents) => contents));
    await first.page.waitForFunction(() => navigator.serviceWorker.controller);
    const tabs = [first, await openTab(first.page.context(), "menu")].map(({ page }) => new Tab(page));
    const trial = new Trial(tabs, randomFrom(seed * 7919));

    const story = [];
    for (; trial.number < STEPS; trial.number += 1) {
      const [tab, action] = [trial.pick(tabs), trial.pick(ACTIONS)];
      story.push(`${action}:${tabs.indexOf(tab)}`);
      try {
        const work = await trial[action](tab);
        if (work) trial.unsaved.get(tab).push(work);
        await trial.check();
      } catch (cause) {
        throw new Error(`after ${story.join(" ")}: ${cause.message}`, { cause });
      }
    }

    // Once storage works again, all that the tabs still hold is saved, and a new tab can reach it.
    await setFaults(tabs[0]);
    for (const { page } of tabs) await page.waitForSelector(WARNING, { state: "hidden" });
    await trial.check();
    assert.deepEqual([...trial.unsaved.values()], [[], []]);
    assert.ok(trial.safe.length > STEPS / 5);
    const later = new Tab((await openTab(first.page.context(), "menu")).page);
    trial.unsaved.set(later, []);
    await trial.export(later);
    assert.match(await later.page.textContent(".report"), /^Exported as [\w-]+\.json\.$/);
  });
}
