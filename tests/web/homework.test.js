// Homework from end to end: a class hands in by link and by page, and its teacher reads the results.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { strToU8, zipSync } from "fflate";
import jsQR from "jsqr";

import { findCodes } from "../../web/board/homework/code.js";
import { ANIMALS, listFile, openMaker } from "./author.js";
import { LAPTOP, PHONE, Player, TODAY, profile, site } from "./browser.js";
import { answersOf, pathOf, randomFrom, run, write } from "./program.js";

const HOMEWORK = "Homework: pupils hand in their results";
const WORDS = ["tiger", "otter", "horse", "sea lion", "zebra", "parrot"];
const MARKS = ["right", "right after a check", "revealed", "wrong", "empty"];
const ALL_RIGHT = Object.fromEntries(WORDS.map((word) => [word, "right"]));

class Pupil extends Player {
  /** Does each word so as to earn its mark. A mistake goes in a square that no other word has. */
  async earn(marks, { entries }) {
    const entryOf = (word) => entries.find(({ answer }) => answer === word.replace(" ", "").toUpperCase());
    const isOwn = (square) => entries.filter(({ squares }) => squares.includes(square)).length === 1;
    const choose = ({ clue }) => this.page.locator(".clues button", { hasText: clue }).click();
    for (const mark of ["wrong", "right after a check", "right", "revealed"]) {
      for (const entry of Object.keys(marks)
        .filter((word) => marks[word] === mark)
        .map(entryOf)) {
        const own = entry.squares.findLastIndex(isOwn);
        await choose(entry);
        if (mark === "revealed") await this.pushEach("Reveal", "Reveal word");
        else await this.type(mark === "right" ? entry.answer : [...entry.answer].with(own, "Q").join(""));
        if (mark !== "right after a check") continue;
        await choose(entry);
        await this.pushEach("Check", "Check word");
        await this.tap(entry.squares[own]);
        await this.type(entry.answer[own]);
      }
    }
  }

  async pushEach(...names) {
    for (const name of names) await this.push(name);
  }

  async handIn() {
    await this.page.locator("header").getByRole("button", { name: "Hand in" }).click();
    const line = await this.page.inputValue("dialog textarea");
    await this.push("Close");
    return line;
  }
}

/** A browser of its own, whose clock stands at this many minutes past noon. */
async function device(t, address, options = LAPTOP) {
  const home = address.startsWith("file:") ? pathToFileURL(pathOf("")).href : site.address;
  const context = await profile(t, { serviceWorkers: "block", ...options }, home);
  const setClock = (minutes) => context.clock.setFixedTime(Date.parse(`${TODAY}T12:00Z`) + 60_000 * minutes);
  await setClock(0);
  const open = async (name, to = address) => {
    const pupil = new Pupil(await context.newPage(), options.hasTouch);
    await pupil.page.goto(to);
    await (name ? pupil.playAs(name) : pupil.page.waitForSelector(".who"));
    return pupil;
  };
  return { open, setClock, close: () => context.close() };
}

async function setHomework(t, options) {
  const teacher = await openMaker(t, options);
  await teacher.paste(ANIMALS);
  await teacher.step("Share");
  await teacher.field(HOMEWORK).check();
  const link = await teacher.link();
  await teacher.step("Print");
  const page = pathToFileURL(await teacher.download("A page to play offline (.html)")).href;
  return { teacher, link, page, puzzle: answersOf(await teacher.download("For crossword apps (.ipuz)")) };
}

async function paste(teacher, text) {
  await teacher.paste(text, teacher.field("Paste what the class handed in"));
  await teacher.page.waitForSelector(".report:not(:empty)");
  return teacher.page.textContent(".report");
}

/** Each row by its headings, with a mark as its name. */
function tableOf({ page }) {
  return page.$$eval(".pupils-by-words tr", (rows) => {
    const cells = (row) =>
      [...row.children].slice(0, -1).map((cell) => cell.ariaLabel ?? cell.textContent.trim());
    const [headings, ...pupils] = rows.map(cells);
    return pupils.map((pupil) => Object.fromEntries(pupil.map((cell, index) => [headings[index], cell])));
  });
}

function rowsOfCsv(path) {
  const cells = (line) =>
    [...line.matchAll(/"((?:[^"]|"")*)"|(\d+)/g)].map(
      ([, text, number]) => number ?? text.replaceAll('""', '"'),
    );
  const text = readFileSync(path, "utf8");
  assert.ok(text.startsWith("\ufeff"));
  const [headings, ...rows] = text.slice(1).trimEnd().split("\r\n").map(cells);
  return rows.map((row) => Object.fromEntries(row.map((cell, index) => [headings[index], cell])));
}

const marksIn = (row) => Object.fromEntries(WORDS.map((word) => [word, row[word]]));
const resultIn = (line) => findCodes(line)[0].result;

test("28 pupils hand in by link and by page through one messy chat, and every cell is right", async (t) => {
  const { teacher, link, page, puzzle } = await setHomework(t);
  const random = randomFrom(2027);
  const odd = ["=1+1", 'Jo "JJ", Lee', "Zoë", "محمد", "さくら", "<b>Bo</b>"];
  const names = [...odd, ...Array.from({ length: 22 }, (_, index) => `Pupil ${index + 1}`)];
  // Each word is harder than the one before it in the list.
  const markOf = (index) => MARKS[random(6) < index ? 1 + random(4) : 0];
  const plans = names.map((_, pupil) =>
    Object.fromEntries(WORDS.map((word, index) => [word, pupil % 9 ? markOf(index) : "right"])),
  );

  const [lines, expected] = [[], new Map()];
  let browser;
  for (const [index, name] of names.entries()) {
    // Pupils 3 and 5 share the device of the one before, of which one has the page and one the link.
    const address = ([0, 1, 1, 1, 0, 0][index] ?? index % 2) ? page : link;
    if (![3, 5].includes(index)) {
      await browser?.close();
      browser = await device(t, address);
    }
    const pupil = await browser.open(name);
    const early = index % 7 === 2 ? [await pupil.handIn()] : [];
    await browser.setClock(1 + index);
    await pupil.earn(plans[index], puzzle);
    if (index % 5 === 0) await pupil.reload();
    const line = await pupil.handIn();
    assert.doesNotMatch(line, /tiger|otter|horse|lion|zebra|parrot/i);
    const isFinished = WORDS.every((word) => !["wrong", "empty"].includes(plans[index][word]));
    assert.ok(line.startsWith(`${name} · Animals · ${isFinished ? "Finished!" : "Not finished"}`), line);
    // The earlier code comes later in the chat.
    lines.push(line, ...early);
    const [, minutes, seconds] = line.match(/ · (\d):(\d\d) · /);
    expected.set(name, {
      Name: name,
      "Right unaided": String(WORDS.filter((word) => plans[index][word] === "right").length),
      ...plans[index],
      Time: `0:0${minutes}:${seconds}`,
      "Handed in": `${TODAY} 12:${String(1 + index).padStart(2, "0")}`,
    });
  }
  assert.deepEqual(new Set(plans.flatMap(Object.values)), new Set(MARKS));

  run(["make", listFile("cat: Pet\ntoy: Plaything"), "--homework", "-o", "other.html"]);
  const stranger = await (await device(t, pathToFileURL(pathOf("other.html")).href)).open("Sam");
  const dressings = [
    (line) => `[01/03/2027, 16:02] somebody: ${line}`,
    (line) => `here you go miss\n${line} thanks!!`,
    (line) => `> ${line.slice(0, -20)}\r\n> ${line.slice(-20)}`,
    (line) => `"3/1/2027 16:05","${line}"`,
    (line) => `**${line.toLowerCase()}**\n👍 2`,
  ];
  const chat = [
    `Max · Animals · ${lines[0].split(" ").at(-1).slice(0, -7)}`,
    await stranger.handIn(),
    "Cy · Animals · Finished! · 2:00",
    ...lines.map((line, index) => dressings[index % dressings.length](line)),
    `sending again ${lines[1]}`,
  ].join("\n");

  await teacher.step("Results");
  assert.equal(
    await paste(teacher, chat),
    "Added 28 codes. 5 more came twice, or before a later one. 3 could not be used:",
  );
  assert.deepEqual(await teacher.page.locator(".problems li").allTextContents(), [
    "Line 1: the code after “Max · Animals” is damaged or cut off, so ask for it again.",
    "Line 2: the code of Sam is for another puzzle.",
    "Line 3: there is no code after “Cy · Animals”, so ask for the whole line.",
  ]);
  await teacher.assertAccessible();
  await teacher.reload();
  const table = await tableOf(teacher);
  assert.deepEqual(new Map(table.map((row) => [row.Name, row])), expected);
  assert.equal(table.length, 28);
  const asText = (row) => ({ ...row, Name: row.Name === "=1+1" ? "'=1+1" : row.Name });
  assert.deepEqual(rowsOfCsv(await teacher.download("Download CSV")), table.map(asText));

  const missed = (word) => plans.filter((plan) => plan[word] !== "right").length;
  const columns = Object.keys(table[0]).filter((heading) => WORDS.includes(heading));
  assert.deepEqual(
    columns.map(missed),
    WORDS.map(missed).sort((a, b) => b - a),
  );

  await teacher.step("Share");
  assert.equal(await teacher.link(), link);
  await teacher.step("Results");
  await teacher.push("New puzzle of hard words");
  await teacher.sees("5 words on");
  assert.deepEqual(await teacher.words(), columns);
});

for (const way of ["link", "page"]) {
  test(`by ${way}, a name finds its work with a straight or a curly apostrophe`, async (t) => {
    const set = await setHomework(t);
    const pupil = await (await device(t, set[way])).open("Sam O'Brien");
    await pupil.earn({ tiger: "right" }, set.puzzle);
    const work = await pupil.mask();
    await pupil.page.click(".not-me");
    await pupil.page.waitForSelector(".who");
    await pupil.playAs("sam o’brien");
    assert.deepEqual(await pupil.mask(), work);
    assert.match(work.join(), /[A-Z]/);
  });

  test(`by ${way}, homework takes no guest, and help outlasts an undo, a reload and a restart`, async (t) => {
    const set = await setHomework(t);
    const pupil = await (await device(t, set[way], PHONE)).open();
    assert.deepEqual(await pupil.page.locator(".who button").allTextContents(), ["Start"]);
    await pupil.playAs("Ada");
    await pupil.assertInView("header button");
    await pupil.earn({ tiger: "right after a check", zebra: "revealed" }, set.puzzle);
    await pupil.push("Undo");
    await pupil.reload();
    await pupil.pushEach("More", "Start again", "Clear it");
    await pupil.page.waitForFunction(
      () => !/\w/.test(document.querySelector("[role=grid]")?.textContent ?? "x"),
    );
    const { parrot, ...others } = ALL_RIGHT;
    await pupil.earn(others, set.puzzle);
    await pupil.pushEach("Check", "Check all");
    await pupil.earn({ parrot }, set.puzzle);
    assert.deepEqual(await pupil.page.locator(".ending button").allTextContents(), ["Hand in"]);

    await pupil.page.locator(".ending .main").tap();
    await pupil.assertAccessible();
    const line = await pupil.page.inputValue("dialog textarea");
    await pupil.push("QR code");
    await pupil.assertInView(".qr-code");
    assert.equal(await scan(pupil.page.locator(".qr-code")), line.split(" ").at(-1));

    await set.teacher.step("Results");
    await paste(set.teacher, line);
    const [row] = await tableOf(set.teacher);
    assert.deepEqual(
      [marksIn(row), row.Attempt],
      [{ ...ALL_RIGHT, tiger: "right after a check", zebra: "revealed" }, "2"],
    );
  });
}

async function scan(picture) {
  const { side, pixels } = await picture.evaluate((svg) => {
    const side = 4 * svg.viewBox.baseVal.width;
    const pen = new OffscreenCanvas(side, side).getContext("2d");
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, side, side);
    pen.fillStyle = "#000";
    pen.setTransform(4, 0, 0, 4, 16, 16);
    pen.fill(new Path2D(svg.firstChild.getAttribute("d")));
    return { side, pixels: [...pen.getImageData(0, 0, side, side).data] };
  });
  return jsQR(Uint8ClampedArray.from(pixels), side, side).data;
}

test("codes outlast a mended clue and a changed list, and versions and namesakes are told apart", async (t) => {
  const { teacher, link, puzzle } = await setHomework(t, PHONE);
  await teacher.unfold("More choices");
  await teacher.field("Word bank").check();
  await teacher.select("Letters given", "first");
  await teacher.step("Share");
  const easier = await teacher.link();
  await teacher.step("Words");
  await teacher.page.locator(".cell:not(.word)").first().fill("Shere Khan");
  await teacher.page.locator(".cell.word").nth(5).fill("rabbit");
  await teacher.step("Share");
  const changed = await teacher.link();

  const [one, other] = [await device(t, link), await device(t, link)];
  await other.setClock(5);
  const ava = await one.open("Ava");
  await ava.earn({ tiger: "right" }, puzzle);
  const pupils = [ava, await other.open("AVA"), await one.open("Ben", easier), await one.open("Cy", changed)];
  const lines = [];
  for (const pupil of pupils) lines.push(await pupil.handIn());

  await teacher.step("Results");
  await teacher.openFile(write("chat.zip", zipSync({ "_chat.txt": strToU8(lines.join("\n")) })));
  await teacher.sees("AVA handed in from more than one browser");
  const names = async () =>
    (await tableOf(teacher)).map((row) => [row.Name, row.tiger, row.parrot, row.rabbit]);
  assert.deepEqual(await names(), [
    ["AVA list 1", "empty", "empty", ""],
    ["Ben word bank, first letters given, list 1", "empty", "empty", ""],
    ["Cy word bank, first letters given, list 2", "empty", "", "empty"],
  ]);
  await teacher.push("They are different pupils");
  await teacher.sees("4 pupils");
  assert.deepEqual(
    (await names())
      .slice(0, 2)
      .map((row) => row[1])
      .sort(),
    ["empty", "right"],
  );

  await teacher.push("Remove Ben");
  await teacher.push("Remove");
  await teacher.sees("3 pupils");
  await teacher.push("Delete these results");
  await teacher.push("Delete them");
  await teacher.reload();
  assert.deepEqual(await tableOf(teacher), []);
  await teacher.openFile(write("form.csv", Buffer.from(`\ufeffAnswer\r\n"${lines[2]}"\r\n`, "utf16le")));
  await teacher.sees("Added 1 code.");
});

test("a hunt and a deduce hand in their own figures, the same by link and by page", async (t) => {
  for (const [game, figures] of [
    ["Hunt", ["Moves", "Par"]],
    ["Deduce", ["Slips", "Helps"]],
  ]) {
    const teacher = await openMaker(t);
    await teacher.paste(ANIMALS);
    await teacher.step("Print");
    await teacher.chooseGame(game);
    await teacher.unfold("More choices");
    await teacher.field(HOMEWORK).check();
    const page = pathToFileURL(await teacher.download("A page to play offline (.html)")).href;
    const { entries } = answersOf(await teacher.download("For crossword apps (.ipuz)"));
    await teacher.step("Share");
    const results = [];
    for (const address of [await teacher.link(), page]) {
      const pupil = await (await device(t, address)).open("Ada");
      if (await pupil.page.getByRole("button", { name: "Skip" }).count()) await pupil.push("Skip");
      await pupil.page.waitForSelector(".not-me");
      for (const { answer, squares } of entries.slice(0, 2))
        await (game === "Hunt" ? pupil.tap(squares[1]) : pupil.placeByKeys(answer, squares));
      const line = await pupil.handIn();
      for (const figure of figures)
        assert.ok(line.includes((await pupil.figures()).match(`${figure} \\d+`)[0].replace(" ", ": ")), line);
      results.push({ ...resultIn(line), browser: 0, seconds: 0 });
      await teacher.step("Results");
      await paste(teacher, line);
    }
    assert.deepEqual(results[0], results[1]);
    const [row] = await tableOf(teacher);
    assert.deepEqual(
      figures.map((figure) => Number(row[figure])),
      results[0].figures,
    );
    assert.equal(
      WORDS.some((word) => row[word] === "given"),
      game === "Deduce",
    );
    assert.equal(Number(row["Right or found"]), WORDS.filter((word) => row[word] === "found").length);
    const found = WORDS.filter((word) => row[word] !== "not found").map((word) =>
      word.replace(" ", "").toUpperCase(),
    );
    assert.ok(
      entries.slice(0, 2).every(({ answer }) => found.includes(answer)) && found.length < entries.length,
    );
  }
});

test("a draft's results always open from an export, and a copy of the draft has them only if asked", async (t) => {
  const teacher = await openMaker(t, LAPTOP, "puzzles");
  await teacher.openFile("tests/web/export-results-v1.json");
  await teacher.sees("Added 1 of 1 puzzle");
  await teacher.go("puzzles", ".drafts");
  await teacher.push("Copy Animals");
  await teacher.follow(/^Animals (?!\(copy)/);
  await teacher.step("Results");
  assert.deepEqual(
    (await tableOf(teacher)).map((row) => [row.Name, ...Object.values(marksIn(row))]),
    [
      ["Ada", "right", "right after a check", "revealed", "wrong", "empty", "right"],
      ["Ben", ...Object.values(ALL_RIGHT)],
    ],
  );
  await teacher.go("puzzles", ".drafts");
  await teacher.follow(/^Animals \(copy/);
  await teacher.step("Results");
  await teacher.sees("Another copy of this puzzle has 2 more codes");
  assert.deepEqual(await tableOf(teacher), []);
  await teacher.push("Add them here");
  await teacher.sees("2 pupils");
});
