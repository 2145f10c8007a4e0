// Loads the engine, and hands it the browser's clock and storage.

import init, { Games, type Session, dailyTheme } from "../engine/crosshunt_wasm_play.js";
import { setSetting, setting } from "#board/settings.js";
import { today } from "./dates";
import { fetched } from "./fetching";
import { moveHandoutsIntoSaves } from "./storage/loose-handouts";
import { saves } from "./storage/saves";
import { themeFile } from "./themes";

export {
  HandedPuzzle,
  type Session,
  capabilities,
  checkedHandout,
  lineLabels,
  maxImportBytes,
  usualHandout,
} from "../engine/crosshunt_wasm_play.js";
export type DailyRules = "deduce" | "hunt";

/** The app starts without the finished games if they take longer than this to read, and says so. */
const PATIENCE_MS = 5000;

/** There from when `loadEngine` is done. */
export let games: Games;

export async function loadEngine(): Promise<void> {
  const impatience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  await Promise.all([fetched(init()), Promise.race([saves.refresh(), impatience])]);
  await moveHandoutsIntoSaves();
  games = new Games({
    today,
    milliseconds: () => performance.now(),
    names: saves.names.bind(saves),
    read: saves.read.bind(saves),
    write: saves.write.bind(saves),
    finish: saves.finish.bind(saves),
    setAside: saves.setAside.bind(saves),
    setting,
    setSetting,
  });
}

export async function openDaily(rules: DailyRules, date: string): Promise<Session> {
  return games.daily(rules, date, await themeFile(dailyTheme(rules, date) ?? ""));
}
