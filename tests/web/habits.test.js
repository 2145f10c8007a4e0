// Real grids are solved in each habit that solvers have, and no letter that is right is ever lost.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openPage } from "./browser.js";
import { answersOf, randomFrom, run } from "./program.js";

run(["fill", "--size", "15x15", "--seed", "3", "--effort", "0", "-o", "dense.ipuz"]);
run(["make", "--theme", "space", "--count", "30", "--seed", "1", "--effort", "0.05", "-o", "loose.ipuz"]);

/** It runs in the page, and notes each right letter that is taken out, even for a moment. */
function watchRightLetters(answers) {
  window.lost = [];
  const isRight = new Set();
  const look = () => {
    for (const [square, letter] of answers) {
      if (document.getElementById(`square-${square}`).textContent === letter) isRight.add(square);
      else if (isRight.delete(square)) window.lost.push(square);
    }
  };
  new MutationObserver(look).observe(document.querySelector(".board"), { childList: true, subtree: true });
}

const press = (key) => (player) => player.press(key);

/** How each habit types a word, and what it does after one. A solver who clicks also chooses the words. */
const HABITS = {
  "whole words": { letters: "all" },
  "whole words and Tab": { letters: "all", after: press("Tab") },
  "missing letters": { letters: "missing" },
  "missing letters and Enter": { letters: "missing", after: press("Enter") },
  "whole words and clicks": { letters: "all", clicks: true },
  "missing letters and clicks": { letters: "missing", clicks: true },
  "composed words": { letters: "all", composes: true },
};

async function compose({ page }, keyboard, word) {
  for (let length = 1; length <= word.length; length += 1) {
    const caret = { selectionStart: length, selectionEnd: length };
    await keyboard.send("Input.imeSetComposition", { text: word.slice(0, length), ...caret });
  }
  await page.keyboard.insertText(word);
}

for (const [index, [name, habit]] of Object.entries(HABITS).entries()) {
  test(`a solver of ${name} loses no right letter`, async (t) => {
    for (const source of ["dense.ipuz", "loose.ipuz"]) {
      const { entries } = answersOf(source);
      const player = await openPage(t, source, "solve");
      const { page } = player;
      const answers = entries.flatMap(({ squares, answer }) =>
        squares.map((square, at) => [square, answer[at]]),
      );
      await page.evaluate(watchRightLetters, answers);
      const keyboard = await page.context().newCDPSession(page);
      const random = randomFrom(7919 * (index + 1));

      const look = () =>
        page.evaluate(() => ({
          title: document.querySelector(".current b")?.textContent.toLowerCase(),
          shown: Object.fromEntries(
            [...document.querySelectorAll(".box")].map((box) => [box.dataset.square, box.textContent]),
          ),
          isDone: document.querySelector(".done") !== null,
        }));
      const titleOf = ({ number, direction }) => `${number} ${direction}`;
      for (let turns = 0, now; !(now = await look()).isDone; turns += 1) {
        assert.ok(turns < 2 * entries.length, "the grid is not being finished");
        let entry = entries.find((each) => titleOf(each) === now.title);
        if (habit.clicks) {
          const unfinished = entries.filter(({ squares }) => squares.some((square) => !now.shown[square]));
          entry = unfinished[random(unfinished.length)];
          for (let clicks = 0; clicks === 0 || (await look()).title !== titleOf(entry); clicks += 1)
            await player.tap(entry.squares[0]);
          now = await look();
        }
        const isTyped = (_, at) => habit.letters === "all" || !now.shown[entry.squares[at]];
        const typed = [...entry.answer].filter(isTyped).join("").toLowerCase();
        await (habit.composes ? compose(player, keyboard, typed) : player.type(typed));
        await habit.after?.(player);

        // Missing letters can happen to begin as the whole word does. Whoever sees that goes on to the next clue.
        const isWritten = ({ shown }) =>
          entry.squares.map((square) => shown[square]).join("") === entry.answer;
        const after = await look();
        if (!habit.clicks && !after.isDone && (!isWritten(after) || after.title === now.title)) {
          const isLikeWhole = [...typed.toUpperCase()].every((letter, at) =>
            ["", letter].includes(now.shown[entry.squares[at]]),
          );
          assert.ok(
            typed.length < entry.answer.length && isLikeWhole,
            `${typed} for ${entry.answer} needed a Tab`,
          );
          await player.press("Tab");
        }
        assert.ok(isWritten(await look()), `${typed} for ${entry.answer} in ${source}`);
      }
      assert.deepEqual(await page.evaluate(() => window.lost), []);
    }
  });
}
