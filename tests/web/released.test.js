// What each release left in a browser still opens, whole.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Author } from "./author.js";
import { openApp, site } from "./browser.js";

const RELEASE = "crates/cli/tests/data/released/0bd689a";
const fixture = (name) => readFileSync(`${RELEASE}/${name}`, "utf8").trim();
const LINK = fixture("browser/link.txt").replace(/^#?\/?/, "");

async function openWith(t, storage) {
  const origins = storage ? [{ ...storage, origin: new URL(site.address).origin }] : [];
  return new Author((await openApp(t, "menu", { storageState: { cookies: [], origins } })).page);
}

async function assertIsHomework({ page }) {
  await page.waitForSelector(".game");
  assert.deepEqual(await page.locator(".bank li").allTextContents(), [
    "horse",
    "ice cream",
    "otter",
    "tiger",
  ]);
  assert.deepEqual(await page.locator(".tools button:not(.icon)").allTextContents(), ["Check"]);
}

async function assertHasGameAndDrafts(user) {
  await user.go("puzzles", ".drafts");
  await user.follow("Week 4");
  assert.equal((await user.grid())[0], "...HORSE");
  await user.step("Share");
  assert.equal(await user.field("Let players reveal answers").isChecked(), false);
  await user.go("puzzles", ".drafts");
  await user.follow("5×5");
  await user.step("Clues");
  assert.equal(await user.field("Clue for 1A").inputValue(), "The first clue");

  await user.go("menu", ".rows");
  await user.follow("Week 4 · 2 moves");
  await user.page.waitForSelector(".game");
  assert.equal((await user.mask())[0], "###TI...");
}

test("its link opens with a word bank and without Reveal", async (t) => {
  await assertIsHomework(await openApp(t, LINK));
});

test("its browser's storage has the same game and drafts, and its link offers that game", async (t) => {
  const user = await openWith(t, JSON.parse(fixture("browser/storage.json")));
  await assertHasGameAndDrafts(user);
  await user.page.reload();
  await assertIsHomework(user);

  await user.go(LINK, ".who");
  await user.playAs();
  await user.push("Yes, carry on");
  await assertIsHomework(user);
  assert.equal((await user.mask())[0], "###TI...");
});

test("its exports are imported, from the app and from the program", async (t) => {
  const user = await openWith(t);
  const { games } = JSON.parse(fixture("export.json"));
  for (const [name, report] of [
    ["browser/export.json", "Imported 1 game. Added 2 of 2 puzzles"],
    ["export.json", `Imported ${games.length} games.`],
  ]) {
    await user.go("saves", ".form");
    await user.openFile(`${RELEASE}/${name}`);
    await user.sees(report);
    if (name.startsWith("browser")) await assertHasGameAndDrafts(user);
  }
});
