// A migration: a link's settings used to be stored beside its saves, and are moved into them.

import { localStore } from "#board/storage.js";
import { checkedHandout } from "../../engine/crosshunt_wasm_play.js";
import { saves } from "./saves";

const PREFIX = "crosshunt/handout/";

export async function moveHandoutsIntoSaves(): Promise<void> {
  if (!saves.isWhole()) return;
  for (const key of localStore.keys().filter((key) => key.startsWith(PREFIX))) {
    // Whatever is damaged or cannot be stored stays as it is.
    await moveHandout(key).catch(() => {});
  }
}

async function moveHandout(key: string): Promise<void> {
  const settings: object = JSON.parse(localStore.read(key) ?? "");
  let isStored = true;
  for (const folder of ["playing", "finished"] as const) {
    // A puzzle's second ending has a number after its name.
    for (const name of saves.names(folder).filter((name) => PREFIX + name.split(".")[0] === key)) {
      const save: { rules: RulesName } = JSON.parse(saves.read(folder, name) ?? "");
      const handout = checkedHandout({ ...settings, rules: save.rules });
      isStored = (await saves.replace(folder, name, JSON.stringify({ handout, ...save }))) && isStored;
    }
  }
  if (isStored) localStore.remove(key);
}
