// The code that a pupil hands in: what it holds, and how it is found again in any text.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { RANGES, findCodes, readCode, writeCode } from "../../web/board/homework/code.js";
import { codeKeyOf } from "../../web/board/homework/marking.js";
import { randomFrom } from "./program.js";

const NAMES = ["Ada", "=1+1", "Zoë O’Neil", "محمد", "さくら", "สมชาย", 'A "B", C', "🦊 Fox"];
const MARKS = ["right", "checked", "revealed", "wrong", "empty", "given"];

function resultFrom(random, words = 1 + random(60)) {
  const pick = (list) => list[random(list.length)];
  return {
    name: pick(NAMES),
    puzzle: random(RANGES.puzzle),
    rules: pick(["solve", "deduce", "hunt", "classic"]),
    wordBank: pick([true, false]),
    mayReveal: pick([true, false]),
    given: pick([null, "first", "0%", "25%", "99%"]),
    handedInAt: 1_800_000_000 + random(1e9),
    browser: random(RANGES.browser),
    seconds: random(RANGES.seconds),
    attempt: 1 + random(9),
    figures: [random(300), random(300)],
    marks: Array.from({ length: words }, () => pick(MARKS)),
  };
}

test("codes of version 1 are always read, and name their puzzle in the same way", () => {
  const { codes, key } = JSON.parse(readFileSync("tests/web/codes-v1.json", "utf8"));
  assert.ok(codes.length >= 4);
  for (const { code, result } of codes) assert.deepEqual(readCode(code), result);
  assert.deepEqual(codeKeyOf(key.title, key.answers), { puzzle: key.puzzle, order: key.order });
});

test("a code for 30 words and a name of 22 bytes has at most 100 characters, and the largest is read too", () => {
  const result = { ...resultFrom(randomFrom(1), 30), name: "ü".repeat(11) };
  assert.ok(writeCode(result).length <= 100, writeCode(result));
  const largest = { ...resultFrom(randomFrom(2), 1190), name: "語".repeat(80) };
  assert.deepEqual(findCodes(writeCode(largest))[0].result, largest);
  assert.equal(readCode(writeCode({ ...result, seconds: 1e9 })).seconds, RANGES.seconds - 1);
});

test("every code is found whole, however a chat or a mail has treated it", () => {
  const random = randomFrom(31);
  const pick = (list) => list[random(list.length)];
  const broken = (by) => (code) => code.slice(0, 9) + code.slice(9).replace(/.{23}/g, `$&${by}`);
  const treatments = [
    String,
    (code) => code.toLowerCase(),
    ...["\n", "\r\n> ", "=\n", "\u00ad", " "].map(broken),
  ];
  const around = [
    "",
    " ",
    "\n",
    "thanks",
    "10:42 PM",
    "*",
    '","',
    "\t",
    "done!! ch1 was hard\n",
    "https://example.org/a_b",
  ];
  for (let round = 0; round < 200; round += 1) {
    const results = Array.from({ length: 1 + random(5) }, () => resultFrom(random));
    const text = results
      .map((result) => pick(around) + pick(treatments)(writeCode(result)) + pick(around))
      .join("");
    assert.deepEqual(
      findCodes(text).map(({ result }) => result),
      results,
      text,
    );
  }
});

test("a damaged code is named once and never misread, and its neighbours are unharmed", () => {
  const random = randomFrom(47);
  for (let round = 0; round < 2000; round += 1) {
    const [before, result, after] = [0, 1, 2].map(() => resultFrom(random, 6 + random(30)));
    const code = writeCode(result);
    const at = random(code.length - 1);
    const [start, rest] = [code.slice(0, at), code.slice(at)];
    const other = "0123456789BCDFGHJKMNPQRSTVWXZOAE?"[random(33)];
    const damaged = [
      start + other + rest.slice(1),
      start + rest.slice(1),
      start + other + rest,
      start + rest[1] + rest[0] + rest.slice(2),
      code.slice(0, Math.max(at, 6)),
    ][random(5)];
    const found = findCodes(`${writeCode(before)}\nAda · ${damaged}\nBen · ${writeCode(after)}`);
    const middle = damaged.includes(code) ? result : undefined;
    assert.deepEqual(
      found.map((each) => each.result),
      [before, middle, after],
      damaged,
    );
  }
});

test("a newer code says so, and a name brings no controls with it", () => {
  const result = resultFrom(randomFrom(3));
  assert.equal(findCodes(writeCode(result).replace("XHUNT1", "XHUNT2"))[0].problem, "newer");
  assert.equal(readCode(writeCode({ ...result, name: "A\u202eda\n\u001b" })).name, "Ada");
});
