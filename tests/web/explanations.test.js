// A clue's explanation shows once its word is solved or revealed, and not before: in the app and on a page.

import assert from "node:assert/strict";
import { resolve } from "node:path";
import { test } from "node:test";

import { PHONE, openApp, openPage } from "./browser.js";

const SOURCE = resolve("crates/cli/tests/data/faults/clue-explanations.ipuz");

const WAYS = {
  "on a page": (t) => openPage(t, SOURCE, "solve", PHONE),
  async "in the app"(t) {
    const player = await openApp(t, "", PHONE);
    await player.openFile(SOURCE);
    return player;
  },
};

for (const [way, open] of Object.entries(WAYS)) {
  test(`${way}, a clue is explained while its word is right`, async (t) => {
    const player = await open(t);
    const explained = () => player.page.locator(".clues small").allTextContents();
    await player.tap("11");
    await player.type("cheat");
    assert.doesNotMatch(await player.page.innerText(".game"), /Anagram|OUTER/);
    await player.press("Backspace p");
    assert.deepEqual(
      [await explained(), await player.message()],
      [["Anagram of PEACH"], "1A: Anagram of PEACH"],
    );
    await player.tap("12");
    assert.equal(await player.message(), "Anagram of PEACH");
    await player.assertAccessible();

    await player.tap("32");
    await player.push("Reveal");
    await player.push("Reveal word");
    assert.deepEqual(await explained(), ["Anagram of PEACH", "(r)OUTER"]);
    await player.push("Undo");
    assert.deepEqual(await explained(), ["Anagram of PEACH"]);
  });
}
