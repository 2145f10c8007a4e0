// Prints several drafts as one PDF, with their keys in another.

import { useState } from "preact/hooks";
import { sentence } from "#board/words.js";
import { type Draft } from "../drafts/format";
import { dismiss, explain, notify } from "../notices";
import { download } from "../sharing";
import { printer } from "./engine/helpers";
import { type Job } from "./engine/print-worker";
import { finishedPuzzle } from "./finishing";

interface Props {
  /** In the order in which they were ticked, each with its name. */
  ticked: [Draft, string][];
  onEnd: () => void;
}

export function BookletBar({ ticked, onEnd }: Props) {
  const [isBusy, setIsBusy] = useState(false);
  const make = async (isKey: boolean): Promise<void> => {
    const jobs: Job[] = [];
    for (const [draft, name] of ticked) {
      const { puzzles } = await finishedPuzzle(draft).catch((cause) => {
        throw new Error(`“${name}” cannot be printed: ${cause.message}`, { cause });
      });
      // A booklet is for solvers, so a manuscript goes in as their page.
      const sheet = draft.handout.sheet === "manuscript" ? "newspaper" : draft.handout.sheet;
      jobs.push({ puzzles: puzzles.slice(0, 1), handout: { ...draft.handout, sheet }, isKey, links: [] });
    }
    const { file, warnings } = await printer.call((api) => api.booklet(jobs));
    download(isKey ? "Booklet-key.pdf" : "Booklet.pdf", new Blob([file], { type: "application/pdf" }));
    if (warnings.length > 0) notify("download", warnings.map(sentence).join(" "));
  };
  const button = (label: string, isKey: boolean) => {
    const run = (): void => {
      dismiss("download");
      setIsBusy(true);
      make(isKey)
        .catch((cause) => notify("download", explain(cause)))
        .finally(() => setIsBusy(false));
    };
    return (
      <button class={isKey ? "" : "main"} disabled={isBusy || ticked.length === 0} onClick={run}>
        {label}
      </button>
    );
  };
  return (
    <div class="booklet">
      <p class="aside" role="status">
        {isBusy ? "One moment…" : "Tick the puzzles, in the order that you want them."}
      </p>
      {button("Booklet", false)}
      {button("Its keys", true)}
      <button class="quiet" onClick={onEnd}>
        Done
      </button>
    </div>
  );
}
