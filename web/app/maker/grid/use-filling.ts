// Fills the grid in a worker: a first fill at once, and then the program's own. Any edit stops it.

import { proxy } from "comlink";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Settings } from "../engine/fill-worker";
import { filler } from "../engine/helpers";
import { type Failure } from "../../use-latest";
import { type Squares, lettersIn, squaresOf } from "./squares";
import { type Grid } from "./use-grid";

/** A grid to fill, or what to make one from. */
export type Attempt = { squares: Squares } | { size: [rows: number, cols: number]; theme: string[] };

interface State {
  /** The grid that the rest is true of. */
  about?: Squares;
  work?: { isImproving: boolean; share: number };
  result?: Filled;
  failure?: Failure;
}

export interface Filling extends Omit<State, "about"> {
  /** Makes each attempt in turn, until one is filled. */
  start: (attempts: Attempt[], changes?: Partial<Settings>) => void;
  stop: () => void;
}

export function useFilling(grid: Grid): Filling {
  const { squares } = grid.source;
  const [state, setState] = useState<State>({});
  const run = useRef({ number: 0, isBusy: false, about: squares }).current;

  const halt = (): void => {
    run.number += 1;
    if (run.isBusy) filler.stop();
    run.isBusy = false;
  };
  const stop = (): void => {
    halt();
    setState((old) => ({ ...old, work: undefined }));
  };
  useLayoutEffect(() => void (squares !== run.about && stop()), [squares]);
  useLayoutEffect(() => halt, []);
  const { minScore, banned, ownList } = grid.settings;
  // A failure may not hold for other words.
  useLayoutEffect(() => setState((old) => (old.result?.trouble ? {} : old)), [minScore, banned, ownList]);

  const start = async (attempts: Attempt[], changes?: Partial<Settings>): Promise<void> => {
    halt();
    Object.assign(run, { isBusy: true, about: squares });
    const number = run.number;
    const show = (news: State): void => {
      if (run.number === number) setState((old) => ({ ...old, ...news, about: run.about }));
    };
    const fill = async (attempt: Attempt, isImproving: boolean): Promise<boolean> => {
      const before = "squares" in attempt ? attempt.squares : undefined;
      const task = before ? { letters: lettersIn(before) } : (attempt as FillTask);
      const onProgress = (share: number): void => show({ work: { isImproving, share } });
      onProgress(0);
      const settings = { ...grid.settings, ...changes };
      const result = await filler.call((api) =>
        api.fill(settings, task, isImproving ? 1 : 0, proxy(onProgress)),
      );
      if (result.outcome === "filled") {
        run.about = squaresOf(result, before);
        if (isImproving) grid.change({ squares: run.about });
        else grid.edit(run.about);
      }
      if (result.outcome === "filled" || attempt === attempts.at(-1)) show({ result });
      return result.outcome === "filled";
    };

    show({ result: undefined, failure: undefined });
    try {
      for (const attempt of attempts) if ((await fill(attempt, false)) && (await fill(attempt, true))) break;
    } catch (cause) {
      show({ failure: { cause, retry: () => void start(attempts, changes) } });
    }
    show({ work: undefined });
    if (run.number === number) run.isBusy = false;
  };

  return { ...(state.about === squares ? state : {}), start, stop };
}
