// New versions of the app, no connection, and old or foreign browsers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { ANIMALS, openMaker } from "./author.js";
import { LAPTOP, openApp, openPage, openTab, site } from "./browser.js";
import { setFaults, withFailingStorage } from "./failing-storage.js";
import { PETS, read, run } from "./program.js";

const LINK = readFileSync("tests/web/link-v1.txt", "utf8").trim();

async function install(t, options) {
  const player = await openApp(t, "hunt", { serviceWorkers: "allow", ...options });
  await player.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  return player;
}

/** As a real one does, it has other names for its first script and the maker's, and the old files are gone. */
function deploy(t) {
  const renamed = /\b(index|maker)-[\w-]{8}(?=\.js)/g;
  site.fileFor = (name) => (name.match(renamed) ? "gone" : name.replace("-next.js", ".js"));
  site.change = (name, contents) =>
    /\.(js|html|json)$/.test(name)
      ? String(contents)
          .replace(renamed, "$&-next")
          .replace("<html", "<html data-release=next")
          .replace(/(url:"[^"]+",revision:)(null|"\w+")/g, '$1"next"')
      : contents;
  t.after(() => Object.assign(site, { fileFor: (name) => name, change: (_name, contents) => contents }));
}

const lookForUpdate = ({ page }) =>
  page.evaluate(async () => void (await navigator.serviceWorker.ready).update());

for (const serviceWorkers of ["allow", "block"]) {
  test(`the maker opens after a new version has replaced it, if service workers ${serviceWorkers}`, async (t) => {
    const player = await (serviceWorkers === "allow" ? install(t) : openApp(t, "hunt"));
    await player.tap("88");
    deploy(t);
    await player.page.evaluate(() => location.assign("#/make"));
    await player.page.waitForSelector("[data-release=next] .steps");
    await player.go("hunt");
    assert.match(await player.figures(), /^Moves 1/);
  });
}

test("Update works on a first visit, and asks first if moves are unsaved", async (t) => {
  const player = await install(t, { prepare: withFailingStorage });
  await setFaults(player, "local-full");
  await player.tap("88");
  deploy(t);
  await lookForUpdate(player);
  await player.push("Update");
  await player.page.getByRole("dialog").getByRole("button", { name: "Export" }).click();
  const [download] = await Promise.all([
    player.page.waitForEvent("download"),
    player.push("Export everything"),
  ]);
  assert.deepEqual(JSON.parse(readFileSync(await download.path())).games[0].save.moves, ["dig 88"]);

  await setFaults(player);
  await player.push("Update");
  await player.page.waitForSelector("[data-release=next] main");
  await player.go("hunt");
  assert.match(await player.figures(), /^Moves 1/);
});

test("Update finishes though another tab's requests wake the old service worker as it stops", async (t) => {
  const player = await install(t);
  const other = await openTab(player.page.context(), "menu");
  deploy(t);
  await lookForUpdate(player);
  await player.page.waitForSelector("text=A new version is ready");
  await other.page.evaluate(() => void (window.asking = setInterval(() => fetch("icon.svg"), 10)));
  await player.push("Update");
  await other.page.waitForTimeout(2000);
  await other.page.evaluate(() => clearInterval(window.asking));
  await player.page.waitForSelector("[data-release=next] main", { timeout: 20_000 });
});

test("offline, what was never fetched says so in a plain sentence", async (t) => {
  const player = await install(t);
  await player.page.context().setOffline(true);
  await player.go("make", "text=reload when you are online");
  await player.go("licences", "text=only when you are online");
  await player.page.context().setOffline(false);
  await player.go("menu", ".daily");
  await player.follow("Licences");
  await player.page.waitForSelector("text=Permission is hereby granted");
});

test("links and pages work without gzip or a segmenter of the browser's own", async (t) => {
  const prepare = () => {
    for (const name of ["CompressionStream", "DecompressionStream"]) delete window[name];
    delete Intl.Segmenter;
  };
  for (const player of [await openApp(t, LINK, { prepare }), await openPage(t, PETS, "hunt", { prepare })]) {
    await player.tap("33");
    await player.type("café\n");
    assert.equal(await player.square("14").textContent(), "É");
  }
});

test("a browser that is too old is told so, and which would do", async (t) => {
  const { page } = await openApp(t, "menu");
  site.change = (name, contents) =>
    name === "index.html" ? String(contents).replace(" 'wasm-unsafe-eval'", "") : contents;
  t.after(() => (site.change = (_name, contents) => contents));
  await page.reload({ waitUntil: "networkidle" });
  assert.match(await page.innerText("body"), /^This browser is too old.*iOS 16/);
});

test("Ctrl-Z undoes in a Russian layout", async (t) => {
  const player = await openPage(t, PETS, "solve");
  await player.type("c");
  await player.page.dispatchEvent("body", "keydown", { key: "я", code: "KeyZ", ctrlKey: true });
  assert.equal(await player.square("11").textContent(), "");
});

test("a sheet is printed within its tap, and on one page where the browser keeps its own paper", async (t) => {
  const prepare = () => void (window.print = () => (window.printedIn = window.event?.type));
  const author = await openMaker(t, { ...LAPTOP, prepare });
  await author.paste(ANIMALS);
  await author.grid();
  await author.step("Print");
  await author.page.waitForSelector(".preview[aria-busy=false] img");
  await author.page.waitForLoadState("networkidle");
  await author.page.locator(".preview img").evaluate((image) => image.decode());
  await author.page.click(".step-bar .main");
  assert.equal(await author.page.evaluate(() => window.printedIn), "click");

  await author.page.locator(".printed-pages").evaluate((pages) => (pages.style.page = "auto"));
  const margin = { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" };
  const printed = await author.page.pdf({ format: "Letter", margin });
  assert.equal(printed.toString("latin1").match(/\/Type \/Page\b/g).length, 1);
});

test("a link with a flood of italics or notes still shows its board, and the start of each text", async (t) => {
  run(["convert", PETS, "flood.ipuz"]);
  const puzzle = JSON.parse(read("flood.ipuz").replace("Sly one", `${"<i>a</i> ".repeat(70_000)}end`));
  const text = JSON.stringify({ ...puzzle, notes: "a\n".repeat(130_000) });
  const data = gzipSync(text).toString("base64url");
  const player = await openApp(t, `puzzle/1/solve/${data.length}/${data}`);
  assert.equal((await player.mask()).length, 3);
  assert.match(await player.page.textContent(".lists"), /a a ?…/);
  for (const name of ["More", "Notes"]) await player.push(name);
  assert.ok((await player.page.textContent("dialog")).includes("a\na\na"));
});
