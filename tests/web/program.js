// Runs the program, for the puzzles and the answers that the browser's tests need.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const PROGRAM = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/crosshunt");
export const LABELS = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
export const FEATURES = resolve("crates/cli/tests/data/features.ipuz");

const folder = mkdtempSync(join(tmpdir(), "crosshunt-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** Saved games go to the `home` of that name. */
export function run(args, input = "", home = "home") {
  const env = { ...process.env, CROSSHUNT_HOME: join(folder, home) };
  return execFileSync(PROGRAM, args, { cwd: folder, env, input, encoding: "utf8", stdio: "pipe" });
}

export const pathOf = (name) => join(folder, name);

/** Returns the file's path. */
export function write(name, contents) {
  writeFileSync(pathOf(name), contents);
  return pathOf(name);
}

export const read = (name) => readFileSync(pathOf(name), "utf8");

export const PETS = write("pets.xd", "Title: Pets\n\n\nCAFÉ\n##O#\n##X#\n\n\nA1. Coffee shop\nD2. Sly one\n");

/** A puzzle's grid and entries. Each entry also has the coordinates of its squares. */
export function answersOf(source) {
  const puzzle = JSON.parse(run(["show", source, "--json"]));
  for (const entry of puzzle.entries) {
    entry.squares = [];
    // With a rebus there are fewer squares than letters.
    for (let spelt = ""; spelt !== entry.answer;) {
      const steps = entry.squares.length;
      const [row, col] =
        entry.direction === "across" ? [entry.row, entry.col + steps] : [entry.row + steps, entry.col];
      spelt += puzzle.grid[row][col];
      entry.squares.push(LABELS[row] + LABELS[col]);
    }
  }
  return puzzle;
}

/** The answers to a daily, as the program has it. */
export function answersOfDaily(rules, date) {
  run(["daily", "--rules", rules, "--date", date, "--moves", "hint"], "", "answers");
  const save = read(`answers/playing/${rules === "deduce" ? "deduce-" : ""}practice-${date}.json`);
  return answersOf(write("daily.ipuz", JSON.stringify(JSON.parse(save).puzzle)));
}

/** A Lehmer generator, of whole numbers below `count`. */
export function randomFrom(seed) {
  const MODULUS = 2 ** 31 - 1;
  return (count) => {
    seed = (seed * 48271) % MODULUS;
    return Math.floor((seed / MODULUS) * count);
  };
}
