// The app's saved games and links: other tabs, damage, blocked storage, export and import.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { PHONE, TODAY, blockStorage, openApp, openTab, site } from "./browser.js";
import { FEATURES, PETS, pathOf, read, run, write } from "./program.js";

const HUNT = `crosshunt/playing/daily-${TODAY}`;
const stored = ({ page }, key) => page.evaluate((key) => localStorage.getItem(key), key);
const store = ({ page }, key, text) =>
  page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);

async function exportFrom(player) {
  await player.go("saves", ".form");
  const [download] = await Promise.all([
    player.page.waitForEvent("download"),
    player.push("Export everything"),
  ]);
  return write("exported.json", readFileSync(await download.path()));
}

async function importTo(player, path) {
  await player.go("saves", ".form");
  await player.page.setInputFiles("input[type=file]", path);
  return player.page.locator(".report p").first().textContent();
}

test("two tabs follow one another, and one that has missed a move overwrites nothing", async (t) => {
  const first = await openApp(t, "hunt");
  const second = await openTab(first.page.context(), "hunt");
  await first.tap("11");
  await second.page.waitForSelector(".figures :text-is('1')");
  await second.tap("22");
  await first.page.waitForSelector(".figures :text-is('2')");

  // A tab hears nothing of its own changes, so this one is as if it had been asleep.
  const save = JSON.parse(await stored(first, HUNT));
  await store(first, HUNT, JSON.stringify({ ...save, moves: [...save.moves, "dig 33"] }));
  await first.tap("44");
  assert.equal(await first.message(), "This game has moved on in another tab.");
  await first.tap("44");
  assert.deepEqual(JSON.parse(await stored(first, HUNT)).moves, ["dig 11", "dig 22", "dig 33", "dig 44"]);
});

test("a game that is finished in one tab ends in the other, and counts once", async (t) => {
  const first = await openApp(t, "menu");
  await first.openFile(PETS);
  const second = await openTab(first.page.context(), new URL(first.page.url()).hash.slice(2));
  await first.type("cafe\nfox");
  await second.page.waitForSelector(".ending h2");
  await first.go("menu", ".daily");
  await second.go("statistics", ".totals");
  assert.match(await second.page.textContent(".small-print"), /finished 1 game in all/);
  // It has moved on to the larger storage, where a new visit finds it.
  await first.page.waitForFunction(
    () => !Object.keys(localStorage).some((key) => /playing|finished/.test(key)),
  );
  await first.page.goBack();
  await first.reload();
  assert.match(await first.ending(), /^Solved/);
});

test("a damaged save is set aside whole and saving goes on, but a newer version's is left alone", async (t) => {
  const player = await openApp(t, "hunt", PHONE);
  await store(player, HUNT, '{"version":1,"rul');
  await player.reload();
  await player.page.waitForSelector("text=set aside");
  await player.assertInView(".notice");
  await player.tap("11");
  await player.tap("11");
  assert.deepEqual(JSON.parse(await stored(player, HUNT)).moves, ["dig 11"]);
  await player.push("See");
  const [download] = await Promise.all([
    player.page.waitForEvent("download"),
    player.push(`Download daily-${TODAY}`),
  ]);
  assert.equal(readFileSync(await download.path(), "utf8"), '{"version":1,"rul');

  await store(player, HUNT, '{"version":3}');
  await player.go("hunt", ".problem");
  assert.match(await player.page.textContent(".problem"), /newer version/);
  assert.equal(await stored(player, HUNT), '{"version":3}');
});

test("blocked or full storage is said in view, and the game can still be played and exported", async (t) => {
  const fillStorage = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  };
  for (const prepare of [blockStorage, fillStorage]) {
    const player = await openApp(t, "hunt", { ...PHONE, prepare });
    await player.tap("11");
    await player.tap("11");
    await player.page.waitForSelector("text=not being saved");
    await player.assertInView(".notice");
    await exportFrom(player);
    assert.deepEqual(JSON.parse(read("exported.json")).games[0].save.moves, ["dig 11"]);
  }
});

test("a game goes from the app to the terminal and back, and carries on in each", async (t) => {
  const player = await openApp(t, "menu");
  await player.openFile(PETS);
  await player.type("ca");
  assert.equal(run(["import", await exportFrom(player)]), "Imported 1 game.\n");
  const states = run(["resume", "--json"], "write 13 F").trim().split("\n");
  assert.equal(JSON.parse(states.at(-1)).mask[0], "CAF.");
  run(["play", FEATURES, "--rules", "classic", "--save", "--moves", "11"]);
  run(["export", "games.json"]);

  const games = pathOf("games.json");
  assert.equal(await importTo(player, games), "Imported 2 games.");
  assert.equal(await importTo(player, games), "Imported 0 games; 2 already here.");
  assert.match(
    await importTo(player, write("any.json", '{"a": 1}')),
    /^Cannot import any\.json: it is not a file of Crosshunt games\.$/,
  );
  await player.go("menu", ".daily");
  await player.follow("Crossword Pets");
  await player.page.waitForSelector(".game");
  assert.equal((await player.mask())[0], "CAF.");
});

test("of two games of one puzzle, starting again clears only the one that is open", async (t) => {
  const player = await openApp(t, "menu");
  await player.openFile(PETS);
  await player.type("ca");
  run(["play", PETS, "--save", "--moves", "write 33 X"], "", "other");
  run(["export", "other.json"], "", "other");
  await importTo(player, pathOf("other.json"));
  await player.go("menu", ".daily");
  await player.follow("Pets · 1 move");
  for (const name of ["More", "Start again", "Clear it"]) await player.push(name);
  await player.go("menu", ".daily");
  assert.deepEqual(await player.page.getByText("Pets ·").allTextContents(), [
    "Pets · 0 moves",
    "Pets · 2 moves",
  ]);
});

test("years of games are imported, though they are more than local storage holds", async (t) => {
  run(
    [
      "play",
      write("long.xd", read("pets.xd").replace("Sly one", "Sly ".repeat(5000))),
      "--save",
      "--moves",
      "reveal grid",
    ],
    "",
    "years",
  );
  run(["export", "years.json"], "", "years");
  const [{ save }] = JSON.parse(read("years.json")).games;
  const games = Array.from({ length: 400 }, (_, index) => ({ name: `solve-${index}`, save }));
  const player = await openApp(t, "menu");
  assert.equal(
    await importTo(player, write("years.json", JSON.stringify({ crosshunt_export: 1, games }))),
    "Imported 400 games.",
  );
  await player.page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes("finished")));
  const later = await openTab(player.page.context(), "statistics");
  assert.match(await later.page.textContent(".small-print"), /400 games/);
  assert.equal(await player.page.locator(".notice").count(), 0);
});

async function linkTo(player) {
  for (const name of ["More", "Send this puzzle"]) await player.push(name);
  return (await player.page.inputValue("dialog textarea")).replace(`${site.address}#/`, "");
}

test("a link carries a puzzle and its rules to another browser, without its moves, and its text stays text", async (t) => {
  const [title, clue] = ["<img src=x onerror=alert(1)>", "</script><b>bold</b> &amp;"];
  run(["make", "--title", title, "-o", "text.ipuz"], `#html:false\ntiger\t${clue}\nzebra\tStriped`);
  const sender = await openApp(t, "menu");
  await sender.openFile(pathOf("text.ipuz"));
  await sender.type("x");
  const receiver = await openApp(t, `${await linkTo(sender)}.`);
  assert.doesNotMatch((await receiver.mask()).join(), /X/);
  assert.equal(await receiver.page.textContent("h1 small"), title);
  assert.ok((await receiver.page.textContent(".lists")).includes(clue));

  await sender.go("hunt");
  await receiver.go(await linkTo(sender));
  assert.equal(await receiver.figures(), await sender.figures());
});

// This link is never changed. A new version of the format adds its own.
const VERSION_1 = readFileSync("tests/web/link-v1.txt", "utf8").trim();

test("a link of version 1 always opens", async (t) => {
  const player = await openApp(t, VERSION_1);
  await player.tap("33");
  await player.type("cafe\n");
  assert.deepEqual(
    [await player.mask(), await player.page.textContent("h1")],
    [["CAFÉ", "..O.", "..X."], "Hunt Pets"],
  );
});

test("a link of version 1 with a teacher's settings always opens with them", async (t) => {
  const { page } = await openApp(t, readFileSync("tests/web/link-handout-v1.txt", "utf8").trim());
  const french = JSON.parse(readFileSync("crates/files/languages/fr.json", "utf8")).page;
  await page.getByRole("button", { name: french.Check }).waitFor();
  assert.equal(await page.getByRole("button", { name: french.Reveal }).count(), 0);
  assert.equal(await page.locator(".instructions").innerText(), "By Friday");
  assert.match(await page.locator(".panel").innerText(), /café/i);
});

test("a link that is cut off, damaged, too large or too new says so", async (t) => {
  const linkOf = (packed) =>
    `puzzle/1/solve/${packed.toString("base64url").length}/${packed.toString("base64url")}`;
  const bomb = gzipSync(Buffer.alloc(60 * 2 ** 20, " "));
  const lyingBomb = Buffer.concat([bomb.subarray(0, -4), Buffer.from([9, 0, 0, 0])]);
  const player = await openApp(t, "menu");
  for (const [fragment, reason] of [
    ...[4, 7, 11, 16, 60, VERSION_1.length - 1].map((length) => [VERSION_1.slice(0, length), /cut off/]),
    [`${VERSION_1.slice(0, 80)}AAAA${VERSION_1.slice(84)}`, /damaged/],
    [linkOf(bomb), /larger than any puzzle/],
    [linkOf(lyingBomb), /larger than any puzzle/],
    ["puzzle/1/solve/100001/AAAA", /larger than any puzzle/],
    [linkOf(gzipSync("[]")), /ipuz|crossword/],
    [VERSION_1.replace("/hunt/", "/sweep/"), /No rules are called "sweep"/],
    [VERSION_1.replace("/1/", "/3/"), /newer version/],
  ]) {
    await player.go(fragment, ".problem");
    assert.match(await player.page.textContent(".problem"), reason, fragment.slice(0, 40));
  }
});
