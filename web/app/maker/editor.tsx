// The editor of one draft, in steps: its words, or its grid and clues, and then its sheet, its link and any results.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Frame, IconLink } from "../frame";
import { warningIn } from "../notices";
import { keepMaker } from "../offline";
import { editor } from "../routes";
import { buttonFor } from "./advice";
import { filler, printer, reader, searcher } from "./engine/helpers";
import { GridSteps } from "./grid/grid-steps";
import { Presentation } from "./present/presentation";
import { PrintStep } from "./print-step";
import { ResultsStep } from "./results/results-step";
import { ShareStep } from "./share-step";
import { type Start } from "./starting";
import { useUndoKeys } from "./undoing";
import { useDraft } from "./use-draft";
import { useLatest } from "../use-latest";
import { usePuzzle } from "./use-puzzle";
import { useReading } from "./use-reading";
import { WordsStep } from "./words-step";

export type StepName = "Words" | "Grid" | "Clues" | "Print" | "Share" | "Results" | "Present";

export function Editor({ start }: { start: Start }) {
  const editing = useDraft(start.draft);
  const reading = useReading(editing, start.file);
  const puzzle = usePuzzle(editing);
  const limits = useLatest(start, () => reader.call((api) => api.limits())).done?.output;
  const { source, handout, results } = editing.draft;
  const steps: StepName[] =
    source.kind === "grid" ? ["Grid", "Clues", "Print", "Share"] : ["Words", "Print", "Share"];
  if (handout.homework || results?.codes.length) steps.push("Results");
  const [step, goTo] = useStep(start.draft.id, [...steps, "Present"]);

  useUndoKeys(editing, step);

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
  if (step === "Present") return <Presentation {...shared} />;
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
      {source.kind === "grid" && <GridSteps {...shared} step={step} source={source} />}
      {step === "Print" && <PrintStep {...shared} limits={limits} />}
      {step === "Share" && <ShareStep {...shared} />}
      {step === "Results" && <ResultsStep {...shared} />}
    </Frame>
  );
}

/** The step is kept in the browser's history, so that Back goes back one and a reload stays. */
function useStep(draftId: string, steps: StepName[]): [StepName, (step: StepName) => void] {
  const stepInHistory = (): StepName | undefined => history.state?.step;
  const [wanted, setStep] = useState(stepInHistory);
  const step = steps.find((name) => name === wanted) ?? steps[0];
  editor.isOfGrid = steps.includes("Grid");
  useLayoutEffect(() => {
    const follow = (): void => setStep(stepInHistory());
    editor.draftId = draftId;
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
