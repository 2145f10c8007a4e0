// The lines of a list that were not read as entries, each with a button that makes it one.

import { type ListSource } from "../drafts/format";
import { explain, notify } from "../notices";
import { readAgain } from "./advice";
import { type Remark } from "./fields";
import { type Editing } from "./use-draft";
import { type Reading } from "./use-reading";

/** Putting a line back keeps any edits to the table. */
export function remarksOnOtherLines(editing: Editing, source: ListSource, reading: Reading): Remark[] {
  const putBack = async (lines: number[], usedLines: number[]): Promise<void> => {
    const { pairs } = await reading.tryWith({ usedLines });
    const added = pairs.filter(({ line }) => lines.includes(line)).map((pair) => ({ ...pair, isUsed: true }));
    editing.change(({ source }) => {
      if (source.kind !== "list") return {};
      const choices = { ...source.choices, usedLines };
      if (source.rowsAre !== "edited") return { source: { ...source, choices, rowsAre: "outdated" } };
      const after = source.rows.findLastIndex(({ line }) => line < lines[0]);
      return { source: { ...source, choices, rows: source.rows.toSpliced(after + 1, 0, ...added) } };
    });
  };
  return (reading.read?.notes ?? []).filter(isOnOtherLines).map(({ text, line, advice }) => {
    const lines = advice?.setting.name === "useLines" ? advice.setting.value : [];
    const usedLines = [...(source.choices.usedLines ?? []), ...lines];
    // A line that was joined to the one above can be parted from it only by reading again.
    const action =
      line === null
        ? { label: "Make it a word", run: () => readAgain(editing, source, { ...source.choices, usedLines }) }
        : {
            label: "Put back",
            run: () => void putBack(lines, usedLines).catch((cause) => notify("error", explain(cause))),
          };
    return { text, action: lines.length > 0 ? action : undefined };
  });
}

export function isOnOtherLines({ advice }: Warning): boolean {
  return advice?.setting.name === "useLines";
}
