// Runs a fill in a worker. It goes into the grid as soon as it is found, unless it is one of several for a region or
// would cost the author some work: then it is only proposed. Any edit stops it.

import { proxy } from "comlink";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type GridSource } from "../../drafts/grid-format";
import { type Failure } from "../../use-latest";
import { currentDictionaries } from "../dictionaries/use-dictionaries";
import { filler } from "../engine/helpers";
import { type Editing } from "../use-draft";
import { tiedToWords } from "./grid-clues";
import { type Job } from "./jobs";
import { lossOf } from "./losses";
import { type Squares, squareAt, squaresOf, withoutFill } from "./squares";
import { type Grid, settingsOf } from "./use-grid";

/** A part of a grid is as good after this much work as a whole one is after the usual. */
const EFFORTS: Record<FillTask["kind"], number> = { fill: 1, build: 1, region: 0.2, mend: 0.1 };

export interface Proposal {
  squares: Squares;
  spellings: GridSource["spellings"];
  clues: GridSource["clues"];
  /** What keeping it would cost. */
  loss?: string;
  result: Filled;
}

/** It is asked again for each try, so that it has the grid as it then is. */
type JobFor = (source: GridSource, earlier: Squares[]) => Job;

interface State {
  /** The grid that the rest is true of. */
  about?: Squares;
  work?: { isImproving: boolean; share: number };
  result?: Filled;
  failure?: Failure;
  proposals: Proposal[];
  /** The index of the proposal that shows. */
  shown: number;
  /** Looks for one more proposal, if there can be several. */
  another?: () => void;
}

export interface Filling extends Omit<State, "about"> {
  proposal?: Proposal;
  /** `isAfresh` moves on to the next seed. */
  start: (jobFor: JobFor, isAfresh?: boolean) => void;
  stop: () => void;
  show: (index: number) => void;
  keep: () => void;
  cancel: () => void;
}

const IDLE: State = { proposals: [], shown: 0 };

export function useFilling(editing: Editing, grid: Grid): Filling {
  const { squares, clues } = grid.source;
  const [state, setState] = useState(IDLE);
  const run = useRef({ number: 0, isBusy: false, about: squares, clues, editing }).current;
  run.editing = editing;

  const halt = (): void => {
    run.number += 1;
    if (run.isBusy) filler.stop();
    run.isBusy = false;
  };
  const cancel = (): void => {
    halt();
    setState(IDLE);
  };
  useLayoutEffect(() => void ((squares !== run.about || clues !== run.clues) && cancel()), [squares, clues]);
  useLayoutEffect(() => halt, []);
  // A failure may not hold for other words.
  const { minScore, allowsForms, banned } = grid.source;
  useLayoutEffect(
    () => setState((old) => (old.result?.trouble ? { ...old, result: undefined } : old)),
    [minScore, allowsForms, banned, grid.settings?.dictionaries],
  );

  const put = ({ squares, spellings, clues }: Proposal, endsLastStep?: boolean): void => {
    grid.change({ squares, spellings, clues }, endsLastStep);
    // A new pattern may have a block where the cursor was.
    const isStranded = !grid.selection && !squareAt(squares, grid.cursor.square) && !endsLastStep;
    if (isStranded)
      grid.setCursor({ square: squares.flat().findIndex(Boolean), direction: grid.cursor.direction });
  };

  const search = async (jobFor: JobFor, isAfresh: boolean, earlier: Proposal[]): Promise<void> => {
    halt();
    const number = run.number;
    const dictionaries = await currentDictionaries();
    // By now the change that led here has been drawn.
    await new Promise((resolve) => setTimeout(resolve));
    const { draft } = run.editing;
    const { source, layout } = draft;
    if (run.number !== number || source.kind !== "grid") return;
    const seed = layout.seed + Number(isAfresh);
    if (isAfresh) editing.changeLayout({ seed });
    Object.assign(run, { isBusy: true, about: source.squares, clues: source.clues });

    const job = jobFor(
      source,
      earlier.map(({ squares }) => squares),
    );
    const isRegion = job.task.kind === "region";
    let [isImproving, endsLastStep] = [false, job.endsLastStep];
    const tell = (news: Partial<State>): void => {
      if (run.number === number) setState((old) => ({ ...old, ...news, about: run.about }));
    };
    const onProgress = (share: number): void => tell({ work: { isImproving, share } });
    const onFill = (result: Filled): void => {
      if (run.number !== number) return;
      const whole = squaresOf(result, job.base);
      const squares = job.isForPatternAlone ? withoutFill(whole) : whole;
      const spellings = { ...Object.fromEntries(result.spellings), ...source.spellings, ...job.spellings };
      const proposal = {
        squares,
        spellings,
        clues: tiedToWords({ ...source, squares }),
        result,
        loss: lossOf(source, squares, job.meant),
      };
      isImproving = true;
      if (isRegion || proposal.loss) {
        const proposals = [...earlier, proposal];
        const another = isRegion ? () => void search(jobFor, true, proposals) : undefined;
        return tell({ proposals, shown: earlier.length, another });
      }
      Object.assign(run, { about: squares, clues: proposal.clues });
      put(proposal, endsLastStep);
      endsLastStep = true;
      tell({ ...IDLE, result });
    };

    tell({ ...(earlier.length > 0 ? {} : IDLE), result: undefined, failure: undefined });
    onProgress(0);
    try {
      const settings = { ...settingsOf(draft, source, dictionaries), seed };
      const result = await filler.call((api) =>
        api.fill(
          settings,
          job.task,
          job.isForPatternAlone ? 0 : EFFORTS[job.task.kind],
          proxy(onProgress),
          proxy(onFill),
        ),
      );
      if (result.outcome === "filled") onFill(result);
      else if (job.orElse && run.number === number) job.orElse();
      else tell({ result });
    } catch (cause) {
      tell({ failure: { cause, retry: () => void search(jobFor, isAfresh, earlier) } });
    }
    tell({ work: undefined });
    // A first fill comes by another channel, and must not follow the last.
    if (run.number === number) Object.assign(run, { isBusy: false, number: number + 1 });
  };

  const current = state.about === squares ? state : IDLE;
  const proposal = current.proposals.at(current.shown);
  return {
    ...current,
    proposal,
    start(jobFor, isAfresh = false) {
      setState({ ...IDLE, about: squares, work: { isImproving: false, share: 0 } });
      Object.assign(run, { about: squares, clues });
      void search(jobFor, isAfresh, []);
    },
    stop() {
      halt();
      setState((old) => ({ ...old, work: undefined }));
    },
    show: (shown) => setState((old) => ({ ...old, shown, result: undefined })),
    keep() {
      cancel();
      if (proposal) put(proposal);
    },
    cancel,
  };
}
