// Takes a file in as one of a constructor's lists, wherever it was chosen or dropped.

import { confirmFirst } from "#board/dialog.js";
import { newId } from "../../drafts/format";
import { explain, notify } from "../../notices";
import { type Place, go } from "../../routes";
import { dictionaries } from "../../storage/dictionaries";
import { adviser } from "../engine/helpers";
import { adding } from "./list-changes";
import { currentDictionaries } from "./use-dictionaries";

/** A file that cannot be read changes nothing. */
export async function takeDictionary(file: File, place: Place): Promise<void> {
  const { name } = file;
  const { count, doubt, isForeign } = await adviser.call((api) => api.checkList(file));
  // A file can no longer be read once it has been changed on the disk.
  const list = { id: newId(), name, count, isOn: true, file: new Blob([await file.arrayBuffer()]) };
  const before = await currentDictionaries();
  const run = (): void => {
    dictionaries.change(adding(list, isForeign));
    if (place !== "grid" && place !== "dictionary") go("build");
    if (doubt) notify("file", explain(doubt, name));
    else if (before.hasBuiltIn && !dictionaries.now().hasBuiltIn)
      notify("file", `Grids are now filled from ${name}, without the built-in English words.`);
    else if (place !== "dictionary") notify("file", `Grids are now filled from ${name} too.`);
  };
  if (place === "dictionary" || !before.lists.some((other) => other.name === name)) run();
  else
    confirmFirst(`Replace ${name}?`, "You already have a list of that name.", { label: "Replace it", run });
}
