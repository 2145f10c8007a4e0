// The app, played: every rule set to its end by touch and by keys, offline, over a reload and over midnight.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { ABOVE_KEYBOARD, LAPTOP, PHONE, TODAY, openApp, site } from "./browser.js";
import { FEATURES, answersOf, answersOfDaily, pathOf, run, write } from "./program.js";

const COUNTS = ".count:not(.corner)";

/** The answers to the game that was saved last. */
async function answersInPlay({ page }) {
  const save = await page.evaluate(
    () => localStorage[`crosshunt/playing/${localStorage["crosshunt/order"].split(" ")[0]}`],
  );
  return answersOf(write("playing.ipuz", JSON.stringify(JSON.parse(save).puzzle)));
}

async function dig(player, coord) {
  if (player.hasTouch) {
    await player.tap(coord);
    await player.push(`Dig ${coord}`);
  } else {
    await player.walkTo(coord);
    await player.press("Enter");
  }
}

async function place(player, { answer, squares }) {
  if (!player.hasTouch) return player.placeByKeys(answer, squares);
  await player.page.getByLabel("Answer").tap();
  await player.type(answer);
  // Each tap on its first square gives the word's next place there, unless it can cross a letter in another way.
  for (let taps = 0; taps < 6 && !(await player.isDraftOn(squares)); taps += 1) await player.tap(squares[0]);
  await player.push("Place");
}

// For each rule set: how to open a game and learn its answers, how to find one word, and what must be in view.
const GAMES = {
  deduce: {
    async open(player) {
      await player.push("Skip");
      await player.page.waitForSelector("h1:has-text('Deduce')");
      return answersOfDaily("deduce", TODAY);
    },
    find: place,
    inView: `${COUNTS}, .clues [aria-current=true], .row`,
    ending: /^Solved in \d+:\d\d\. A perfect game!$/,
  },
  hunt: {
    async open(player) {
      await player.go("hunt");
      return answersOfDaily("hunt", TODAY);
    },
    async find(player, { answer, clue, squares }) {
      const offers = await player.page.locator(".offers li").allTextContents();
      if (!offers.some((offer) => offer.startsWith(clue))) return dig(player, squares[0]);
      await player.assertInView(".offers li:first-child");
      await player.type(answer);
      await (player.hasTouch ? player.push("Name") : player.press("Enter"));
    },
    inView: `${COUNTS}, .row`,
    ending: /^Finished! Par is \d+, so that is \d+ under par\./,
  },
  classic: {
    async open(player) {
      await player.go("new/classic", "form");
      await player.page.getByLabel("Rows").selectOption("10");
      await player.page.getByLabel("Columns").selectOption("12");
      await player.push("Play");
      await player.page.waitForSelector('[data-square="AC"]');
      return answersInPlay(player);
    },
    find: (player, { squares }) => dig(player, squares[0]),
    inView: "[data-square], .row",
    ending: /^Finished! Score: \d+\. Moves: \d+\. Misses: 0\.$/,
  },
  solve: {
    async open(player) {
      run([
        "make",
        "--theme",
        "food",
        "--count",
        "8",
        "--seed",
        "1",
        "--effort",
        "0.05",
        "-o",
        "food.puz",
        "--force",
      ]);
      await player.openFile(pathOf("food.puz"));
      return answersOf("food.puz");
    },
    async find(player, { answer, number, direction }) {
      const isCurrent = async () =>
        new RegExp(`^${number} ${direction}`, "i").test(await player.page.textContent(".current"));
      if (player.hasTouch)
        await player.page
          .getByRole("button", { name: new RegExp(`^${number} `) })
          .nth(direction === "down" ? -1 : 0)
          .tap();
      else for (let steps = 0; steps < 10 && !(await isCurrent()); steps += 1) await player.press("Enter");
      await player.type(answer);
    },
    inView: ".current, .box.here",
    ending: /^Solved in \d+:\d\d, with nothing revealed\.$/,
  },
};

async function playToEnd(player, { find, inView, ending }, { entries }, halfway = async () => {}) {
  for (const [index, entry] of entries.entries()) {
    if (index === Math.floor(entries.length / 2)) await halfway();
    if ((await player.ending()) || (await player.shows(entry.squares))) continue;
    await player.assertInView(inView);
    await find(player, entry);
  }
  assert.match(await player.ending(), ending);
  await player.assertInView(".ending");
}

const setTime = (player, time) => player.page.context().clock.setFixedTime(time);

async function waitUntilKeptForOffline({ page }) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

for (const [manner, options] of Object.entries({ touch: PHONE, keyboard: LAPTOP })) {
  test(`every rule set is played to its end by ${manner}: offline after one visit, and over a reload`, async (t) => {
    const player = await openApp(t, "", { ...options, serviceWorkers: "allow" });
    await waitUntilKeptForOffline(player);
    await player.page.context().setOffline(true);
    site.sent.length = 0;

    for (const game of Object.values(GAMES)) {
      await playToEnd(player, game, await game.open(player), async () => {
        const before = [await player.mask(), await player.figures()];
        await player.reload();
        assert.deepEqual([await player.mask(), await player.figures()], before);
      });
      await player.reload();
      assert.match(await player.ending(), game.ending);
    }
    await player.go("statistics", ".totals");
    assert.deepEqual(await player.page.locator(".totals dd").allTextContents(), Array(6).fill("1"));
    assert.match(await player.page.textContent(".small-print"), /finished 4 games/);
    assert.deepEqual(
      site.sent.filter(({ name }) => name !== "sw.js"),
      [],
    );
  });

  for (const rules of ["deduce", "hunt"]) {
    test(`a ${rules} by ${manner} goes on over midnight and a reload, and then the new day's is offered`, async (t) => {
      const player = await openApp(t, "", options);
      await playToEnd(player, GAMES[rules], await GAMES[rules].open(player), async () => {
        await setTime(player, "2027-03-02T00:00:01Z");
        await player.page.waitForSelector("text=A new daily is out");
        await player.reload();
        await player.push("Dismiss");
        assert.match(await player.page.textContent("h1"), /Mon 1 Mar/);
      });
      await player.reload();
      assert.match(await player.page.textContent("h1"), /Tue 2 Mar/);
      await playToEnd(player, GAMES[rules], answersOfDaily(rules, "2027-03-02"));

      // Monday's was finished in the sitting that began on Monday.
      await player.push("Statistics");
      const totals = player.page.getByRole("region", { name: rules }).locator(".totals dd");
      await totals.first().waitFor();
      assert.deepEqual(await totals.allTextContents(), ["2", "2", "2"]);
    });
  }
}

test("the app opens on the guide, which teaches by its own words, and only once", async (t) => {
  const player = await openApp(t, "", PHONE);
  assert.equal(await player.message(), "Type HEN, tap the H, and then Place.");
  await player.assertInView(`${COUNTS}, .advice, .message, .row, .clues [aria-current=true]`);
  await player.reload();
  for (const [word, coord, button] of [
    ["hen", "22", "Place"],
    ["tiger", "26", "Pencil it in"],
    ["", "46", "Place"],
    ["star", "66", "Place"],
    ["sun", "63", "Place"],
  ]) {
    await player.type(word);
    await player.tap(coord);
    await player.push(button);
  }
  assert.match(await player.ending(), /A perfect game/);
  await player.push("Now play for real");
  await player.page.waitForSelector("h1:has-text('Mon 1 Mar')");
  await player.page.goto("about:blank");
  await player.page.goto(site.address);
  await player.page.waitForSelector("h1:has-text('Mon 1 Mar')");
});

test("a hint is confirmed on touch, and shows with the counts and the clue; and so does a draft above the keyboard", async (t) => {
  const player = await openApp(t, "", PHONE);
  await GAMES.deduce.open(player);
  await player.push("Hint");
  assert.equal(await player.figures(), "Slips 0 Helps 0");
  await player.push("Show a hint");
  assert.equal(await player.figures(), "Slips 0 Helps 1");
  await player.assertInView(`.advice, .hinted, ${GAMES.deduce.inView}`);

  await player.page.getByLabel("Answer").fill("abc");
  await player.tap("A1");
  await player.page.setViewportSize(ABOVE_KEYBOARD);
  await player.page.waitForSelector(".short");
  await player.assertInView(
    '[data-square="A1"], .counts .count:not(.corner), .message, .row, .clues [aria-current=true]',
  );
});

test("a finished daily is shared with no word in it, and shows in the menu and the calendar", async (t) => {
  const player = await openApp(t, "", { permissions: ["clipboard-read", "clipboard-write"] });
  const answers = await GAMES.deduce.open(player);
  await playToEnd(player, GAMES.deduce, answers);
  await player.push("Share");
  await player.push("Copy");
  await player.page.waitForSelector("text=Copied.");
  const [first, result, symbols, address] = (
    await player.page.evaluate(() => navigator.clipboard.readText())
  ).split("\n");
  assert.deepEqual(
    [first, symbols, address],
    [`Crosshunt Deduce ${TODAY} (edition 1)`, "⭐".repeat(5), site.address],
  );
  assert.match(result, /^\d+:\d\d, perfect$/);

  await player.go("menu", ".daily");
  assert.deepEqual(await player.page.locator(".call").allTextContents(), ["Finished ✓", "Play"]);
  await player.follow("Past dailies");
  await player.page.getByRole("link", { name: "Monday 1 March, finished" }).waitFor();
  assert.equal(await player.page.getByRole("link", { name: "2 March" }).count(), 0);
  await player.push("Earlier month");
  await player.follow("Saturday 27 February");
  await player.page.waitForSelector("h1:has-text('Sat 27 Feb · practice')");
  await player.go("deduce/2027-03-02", ".problem");
});

test("a new board has the theme, the level and the size that were asked for", async (t) => {
  const player = await openApp(t, "new");
  await player.page.getByLabel("Theme").selectOption("space");
  await player.push("1");
  await player.push("Play");
  await player.push("Skip");
  await player.page.waitForSelector("h1:has-text('Deduce')");
  assert.match(await player.page.textContent("h1"), /space/i);
  assert.equal((await answersInPlay(player)).entries.length, 6);

  await player.go("new/classic", "form");
  for (const side of ["Rows", "Columns"]) await player.page.getByLabel(side).selectOption("35");
  await player.push("Play");
  await player.page.waitForSelector('[data-square="ZZ"]');
});

test("a dropped file is solved with pencil, rebus, check, reveal, undo, notes and a timer that pauses", async (t) => {
  const player = await openApp(t, "menu");
  const { page } = player;
  const bytes = [...readFileSync(FEATURES)];
  await page.evaluate((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "features.ipuz"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, bytes);
  await page.waitForSelector(".game");
  const looksOf = async (coord) =>
    `${await player.square(coord).textContent()} ${await player.square(coord).getAttribute("class")}`;

  await player.press("Insert");
  await player.type("star\n");
  await player.push("Pencil");
  await player.type("x");
  assert.match(await looksOf("11"), /^STAR .*rebus/);
  assert.match(await looksOf("12"), /^X .*pencil/);
  for (const name of ["Check", "Check all"]) await player.push(name);
  assert.equal(await player.message(), "1 letter wrong, 1 right.");
  for (const name of ["Reveal", "Reveal letter"]) await player.push(name);
  assert.match(await looksOf("13"), /^\w .*revealed/);
  await player.press("Control+z");
  assert.match(await looksOf("13"), /^ /);

  for (const name of ["More", "Notes"]) await player.push(name);
  assert.match(await page.textContent("dialog"), /One square holds a whole word/);
  await player.press("Escape");

  await page.waitForSelector("[role=timer]:not(:text('0:00'))");
  for (const name of ["More", "Pause"]) await player.push(name);
  assert.equal(await player.square("11").isVisible(), false);
  const paused = await page.textContent("dialog p");
  await page.waitForTimeout(1300);
  assert.equal(paused, `The timer stands at ${await page.textContent("[role=timer]")}.`);
  await player.push("Carry on");
  await player.square("11").waitFor();
});

test("a file that cannot be read is refused by name, with the program's reason", async (t) => {
  const player = await openApp(t, "menu", PHONE);
  for (const [name, contents, reason] of [
    ["cut.ipuz", '{"version": "http://ipuz.org/v2", "ki', /^Cannot open cut\.ipuz: .*JSON is invalid/],
    [
      "huge.puz",
      Buffer.alloc(17 * 2 ** 20),
      /^Cannot open huge\.puz: it is larger than the limit of 16 MiB\.$/,
    ],
  ]) {
    await player.openFile(write(name, contents));
    assert.match(await player.page.textContent(".notice"), reason);
    await player.assertInView(".notice");
    await player.push("Dismiss");
  }
});

test("the app can be installed, and takes an update without losing a game", async (t) => {
  const player = await openApp(t, "hunt", { serviceWorkers: "allow" });
  await waitUntilKeptForOffline(player);
  await player.reload();
  const tools = await player.page.context().newCDPSession(player.page);
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  await player.tap("88");
  const before = [await player.mask(), await player.figures()];
  const changes = {
    "index.html": ["<html", "<html data-release=next"],
    "sw.js": ['"index.html",revision:"', "$&next"],
  };
  site.change = (name, contents) => (changes[name] ? String(contents).replace(...changes[name]) : contents);
  t.after(() => (site.change = (_name, contents) => contents));
  await player.page.evaluate(async () => void (await navigator.serviceWorker.getRegistration()).update());
  await player.push("Update");
  await player.page.waitForSelector("[data-release=next] .game");
  assert.deepEqual([await player.mask(), await player.figures()], before);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds no violation on any screen, in ${colorScheme}`, async (t) => {
    const player = await openApp(t, "", { ...PHONE, colorScheme, bypassCSP: true });
    await player.type("hen");
    await player.tap("22");
    await player.assertAccessible();
    await player.push("How to play");
    await player.assertAccessible();
    await player.push("Close");
    await playToEnd(player, GAMES.deduce, await GAMES.deduce.open(player), () => player.assertAccessible());
    await player.assertAccessible();
    await player.push("Share");
    await player.assertAccessible();

    await player.go("hunt");
    await dig(player, answersOfDaily("hunt", TODAY).entries[0].squares[0]);
    await player.assertAccessible();
    await player.openFile(FEATURES);
    await player.type("sx");
    for (const name of ["Check", "Check all", "Reveal", "Reveal letter"]) await player.push(name);
    await player.assertAccessible();
    for (const fragment of ["menu", "new", "past", "statistics", "games", "saves", "puzzle/1/so"]) {
      await player.go(fragment, ".card");
      await player.assertAccessible();
    }
  });
}
