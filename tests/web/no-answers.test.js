// A part-solved puzzle with explanations goes through every output of every host, and gives no answer away.
//
// It has a twin, which differs only in what a pupil must not see. All that a pupil gets of the two must be the same.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { listFile, openMaker } from "./author.js";
import { LAPTOP, Player, profile, site } from "./browser.js";
import { answersOf, pathOf, read, run, write } from "./program.js";

const PYTHON = resolve("target/venv/bin/python");
const GAMES = { solve: "Crossword", deduce: "Deduce", hunt: "Hunt", classic: "Classic" };
const WORDS = `tiger: Big striped cat
walrus: Tusked swimmer
monkey: Banana lover
dolphin: Clever diver
buffalo: Horned grazer
jackal: Wild dog
`;
run(["make", listFile(WORDS), "--title", "Zoo", "--seed", "1", "-o", "zoo.ipuz"]);

const openingMask = (path, rules) => JSON.parse(run(["play", path, "--rules", rules, "--json"])).mask;

/** The puzzle with its letters swapped by `spell`, half solved, and with explanations that spell out its answers. */
function partSolved(name, spell) {
  const ipuz = JSON.parse(read("zoo.ipuz"));
  ipuz.solution = ipuz.solution.map((row) => row.map(spell));
  ipuz.saved = ipuz.solution.map((row, index) =>
    row.map((letter) => (index % 2 && letter !== "#" ? "" : letter)),
  );
  const clues = Object.values(ipuz.clues).flat();
  for (const clue of clues) {
    clue.answer = [...clue.answer.toUpperCase()].map(spell).join("");
    clue.explanation = `It is ${clue.answer}`;
  }
  ipuz.answer = clues[0].answer;
  ipuz.explanation = clues.map(({ answer }) => answer).join(" ");
  return write(name, JSON.stringify(ipuz));
}

/** The letters that the rules show are the same in both twins, and all the others differ. */
function twinsFor(rules) {
  const shown = openingMask("zoo.ipuz", rules).join("");
  const others = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].filter((letter) => !shown.includes(letter));
  const next = (letter) => (others.includes(letter) ? others.at(others.indexOf(letter) - 1) : letter);
  const twins = [partSolved(`${rules}-one.ipuz`, (letter) => letter), partSolved(`${rules}-two.ipuz`, next)];
  const [ones, twos] = twins.map((twin) => answersOf(twin).entries.map(({ answer }) => answer));
  const hidden = ones.filter((answer, index) => answer !== twos[index]);
  assert.ok(hidden.length >= 3, `only ${hidden} are hidden`);
  return { twins, hidden };
}

/** All that is in the document once a pupil has begun, whether it shows or not. */
async function screenAt(t, address) {
  const context = await profile(t, { serviceWorkers: "block" }, address.split("#")[0]);
  await context.clock.setFixedTime(0);
  const pupil = new Player(await context.newPage());
  await pupil.page.goto(address);
  await pupil.playAs();
  if (await pupil.page.isVisible("text=A lesson")) {
    await pupil.push("Skip");
    await pupil.page.waitForSelector(".not-me");
  }
  await pupil.page.waitForSelector(".game");
  const screen = await pupil.page.$eval("main", (main) => {
    const copy = main.cloneNode(true);
    copy.querySelector("[role=timer]").remove();
    return copy.innerHTML;
  });
  await pupil.page.close();
  return screen;
}

/** For each extension, what a pupil gets from such a file. */
const SEEN = {
  ...Object.fromEntries(
    ["png", "svg", "docx"].map((extension) => [extension, (path) => readFileSync(path, "latin1")]),
  ),
  pdf(path, { rules }) {
    // A numbered grid would show every place that the other games hide.
    const text = execFileSync("pdftotext", [path, "-"], { encoding: "utf8" });
    assert.equal(/across/i.test(text.match(/^\w+$/gm).join()), rules === "solve", path);
    return readFileSync(path, "latin1");
  },
  html(path, { t, hidden }) {
    assert.doesNotMatch(readFileSync(path, "utf8"), new RegExp(hidden.join("|"), "i"));
    return screenAt(t, pathToFileURL(path).href);
  },
  // These hold the answers, for a program to check against. A pupil gets what that program shows.
  ...Object.fromEntries(
    ["ipuz", "puz", "xd", "txt"].map((extension) => [
      extension,
      (path, { rules }) => openingMask(path, rules === "deduce" ? "solve" : rules).join(),
    ]),
  ),
};
const seenIn = (path, trial) => SEEN[path.split(".").at(-1)](path, trial);

/** `outputsOf` hands one twin out, and gives what a pupil gets by the name of each output. */
async function assertTwinsLookAlike(t, rules, outputsOf) {
  const { twins, hidden } = twinsFor(rules);
  const one = await outputsOf(twins[0], { t, rules, hidden });
  const two = await outputsOf(twins[1], { t, rules, hidden });
  const differing = Object.keys(one).filter((name) => one[name] !== two[name]);
  assert.deepEqual(differing, ["the key"]);
}

/** For a host that takes a file's name, and lists its extensions when it is given another. */
function outputsByName(host, save) {
  return async (twin, trial) => {
    const pathFor = (ending) => twin.replace(".ipuz", `-by-${host}${ending}`);
    assert.throws(
      () => save(twin, pathFor(".none"), trial.rules),
      ({ stderr }) => {
        const extensions = stderr.split("the format, from").at(-1).match(/\w+/g);
        assert.deepEqual(extensions.sort(), Object.keys(SEEN).sort(), "every kind of file must be tried");
        return true;
      },
    );
    const outputs = {};
    for (const extension of Object.keys(SEEN)) {
      save(twin, pathFor(`.${extension}`), trial.rules);
      outputs[extension] = await seenIn(pathFor(`.${extension}`), trial);
    }
    return { ...outputs, "the key": readFileSync(pathFor("-key.pdf"), "latin1") };
  };
}

const byProgram = outputsByName("program", (source, path, rules) =>
  run(["convert", source, path, "--rules", rules]),
);

/** Without `--rules`, a puzzle file is only converted, and rightly keeps its solver's letters. */
const asNewspaper = outputsByName("newspaper", (source, path, rules) =>
  run(["convert", source, path, "--rules", rules, "--sheet", "newspaper", "--with-clues"]),
);

const byPython = outputsByName("python", (...names) => {
  const script = "import crosshunt, sys; crosshunt.read(sys.argv[1]).save(sys.argv[2], rules=sys.argv[3])";
  execFileSync(PYTHON, ["-c", script, ...names], { cwd: pathOf(""), encoding: "utf8", stdio: "pipe" });
});

/** In place of a printer, `window.printed` gets the text of each page's picture. */
function catchPrinting() {
  const [blobs, addressOf] = [new Map(), URL.createObjectURL];
  URL.createObjectURL = (blob) => [...blobs.set(addressOf(blob), blob).keys()].at(-1);
  window.print = async () => {
    const pages = [...document.querySelectorAll(".printed-pages img")];
    window.printed = String(await Promise.all(pages.map(({ src }) => blobs.get(src).text())));
  };
}

async function byApp(twin, trial) {
  const { t, rules } = trial;
  const author = await openMaker(t, { ...LAPTOP, prepare: catchPrinting }, "puzzles");
  const { page } = author;
  const labels = (selector) => page.locator(selector).allTextContents();
  await author.openFile(twin);
  await author.step("Print");
  await author.chooseGame(GAMES[rules]);

  await author.push("More…");
  const downloads = [...(await labels(".step-bar button")), ...(await labels("dialog .actions button"))];
  await author.press("Escape");
  const outputs = { "the key": readFileSync(await author.download("The key as a PDF"), "latin1") };
  for (const label of downloads.filter((label) => !["Print", "Key…", "More…"].includes(label)))
    outputs[label] = await seenIn(await author.download(label), trial);

  await author.press("Control+p");
  outputs.printed = await (await page.waitForFunction(() => window.printed)).jsonValue();

  await author.step("Share");
  const link = await author.link();
  assert.ok(link.startsWith(site.address));
  outputs.link = await screenAt(t, link);
  // Each of these but the last hands on that same link.
  assert.deepEqual(await labels(":is(.step-bar, .pane, .fields) > button"), [
    "Copy the snippet",
    "Show it large, for a projector",
    "Copy the link",
    "Present",
  ]);
  assert.ok((await page.inputValue("details textarea")).includes(link));
  await author.push("Present");
  await page.waitForSelector(".squares");
  outputs.presented = await page.$eval("main", (main) => {
    const copy = main.cloneNode(true);
    copy.querySelector("[role=timer]")?.remove();
    return [
      copy.textContent,
      ...Array.from(copy.querySelectorAll("[aria-label]"), (each) => each.ariaLabel),
    ].join();
  });
  await author.push("Stop presenting");

  await author.go("menu", ".picker");
  await author.openFile(twin);
  await page.waitForSelector(".game");
  for (const name of ["More", "Send this puzzle"]) await author.push(name);
  outputs.sent = await screenAt(t, await page.inputValue("dialog textarea"));
  await page.close();
  return outputs;
}

test("no output of the program gives away an answer on a newspaper's page", (t) =>
  assertTwinsLookAlike(t, "solve", asNewspaper));

for (const rules of Object.keys(GAMES)) {
  test(`no output of the program gives away an answer of ${rules}`, (t) =>
    assertTwinsLookAlike(t, rules, byProgram));
  // The maker does not offer classic.
  if (rules !== "classic")
    test(`no output of the app gives away an answer of ${rules}`, (t) =>
      assertTwinsLookAlike(t, rules, byApp));
  const skip = !existsSync(PYTHON) && process.env.CI !== "true" && "it needs scripts/python-env";
  test(`no output of Python gives away an answer of ${rules}`, { skip }, (t) =>
    assertTwinsLookAlike(t, rules, byPython),
  );
}
