// What a link holds: all of its puzzle, in as few characters as a school's tools allow.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { deflateSync } from "node:zlib";

import { fromLean, toLean, withCluesAsObjects } from "../../web/app/link/lean-puzzle.js";
import { ANIMALS, openMaker } from "./author.js";
import { PHONE, openApp, site } from "./browser.js";
import { FEATURES, read, run, write } from "./program.js";

function ipuzOf(...command) {
  run([...command, "linked.ipuz", "--force"]);
  return read("linked.ipuz");
}

test("the lean form gives back the very document, whatever is in it", () => {
  const made = (list, ...flags) => ipuzOf("make", write("list.txt", list), "--pieces", ...flags, "-o");
  const files = ["corner.ipuz", "corner.jpz", "corner.xd"].map((name) =>
    resolve("crates/files/tests/data", name),
  );
  const documents = [
    ...[FEATURES, resolve("crates/cli/tests/data/heart.xd"), ...files].map((file) => ipuzOf("convert", file)),
    made(ANIMALS, "--given", "25%"),
    made("שלום: ברכה\nמים: שותים\nלחם: אוכלים\n", "--language", "he", "--given", "first"),
    made("किताब: पढ़ो\nताला: चाबी\nबकरी: जानवर\n", "--language", "hi"),
    made("ışık: Light\niyi: Good\nstraße: Street\no'clock: Time\n", "--language", "tr"),
    made("C#: Sharp\nA|B: Either\n100: Hundred\n", "--keep-punctuation"),
  ];
  for (const ipuz of documents)
    assert.deepEqual(JSON.parse(fromLean(toLean(ipuz))), withCluesAsObjects(JSON.parse(ipuz)));
});

test("a lean form that lies about its board is refused", () => {
  for (const start of ["9999 9999 0\n0a", "3 3 0\n9a", `3 3 0\n${"0a".repeat(99)}`, "x\n0a"])
    assert.throws(() => fromLean(`${start}\n\n\n${"CAT\t".repeat(99)}\nPet\n{}`), /board/);
});

test("a link of version 2 always opens, with its settings", async (t) => {
  const pupil = await openApp(t, readFileSync("tests/web/link-v2.txt", "utf8").trim());
  assert.equal(await pupil.page.textContent(".instructions"), "By Friday");
  assert.equal((await pupil.mask()).join("").match(/[A-Z]/g).length, 6);
  assert.match(await pupil.page.textContent(".lists"), /It claps & barks <loudly> \(3,4\)/);
  await pupil.push("Hand in");
  assert.match(await pupil.page.inputValue("dialog textarea"), /^Ada · Animals · Not finished: 0 of 6/);
});

test("a link of version 2 that is damaged or holds too much says so", async (t) => {
  const link = readFileSync("tests/web/link-v2.txt", "utf8").trim();
  const bomb = deflateSync(Buffer.alloc(60 * 2 ** 20), { dictionary: Buffer.from("any") }).toString(
    "base64url",
  );
  const player = await openApp(t, "menu");
  for (const [fragment, reason] of [
    ...[40, 120, link.length - 5].map((at) => [`${link.slice(0, at)}AAAA${link.slice(at + 4)}`, /damaged/]),
    [`puzzle/2/solve/${bomb.length}/${bomb}`, /larger than any puzzle/],
  ]) {
    await player.go(fragment, ".problem");
    assert.match(await player.page.textContent(".problem"), reason);
  }
});

test("30 words of a theme take at most 1,300 characters, and a link too long for Classroom says so", async (t) => {
  const author = await openMaker(t);
  const lengthOf = async (theme, words) => {
    const lines = readFileSync(`crates/maker/themes/${theme}`, "utf8")
      .split("\n")
      .filter((line) => line.includes(":"));
    const step = Math.floor(lines.length / words);
    await author.go("make", "textarea.list");
    await author.paste(
      lines
        .filter((_, index) => index % step === 0)
        .slice(0, words)
        .join("\n"),
    );
    await author.step("Share");
    await author.field("Homework: pupils hand in their results").check();
    return (await author.link()).length;
  };
  for (const theme of ["animals.txt", "history.txt"]) {
    const length = await lengthOf(theme, 30);
    assert.ok(length <= 1300, `${theme} takes ${length}`);
    assert.equal(await author.page.getByText("Google Classroom").count(), 0);
  }
  assert.ok((await lengthOf("history.txt", 70)) > 2024);
  await author.sees("Google Classroom attaches links of up to 2,024 characters");
});

test("links that are made on localhost say so, until they are given an address", async (t) => {
  const author = await openMaker(t, PHONE);
  await author.paste(ANIMALS);
  await author.step("Share");
  const fragment = (await author.link()).slice(site.address.length);
  const address = author.field("Address where the app is published");
  for (const useless of ["127.0.0.1:4173", "javascript://x.y/%0aalert(1)", "not an address"]) {
    await address.fill(useless);
    await author.sees("work only on this computer");
  }
  await address.fill(" school.example/words/#/make ");
  await author.sees("lead to https://school.example/words/");
  await author.assertAccessible();
  await author.reload();
  assert.equal(await author.link(), `https://school.example/words/${fragment}`);
});

test("a framed puzzle leaves the focus alone, can copy, and offers its own tab", async (t) => {
  const author = await openMaker(t);
  await author.paste(ANIMALS);
  await author.step("Share");
  await author.field("Homework: pupils hand in their results").check();
  const link = await author.link();
  const snippet = await author.page.locator("details textarea").inputValue();
  assert.match(snippet, /allow="clipboard-write; web-share"/);

  const { page } = author;
  await page.goto(`${site.address}licences.txt`);
  await page.evaluate((snippet) => {
    document.body.innerHTML = `<input /><div style="height: 3000px"></div>${snippet}`;
    document.querySelector("input").focus();
  }, snippet);
  const frame = page.frameLocator("iframe");
  await frame.getByLabel("Name").waitFor();
  assert.deepEqual(await page.evaluate(() => [document.activeElement.tagName, scrollY]), ["INPUT", 0]);

  await page.locator("iframe").scrollIntoViewIfNeeded();
  const [tab] = await Promise.all([
    page.context().waitForEvent("page"),
    frame.getByRole("button", { name: "Open in its own tab" }).click(),
  ]);
  await tab.waitForSelector(".who");
  assert.equal(tab.url(), link);
  assert.equal(await tab.getByText("Open in its own tab").count(), 0);
  await tab.close();

  await frame.getByLabel("Name").fill("Ada");
  for (const name of ["Start", "Hand in", "Copy"])
    await frame.getByRole("button", { name, exact: true }).click();
  await frame.getByText("Copied.").waitFor();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^Ada · Animals .* XHUNT1/);
});
