// Puzzles from files and new boards. The code for them is fetched when one is first asked for.

import { fetched } from "./fetching";
import { refuseIfLarger } from "./files";
import { themeFile } from "./themes";

export interface BoardChoices {
  rules: RulesName;
  level: number;
  /** Empty for any. */
  theme: string;
  /** Without a size, the board has the one that suits its rules. */
  size?: { rows: number; cols: number };
}

async function maker() {
  const module = await fetched(import("../engine/crosshunt_wasm_make.js"));
  await fetched(module.default());
  return module;
}

export async function limits(): Promise<BoardLimits> {
  return (await maker()).limits();
}

export async function readPuzzle(file: File): Promise<ReadPuzzle> {
  refuseIfLarger(file, (await limits()).maxBytes);
  return (await maker()).readPuzzle(new Uint8Array(await file.arrayBuffer()));
}

/** A board as ipuz. */
export async function newBoard({ rules, level, theme, size }: BoardChoices): Promise<string> {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const board = new (await maker()).NewBoard(rules, level, seed);
  return board.make(await themeFile(theme || board.usualTheme()), size?.rows, size?.cols);
}
