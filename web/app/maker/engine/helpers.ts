// The maker's workers. All of its work is theirs, so the screen never waits.

import { type ClueApi } from "./clue-worker";
import { type FillApi } from "./fill-worker";
import { Helper } from "../../workers/helper";
import { type LayoutApi } from "./layout-worker";
import { type PrintApi } from "./print-worker";

const layoutWorker = (): Worker =>
  new Worker(new URL("./layout-worker.ts", import.meta.url), { type: "module" });

/** For whatever is quick: reading, checking, and a first rough layout. */
export const reader = new Helper<LayoutApi>(layoutWorker);
/** For the full search, which is stopped when the list changes. */
export const searcher = new Helper<LayoutApi>(layoutWorker);
export const printer = new Helper<PrintApi>(
  () => new Worker(new URL("./print-worker.ts", import.meta.url), { type: "module" }),
);

const fillWorker = (): Worker => new Worker(new URL("./fill-worker.ts", import.meta.url), { type: "module" });

/** For the words that fit a grid as it is typed. */
export const adviser = new Helper<FillApi>(fillWorker);
/** For a fill, which is stopped when the grid changes. */
export const filler = new Helper<FillApi>(fillWorker);

export const clueWriter = new Helper<ClueApi>(
  () => new Worker(new URL("./clue-worker.ts", import.meta.url), { type: "module" }),
);
