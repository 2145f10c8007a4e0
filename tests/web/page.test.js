// What is particular to the one-file page: its stored progress, its size, and each game on its own rules.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { builtFiles } from "../../scripts/build-page.js";
import { PHONE, Player, blockStorage, openPage } from "./browser.js";
import { FEATURES, PETS, answersOf, read, run, write } from "./program.js";

const storedMoves = ({ page }) =>
  page.evaluate(() =>
    Object.values(localStorage)
      .map((text) => JSON.parse(text))
      .map(({ version, moves }) => ({ version, moves })),
  );

test("the page that the program fills in is built from today's sources", async () => {
  for (const [path, text] of await builtFiles())
    assert.ok(readFileSync(path, "utf8") === text, "run `npm run page`");
});

test("classic is played to its end by keys and touch, over a reload", async (t) => {
  const player = await openPage(t, PETS, "classic", PHONE);
  await player.press("ArrowLeft ArrowLeft ArrowLeft Enter ArrowUp Space");
  assert.equal(await player.message(), "You found CAFÉ, for 20 points.");
  await player.reload();
  assert.deepEqual(await player.mask(), ["CAFÉ", "~...", "...."]);
  await player.tap("33");
  await player.push("Dig 33");
  assert.deepEqual(
    [await player.ending(), await player.figures()],
    ["Finished! Score: 30. Moves: 3. Misses: 1.", "Score 30 Moves 3 Words left 0"],
  );
});

test("a hunt is played to its end by a click and a name, over a reload", async (t) => {
  const player = await openPage(t, PETS, "hunt");
  await player.tap("33");
  await player.reload();
  assert.equal(await player.page.textContent(".offers"), "Coffee shop (4)");
  await player.press("ArrowUp ArrowUp ArrowLeft ArrowLeft");
  assert.equal(
    await player.square("11").getAttribute("aria-label"),
    "row 1, column 1, covered, 3 left in row, 1 in column",
  );
  await player.type("ca fe\n");
  assert.match(await player.ending(), /^Finished! Par is .* A perfect game!$/);
});

test("a hunt takes a name with its punctuation, and catches a wasted one before it is a move", async (t) => {
  const isles = write(
    "isles.xd",
    "Title: Isles\n\n\nSTLUCIA\n####U##\n####B##\n####A##\n\n\nA1. Castries\nD2. Havana\n",
  );
  const player = await openPage(t, isles, "hunt");
  await player.tap("45");
  for (const [name, expected, moves] of [
    ["Cuba", /^CUBA is already showing\.$/, 1],
    ["Haiti", /^No clue that shows has 5 letters\.$/, 1],
    ["Jamaica", /fits no clue/, 2],
    ["jamaica!", /^You have already tried JAMAICA!/, 2],
    ["St. Lúcia", /fits no clue/, 3],
    ["St. Lucia", /^You found STLUCIA/, 3],
  ]) {
    await player.type(`${name}\n`);
    assert.match(await player.message(), expected);
    assert.match(await player.figures(), new RegExp(`^Moves ${moves} `));
  }
  assert.match(await player.ending(), /^Finished/);
});

test("a crossword is solved by clicks and keys, over a reload", async (t) => {
  const player = await openPage(t, FEATURES, "solve");
  const choose = (name) => player.page.getByRole("button", { name }).click();
  await choose("Make someone jump");
  await player.type("stxx");
  await player.press("Backspace Backspace l e Enter e h Enter o n e");
  await player.reload();
  await player.tap("11");
  await player.type(" sters");
  await player.tap("13");
  await player.type("loop");
  await choose("Drink from a pot");
  await player.type("tea");
  await choose("Café bowlful");
  await player.type("soup");
  assert.match(await player.ending(), /^Solved in \d+:\d\d, with nothing revealed\.$/);
});

test("deduce is played to its end, with no hint on offer", async (t) => {
  run(["make", "--theme", "ocean", "--rules", "deduce", "--level", "2", "--seed", "1", "-o", "sea.ipuz"]);
  const player = await openPage(t, "sea.ipuz", "deduce");
  assert.equal(await player.page.getByRole("button", { name: "Hint" }).count(), 0);
  for (const { answer, squares } of answersOf("sea.ipuz").entries) {
    await player.reload();
    await player.placeByKeys(answer, squares);
  }
  assert.match(await player.ending(), /^Solved in \d+:\d\d\. A perfect game!$/);
});

for (const rules of ["classic", "hunt", "solve", "deduce"]) {
  test(`axe finds no violation in ${rules}, light or dark`, async (t) => {
    const source =
      rules === "deduce" ? write("heart.xd", readFileSync("crates/cli/tests/data/heart.xd")) : FEATURES;
    for (const colorScheme of ["light", "dark"]) {
      const player = await openPage(t, source, rules, { colorScheme, bypassCSP: true });
      for (const coord of ["12", "54", "21"]) await player.tap(coord);
      await player.assertAccessible();
    }
  });
}

test("moves are stored in the text form of version 2", async (t) => {
  const hunter = await openPage(t, PETS, "hunt");
  await hunter.tap("23");
  await hunter.type("ic ed\n");
  assert.deepEqual(await storedMoves(hunter), [{ version: 2, moves: ["dig 23", "name IC ED"] }]);

  const solver = await openPage(t, PETS, "solve");
  await solver.press("c ArrowLeft Delete");
  for (const name of ["Check", "Check word", "Check", "Check all", "Reveal", "Reveal letter"])
    await solver.push(name);
  const moves = ["write 11 C", "write 11 ", "check 1A", "check grid", "reveal square 11"];
  assert.deepEqual(await storedMoves(solver), [{ version: 2, moves }]);
});

test("it plays where storage is blocked, and says in view that progress is not kept", async (t) => {
  const player = await openPage(t, PETS, "classic", { ...PHONE, prepare: blockStorage });
  await player.tap("13");
  await player.tap("13");
  assert.equal(await player.ending(), "Finished! Score: 30. Moves: 1. Misses: 0.");
  assert.match(await player.page.getByRole("alert").textContent(), /cannot be kept/);
  await player.assertInView(".notice");
});

const SOLVE_KEY = "crosshunt:solve:c85502514a982e8e";
const ownKey = ({ page }) =>
  page.evaluate(() => Object.keys(localStorage).find((key) => key.includes("ada")));

async function store(player, key, text) {
  await player.page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);
  await player.reload();
}

/** Stores progress that names no handout, and has the player claim it. */
async function storeAndClaim(player, key, text) {
  await store(player, key, text);
  await player.page.click(".not-me");
  await player.playAs();
  await player.push("Yes, carry on");
}

// This stored text is never changed. A new version of the format adds its own.
test("version 1 progress always loads, and a later version's is left alone", async (t) => {
  const player = await openPage(t, PETS, "solve");
  await storeAndClaim(
    player,
    SOLVE_KEY,
    '{"version":1,"moves":["write 11 C","write 12 X","check 1A","write 12 ","reveal square 33"]}',
  );
  assert.deepEqual(await player.mask(), ["C...", "##.#", "##X#"]);

  const later = await openPage(t, PETS, "solve");
  const key = await ownKey(later);
  await store(later, key, '{"version":3}');
  await later.type("z");
  assert.equal(await later.page.evaluate((key) => localStorage.getItem(key), key), '{"version":3}');
});

test("version 1 progress in which a wrong accent passed still opens whole", async (t) => {
  const hunter = await openPage(t, PETS, "hunt");
  await storeAndClaim(
    hunter,
    "crosshunt:hunt:c85502514a982e8e",
    '{"version":1,"moves":["dig 33","name CÂFÈ"]}',
  );
  assert.match(await hunter.ending(), /^Finished/);

  const solver = await openPage(t, PETS, "solve");
  await storeAndClaim(
    solver,
    SOLVE_KEY,
    '{"version":1,"moves":["write 12 Â","reveal square 12","write 12 B"]}',
  );
  assert.equal((await solver.mask())[0], ".B..");
});

test("damaged progress is set aside, and saving goes on", async (t) => {
  for (const damaged of ['{"version":1,"mov', '{"version":1,"moves":["fly 11"]}']) {
    const player = await openPage(t, PETS, "solve");
    const key = await ownKey(player);
    await store(player, key, damaged);
    assert.match(await player.page.getByRole("alert").textContent(), /set aside/);
    await player.type("c");
    const stored = await player.page.evaluate(() => ({ ...localStorage }));
    assert.deepEqual(JSON.parse(stored[key]).moves, ["write 11 C"]);
    assert.ok(Object.values(stored).includes(damaged));
  }
});

test("two tabs follow one another", async (t) => {
  const first = await openPage(t, PETS, "solve");
  const second = new Player(await first.page.context().newPage());
  await second.page.goto(first.page.url());
  await second.playAs();
  await first.type("c");
  await second.page.waitForSelector('[data-square="11"]:has-text("C")');
  await second.tap("33");
  await second.type("x");
  await first.page.waitForSelector('[data-square="33"]:has-text("X")');
  assert.deepEqual(await storedMoves(first), [{ version: 2, moves: ["write 11 C", "write 33 X"] }]);
});

test("progress outlives a change to a clue", async (t) => {
  const player = await openPage(t, PETS, "solve");
  await player.type("ca");
  run(["convert", "-", player.path, "--force"], read("pets.xd").replace("Sly one", "Vixen"));
  await player.reload();
  assert.match(await player.page.textContent(".lists"), /Vixen/);
  assert.equal((await player.mask())[0], "CA..");
});

test("the source hides the answers, and users' text stays text", async (t) => {
  const [title, clue] = ["</script><b>@DATA@", "a<b & c </script><!--"];
  run(["make", "--title", title, "-o", "text.ipuz"], `tiger\t${clue}\nzebra\tStriped`);
  const { page, path } = await openPage(t, "text.ipuz", "solve");
  assert.deepEqual([await page.title(), await page.textContent("h1")], [title, title]);
  assert.ok((await page.textContent(".lists")).includes(clue));
  assert.doesNotMatch(readFileSync(path, "utf8"), /tiger|zebra/i);
});

test("a page of 60 words is under 100 KB, whatever its rules", () => {
  run(["make", "--theme", "space", "--count", "60", "--effort", "0.05", "-o", "large.ipuz"]);
  for (const rules of ["classic", "hunt", "solve", "deduce"]) {
    run(["convert", "large.ipuz", "large.html", "--rules", rules, "--force"]);
    const bytes = Buffer.byteLength(read("large.html"));
    assert.ok(bytes < 100_000, `${rules} takes ${bytes} bytes`);
  }
});
