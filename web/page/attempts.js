// What stays with a game when it is started again. It follows attempts.rs in the engine.

import { counted, translated } from "../board/words.js";

export const PERFECT_GAME = "A perfect game!";

/**
 * The earlier attempts and one more.
 * @type {(earlier: Earlier | undefined, attempt: Snapshot) => Earlier}
 */
export function withAttempt(earlier = { attempts: 0, moves: 0, faults: 0 }, { moves, deduce }) {
  const faults = deduce ? deduce.slips + deduce.helps : 0;
  return { attempts: earlier.attempts + 1, moves: earlier.moves + moves, faults: earlier.faults + faults };
}

/**
 * The remarks of an ending that was not reached at the first attempt.
 * @type {(remarks: string[], earlier: Earlier, session: Game) => string[]}
 */
export function remarksAfter(remarks, { attempts, moves, faults }, { snapshot, outline }) {
  const later = [
    ...remarks.filter((remark) => remark !== PERFECT_GAME),
    translated("This was attempt {0}.", attempts + 1),
  ];
  if (snapshot.deduce) return [...later, `Slips and helps before it: ${faults}.`];
  return outline.isTimed ? later : [...later, `Those before it took ${counted(moves, "move")}.`];
}
