// Starts games of puzzles that are not dailies. The slow part of that is a worker's.

import { type HandedPuzzle, games } from "./engine";
import { tellOfWarnings } from "./notices";
import { goToGame } from "./opening";
import { saves } from "./storage/saves";
import { themeFile } from "./themes";
import { type BoardPlan, type GamesApi } from "./workers/games-worker";
import { Helper } from "./workers/helper";

const helper = new Helper<GamesApi>(
  () => new Worker(new URL("./workers/games-worker.ts", import.meta.url), { type: "module" }),
);

export function limits(): Promise<BoardLimits> {
  return helper.call((api) => api.limits());
}

export async function prepare(handed: HandedPuzzle): Promise<void> {
  handed.show(await helper.call((api) => api.squaresShownInLink(handed.handout().rules, handed.link())));
}

export async function playFile(file: File): Promise<void> {
  const { ipuz, warnings } = await helper.call((api) => api.readPuzzle(file));
  await playPuzzle(ipuz, undefined);
  tellOfWarnings(file, warnings);
}

/** An empty theme is any. */
export async function playNewBoard(choices: Omit<BoardPlan, "seed">, theme: string): Promise<void> {
  const plan = { ...choices, seed: crypto.getRandomValues(new Uint32Array(1))[0] };
  const words = await themeFile(theme || (await helper.call((api) => api.usualTheme(plan))));
  await playPuzzle(await helper.call((api) => api.newBoard(plan, words)), plan.rules);
}

async function playPuzzle(ipuz: string, rules: RulesName | undefined): Promise<void> {
  const shown = await helper.call((api) => api.squaresShownInFile(ipuz, rules));
  const session = games.open(ipuz, rules, shown);
  const [name, isInGuide] = [session.saveName() ?? "", games.needsGuide(session)];
  // Its address holds only its name, so it is saved at once. One that has been finished shows its ending instead.
  if (saves.read("finished", name) === undefined) session.save();
  session.free();
  goToGame(name, { isInGuide });
}
