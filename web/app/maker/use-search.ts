// Finds a layout whenever the answers or the settings change: a rough one at once, and then the program's own.
// A newspaper's kind of grid takes longer, and shows each better one on the way.

import { proxy } from "comlink";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Draft, type Made } from "../drafts/format";
import { capabilities } from "../engine";
import { currentDictionaries } from "./dictionaries/use-dictionaries";
import { filler, reader, searcher } from "./engine/helpers";
import { type Wanted } from "./finishing";
import { type Editing } from "./use-draft";
import { type Failure } from "../use-latest";

/** About a fiftieth of a second. Twice as long places no more words. */
const ROUGH_EFFORT = 0.005;
/** A search that was cut short means that somebody is typing, so the next waits for a pause. */
const PAUSE_MS = 400;
/** Going back to any of so many layouts takes no search. */
const MOST_REMEMBERED = 30;
/** In characters, for the earlier layouts are stored again at each key. */
const MOST_STORED = 200_000;

export interface Searching {
  /** The best so far. */
  rough?: string[];
  /** From 0 to 1. */
  progress: number;
  /** Ends a long search, with the best so far. */
  settle?: () => void;
  failure?: Failure;
}

/** Those that the draft keeps beside a new one. A word that has left the list must not stay in them. */
function storedBeside(next: Made, { made, madeEarlier = [] }: Draft, { ending }: Wanted): Made[] {
  const others = (made ? [made, ...madeEarlier] : madeEarlier).filter(
    ({ from }) => from !== next.from && from.endsWith(ending),
  );
  let room = MOST_STORED;
  return others.slice(0, MOST_REMEMBERED - 1).filter(({ boards }) => (room -= boards.join("").length) >= 0);
}

/** Gives nothing while the draft's layout is what is wanted, and replaces it when it has found that. */
export function useSearch(wanted: Wanted | undefined, { draft, change }: Editing): Searching | undefined {
  const { made, madeEarlier = [] } = draft;
  const [state, setState] = useState<Searching>({ progress: 0 });
  const [attempts, setAttempts] = useState(0);
  const [memory] = useState(() => ({
    earlier: new Map([...madeEarlier].reverse().map((each) => [each.from, each])),
    wasCutShort: false,
  }));
  const key = wanted?.key ?? "";
  const isNeeded = wanted !== undefined && key !== made?.from;

  useLayoutEffect(() => {
    if (made) memory.earlier.set(made.from, made);
    if (memory.earlier.size > MOST_REMEMBERED) memory.earlier.delete([...memory.earlier.keys()][0]);
    if (!isNeeded) return setState({ progress: 0 });
    const onMade = (next: Made): void =>
      change((now) => ({ made: next, madeEarlier: storedBeside(next, now, wanted) }));
    const earlier = memory.earlier.get(key);
    if (earlier) return onMade(earlier);
    // Every seed may give a short list the same best layout, and "another" must be another.
    const seen = [...memory.earlier.values()].filter(({ from }) => from.endsWith(wanted.likeness));
    const [{ search, grid }, unlike] = [wanted, seen.map(({ boards }) => boards[0])];

    let stage: "waiting" | "searching" | "over" = "waiting";
    const show = (news: Partial<Searching>): void => {
      if (stage !== "over") setState((old) => ({ ...old, ...news }));
    };
    const showBetter = (board: string): void =>
      show({ rough: [board], settle: () => onMade({ from: key, boards: [board] }) });
    const searchFully = async (): Promise<void> => {
      stage = "searching";
      try {
        const onProgress = proxy((progress: number) => show({ progress }));
        const boards = grid
          ? [
              await filler.call(async (api) =>
                api.gridAround(grid, await currentDictionaries(), onProgress, proxy(showBetter)),
              ),
            ]
          : await searcher.call((api) => api.layOut(search, unlike, 1, onProgress));
        if (stage === "searching") onMade({ from: key, boards });
      } catch (cause) {
        show({ failure: { cause, retry: () => setAttempts((count) => count + 1) } });
      }
      stage = "over";
    };

    show({ progress: 0, settle: undefined, failure: undefined });
    // More copies only follow the first.
    if (!grid && !capabilities(search.rules).hasLevels && search.copies === 1) {
      reader
        .call((api) => api.layOut(search, unlike, ROUGH_EFFORT))
        .then(
          (rough) => show({ rough }),
          () => {},
        );
    }
    const pause = setTimeout(searchFully, memory.wasCutShort ? PAUSE_MS : 0);
    return () => {
      clearTimeout(pause);
      if (stage === "searching") (grid ? filler : searcher).stop();
      memory.wasCutShort = stage !== "over";
      stage = "over";
    };
  }, [key, isNeeded, attempts]);

  return isNeeded ? state : undefined;
}
