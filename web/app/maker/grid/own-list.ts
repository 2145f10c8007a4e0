// A constructor's own dictionary, as the builder takes it in and uses it.

import { useEffect, useState } from "preact/hooks";
import { confirmFirst } from "#board/dialog.js";
import { newId } from "../../drafts/format";
import { explain, notify } from "../../notices";
import { type Place, go } from "../../routes";
import { type KeptList, dictionary } from "../../storage/dictionary";
import { adviser } from "../engine/helpers";

/** The last that was seen, so that a step does not begin with the built-in words. */
let inUse: KeptList | undefined;

export function useOwnList(): KeptList | undefined {
  const [list, setList] = useState(inUse);
  useEffect(() => {
    const show = (next?: KeptList): void => setList((inUse = next));
    const load = (): void =>
      void dictionary.read().then(show, () =>
        notify("file", "If you have a dictionary of your own, it cannot be read just now.", {
          label: "Try again",
          run: load,
        }),
      );
    dictionary.onChange = show;
    if (!inUse) load();
  }, []);
  return list;
}

/** A file that cannot be read changes nothing. */
export async function takeDictionary(file: File, place: Place): Promise<void> {
  const own = await dictionary.read().catch(() => undefined);
  const chosen = { id: newId(), file, hasBuiltIn: own?.hasBuiltIn ?? false, foldsAccents: false };
  const { count = 0, doubt } = (await adviser.call((api) => api.checkList(chosen))) ?? {};
  // A file can no longer be read once it has been changed on the disk.
  const list = { ...chosen, file: new Blob([await file.arrayBuffer()]), name: file.name, count };
  const run = (): void => {
    dictionary.write(list);
    if (place !== "grid" && place !== "dictionary") go("build");
    if (doubt) notify("file", explain(doubt, file.name));
    else if (place !== "dictionary") notify("file", `Grids are now filled from ${file.name}.`);
  };
  if (!own || place === "dictionary") run();
  else
    confirmFirst(`Fill grids from ${file.name}?`, `It takes the place of ${own.name}.`, {
      label: "Use it",
      run,
    });
}
