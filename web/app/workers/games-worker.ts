// The worker that does what is slow before a game: it reads a file, makes a board, and finds what must show.

import { expose } from "comlink";
import init, { squaresShownInFile, squaresShownInLink } from "../../engine/crosshunt_wasm_play.js";
import { fetched } from "../fetching";
import { refuseIfLarger } from "../files";
import { startable } from "./worker";

/** A link needs none of it. */
async function maker() {
  const module = await fetched(import("../../engine/crosshunt_wasm_make.js"));
  await fetched(module.default());
  return module;
}

export interface BoardPlan {
  rules: RulesName;
  level: number;
  seed: number;
  /** Without a size, the board has the one that suits its rules. */
  size?: { rows: number; cols: number };
}

const boardFor = async ({ rules, level, seed }: BoardPlan) =>
  new (await maker()).NewBoard(rules, level, seed);

const api = {
  ...startable(init),
  squaresShownInFile,
  squaresShownInLink,
  limits: async (): Promise<BoardLimits> => (await maker()).limits(),
  usualTheme: async (plan: BoardPlan): Promise<string> => (await boardFor(plan)).usualTheme(),

  async readPuzzle(file: Blob): Promise<ReadPuzzle> {
    refuseIfLarger(file, (await api.limits()).maxBytes);
    return (await maker()).readPuzzle(new Uint8Array(await file.arrayBuffer()));
  },

  /** As ipuz, given the file of its theme. */
  async newBoard(plan: BoardPlan, theme: string): Promise<string> {
    return (await boardFor(plan)).make(theme, plan.size?.rows, plan.size?.cols);
  },
};

export type GamesApi = typeof api;
expose(api);
