// Where a class's progress is kept: in the tab alone, so that it outlasts a reload and touches no save.

import { tabStore } from "#board/storage.js";
import { Games } from "../../../engine/crosshunt_wasm_play.js";
import { today } from "../../dates";

export const PRESENTING = "crosshunt-presenting:";

export interface PresentedProps {
  puzzle: Finished;
  /** What all of its keys in the tab's storage start with. */
  storageKey: string;
}

/** The engine, with a storage that has only the class's game. */
export function gamesOfClass(storageKey: string): Games {
  const keyOf = (folder: string, name = ""): string => `${storageKey}/${folder}/${name}`;
  return new Games({
    today,
    milliseconds: () => performance.now(),
    names: (folder: string) =>
      tabStore
        .keys()
        .flatMap((key) => (key.startsWith(keyOf(folder)) ? key.slice(keyOf(folder).length) : [])),
    read: (folder: string, name: string) => tabStore.read(keyOf(folder, name)),
    write: (name: string, text: string) => tabStore.write(keyOf("playing", name), text),
    finish(name: string, newName: string) {
      tabStore.write(keyOf("finished", newName), tabStore.read(keyOf("playing", name)) ?? "");
      tabStore.remove(keyOf("playing", name));
    },
    setAside: (folder: string, name: string) => tabStore.remove(keyOf(folder, name)),
    setting: () => undefined,
    setSetting() {},
  });
}
