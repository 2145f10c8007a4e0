// Bare words become a lesson: clues that are written for them, a secret message, and a booklet.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { test } from "node:test";

import { ANIMALS, fileOfProgram, listFile, openMaker } from "./author.js";
import { PHONE, Player, openApp, profile, site } from "./browser.js";
import { answersOf, pathOf, run } from "./program.js";

const CELLS = "nucleus\nmembrane\nvacuole\norganelle\nchromosome\nxqzt\ngene: My own clue\n";
const PETS = "cat\ntree\negg\napple\ntable\n";

const clueOn = (author, line) => author.field(`Clue on line ${line}`).inputValue();
const marked = (author) => author.page.locator(".cell.suggested").count();

async function writeClues(author, kind) {
  await author.push("Write the clues");
  await author.hit(author.page.getByRole("button", { name: kind }));
  await author.sees(/to read through/);
}

test("definitions suit their list, stay marked until accepted, and work offline once fetched", async (t) => {
  const author = await openMaker(t, { ...PHONE, serviceWorkers: "allow" });
  await author.page.waitForFunction(() => navigator.serviceWorker.controller);
  await author.paste(CELLS);
  await author.grid();
  await writeClues(author, "Definitions");
  assert.equal(await clueOn(author, 1), "Part of a cell that holds its DNA");
  assert.equal(await clueOn(author, 7), "My own clue");
  await author.sees("No clue for xqzt.");
  await author.assertAccessible();

  await author.push("Accept the clue for membrane");
  await author.field("Clue on line 3").fill("A bubble");
  await author.page.waitForFunction(async () => {
    const kept = await (await caches.open("crosshunt-maker")).keys();
    return kept.some(({ url }) => url.includes("print_bg"));
  });
  await author.page.context().setOffline(true);
  await author.reload();
  await author.sees("3 clues to read through.");
  await author.push("Other clues for nucleus");
  await author.hit(author.page.getByRole("button", { name: /Part of the cell containing/ }));
  await author.sees("2 clues to read through.");
  assert.match(await clueOn(author, 1), /^Part of the cell containing/);
});

test("the author's own clue comes first, and without WordNet the built-in ones serve", async (t) => {
  const author = await openMaker(t);
  await author.page.context().route(/clue-data/, (route) => route.abort());
  await author.paste("dog: Our class mascot\ngoat: It eats anything\n");
  await author.grid();
  await author.go("make", "textarea.list");
  await author.paste("dog\ncat\nzymase\n");
  await writeClues(author, "Definitions");
  assert.deepEqual(
    [await clueOn(author, 1), await clueOn(author, 2)],
    ["Our class mascot", "Pet that purrs"],
  );
  await author.sees(/could not be fetched/);

  await writeClues(author, "Jumbled");
  await author.sees("3 clues to read through.");
  assert.deepEqual([...(await clueOn(author, 3))].sort(), [..."aemsyz"]);
  await author.push("Accept all");
  assert.equal(await marked(author), 0);

  // A clue that was written for one word does not stay with another, and the kind can still be changed.
  await author.field("Word on line 2").fill("cow");
  assert.equal(await clueOn(author, 2), "");
  await author.push("Write the clues");
  await author.push("Missing letters: b__ge");
  await author.push("Change it");
  await author.sees("3 clues to read through.");
  assert.match(await clueOn(author, 2), /^c(_w|o_)$/);
});

test("pictures print as the program prints them, and one is picked by searching", async (t) => {
  const author = await openMaker(t, PHONE);
  await author.paste(PETS);
  await writeClues(author, "Pictures");
  await author.push("Other clues for table");
  await author.field("Search for a picture").fill("chair");
  await author.push("chair");
  assert.equal(await clueOn(author, 5), "🪑");
  await author.step("Print");
  const list = listFile(PETS.replace("table", "table: 🪑"));
  for (const [label, name] of Object.entries({ PDF: "pictures.pdf", Word: "pictures.docx" })) {
    const expected = fileOfProgram(list, name, "--clues", "pictures");
    assert.ok(readFileSync(await author.download(label)).equals(expected), label);
  }

  await author.step("Share");
  const pupil = new Player(await (await profile(t, PHONE, site.address)).newPage());
  await pupil.page.goto(await author.link());
  await pupil.playAs();
  assert.ok((await pupil.page.locator(".current .picture-clue").boundingBox()).height >= 40);
});

test("a message fills its boxes as the grid is solved, and is nowhere in the page before", async (t) => {
  const author = await openMaker(t);
  await author.paste(ANIMALS);
  await author.step("Print");
  await author.unfold("More choices");
  await author.page.getByLabel("Secret message").fill("Great work");
  await author.sees(/no W or K/);
  const answers = answersOf(await author.download("For crossword apps (.ipuz)"));
  const page = await author.download("A page to play offline (.html)");
  await author.step("Share");

  for (const address of [await author.link(), `file://${page}`]) {
    const pupil = new Player(await (await profile(t, PHONE, address.split("#")[0])).newPage());
    await pupil.page.goto(address);
    await pupil.playAs();
    await pupil.page.waitForSelector(".secret");
    assert.doesNotMatch(await pupil.page.innerHTML("main"), /great/i);
    assert.equal(await pupil.page.textContent(".secret p"), "WK");
    await pupil.assertAccessible();
    for (const { answer, squares } of answers.entries) {
      for (const [index, square] of squares.entries()) {
        if (await pupil.square(square).textContent()) continue;
        await pupil.tap(square);
        await pupil.type(answer[index]);
      }
    }
    await pupil.ending();
    assert.equal(await pupil.page.textContent(".secret p"), "GREATWORK");
    await pupil.assertInView(".secret p");
  }
});

test("ticked drafts become the program's booklet, in the order of ticking", async (t) => {
  const author = await openMaker(t, PHONE);
  const lists = [ANIMALS, "Trees\n\noak: It has acorns\nash: It has keys\nholly: It prickles\n"];
  for (const list of lists) {
    await author.go("make", "textarea.list");
    await author.paste(list);
    await author.grid();
  }
  await author.go("puzzles", ".drafts");
  await author.push("Print several as a booklet");
  for (const name of [/Animals/, /Trees/]) await author.page.getByRole("checkbox", { name }).check();
  await author.assertAccessible();
  run(["booklet", ...lists.map(listFile), "-o", "book.pdf"]);
  for (const [label, name] of Object.entries({ Booklet: "book.pdf", "Its keys": "book-key.pdf" })) {
    const [download] = await Promise.all([author.page.waitForEvent("download"), author.push(label)]);
    assert.ok(readFileSync(await download.path()).equals(readFileSync(pathOf(name))), label);
  }
});

test("a player fetches nothing for clues, and the definitions are at most 3 MB", async (t) => {
  const before = site.sent.length;
  const { page } = await openApp(t, "", { serviceWorkers: "allow" });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const sent = JSON.stringify(site.sent.slice(before));
  assert.match(sent, /wasm_play/);
  assert.doesNotMatch(sent, /clue-data|clue-worker|wasm_clues/);
  const name = readdirSync("web/dist/assets").find((name) => name.startsWith("clue-data-definitions"));
  assert.ok(statSync(`web/dist/assets/${name}`).size <= 3_000_000);
});
