// Loads the engine, hands it the browser's clock and storage, and gives its JSON types.

import init, {
  Games,
  HandedPuzzle,
  type Session,
  dailyTheme,
  maxImportBytes,
} from "../engine/crosshunt_wasm_play.js";
import { counted } from "#board/words.js";
import { today } from "./dates";
import { refuseIfLarger } from "./files";
import { moveHandoutsIntoSaves } from "./loose-handouts";
import { Saves } from "./saves";
import { themeFile } from "./themes";

export { HandedPuzzle, type Session };
export type DailyRules = "deduce" | "hunt";

export interface ListedGame {
  name: string;
  rules: RulesName;
  title: string;
  date: string | null;
  isPractice: boolean;
  moves: number;
  /** What all the players' games of one handout have in common. */
  handout: string | null;
}

export interface Results {
  dailies: number;
  streak: number;
  bestStreak: number;
  histogram: [label: string, games: number][];
}

/** The text of an export or the report of an import, and why anything was left out of it. */
export interface Transfer {
  text: string;
  leftOut: string[];
}

export const saves = new Saves();
/** There from when `loadEngine` is done. */
export let games: Games;

export async function loadEngine(): Promise<void> {
  await Promise.all([init(), saves.open()]);
  await moveHandoutsIntoSaves(saves);
  games = new Games({
    today,
    milliseconds: () => performance.now(),
    names: saves.names.bind(saves),
    read: saves.read.bind(saves),
    write: saves.write.bind(saves),
    finish: saves.finish.bind(saves),
    setAside: saves.setAside.bind(saves),
  });
}

/** Any day's but today's is practice. */
export async function openDaily(rules: DailyRules, date: string): Promise<Session> {
  return games.daily(rules, date, date !== today(), await themeFile(dailyTheme(rules, date) ?? ""));
}

export function listGames(folder: "playing" | "finished"): ListedGame[] {
  return JSON.parse(games.list(folder === "finished"));
}

export function statistics(): { games: number } & Record<DailyRules, Results> {
  return JSON.parse(games.stats());
}

export async function exportAll(): Promise<Transfer> {
  const { storedDrafts } = await import("./drafts/store");
  return JSON.parse(games.exportAll(JSON.stringify([...(await storedDrafts()).values()])));
}

export async function importAll(file: File): Promise<Transfer> {
  refuseIfLarger(file, maxImportBytes());
  const { importDrafts } = await import("./drafts/store");
  const { text, leftOut, drafts }: Transfer & { drafts: string[] } = JSON.parse(
    games.importAll(await file.text()),
  );
  await saves.settled();
  if (drafts.length === 0) return { text, leftOut };
  const imported = await importDrafts(drafts);
  return {
    text: `${text} Added ${imported.added} of ${counted(drafts.length, "puzzle")} to My puzzles.`,
    leftOut: [...leftOut, ...imported.leftOut],
  };
}
