// What the workers have in common: how they start, as a `Helper` asks, and how they tell of progress.

import { fetched } from "../fetching";

export interface Startable {
  /** Holds the lock of this name for as long as the worker lives. */
  holdLock(name: string): Promise<void>;
  loadModule(): Promise<void>;
}

export function startable(init: () => Promise<unknown>): Startable {
  return {
    holdLock: (name) =>
      new Promise((onHeld, onRefused) => {
        navigator.locks.request(name, () => new Promise(() => onHeld())).catch(onRefused);
      }),
    loadModule: async () => void (await fetched(init())),
  };
}

/** Passes on only the reports that a progress bar could show. */
export function inSteps(onProgress?: (share: number) => void): { report: (share: number) => void } {
  const STEP = 0.05;
  let reported = 0;
  return {
    report(share) {
      if (Math.abs(share - reported) >= STEP) onProgress?.((reported = share));
    },
  };
}
