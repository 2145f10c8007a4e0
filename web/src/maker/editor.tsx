// The editor of one draft, in three steps: its words, its sheet and its link.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Frame, IconLink } from "../frame";
import { keepMaker } from "../offline";
import { printer, reader, searcher } from "./engine/helpers";
import { PrintStep } from "./print-step";
import { ShareStep } from "./share-step";
import { type Start } from "./starting";
import { useDraft } from "./use-draft";
import { useLatest } from "./use-latest";
import { usePuzzle } from "./use-puzzle";
import { useReading } from "./use-reading";
import { WordsStep } from "./words-step";

const STEPS = ["Words", "Print", "Share"] as const;
export type StepName = (typeof STEPS)[number];

export function Editor({ start }: { start: Start }) {
  const editing = useDraft(start.draft);
  const reading = useReading(editing, start.file);
  const puzzle = usePuzzle(editing);
  const limits = useLatest(start, () => reader.call((api) => api.limits())).done?.output;
  const [step, setStep] = useState(() => STEPS.find((name) => name === history.state?.step) ?? "Words");
  const goTo = (step: StepName): void => {
    history.replaceState({ step }, "");
    setStep(step);
  };

  useLayoutEffect(() => editing.change(start.filling ?? {}), []);
  useEffect(() => {
    // The other workers start while the words are being typed. If they cannot, that shows when they are needed.
    if (!limits) return;
    void Promise.allSettled([searcher.call((api) => api.warmUp()), printer.start()]).then(keepMaker);
  }, [limits]);

  // The first step shows a failure to read beside the list, and the others must show it too.
  const isUnread = editing.draft.source.kind === "list" && editing.draft.source.rowsAre === "outdated";
  const failure = puzzle.failure ?? (isUnread && step !== "Words" ? reading.failure : undefined);
  const shared = { editing, puzzle: { ...puzzle, failure }, goTo };
  return (
    <Frame
      title="Make a crossword"
      start={<IconLink icon="previous" label="Menu" href="#/menu" />}
      end={
        <a class="to-puzzles" href="#/puzzles">
          My puzzles
        </a>
      }
    >
      <nav class="steps" aria-label="Steps">
        {STEPS.map((name, index) => (
          <button key={name} aria-current={name === step ? "step" : undefined} onClick={() => goTo(name)}>
            <span aria-hidden="true">{index + 1}</span> {name}
          </button>
        ))}
      </nav>
      {step === "Words" && <WordsStep {...shared} reading={reading} file={start.file} limits={limits} />}
      {step === "Print" && <PrintStep {...shared} />}
      {step === "Share" && <ShareStep {...shared} />}
    </Frame>
  );
}
