// The engine's advice as a button.

import { confirmFirst } from "#board/dialog.js";
import { type Choices, type ListSource } from "../drafts/format";
import { languageName } from "../languages";
import { type Editing } from "./use-draft";

/** Reads a list again in another way, after asking if that would undo its author's edits. */
export function readAgain({ change }: Editing, source: ListSource, choices: Choices): void {
  const run = (): void => change({ source: { ...source, choices, rowsAre: "outdated" } });
  if (source.rowsAre !== "edited") return run();
  confirmFirst("Read the list again?", "Your changes to the table will be lost.", { label: "Read it", run });
  // The control must go back to what it showed, in case the answer is no.
  change({ source });
}

/** There is none where the author must choose a value or a reading, which have controls of their own. */
export function buttonFor(advice: Advice | null, editing: Editing): Action | undefined {
  const { source } = editing.draft;
  const reading = (label: string, choices: Choices): Action | undefined =>
    source.kind === "list"
      ? { label, run: () => readAgain(editing, source, { ...source.choices, ...choices }) }
      : undefined;
  if (!advice) return undefined;
  const { setting } = advice;
  switch (setting.name) {
    case "titleRow":
      return reading("Make it a word", { titleRow: setting.value });
    case "header":
      return reading(setting.value ? "Leave it out" : "Make it a word", { header: setting.value });
    case "keepTrimmings":
      return reading("Keep them", { keepsTrimmings: true });
    case "foldAccents":
      return { label: "Take them off", run: () => editing.changeLayout({ foldsAccents: true }) };
    case "language":
      return {
        label: `It is ${languageName(setting.value)}`,
        run: () => editing.changeHandout({ language: setting.value }),
      };
    case "copies":
      return {
        label: setting.value === 1 ? "Make one copy only" : `Make ${setting.value} copies only`,
        run: () => editing.changeLayout({ copies: setting.value }),
      };
    default:
      setting.name satisfies
        | "encoding"
        | "sheet"
        | "separator"
        | "wordColumn"
        | "columns"
        | "filter"
        | "font"
        | "allowForms"
        | "symmetry"
        | "useLines"
        | "clues";
      return undefined;
  }
}
