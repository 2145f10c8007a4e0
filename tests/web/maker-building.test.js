// Build a grid: blocks and letters, the filler, and the clues.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { PHONE, openApp } from "./browser.js";
import { openBuilder } from "./builder.js";
import { answersOf, run, write } from "./program.js";

/** An export with a draft of a grid. Every later version must open it, so it is never edited. */
const FIXTURE = "tests/web/export-grid-v1.json";

function rowsOfProgram(flags, pattern = []) {
  const { grid } = JSON.parse(run(["fill", "--json", ...flags], pattern.join("\n")));
  return grid.map((row) => row.map((letter) => letter ?? "#").join(""));
}

test("by keys alone, blocks and letters are set, and the rest is filled as the program fills it", async (t) => {
  const author = await openBuilder(t);
  await author.page.getByRole("grid").focus();
  await author.press(". ArrowDown ArrowDown");
  await author.type("piano");
  const pattern = ["#....", ".....", "PIANO", ".....", "....#"];
  assert.deepEqual(await author.rows(), pattern);
  await author.assertAccessible();

  await author.push("Fill the rest");
  assert.deepEqual(await author.rows(), rowsOfProgram(["-", "--seed", "0"], pattern));
  await author.push("Fill all again");
  assert.deepEqual(await author.rows(), rowsOfProgram(["-", "--seed", "1"], pattern));
  await author.step("Clues");
  await author.step("Grid");
  await author.push("Undo");
  await author.push("Undo");
  assert.deepEqual(await author.rows(), pattern);
});

test("a grid made around a theme is the program's, and a theme that cannot be placed is explained", async (t) => {
  const author = await openBuilder(t);
  const theme = author.field("Theme entries, one to a line (optional)");
  await author.select("Rows", "15");
  await theme.fill("apple\nbanana\ncherry pie");
  await author.push("Make a grid for me");
  await author.sees(/lengths of the theme entries cannot be paired/);

  const entries = ["snow blower", "winter weather", "ice skating"];
  await theme.fill(entries.join("\n"));
  await author.push("Make a grid for me");
  assert.deepEqual(await author.rows(), rowsOfProgram(["--seed", "2", "--keep", ...entries]));
});

test("the words that fit follow the letters, and an entry with none is marked", async (t) => {
  const author = await openBuilder(t);
  await author.page.getByRole("grid").focus();
  await author.type("qx");
  await author.sees("This cannot be filled: no word fits 1A (QX???)");
  assert.equal(await author.page.locator(".troubled").count(), 5);
  await author.press("Backspace u a");
  await author.push("QUART 65");
  assert.equal((await author.rows())[0], "QUART");
});

test("typing over a fill marks the words that it spoils", async (t) => {
  const author = await openBuilder(t);
  await author.push("Fill the rest");
  const [first] = await author.rows();
  await author.page.getByRole("grid").focus();
  await author.type("q");
  await author.sees(`Not in the dictionary: 1A Q${first.slice(1)}1D Q`);
  assert.equal(await author.page.locator(".troubled").count(), 9);
});

test("a repeat is named, and a failure is forgotten once other words are allowed", async (t) => {
  const author = await openBuilder(t);
  await author.unfold("Dictionaries");
  await author.select("Least score", "70");
  await author.field("Your own word for 1A").fill("gazed");
  await author.push("Put it in");
  await author.seesScore("Scores");
  await author.push("Fill the rest");
  await author.sees("This cannot be filled");
  await author.select("Least score", "Any");
  await author.page.getByText("This cannot be filled").waitFor({ state: "hidden" });

  await author.push("Clear all");
  await author.push("Go ahead");
  for (const row of [0, 4]) {
    await author.hit(author.at(row, 1));
    await author.press("ArrowLeft");
    await author.type("stars");
  }
  await author.sees(/More than once in the grid: STARS/);
});

test("on a phone a mini is filled, a word is banned, and it is clued and solved from its link", async (t) => {
  const author = await openBuilder(t, PHONE);
  await author.push("Blocks");
  await author.hit(author.at(0, 4));
  await author.push("Letters");
  await author.hit(author.at(2, 0));
  await author.field("Your own word for 7A").fill("piano");
  await author.push("Put it in");
  await author.seesScore("Scores");
  await author.push("Fill the rest");
  const [banned] = await author.rows();
  await author.assertInView(".built-grid, .grid-tools > *");

  await author.hit(author.at(0, 0));
  await author.page.getByRole("heading", { name: /^1A/ }).waitFor();
  await author.push("Ban it and refill");
  const filled = await author.rows();
  assert.deepEqual([filled[0] === banned, filled[2], filled.join().includes(".")], [false, "PIANO", false]);

  await author.push("Next: clues");
  await author.field("Clue for 7A").fill("Grand <thing>");
  await author.reload();
  await author.step("Print");
  const { entries } = answersOf(await author.download("For crossword apps (.ipuz)"));
  assert.equal(entries.find(({ answer }) => answer === "PIANO").clue, "Grand <thing>");

  await author.step("Share");
  const solver = await openApp(t, (await author.link()).split("#/")[1]);
  for (const { squares, answer } of entries.filter(({ direction }) => direction === "across")) {
    await solver.tap(squares[1]);
    await solver.press("ArrowLeft");
    await solver.type(answer);
  }
  assert.match(await solver.ending(), /^Solved in/);
});

test("a grid whose only fill has two forms of a word says so, and one button allows it", async (t) => {
  const author = await openBuilder(t);
  await author.select("Rows", "3");
  await author.unfold("Dictionaries");
  await author.openFile(write("forms.dict", "eat\nate\nxqz\neax\natq\ntez\n"));
  await author.sees(/forms.dict, 6 words/);
  await author.field("Built-in English words").uncheck();
  await author.push("Fill the rest");
  await author.sees(/two forms of one word, such as (EAT and ATE|ATE and EAT)/);
  await author.push("Allow that");
  await author.push("Fill the rest");
  assert.match((await author.rows()).join(), /^(EAT,ATE,XQZ|EAX,ATQ,TEZ)$/);
});

test("a grid in another language is not held to English forms, unless it has the built-in words", async (t) => {
  const author = await openBuilder(t);
  const inSpanish = (rows) =>
    JSON.stringify({
      kind: ["http://ipuz.org/crossword#1"],
      "crosshunt:language": "es",
      dimensions: { width: 3, height: 3 },
      puzzle: rows.map(() => [0, 0, 0]),
      solution: rows.map((row) => [...row]),
    });
  await author.openGrid("es.ipuz", inSpanish(["EAT", "ATE", "???"]));
  const twoForms = author.page.getByRole("group", { name: "Two forms of a word" });
  await twoForms.waitFor();
  await author.useOnly("eat ate xqz eax atq tez");
  await twoForms.waitFor({ state: "hidden" });
  await author.openGrid("es.ipuz", inSpanish(["EAT", "???", "???"]));
  await author.push("Fill the rest");
  assert.deepEqual(await author.rows(), ["EAT", "ATE", "XQZ"]);
});

test("a draft of a grid of version 1 opens whole", async (t) => {
  const author = await openBuilder(t);
  await author.go("saves", ".form");
  await author.openFile(FIXTURE);
  await author.sees("Added 1 of 1 puzzle");
  await author.go("puzzles", ".drafts");
  await author.follow("Stored grid");
  assert.deepEqual(await author.rows(), ["CAB#", "OREO", "#EEN"]);
  assert.equal(await author.page.locator(".locked").count(), 3);
  await author.unfold("Dictionaries");
  await author.sees("Allow WED again");
  await author.step("Clues");
  assert.equal(await author.field("Clue for 1A").inputValue(), "Taxi");
});

const offered = (author, kind = "") =>
  author.page.locator(`.fitting .chip${kind}:has(small)`).allTextContents();

test("proved words come first and dead ends last, and the list has a filter and no end", async (t) => {
  const author = await openBuilder(t);
  const pattern = await author.openGrid("mini.txt", "#....\n.....\nPIANO\n.....\n....#");
  await author.goTo(0, 1, "1A");
  await author.page.waitForSelector(".fitting .dead-end");
  await author.page.waitForFunction(
    () => !document.querySelector('.fitting :is([title="Not checked yet"], .doubtful)'),
  );
  const [all, proved, dead] = [
    await offered(author),
    await offered(author, ".proved"),
    await offered(author, ".dead-end"),
  ];
  assert.deepEqual([all.slice(0, proved.length), all.slice(-dead.length)], [proved, dead]);
  const outcomeWith = (chip) => {
    const rows = [`#${chip.replace(/[^A-Z]/g, "")}`, ...pattern.slice(1)].join("\n");
    try {
      return JSON.parse(run(["fill", "-", "--json", "--effort", "0"], rows)).outcome;
    } catch (failure) {
      return JSON.parse(failure.stdout).outcome;
    }
  };
  assert.deepEqual([proved[0], proved.at(-1), dead[0], dead.at(-1)].map(outcomeWith), [
    "filled",
    "filled",
    "impossible",
    "impossible",
  ]);

  await author.button("More words").dispatchEvent("click");
  await author.page.waitForFunction(
    (count) => document.querySelectorAll(".fitting small").length > count,
    all.length,
  );
  await author.field("Your own word for 1A").fill("s?a*p");
  await author.page.waitForFunction(() => document.querySelectorAll(".fitting small").length < 9);
  assert.deepEqual((await offered(author)).map((chip) => chip.slice(0, 4)).sort(), [
    "SLAP",
    "SNAP",
    "SOAP",
    "SWAP",
  ]);
});

test("a square with few letters left is shaded, and a filled entry takes another word with its crossings", async (t) => {
  const author = await openBuilder(t);
  await author.page.getByRole("grid").focus();
  await author.press(". ArrowRight q");
  await author.rows();
  assert.match(await author.at(1, 1).getAttribute("class"), /tight/);
  assert.doesNotMatch(await author.at(4, 2).getAttribute("class"), /tight/);

  await author.press("Backspace");
  await author.push("Fill the rest");
  const [before] = await author.rows();
  const proved = author.page.locator(".fitting[aria-busy=false] .proved");
  const chip = await proved
    .filter({ hasNotText: before.slice(1) })
    .first()
    .textContent();
  const word = chip.replace(/[^A-Z]/g, "");
  await author.button(chip).dispatchEvent("click");
  await author.sees(new RegExp(`^1A ${[...word].join(" ?")}`));
  const after = await author.rows();
  assert.deepEqual([after[0], after.join().includes(".")], [`#${word}`, false]);
  assert.equal(await author.page.getByText("Not in the dictionary").count(), 0);
});

test("the report is the program's, and each line leads to its squares", async (t) => {
  const author = await openBuilder(t);
  const xd =
    "Title: Faults\n\n\nAREA#OX\nR##R###\nEATEN##\n###A###\nAT#S###\n\n\nA1. An area ~ AREA\nD1. Have eaten, or ___ ~ ARE";
  await author.openGrid("faults.xd", xd);
  await author.step("Clues");
  const report = author.page.getByRole("region", { name: "Report" });
  await report.getByText("Missing clues").waitFor();
  const lines = await report.locator("p").evaluateAll((lines) =>
    lines.map((line) =>
      [...line.childNodes]
        .map((part) => part.textContent)
        .join("")
        .replace(/[\s,;]/g, ""),
    ),
  );
  const printed = run(["show", write("faults.xd", xd), "--report"])
    .trim()
    .split("\n");
  assert.deepEqual(
    lines,
    printed.map((line) => line.replace(/[\s,;]/g, "")),
  );
  assert.ok(lines.length >= 7, String(lines));

  await report.getByRole("group", { name: "Short words" }).getByRole("button").first().click();
  assert.deepEqual(await author.page.locator(".queried").allTextContents(), ["O", "X"]);
  await report.getByRole("group", { name: "Clue holds another answer" }).getByRole("button").first().click();
  assert.equal(await author.page.evaluate(() => document.activeElement.ariaLabel), "Clue for 1D");
  await author.assertAccessible();
});

test("a cryptic starts from a lattice, and its clues have italics, lengths, links and explanations", async (t) => {
  const author = await openBuilder(t);
  await author.select("Style", "British lattice");
  await author.select("Rows", "7");
  assert.deepEqual((await author.rows()).slice(0, 3), [".......", ".#.#.#.", "......."]);
  await author.put("red meat");
  await author.push("Fill the rest");
  await author.rows();
  await author.push("Next: clues");
  await author.paste("1. Star of _Jaws_, or ___\n5. Second\n", author.field("Clue for 1A"));
  await author.field("Clue for 5A").focus();
  await author.unfold("Italics, lengths, links");
  await author.select("The answer runs on into", { index: 3 });
  await author.field("Explanation, shown once it is solved").fill("An <anagram>");
  assert.equal(await author.field("Clue for 7A").getAttribute("placeholder"), "See 5A");

  await author.step("Print");
  const { clues } = JSON.parse(readFileSync(await author.download("For crossword apps (.ipuz)"), "utf8"));
  const [first, second, , last] = clues.Across;
  assert.deepEqual(first, {
    number: 1,
    clue: "Star of <i>Jaws</i>, or ___",
    answer: "red meat",
    enumeration: "3 4",
  });
  assert.deepEqual(
    [second.clue, second.continued, second.explanation],
    ["Second", [{ direction: "Across", number: 7 }], "An &lt;anagram&gt;"],
  );
  assert.equal(
    second.enumeration.split(/[ -]/).reduce((sum, length) => sum + Number(length), 0),
    14,
  );
  assert.deepEqual([last.clue ?? last[1], last.enumeration], ["See 5 Across", undefined]);
});

test("blocks and bars follow the symmetry, bars part words, and typing goes on to the next entry", async (t) => {
  const author = await openBuilder(t);
  await author.select("Symmetry", "Mirror");
  await author.page.getByRole("grid").focus();
  await author.press(". ArrowRight");
  await author.type("catdo");
  assert.deepEqual((await author.rows()).slice(0, 2), ["#CAT#", "DO..."]);
  await author.press("Backspace Backspace Backspace");
  assert.deepEqual((await author.rows()).slice(0, 2), ["#CA.#", "....."]);

  await author.select("Symmetry", "Rotational");
  await author.hit(author.at(1, 1));
  await author.press("| (");
  await author.sees("12 words");
  const having = (mark) =>
    author.page.$$eval(`.built-grid .${mark}`, (cells) => cells.map((cell) => cell.dataset.square));
  assert.deepEqual([await having("bar-after"), await having("circled")], [["22", "43"], ["22"]]);
});

test("a constructor's sheets have nothing for a school, and a worksheet is a choice away", async (t) => {
  const author = await openBuilder(t);
  await author.push("Fill the rest");
  await author.rows();
  await author.step("Print");
  await author.unfold("More choices");
  const hasSchool = async () =>
    /Word bank|Letters given|Homework|Deduce/.test(await author.page.textContent("main"));
  assert.equal(await hasSchool(), false);
  await author.select("Sheet", "A worksheet, for a class");
  assert.equal(await hasSchool(), true);
});
