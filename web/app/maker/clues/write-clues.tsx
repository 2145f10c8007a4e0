// The button that writes a table's missing clues, and what came of it.

import { useState } from "preact/hooks";
import { confirmFirst, openDialog } from "#board/dialog.js";
import { counted } from "#board/words.js";
import { explain, notify } from "../../notices";
import { clueWriter } from "../engine/helpers";
import { firstFew } from "../first-few";
import { type ClueKind, type ClueSheet, accept, isSuggested, writeClues, writtenAs } from "./writing";

const KINDS: [ClueKind, string][] = [
  ["definitions", "Definitions, in English"],
  ["pictures", "Pictures 🐕"],
  ["jumbles", "Jumbled letters: dgeab"],
  ["gaps", "Missing letters: b__ge"],
];
const LACKS = {
  english: "There are definitions only of English words. Pictures work in other languages.",
  wordnet:
    "The dictionary could not be fetched, so only common words have clues. Try again when you are online.",
};
const MOST_NAMED = 8;

export function WriteClues({ sheet }: { sheet: ClueSheet }) {
  const { editing, rows } = sheet;
  const [isBusy, setIsBusy] = useState(false);
  const [lacks, setLacks] = useState<keyof typeof LACKS>();
  const suggested = rows.filter((row) => isSuggested(editing.draft, row)).length;
  const unclued = rows.filter(({ clue }) => clue === "").map(({ word }) => word);
  const accepted = rows.filter((row) => writtenAs(editing.draft, row)?.isAccepted).length;
  if (suggested + accepted + unclued.length === 0) return null;

  const write = (kind: ClueKind): void => {
    setIsBusy(true);
    writeClues(sheet, kind)
      .then(setLacks, (cause) => notify("error", explain(cause, "Cannot write the clues")))
      .finally(() => setIsBusy(false));
  };
  const askAndWrite = (kind: ClueKind): void => {
    if (accepted === 0 || kind === editing.draft.suggested?.kind) return write(kind);
    const cost = `This replaces ${counted(accepted, "clue")} that you accepted. Those that you typed stay.`;
    confirmFirst("Change the kind of clue?", cost, { label: "Change it", run: () => write(kind) });
  };
  const choose = (): void => {
    // It starts while the kind is being chosen. If it cannot, that shows when it is needed.
    clueWriter.start().catch(() => {});
    openDialog(
      "Write the clues",
      [],
      KINDS.map(([kind, label]) => ({ label, run: () => askAndWrite(kind) })),
    );
  };

  const isTried = editing.draft.suggested !== undefined;
  const news = [
    suggested > 0 && `${counted(suggested, "clue")} to read through.`,
    lacks && LACKS[lacks],
    // A grid's report names them.
    editing.draft.source.kind !== "grid" &&
      (isTried || unclued.length < rows.length) &&
      lacks !== "english" &&
      unclued.length > 0 &&
      `No clue for ${firstFew(unclued, MOST_NAMED)}.`,
  ];
  return (
    <div class="write-clues">
      <div class="pair">
        <button class={isTried ? "" : "main"} disabled={isBusy} onClick={choose}>
          Write the clues
        </button>
        {suggested > 0 && <button onClick={() => accept(editing)}>Accept all</button>}
      </div>
      <p class="aside" role="status" dir="auto">
        {isBusy ? "One moment…" : news.filter(Boolean).join(" ")}
      </p>
    </div>
  );
}
