// The saved games as rows of a list.

import { unlessItFails } from "#board/storage.js";
import { counted, drawable } from "#board/words.js";
import { dayName } from "./dates";
import { games } from "./engine";
import { RULES_NAMES } from "./parts";

export function listGames(folder: "playing" | "finished"): ListedGame[] {
  return games.list(folder === "finished");
}

export interface Description {
  /** Its rules. */
  name: string;
  /** Its date and its title, as far as it has them. */
  about: string[];
  /** How it ended, or else how far it has come. */
  state: string;
}

/** It replays the game, so it is only for the rows that show. */
export function describe({ name, rules, date, isPractice, moves, finished }: ListedGame): Description {
  const session = unlessItFails(() => games.lookAt(finished !== null, name));
  const [title, ending] = [session?.outline().title, finished && session?.snapshot().ending?.headline];
  session?.free();
  return {
    name: RULES_NAMES[rules] ?? rules,
    about: [date && dayName(date), isPractice && "practice", drawable(title ?? "")].filter(
      (part) => !!part,
    ) as string[],
    state: ending || counted(moves, "move"),
  };
}
