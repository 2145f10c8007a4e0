// Pupils who share a browser, and handouts that share their words: by a one-file page and by a link alike.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

import { PHONE, Player, blockStorage, profile, site } from "./browser.js";
import { pathOf, read, run, write } from "./program.js";

const PRACTICE = { title: "Week 7", clues: ["It purrs", "Black bird", "Plaything"], mayReveal: true };
const EMPTY = ["...", ".#.", ".#.", ".##"];
let files = 0;

function ipuzOf({ title, clues: [cat, crow, toy] }) {
  const xd = `Title: ${title}\n\n\nCAT\nR#O\nO#Y\nW##\n\n\nA1. ${cat}\nD1. ${crow}\nD2. ${toy}\n`;
  run(["convert", "-", "handed.ipuz", "--force"], xd);
  return {
    ...JSON.parse(read("handed.ipuz")),
    explanation: "All are &lt;b&gt;small&lt;/b&gt;",
    answer: "PETS",
  };
}

/** Each gives the address of a handout. */
const WAYS = {
  "a page"(handout, rules = "solve") {
    const path = pathOf(`handed-${(files += 1)}.html`);
    const flags = handout.mayReveal ? [] : ["--no-reveal"];
    run(["convert", write("handed.ipuz", JSON.stringify(ipuzOf(handout))), path, "--rules", rules, ...flags]);
    return pathToFileURL(path).href;
  },
  "a link"(handout, rules = "solve") {
    const text = JSON.stringify({
      ...ipuzOf(handout),
      "crosshunt:handout": { mayReveal: handout.mayReveal },
    });
    const data = gzipSync(text).toString("base64url");
    return `${site.address}#/puzzle/1/${rules}/${data.length}/${data}`;
  },
};

/** A browser that pupils share. Each visit is in a new tab. */
async function classroom(t, address, { prepare = () => {}, ...options } = {}) {
  const home = address.startsWith("file:") ? pathToFileURL(pathOf("")).href : site.address;
  const context = await profile(t, { serviceWorkers: "block", ...PHONE, ...options }, home);
  await context.addInitScript(prepare);
  return async (name, to = address) => {
    const pupil = new Player(await context.newPage(), true);
    await pupil.page.goto(to);
    await (name ? pupil.playAs(name) : pupil.page.waitForSelector(".who"));
    return pupil;
  };
}

async function maskOf(pupil) {
  await pupil.page.waitForSelector(".game");
  return pupil.mask();
}

async function startAgain(pupil) {
  // The app keeps the finished game, so it need not ask.
  const isPage = pupil.page.url().startsWith("file:");
  for (const name of isPage ? ["Start again", "Clear it"] : ["Play again"]) await pupil.push(name);
  await pupil.page.waitForSelector(".game:not(.done)");
}

for (const [way, handOut] of Object.entries(WAYS)) {
  test(`pupils who share ${way} each have their own work, and see nothing of another's`, async (t) => {
    const visit = await classroom(t, handOut(PRACTICE), { bypassCSP: true });
    const ana = await visit("Ana Díaz");
    await ana.type("ca");
    await ana.reload();
    assert.equal((await ana.mask())[0], "CA.");

    const ben = await visit();
    assert.doesNotMatch(await ben.page.innerText("body"), /Díaz/);
    await ben.assertInView(".who :is(input, button)");
    await ben.assertAccessible();
    await ben.playAs("<b>Ben</b>");
    assert.deepEqual(await ben.mask(), EMPTY);
    await ben.type("x");
    assert.match(await ben.page.innerText(".not-me"), /<b>Ben<\/b>/);

    await ben.page.tap(".not-me");
    await ben.page.waitForSelector(".who");
    await ben.playAs(" ana  DÍAZ");
    assert.equal((await ben.mask())[0], "CA.");
    assert.equal((await (await visit("<b>Ben</b>")).mask())[0], "X..");
  });

  test(`Back does not show the work of a pupil who has left ${way}`, async (t) => {
    const other = handOut({ ...PRACTICE, title: "Week 8" });
    const pupil = await (await classroom(t, handOut(PRACTICE)))("Ana");
    await pupil.type("ca");
    await pupil.page.goto(other);
    await pupil.page.waitForSelector(".who");
    await pupil.playAs("Ben");
    await pupil.page.goBack();
    await pupil.page.waitForSelector(".who");
    assert.equal(await pupil.page.locator(".game").count(), 0);
  });

  test(`with storage blocked, ${way} keeps each pupil's work while it is open`, async (t) => {
    const pupil = await (await classroom(t, handOut(PRACTICE), { prepare: blockStorage }))("Ana");
    await pupil.type("ca");
    for (const [name, row] of [
      ["Ben", "..."],
      ["Ana", "CA."],
    ]) {
      await pupil.page.tap(".not-me");
      await pupil.page.waitForSelector(".who");
      await pupil.playAs(name);
      assert.equal((await pupil.mask())[0], row);
    }
  });

  test(`a game that a guest has finished on ${way} is nobody else's to claim`, async (t) => {
    const visit = await classroom(t, handOut(PRACTICE));
    const guest = await visit();
    await guest.push("Play without a name");
    await maskOf(guest);
    await guest.type("cat\ncrow\ntoy");
    assert.match(await guest.ending(), /^Solved/);
    assert.deepEqual(await (await visit("Jo")).mask(), EMPTY);
  });

  test(`a deduce without reveal on ${way} cannot be dug up`, async (t) => {
    for (const mayReveal of [true, false]) {
      const pupil = await (await classroom(t, handOut({ ...PRACTICE, mayReveal }, "deduce")))("Ana");
      if (await pupil.page.isVisible("text=A lesson")) await pupil.push("Skip");
      await pupil.page.waitForSelector(".not-me");
      await pupil.push("More");
      assert.equal(await pupil.page.getByRole("button", { name: /^Dig/ }).count(), Number(mayReveal));
    }
  });

  test(`a guest's work on ${way} is offered, and is neither shown nor erased`, async (t) => {
    const visit = await classroom(t, handOut(PRACTICE));
    const guest = await visit();
    await guest.push("Play without a name");
    await maskOf(guest);
    await guest.type("ca");

    const other = await visit();
    for (const name of ["Play without a name", "No, start afresh"]) await other.push(name);
    assert.deepEqual(await other.page.locator(".who button").allTextContents(), ["Start"]);
    await other.playAs("Ben");
    await other.push("No, start afresh");
    assert.deepEqual(await maskOf(other), EMPTY);

    const ana = await visit("Ana");
    await ana.push("Yes, carry on");
    assert.equal((await maskOf(ana))[0], "CA.");
    assert.deepEqual(await (await visit("Cy")).mask(), EMPTY);
  });

  test(`progress on ${way} belongs to one handout, and outlasts mended clues`, async (t) => {
    const visit = await classroom(t, handOut(PRACTICE));
    await (await visit("Ana")).type("cat");
    for (const other of [
      { title: "Week 8: test" },
      { mayReveal: false },
      { clues: ["Pet", "Rook's cousin", "Doll"] },
    ]) {
      const pupil = await visit("Ana", handOut({ ...PRACTICE, ...other }));
      assert.deepEqual(await pupil.mask(), EMPTY);
      await pupil.type("z");
    }
    const mended = await visit("Ana", handOut({ ...PRACTICE, clues: ["It mews", "It caws", "Plaything"] }));
    assert.equal((await mended.mask())[0], "CAT");
    assert.match(await mended.page.textContent(".lists"), /It caws/);
  });

  test(`on ${way}, explanations come at the end, and what was revealed counts after starting again`, async (t) => {
    const visit = await classroom(t, handOut(PRACTICE));
    const pupil = await visit("Ana");
    assert.equal(await pupil.page.getByText("Explanations").count(), 0);
    await pupil.push("Reveal");
    await pupil.push("Reveal all");
    if (await pupil.page.isVisible("dialog .main")) await pupil.page.tap("dialog .main");
    await pupil.push("Explanations");
    assert.deepEqual(await pupil.page.locator("dialog dd").allTextContents(), [
      "PETS",
      "All are <b>small</b>",
    ]);
    await pupil.press("Escape");

    await startAgain(pupil);
    const later = await visit("Ana");
    await later.type("cat\ncrow\ntoy");
    assert.match(await later.ending(), /with 8 squares revealed\. This was attempt 2\.$/);
  });

  test(`a hunt on ${way} is not perfect at its second attempt`, async (t) => {
    const pupil = await (
      await classroom(t, handOut(PRACTICE, "hunt"), { isMobile: false, hasTouch: false })
    )("Ana");
    pupil.hasTouch = false;
    const finish = async () => {
      await pupil.tap("11");
      await pupil.type("toy\n");
    };
    await finish();
    assert.match(await pupil.ending(), /A perfect game!$/);
    await startAgain(pupil);
    await finish();
    assert.match(await pupil.ending(), /par\. This was attempt 2\. Those before it took 1 move\.$/);
  });
}

test("the menu shows a handout once, with nobody's name, and its settings survive an export", async (t) => {
  const link = WAYS["a link"]({ ...PRACTICE, mayReveal: false });
  const visit = await classroom(t, link);
  await (await visit("Ana")).type("ca");
  const ben = await visit("Ben");
  await ben.type("x");
  await ben.go("menu", ".rows");
  assert.deepEqual(await ben.page.getByText("Week 7").allTextContents(), ["Week 7"]);
  await ben.go("saves", ".form");
  const [download] = await Promise.all([ben.page.waitForEvent("download"), ben.push("Export everything")]);
  const exported = write("class.json", readFileSync(await download.path()));

  const atHome = await (await classroom(t, link))();
  await atHome.go("saves", ".form");
  await atHome.page.setInputFiles("input[type=file]", exported);
  await atHome.page.getByText("Imported 2 games").waitFor();
  await atHome.go("menu", ".rows");
  await atHome.follow("Week 7");
  await atHome.page.waitForSelector(".who");
  await atHome.playAs("Ana");
  assert.equal((await atHome.mask())[0], "CA.");
  assert.deepEqual(await atHome.page.locator(".tools button:not(.icon)").allTextContents(), ["Check"]);
});
