// Tells the user what the keeper knows, on every screen and before they leave.

import { openDialog } from "#board/dialog.js";
import { element } from "#board/dom.js";
import { localStore } from "#board/storage.js";
import { dismiss, notify } from "../notices";
import { go } from "../routes";
import { keeper } from "./keeper";
import { saves } from "./saves";

const toExport = { label: "Export", run: () => go("saves") };

let hasLeaveToLose = false;

/** A new version, even one that another tab takes, puts this version's screen for exporting out of reach. */
export function fetchExportNow(): void {
  import("../screens/pages").catch(() => {});
}

export function watchStorage(): void {
  let wasWhole = true;
  keeper.onChange = () => {
    const isBlocked = !localStore.isAllowed();
    if (isBlocked || keeper.isUnsaved())
      notify("storage", "Your work is not being saved: storage is blocked or full.", toExport);
    else dismiss("storage");
    if (keeper.isUnsaved()) fetchExportNow();

    const isWhole = isBlocked || saves.isWhole();
    if (isWhole) dismiss("reading");
    else if (wasWhole) notify("reading", "Your finished games cannot be read just now.");
    wasWhole = isWhole;
  };
  keeper.onChange();
  saves.onDamage = () =>
    notify("damage", "A saved game was damaged, so it has been set aside.", { ...toExport, label: "See" });
  saves.onFork = () =>
    notify("damage", "A game went another way in another tab. Both are kept.", {
      label: "See",
      run: () => go("games"),
    });
  addEventListener("beforeunload", (event) => {
    if (keeper.isUnsaved() && !hasLeaveToLose) event.preventDefault();
  });
}

/** Goes ahead with an update, after asking if the reload would lose anything. */
export async function unlessWorkIsUnsaved(update: () => void): Promise<void> {
  await keeper.settle();
  if (!keeper.isUnsaved()) return update();
  const run = (): void => {
    hasLeaveToLose = true;
    update();
  };
  openDialog(
    "Some of your work is not saved",
    [element("p", {}, "Updating now would lose it. Export it first, and import it afterwards.")],
    [
      { ...toExport, isMain: true },
      { label: "Update and lose it", run },
    ],
  );
}
