// Seeded games played on the one-file page, where all that shows must match the program after each step.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openPage } from "./browser.js";
import { FEATURES, LABELS, answersOf, randomFrom, run } from "./program.js";

/** Each step is a move as the engine reads it, and how a player makes it on the page. */
function stepsOf({ page, tap, push, type }) {
  const clickClue = ({ direction, number }) =>
    page
      .locator(".lists section", { has: page.getByRole("heading", { name: direction }) })
      .getByRole("button", { name: new RegExp(`^${number} `) })
      .click();
  const step = (move, ...actions) => ({ move, actions });
  const tool = (verb, scope) => push(verb).then(() => push(`${verb} ${scope}`));
  return {
    dig: (coord) => step(`dig ${coord}`, () => tap(coord)),
    name: (word) =>
      step(
        `name ${word}`,
        () => page.getByLabel("Name a word").fill(word.toLowerCase()),
        () => push("Name"),
      ),
    write: (coord, letter, typed) =>
      step(
        `write ${coord} ${letter}`,
        // A letter typed at the start of a word may be taken for one of its gaps, so this names the square.
        () => tap(coord),
        () => page.keyboard.press("Insert"),
        () => type(`${typed}\n`),
      ),
    revealSquare: (coord) =>
      step(
        `reveal square ${coord}`,
        () => tap(coord),
        () => tool("Reveal", "letter"),
      ),
    onWord: (verb, entry) =>
      step(
        `${verb.toLowerCase()} ${entry.number}${entry.direction[0].toUpperCase()}`,
        () => clickClue(entry),
        () => tool(verb, "word"),
      ),
    checkGrid: () => step("check grid", () => tool("Check", "all")),
    undo: () => step("undo", () => push("Undo")),
  };
}

const startOf = (entry) => entry.squares[0];
const placeOf = (coord) => [...coord].map((label) => LABELS.indexOf(label));
const count = (symbol, state) => state.mask.join("").split(symbol).length - 1;
const isHidden = (entry, state) =>
  entry.squares.map(placeOf).some(([row, col]) => [...state.mask[row]][col] === ".");
const describeClue = ({ clue, length }) => `${clue || "(no clue)"} (${length})`;

/** The squares that show a class, by row and column from 0. */
async function squaresWith(page, className) {
  const cells = page.locator(`[data-square].${className}`);
  return (await cells.evaluateAll((all) => all.map((cell) => cell.dataset.square))).map(placeOf);
}

/** The answers that the page lets become moves: hidden, not yet tried, and on offer or as long as one that is. */
function namesWorthTrying({ puzzle, state, moves }) {
  const suitsAClue = (entry) =>
    state.clues.some(({ clue, length }) => clue === entry.clue || length === [...entry.answer].length);
  return puzzle.entries
    .filter((entry) => isHidden(entry, state) && suitsAClue(entry))
    .map(({ answer }) => answer)
    .filter((answer) => !moves.includes(`name ${answer}`));
}

const DIG_EVENTS = {
  "a hit": (verb, before, after) => verb === "dig" && after.score > before.score,
  "a miss": (verb, before, after) => verb === "dig" && count("~", after) > count("~", before),
  "the end": (_verb, _before, after) => after.done,
};

// For each rule set: the steps to choose from, what the engine's state means that the page must show,
// how to read that from the page, and what must happen in the games for the comparison to be worth much.
const REPLAYS = {
  classic: {
    choices: (steps, { entry, anywhere }) => [steps.dig(startOf(entry)), steps.dig(anywhere), steps.undo()],
    expected: (state, { entries }) => ({
      figures: `Score ${state.score} Moves ${state.moves} Words left ${entries.filter((entry) => isHidden(entry, state)).length}`,
    }),
    read: async () => ({}),
    events: {
      ...DIG_EVENTS,
      "an undone hit": (verb, before, after) => verb === "undo" && after.score < before.score,
    },
  },
  hunt: {
    choices: (steps, { entry, anywhere, ...game }) => [
      steps.dig(startOf(entry)),
      steps.dig(anywhere),
      ...namesWorthTrying(game).map(steps.name).slice(0, 2),
    ],
    expected: (state) => ({
      figures: `Moves ${state.moves} Par ${state.par} Score ${state.score}`,
      rowCounts: state.row_counts.map(String),
      colCounts: state.col_counts.map(String),
      lengths: state.lengths.map(String),
      clues: state.clues.map(describeClue),
    }),
    read: async (page) => ({
      rowCounts: await page.locator(".squares .count").allTextContents(),
      colCounts: await page.locator(".counts .count:not(.corner)").allTextContents(),
      lengths: await page.locator(".lengths b").allTextContents(),
      clues: await page.locator(".offers li").allTextContents(),
    }),
    events: {
      ...DIG_EVENTS,
      "a repeated dig": (verb, before, after) => verb === "dig" && after.moves === before.moves,
      "several clues on offer": (_verb, _before, after) => after.clues.length > 1,
      "a right name": (verb, before, after) => verb === "name" && after.score > before.score,
      "a wrong name": (verb, before, after) => verb === "name" && after.moves > before.moves,
    },
  },
  solve: {
    choices: (steps, { entry, letter }) => [
      steps.write(startOf(entry), letter, letter.toLowerCase()),
      steps.write(startOf(entry), letter, letter.toLowerCase()),
      steps.write(startOf(entry), letter, letter),
      steps.write(startOf(entry), letter, letter),
      steps.revealSquare(startOf(entry)),
      steps.onWord("Reveal", entry),
      steps.onWord("Check", entry),
      steps.checkGrid(),
      steps.undo(),
    ],
    expected: (state) => ({
      figures: `To fill ${count(".", state)}`,
      wrong: state.wrong,
    }),
    read: async (page) => ({ wrong: await squaresWith(page, "wrong") }),
    events: {
      "a letter written": (verb, before, after) => verb === "write" && after.score > before.score,
      "a wrong letter marked": (verb, before, after) =>
        verb === "check" && after.wrong.length > before.wrong.length,
      "a mark written over": (verb, before, after) =>
        verb === "write" && after.wrong.length < before.wrong.length,
      "a letter revealed": (verb, before, after) =>
        verb === "reveal" && count(".", after) < count(".", before),
      "an undone move": (verb, before, after) => verb === "undo" && after.moves < before.moves,
    },
  },
};

const STEPS_PER_GAME = 30;

/** Plays one random game on the page and in the engine. Returns each step's verb and the states around it. */
async function replay(t, source, rules, seed) {
  const { choices, expected, read } = REPLAYS[rules];
  const puzzle = answersOf(source);
  const player = await openPage(t, source, rules, { viewport: { width: 1200, height: 1400 } });
  const { page } = player;
  const random = randomFrom(seed * 7919);
  const pick = (list) => list[random(list.length)];
  const statesAfter = (moves) => {
    const lines = run(["play", source, "--rules", rules, "--json"], moves.join("\n")).trim().split("\n");
    return lines.map((line) => JSON.parse(line));
  };
  const steps = [];
  let states = statesAfter([]);
  while (steps.length < STEPS_PER_GAME && !states.at(-1).done) {
    const entry = pick(puzzle.entries);
    const anywhere = LABELS[random(puzzle.rows)] + LABELS[random(puzzle.cols)];
    const letter = pick([entry.answer[0], "Q", "É"]);
    const moves = steps.map(({ move }) => move);
    const game = { puzzle, state: states.at(-1), moves };
    steps.push(pick(choices(stepsOf(player), { entry, anywhere, letter, ...game })));
    states = statesAfter([...moves, steps.at(-1).move]);
  }

  const compare = async (state, moment) =>
    assert.deepEqual(
      {
        mask: await player.mask(),
        done: (await player.ending()) !== "",
        figures: await player.figures(),
        ...(await read(page)),
      },
      { mask: state.mask, done: state.done, ...expected(state, puzzle) },
      `seed ${seed}, ${moment}`,
    );

  await compare(states[0], "at the start");
  const played = [];
  for (const [index, { move, actions }] of steps.entries()) {
    const before = states[index];
    const after = states[index + 1];
    assert.ok(after, `seed ${seed}: the engine stopped before ${move}`);
    for (const action of actions) await action();
    await compare(after, `after ${move}`);
    played.push({ verb: move.split(" ")[0], before, after });
  }
  assert.equal(played.length, states.length - 1, `seed ${seed}: every state of the engine was compared`);

  await page.reload();
  await compare(states.at(-1), "after a reload");
  return played;
}

for (const [rules, { events }] of Object.entries(REPLAYS)) {
  test(`seeded games of ${rules} match the engine after each step`, async (t) => {
    const played = [];
    for (const seed of [1, 2]) {
      const source = `${rules}${seed}.ipuz`;
      run(["make", "--theme", "food", "--rules", rules, "--seed", seed, "--effort", "0.05", "-o", source]);
      played.push(...(await replay(t, source, rules, seed)));
    }
    // Games on this small board may end early. It is also one that no change to the maker can alter.
    for (const seed of [3, 4]) played.push(...(await replay(t, FEATURES, rules, seed)));

    assert.ok(played.length > 2 * STEPS_PER_GAME, `only ${played.length} steps ran`);
    const missing = Object.keys(events).filter(
      (name) => !played.some(({ verb, before, after }) => events[name](verb, before, after)),
    );
    assert.deepEqual(missing, [], "these never happened");
  });
}
