// Lists as they are really pasted: lines that were left out, close readings, and doubtful rows.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openMaker } from "./author.js";
import { PHONE } from "./browser.js";
import { write } from "./program.js";

const CHAT = `Sure! Here are some weather words:

1. **Blizzard** – A severe snowstorm
2. **Drought** – A long time without rain (often in summer
3. **Tornado** – Tornadoes spin
4. **Forecast** – A prediction

Tip: It is the end of a finger`;

test("a line that was left out is put back with one tap, and the table's edits are kept", async (t) => {
  const author = await openMaker(t, PHONE);
  await author.paste(CHAT);
  await author.sees(/Line 8 is no entry/);
  assert.deepEqual(await author.words(), ["Blizzard", "Drought", "Tornado", "Forecast"]);

  await author.push("Close the bracket");
  await author.push("Blank it out");
  await author.page.locator(".doubtful").waitFor({ state: "detached" });
  await author.hit(author.page.getByRole("button", { name: "Put back" }).last());
  await author.field("Word on line 8").waitFor();
  await author.grid();
  await author.reload();
  await author.sees(/Line 1 is no entry/);
  assert.deepEqual(await author.words(), ["Blizzard", "Drought", "Tornado", "Forecast", "Tip"]);
  assert.equal(await author.page.getByRole("button", { name: "Put back" }).count(), 1);
  assert.equal(
    await author.field("Clue on line 4").inputValue(),
    "A long time without rain (often in summer)",
  );
  assert.equal(await author.field("Clue on line 5").inputValue(), "____es spin");
});

test("two close readings stand side by side until one is picked", async (t) => {
  for (const [button, words] of [
    ["Keep this", ["dog", "cat", "horse"]],
    ["Use this", ["perro", "gato", "caballo"]],
  ]) {
    const author = await openMaker(t, PHONE);
    await author.paste("dog = perro\ncat = gato\nhorse = caballo");
    const readings = author.page.getByRole("group", { name: "Which is right?" });
    await readings.waitFor();
    assert.deepEqual(await readings.locator("dt").allTextContents(), [
      "dog",
      "cat",
      "horse",
      "perro",
      "gato",
      "caballo",
    ]);
    await author.grid();
    const box = await readings.boundingBox();
    assert.ok(box.y < PHONE.viewport.height / 2, "the question is asked above the grid");
    await author.push(button);
    await readings.waitFor({ state: "detached" });
    await author.grid();
    assert.deepEqual(await author.words(), words);
  }
});

test("a word and its clue in one cell are parted, whether they were pasted or typed", async (t) => {
  const author = await openMaker(t);
  await author.paste("tiger: Big cat\nhorse: It gallops\n");
  await author.paste("otter: It floats", author.field("Word on line 3"));
  await author.field("Word on line 4").fill("zebra - It has stripes");
  await author.push("Split it");
  await author.grid();
  assert.deepEqual(await author.words(), ["tiger", "horse", "otter", "zebra"]);
  assert.equal(await author.field("Clue on line 3").inputValue(), "It floats");
  assert.equal(await author.field("Clue on line 4").inputValue(), "It has stripes");
});

test("a clue of a puzzle file that holds its answer is marked too", async (t) => {
  const author = await openMaker(t);
  const puzzle = "Title: Pets\n\n\nCAT\n##O\n##Y\n\n\nA1. It purrs ~ CAT\n\nD2. A plaything ~ TOY\n";
  await author.openFile(write("pets.xd", puzzle));
  await author.page.locator(".cell.clue").first().fill("Cats purr");
  await author.push("Blank it out");
  assert.equal(await author.page.locator(".cell.clue").first().inputValue(), "____s purr");
});
