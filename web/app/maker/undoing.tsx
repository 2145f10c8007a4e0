// The buttons and the keys that undo and redo.

import { useEffect, useLayoutEffect } from "preact/hooks";
import { shortcutOf } from "#board/shortcuts.js";
import { dismiss, notify } from "../notices";
import { IconButton } from "../parts";
import { type StepName } from "./editor";
import { type Way } from "./history";
import { type Editing } from "./use-draft";

/** For the start of a change's path: what it is to, and the steps that show it. The first that matches counts. */
const PARTS: [RegExp, string, StepName[]][] = [
  [/^\/source\/squares/, "the grid", ["Grid", "Clues"]],
  [/^\/(source\/clues|suggested)/, "the clues", ["Clues"]],
  [/^\/source\/banned/, "the banned words", []],
  [/^\/(title|author|source\/copyright|source\/notes)/, "the title and credits", ["Print"]],
  [/^/, "a setting", []],
];

/** A change that may not be in view is named. */
function take(editing: Editing, way: Way, shown: StepName): void {
  const step = editing.draft.history?.[way].at(-1) ?? [];
  const [, part, steps] = PARTS.find(([start]) => step.some(({ path }) => start.test(path))) ?? [];
  editing.step(way);
  if (!steps || steps.includes(shown)) dismiss("undo");
  else notify("undo", `${way === "undo" ? "Undid" : "Redid"} a change to ${part}.`);
}

export function UndoButtons({ editing, shown }: { editing: Editing; shown: StepName }) {
  const button = (way: Way, label: string) => (
    <IconButton
      icon="undo"
      label={label}
      disabled={!editing.draft.history?.[way].length}
      onClick={() => take(editing, way, shown)}
    />
  );
  return (
    <div class="undoing">
      {button("undo", "Undo")}
      {button("redo", "Redo")}
    </div>
  );
}

/** A field that is no part of the draft keeps the browser's own undo, by `data-own-undo` around it. */
export function useUndoKeys(editing: Editing, shown: StepName): void {
  useLayoutEffect(() => {
    const takeKey = (event: KeyboardEvent): void => {
      const key = shortcutOf(event);
      const hasOwnUndo = (event.target as Element).matches("[data-own-undo] :is(input, textarea)");
      if ((key !== "z" && key !== "y") || editing.draft.source.kind !== "grid" || shown === "Present") return;
      if (hasOwnUndo || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      take(editing, key === "y" || event.shiftKey ? "redo" : "undo", shown);
    };
    addEventListener("keydown", takeKey);
    return () => removeEventListener("keydown", takeKey);
  });
  useEffect(() => () => dismiss("undo"), [shown]);
}
