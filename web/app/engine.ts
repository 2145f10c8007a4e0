// Loads the engine, hands it the browser's clock and storage, and gives its JSON types.

import init, { Games, type Session, dailyTheme, maxImportBytes } from "../engine/crosshunt_wasm_play.js";
import { counted } from "#board/words.js";
import { today } from "./dates";
import { fetched } from "./fetching";
import { refuseIfLarger } from "./files";
import { moveHandoutsIntoSaves } from "./loose-handouts";
import { Saves } from "./saves";
import { themeFile } from "./themes";

export {
  HandedPuzzle,
  type Session,
  capabilities,
  checkedHandout,
  lineLabels,
  usualHandout,
} from "../engine/crosshunt_wasm_play.js";
export type DailyRules = "deduce" | "hunt";

export const saves = new Saves();
/** There from when `loadEngine` is done. */
export let games: Games;

export async function loadEngine(): Promise<void> {
  await Promise.all([fetched(init()), saves.open()]);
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

export async function openDaily(rules: DailyRules, date: string): Promise<Session> {
  return games.daily(rules, date, await themeFile(dailyTheme(rules, date) ?? ""));
}

export function listGames(folder: "playing" | "finished"): ListedGame[] {
  return games.list(folder === "finished");
}

export async function exportAll(): Promise<Transfer> {
  const { storedDrafts } = await fetched(import("./drafts/store"));
  return games.exportAll(JSON.stringify([...(await storedDrafts()).values()]));
}

export async function importAll(file: File): Promise<Omit<Transfer, "drafts">> {
  refuseIfLarger(file, maxImportBytes());
  const { importDrafts } = await fetched(import("./drafts/store"));
  const { text, leftOut, drafts } = games.importAll(await file.text());
  await saves.settled();
  if (drafts.length === 0) return { text, leftOut };
  const imported = await importDrafts(drafts);
  return {
    text: `${text} Added ${imported.added} of ${counted(drafts.length, "puzzle")} to My puzzles.`,
    leftOut: [...leftOut, ...imported.leftOut],
  };
}
