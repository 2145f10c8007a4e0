// The three engines agree: the program, the WebAssembly, and the one-file page's own rules. No browser is needed.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { PageSession } from "../../web/page/session.js";
import { Games, dailyTheme, initSync, squaresShownInFile } from "../../web/engine/crosshunt_wasm_play.js";
import { FEATURES, LABELS, answersOf, randomFrom, read, run, write } from "./program.js";

initSync({ module: readFileSync("web/engine/crosshunt_wasm_play_bg.wasm") });

/** Games that are kept in memory, by a clock that stands still. */
function newGames() {
  const saves = { playing: new Map(), finished: new Map() };
  const games = new Games({
    today: () => "2030-01-01",
    milliseconds: () => 0,
    names: (folder) => [...saves[folder].keys()],
    read: (folder, name) => saves[folder].get(name),
    write: (name, text) => saves.playing.set(name, text),
    finish: (name, newName) =>
      saves.finished.set(newName, saves.playing.get(name)) && saves.playing.delete(name),
  });
  return { games, saves };
}

const openDaily = (games, rules, date) =>
  games.daily(rules, date, readFileSync(`crates/maker/themes/${dailyTheme(rules, date)}.txt`, "utf8"));

test("a year of each daily hashes the same in WebAssembly as in the program", () => {
  const { games, saves } = newGames();
  const [ours, theirs] = [createHash("sha256"), createHash("sha256")];
  const boards = new Set();
  for (let day = 1; day <= 365; day += 1) {
    const date = new Date(Date.UTC(2027, 0, day)).toISOString().slice(0, 10);
    for (const rules of ["deduce", "hunt"]) {
      const session = openDaily(games, rules, date);
      session.play("hint");
      const { hunt, deduce } = session.snapshot();
      const { puzzle } = JSON.parse(saves.playing.get(session.saveName()));
      ours.update(JSON.stringify([puzzle, hunt?.par, deduce?.hint.text]));
      boards.add(JSON.stringify(puzzle));

      const state = JSON.parse(
        run(["daily", "--rules", rules, "--date", date, "--json"], "hint", date).split("\n")[1],
      );
      const save = JSON.parse(read(`${date}/playing/${session.saveName()}.json`));
      theirs.update(
        JSON.stringify([save.puzzle, state.par, state.hint.look && `Look at ${state.hint.look}.`]),
      );
      session.free();
    }
  }
  assert.equal(boards.size, 2 * 365);
  assert.equal(ours.digest("hex"), theirs.digest("hex"));
});

test("every save of a release opens in WebAssembly", () => {
  const { games } = newGames();
  for (const rules of ["classic", "hunt", "solve", "deduce"]) {
    const text = readFileSync(`crates/cli/tests/data/saves/v1-${rules}.json`, "utf8");
    assert.deepEqual(games.importAll(text), {
      text: "Imported 1 game.",
      leftOut: [],
    });
    run(["import", "-"], text, rules);
    const session = games.reopen(games.list(false).find((game) => game.rules === rules).name);
    const { score, moves } = JSON.parse(run(["resume", "--json"], "", rules));
    const ours = session.snapshot();
    assert.deepEqual([ours.score, ours.moves], [score, moves]);
    assert.ok(moves > 0);
  }
});

/** Undoes the scrambling of a page's data. */
function dataOfPage(source, rules) {
  run(["convert", source, "page.html", "--rules", rules, "--force"]);
  const bytes = Buffer.from(read("page.html").match(/data-puzzle="(.*?)"/)[1], "base64");
  return JSON.parse(bytes.map((byte, index) => byte ^ ((index * 37 + 11) % 256)).toString());
}

const ACCENTED = write(
  "accented.xd",
  "Title: Accents\n\n\nCAMPAÑA##\n##Ü###Ñ##\n##D#ØRO#Æ\n##E######\n#Ж#ΚΑΦΕΣ#\n\n\nA1. Campaign\nA4. Gold (3)\nD2. Tired\n",
);
const DENSE = write("dense.txt", "CATS.\nAREA.\nRED.X\n....Y\nOX..Z");
const EXTRAS = write(
  "extras.ipuz",
  JSON.stringify({
    kind: ["http://ipuz.org/crossword#1"],
    puzzle: [
      [0, 2, { cell: 0, style: { color: "FFCC00" } }, 1],
      ["#", 0, "#", 0],
      ["#", 0, "#", 0],
    ],
    solution: [
      ["E", "N", ["O", "Q"], ["C", "Q"]],
      ["#", "E/Q", "#", "A"],
      ["#", "T", "#", "T"],
    ],
    clues: {
      Across: [[1, "<i>Ice</i> holder"]],
      Down: [
        [1, "Pet"],
        [2, "Trap <i>for fish</i>"],
      ],
    },
  }),
);
const ODD = write("odd.txt", "Aß-BC\nÉ...O\nT...Œ");

/** Right, or a little wrong: with an accent left off, added or changed, or with some punctuation. */
function misspell(word, pick) {
  const plain = word.normalize("NFD").replace(/\p{M}/gu, "");
  return pick([
    word,
    word,
    word.toLowerCase(),
    plain,
    word.replace(/[AEΕ]/, "$&\u0301").normalize(),
    `${word[0]}. ${word.slice(1)}`,
    `Q${word.slice(1)}`,
  ]);
}

/** For each rule set, the moves to choose from. */
const MOVES = {
  classic: ({ square, anywhere }) => [`dig ${square}`, `dig ${anywhere}`, "undo", "redo"],
  hunt: ({ square, anywhere, word }) => [
    `dig ${square}`,
    `dig ${anywhere}`,
    ...Array(6).fill(`name ${word}`),
  ],
  solve: ({ square, entry, letter }) => [
    ...Array(4).fill(`write ${square} ${letter}`),
    ...[
      `pencil ${square} ${letter}`,
      `write ${square} `,
      `write ${square} STAR`,
      "undo",
      "redo",
      "check grid",
    ],
    ...["check", "reveal"].flatMap((verb) => [
      `${verb} square ${square}`,
      `${verb} ${entry.number}${entry.direction[0].toUpperCase()}`,
    ]),
  ],
  deduce: ({ entry, anywhere, square, word, pick }) => [
    `place ${entry.squares[0]} ${entry.direction[0].toUpperCase()} ${word}`,
    `pencil ${entry.squares[0]} ${entry.direction[0].toUpperCase()} ${word}`,
    ...["place", "pencil", "pencil"].flatMap((verb) =>
      [square, anywhere].map((at) => `${verb} ${at} ${pick(["A", "D"])} ${word}`),
    ),
    ...[
      `mark ${anywhere} ${pick(["empty", "full"])}`,
      `erase ${square}`,
      pick([`dig ${anywhere}`, "grey off", "grey on"]),
    ],
  ],
};

const MUST_HAPPEN = {
  classic: "found missed undone refused end",
  hunt: "found missed named ignored refused end",
  solve: "wrote checked revealed undone refused end",
  deduce: "named missed wrote hinted refused end length tried edge word letter count empty alongside",
};

/** Plays one game on both, and adds to `seen` each kind of thing that happened. */
function compareGame(source, rules, seed, seen) {
  const data = dataOfPage(source, rules);
  const page = Object.assign(new PageSession(data, ""), { milliseconds: () => 0 });
  run(["convert", source, "game.ipuz", "--force"]);
  const engine = newGames().games.open(
    read("game.ipuz"),
    rules,
    squaresShownInFile(read("game.ipuz"), rules),
  );
  assert.deepEqual(data.outline, engine.outline());

  const puzzle = answersOf(source);
  const random = randomFrom(seed * 7919);
  const pick = (list) => list[random(list.length)];
  for (let step = 0; step < 400 && !page.snapshot.ending; step += 1) {
    const entry = pick(puzzle.entries);
    const square = pick(entry.squares);
    const anywhere = LABELS[random(puzzle.rows)] + LABELS[random(puzzle.cols)];
    const word = misspell(entry.answer, pick);
    const letter = misspell(puzzle.grid[LABELS.indexOf(square[0])][LABELS.indexOf(square[1])], pick).replace(
      ". ",
      "",
    );
    const move = pick(MOVES[rules]({ entry, square, anywhere, word, letter, pick }));
    const moment = `${source}, seed ${seed}, step ${step}: ${move}`;

    const letters = page.lettersFor(word);
    assert.deepEqual(page.lettersFor(`${word}ß'æ`), engine.lettersFor(`${word}ß'æ`), moment);
    for (let tries = 0; rules === "deduce" && tries < 10; tries += 1) {
      const spot = { square: random(puzzle.rows * puzzle.cols), direction: random(2) };
      const preview = engine.preview(spot.square, spot.direction, letters.join(""));
      assert.deepEqual(page.preview({ ...spot, letters }), preview, `${moment}, ${JSON.stringify(spot)}`);
      seen.add(preview.misfit?.kind);
    }

    const [ours, theirs] = [page.play(move), engine.play(move)];
    // The screen never sends a word that it can see is a misfit, so the page has no words for why.
    if (ours.reason?.endsWith("cannot lie there")) ours.reason = theirs.reason;
    assert.deepEqual(ours, theirs, moment);
    assert.deepEqual(page.snapshot, engine.snapshot(), moment);
    seen.add(ours.effect).add(page.snapshot.ending && "end");
  }
}

for (const rules of Object.keys(MOVES)) {
  test(`the page's rules for ${rules} equal the engine's after each move of seeded games`, () => {
    const seen = new Set();
    for (const seed of [1, 2, 3, 4]) {
      run([
        "make",
        "--theme",
        "food",
        "--rules",
        rules,
        "--seed",
        seed,
        "--effort",
        "0.05",
        "-o",
        "made.ipuz",
        "--force",
      ]);
      const odd = rules === "deduce" ? [EXTRAS] : [FEATURES, ODD, EXTRAS];
      for (const source of ["made.ipuz", ACCENTED, DENSE, ...odd]) compareGame(source, rules, seed, seen);
    }
    assert.deepEqual(
      MUST_HAPPEN[rules].split(" ").filter((kind) => !seen.has(kind)),
      [],
      "these never happened",
    );
  });
}
