// The editor of one draft, in steps: its words, or its grid and clues, and then its sheet and its link.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Frame, IconLink } from "../frame";
import { warningIn } from "../notices";
import { keepMaker } from "../offline";
import { editor } from "../routes";
import { buttonFor } from "./advice";
import { filler, printer, reader, searcher } from "./engine/helpers";
import { GridStep } from "./grid/grid-step";
import { PrintStep } from "./print-step";
import { ShareStep } from "./share-step";
import { type Start } from "./starting";
import { useDraft } from "./use-draft";
import { useLatest } from "../use-latest";
import { usePuzzle } from "./use-puzzle";
import { useReading } from "./use-reading";
import { WordsStep } from "./words-step";

export type StepName = "Words" | "Grid" | "Clues" | "Print" | "Share";

export function Editor({ start }: { start: Start }) {
  const editing = useDraft(start.draft);
  const reading = useReading(editing, start.file);
  const puzzle = usePuzzle(editing);
  const limits = useLatest(start, () => reader.call((api) => api.limits())).done?.output;
  const { source } = editing.draft;
  const steps: StepName[] =
    source.kind === "grid" ? ["Grid", "Clues", "Print", "Share"] : ["Words", "Print", "Share"];
  const [step, goTo] = useStep(start.draft.id, steps);

  useLayoutEffect(() => editing.change(start.filling ?? {}), []);
  useEffect(() => {
    // The other workers start while the words are being typed. If they cannot, that shows when they are needed.
    if (!limits) return;
    const search = source.kind === "grid" ? filler.start() : searcher.call((api) => api.warmUp());
    void Promise.allSettled([search, printer.start()]).then(keepMaker);
  }, [limits]);

  // The first step shows a failure to read beside the list, and the others must show it too.
  const isUnread = source.kind === "list" && source.rowsAre === "outdated";
  const remedy = buttonFor(warningIn(puzzle.failure?.cause).advice, editing);
  const ofPuzzle = puzzle.failure && {
    ...puzzle.failure,
    ...(remedy && { remedy: remedy.label, retry: remedy.run }),
  };
  const failure = ofPuzzle ?? (isUnread && step !== "Words" ? reading.failure : undefined);
  const shared = { editing, puzzle: { ...puzzle, failure }, goTo };
  return (
    <Frame
      title={source.kind === "grid" ? "Build a grid" : "Make a crossword"}
      start={<IconLink icon="previous" label="Menu" href="#/menu" />}
      end={
        <a class="header-link" href="#/puzzles">
          My puzzles
        </a>
      }
    >
      <nav class="steps" aria-label="Steps">
        {steps.map((name, index) => (
          <button key={name} aria-current={name === step ? "step" : undefined} onClick={() => goTo(name)}>
            <span aria-hidden="true">{index + 1}</span> {name}
          </button>
        ))}
      </nav>
      {step === "Words" && <WordsStep {...shared} reading={reading} file={start.file} limits={limits} />}
      {step === "Grid" && source.kind === "grid" && <GridStep {...shared} source={source} />}
      {step === "Clues" && <WordsStep {...shared} reading={reading} />}
      {step === "Print" && <PrintStep {...shared} limits={limits} />}
      {step === "Share" && <ShareStep {...shared} />}
    </Frame>
  );
}

/** The step is kept in the browser's history, so that Back goes back one and a reload stays. */
function useStep(draftId: string, steps: StepName[]): [StepName, (step: StepName) => void] {
  const stepInHistory = (): StepName => steps.find((name) => name === history.state?.step) ?? steps[0];
  const [step, setStep] = useState(stepInHistory);
  useLayoutEffect(() => {
    const follow = (): void => setStep(stepInHistory());
    Object.assign(editor, { draftId, isOfGrid: steps.includes("Grid") });
    history.replaceState({ draftId, step }, "");
    addEventListener("popstate", follow);
    return () => {
      if (editor.draftId === draftId) editor.draftId = undefined;
      removeEventListener("popstate", follow);
    };
  }, []);
  const goTo = (next: StepName): void => {
    if (next !== step) history.pushState({ draftId, step: next }, "");
    setStep(next);
  };
  return [step, goTo];
}
