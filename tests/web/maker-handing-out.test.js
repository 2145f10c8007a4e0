// The maker's sheets, downloads and links, from a pasted list, a workbook and a puzzle file.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";

import readQrCode from "jsqr";

import { ANIMALS, fileOfProgram, gridOfProgram, listFile, openMaker } from "./author.js";
import { LAPTOP, PHONE, openApp, site } from "./browser.js";
import { FEATURES, answersOf, pathOf, run } from "./program.js";

const WORKBOOK = resolve("tests/web/units.xlsx");
/** Each button, with the file and the flags by which the program makes the same. */
const DOWNLOADS = [
  ["PDF", "same.pdf"],
  ["Word", "same.docx"],
  ["A picture with the clues (.png)", "same.png", "--with-clues"],
  ["A picture of the grid (.png)", "same.png"],
  ["The key as a PDF", "same.pdf", "--key", "only"],
  ["The key for Word", "same.docx", "--key", "only"],
  ["A picture of the solved grid (.png)", "same.png", "--key", "only"],
  ["A page to play offline (.html)", "same.html"],
  ["For Across Lite (.puz)", "same.puz"],
  ["As plain text (.xd)", "same.xd"],
  ["For crossword apps (.ipuz)", "same.ipuz"],
];

const textOf = (pdf) => execFileSync("pdftotext", [pdf, "-"], { encoding: "utf8" });

/** A page of a PDF in shades of grey. */
function pixelsOf(pdf, dotsPerInch, page = 1) {
  const pgm = execFileSync(
    "pdftoppm",
    ["-gray", "-singlefile", "-f", String(page), "-r", String(dotsPerInch), pdf],
    {
      maxBuffer: 1e8,
    },
  );
  const [header, width, height] = pgm.toString("latin1", 0, 30).match(/^P5\s(\d+) (\d+)\s255\s/);
  return { greys: pgm.subarray(header.length), width: Number(width), height: Number(height) };
}

function scan({ greys, width, height }) {
  const colours = new Uint8ClampedArray(4 * greys.length).map((_, index) => greys[index >> 2]);
  return readQrCode(colours, width, height)?.data;
}

async function assertDownloadsAreThePrograms(author, list, flags) {
  await author.step("Print");
  for (const [label, name, ...more] of DOWNLOADS) {
    const downloaded = readFileSync(await author.download(label));
    assert.ok(downloaded.equals(fileOfProgram(list, name, ...flags, ...more)), `${label} is the program's`);
  }
}

/** Opens a link in a profile of its own. */
async function openLink(t, link, options = LAPTOP) {
  assert.ok(link.startsWith(`${site.address}#/puzzle/`));
  return openApp(t, link.split("#/")[1], options);
}

async function solve(pupil, { entries }) {
  for (const { answer } of entries) {
    if (await pupil.ending()) break;
    await pupil.type(answer);
    await pupil.press("Enter");
  }
  assert.match(await pupil.ending(), /Solved in/);
}

test("a pasted list becomes each of the program's files, and a link that another profile solves", async (t) => {
  const author = await openMaker(t, PHONE);
  await author.assertAccessible();
  await author.paste(ANIMALS);
  await assertDownloadsAreThePrograms(author, listFile(ANIMALS), []);
  await author.page.waitForSelector(".preview img");
  await author.assertInView(".steps button, .step-bar button");
  await author.assertAccessible();

  await author.step("Share");
  const pupil = await openLink(t, await author.link());
  await author.assertAccessible();
  assert.equal(await pupil.page.getByRole("button", { name: "Reveal" }).count(), 1);
  await solve(pupil, answersOf(pathOf("same.ipuz")));
});

test("so does one sheet of a workbook, with its columns and its rows chosen", async (t) => {
  const author = await openMaker(t);
  await author.openFile(WORKBOOK);
  assert.deepEqual(await author.grid(), gridOfProgram(WORKBOOK));
  await author.select("Sheet", "Empty");
  await author.sees("Your grid appears here");
  await author.select("Sheet", "Food");
  await author.unfold("How the list is read");
  await author.sees('sheet "Food"');
  await author.select("Words in", "C");
  await author.sees("words in column C");
  await author.select("Clues in", "B");
  await author.select("Use rows by", "A");
  await author.sees("2 rows filtered out");
  assert.deepEqual(await author.words(), ["manzana", "naranja", "queso", "limón", "zanahoria"]);
  await author.field("Take accents off, so that É is E").check();

  const flags = "--from-sheet Food --word-column C --clue-column B --where A=1 --fold-accents".split(" ");
  assert.deepEqual(await author.grid(), gridOfProgram(WORKBOOK, ...flags));
  await assertDownloadsAreThePrograms(author, WORKBOOK, flags);
  await author.step("Share");
  await solve(await openLink(t, await author.link()), answersOf(pathOf("same.ipuz")));
});

test("every setting of the sheet is one of the program's", async (t) => {
  const [author, list] = [await openMaker(t), listFile(ANIMALS)];
  await author.paste(ANIMALS);
  await author.step("Print");
  await author.unfold("More choices");
  await author.field("Title").fill("Zoo / <b>trip</b>");
  await author.page.getByLabel("Instructions").fill("Use a pencil.");
  await author.field("Author").fill("Room 4");
  await author.select("Language", "fr");
  await author.select("Letters given", "25%");
  await author.select("Class copies", "3");
  await author.push("Letter");
  for (const label of ["Word bank", "Large print", "Small letters, for young readers"])
    await author.field(label).check();
  const flags = [
    ...["--title", "Zoo / <b>trip</b>", "--instructions", "Use a pencil.", "--author", "Room 4"],
    ..."--language fr --given 25% --copies 3 --paper letter --word-bank --large-print --lower-case".split(
      " ",
    ),
  ];
  const pdf = await author.download("PDF");
  assert.match(pdf, /Zoo b trip b\.pdf$/);
  assert.ok(readFileSync(pdf).equals(fileOfProgram(list, "all.pdf", ...flags)));

  for (const game of ["Deduce", "Hunt"]) {
    await author.chooseGame(game);
    const sheet = game.toLowerCase();
    const expected = fileOfProgram(list, "game.pdf", ...flags, "--sheet", sheet);
    assert.ok(readFileSync(await author.download("PDF")).equals(expected), game);
  }
});

test("printing gives the pages of the PDF, and a QR code on paper and on the screen holds the link", async (t) => {
  const prepare = () => (window.print = () => (document.title = "Printed"));
  const author = await openMaker(t, { ...LAPTOP, prepare });
  await author.paste(ANIMALS);
  await author.step("Share");
  await author.field("Print it on the sheet").check();
  const link = await author.link();
  await author.push("Show it large, for a projector");
  await author.assertInView("dialog .icon");
  await author.page.emulateMedia({ media: "screen" });
  await author.page.pdf({ path: pathOf("screen.pdf"), width: 1366, height: 650, printBackground: true });
  assert.equal(scan(pixelsOf(pathOf("screen.pdf"), 96)), link);
  await author.page.emulateMedia({ media: null });
  await author.press("Escape");

  await author.step("Print");
  const pdf = await author.download("PDF");
  assert.equal(scan(pixelsOf(pdf, 200)), link);
  await author.press("Control+p");
  await author.page.waitForFunction(() => document.title === "Printed");
  await author.page.pdf({ path: pathOf("printed.pdf"), preferCSSPageSize: true });
  assert.match(
    execFileSync("pdfinfo", [pathOf("printed.pdf")], { encoding: "utf8" }),
    /Pages: +1\n[^]*\(A4\)/,
  );
  assert.equal(scan(pixelsOf(pathOf("printed.pdf"), 200)), link);

  // Seen from afar, the two are alike. A page with no text on it would differ by far more.
  const [printed, downloaded] = [pathOf("printed.pdf"), pdf].map((path) => pixelsOf(path, 10).greys);
  const difference = printed.reduce(
    (sum, grey, index) => sum + Math.abs(grey - (downloaded[index] ?? 255)),
    0,
  );
  const ink = downloaded.reduce((sum, grey) => sum + 255 - grey, 0);
  assert.ok(difference < ink / 2, `${difference} of ${ink}`);
});

test("each class copy has the QR code of its own grid", async (t) => {
  const author = await openMaker(t);
  await author.paste(ANIMALS);
  await author.step("Print");
  await author.unfold("More choices");
  await author.select("Class copies", "2");
  await author.field("A QR code to play it online").check();
  const pdf = await author.download("PDF");
  const links = [1, 2].map((page) => scan(pixelsOf(pdf, 200, page)));
  const masks = [];
  for (const link of links) masks.push(await (await openLink(t, link)).mask());
  assert.notDeepEqual(masks[0], masks[1]);
});

test("a link that is too long for a QR code says so, and still opens", async (t) => {
  const author = await openMaker(t);
  const noise = Array.from({ length: 900 }, (_, number) => ((number * 2654435761) % 46656).toString(36));
  await author.paste(`tiger: ${noise.join(" ")}\notter: A swimmer of rivers\n`);
  await author.step("Share");
  await author.sees("This link is too long for a QR code");
  assert.equal(await (await openLink(t, await author.link())).page.locator(".game.solve").count(), 1);
});

test("more class copies than a list has layouts is mended by a button", async (t) => {
  const author = await openMaker(t, PHONE);
  await author.paste("cat: It purrs\ntoy: Plaything");
  await author.step("Print");
  await author.unfold("More choices");
  await author.select("Class copies", "40");
  await author.page.waitForFunction(() => {
    const [button, bar] = [".trouble button", ".step-bar"].map((part) => document.querySelector(part));
    return button?.getBoundingClientRect().bottom <= bar.getBoundingClientRect().top;
  });
  await author.push("Make 2 copies only");
  await author.page.waitForSelector(".preview img");
});

test("a link without reveal has the sheet's settings however its game is opened, and can be embedded", async (t) => {
  const author = await openMaker(t);
  await author.paste(ANIMALS);
  await author.step("Print");
  await author.field("Title").fill('"><script>');
  await author.field("Word bank").check();
  await author.unfold("More choices");
  await author.page.getByLabel("Instructions").fill("<b>By Friday</b>");
  await author.select("Language", "fr");
  await author.step("Share");
  await author.field("Let players reveal answers").uncheck();
  const link = await author.link();

  const french = JSON.parse(readFileSync("crates/files/languages/fr.json", "utf8")).page;
  const pupil = await openLink(t, link);
  const assertIsForClass = async (page) => {
    await page.getByRole("button", { name: french.Check }).waitFor();
    assert.equal(await page.getByRole("button", { name: french.Reveal }).count(), 0);
    assert.equal(await page.locator(".instructions").innerText(), "<b>By Friday</b>");
    assert.match(await page.locator(".panel").innerText(), /sea lion/);
  };
  await assertIsForClass(pupil.page);
  await pupil.type("x");
  await pupil.go("menu", ".rows");
  await pupil.follow(/^Crossword/);
  await pupil.page.waitForSelector(".who");
  await pupil.playAs();
  await assertIsForClass(pupil.page);
  await pupil.go("hunt");
  assert.equal(await pupil.page.getByRole("button", { name: "Hint" }).count(), 1);

  await author.unfold("Put it on a school");
  const snippet = await author.page.locator("details textarea").inputValue();
  await pupil.page.goto(`${site.address}licences.txt`);
  await pupil.page.evaluate((snippet) => (document.body.innerHTML = snippet), snippet);
  assert.equal(await pupil.page.locator("body > *").getAttribute("title"), '"><script>');
  const frame = pupil.page.frameLocator("iframe");
  await frame.getByLabel(french.Name).fill("Ada");
  await frame.getByRole("button", { name: french.Start }).click();
  await assertIsForClass(frame);
});

test("a puzzle file has a clue edited, and loses nothing else", async (t) => {
  const author = await openMaker(t, PHONE, "puzzles");
  await author.openFile(FEATURES);
  await author.grid();
  await author.assertAccessible();
  await author.step("Print");
  run(["convert", FEATURES, "converted.ipuz", "--force"]);
  const ipuz = async () => readFileSync(await author.download("For crossword apps (.ipuz)"), "utf8");
  const before = await ipuz();
  assert.equal(before, readFileSync(pathOf("converted.ipuz"), "utf8"));

  await author.step("Words");
  await author.field("Clue for 1A").fill("A new clue");
  await author.step("Print");
  const changedLines = (await ipuz()).split("\n").filter((line) => !before.includes(line));
  assert.equal(changedLines.length, 1);
  assert.match(changedLines[0], /A new clue/);
  assert.match(textOf(await author.download("PDF")), /A new clue/);
});

test("a font is fetched only for a script that needs it, and a letter that none has is named", async (t) => {
  const author = await openMaker(t);
  const fontsFor = async (text, expected) => {
    site.sent.length = 0;
    await author.go("make", "textarea.list");
    await author.paste(text);
    await author.step("Print");
    assert.match(textOf(await author.download("PDF")), expected);
    return site.sent.flatMap(({ name }) => name.match(/noto-(?:sans-)?([a-z]+)/)?.[1] ?? []);
  };
  const sample = (language) => readFileSync(`crates/cli/tests/data/scripts/${language}.txt`, "utf8");
  assert.deepEqual(await fontsFor(ANIMALS, /striped/), []);
  assert.deepEqual(await fontsFor(sample("he"), /\p{Script=Hebrew}/u), []);
  assert.deepEqual(await fontsFor(sample("th"), /\p{Script=Thai}/u), ["thai"]);
  assert.deepEqual(await fontsFor(sample("hi"), /\p{Script=Devanagari}/u), ["devanagari"]);
  assert.deepEqual(await fontsFor("fox: 🦊 in the woods\nox: It pulls\n", /🦊/), ["emoji"]);
  assert.deepEqual(new Set(await fontsFor(sample("ja"), /動物/)), new Set(["jp"]));
  assert.deepEqual(new Set(await fontsFor("hello: 你好吗\nhorse: 马\n", /你好吗/)), new Set(["sc"]));

  await author.field("Title").fill("\u{13000}");
  await author.sees("No font here has '\u{13000}' (U+13000)");
  assert.match(await author.download("Word"), /\.docx$/);
  assert.match(readFileSync("web/dist/licences.txt", "utf8"), /NotoSansThai|notofonts\/thai/);
});
