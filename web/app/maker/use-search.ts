// Finds a layout whenever the answers or the settings change: a rough one at once, and then the program's own.
// A newspaper's kind of grid takes longer, and shows each better one on the way.

import { proxy } from "comlink";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Made } from "../drafts/format";
import { capabilities } from "../engine";
import { currentDictionaries } from "./dictionaries/use-dictionaries";
import { filler, reader, searcher } from "./engine/helpers";
import { type Wanted } from "./finishing";
import { type Failure } from "../use-latest";

/** About a fiftieth of a second. Twice as long places no more words. */
const ROUGH_EFFORT = 0.005;
/** A search that was cut short means that somebody is typing, so the next waits for a pause. */
const PAUSE_MS = 400;
/** Going back to any of so many layouts takes no search. */
const MOST_REMEMBERED = 30;

export interface Searching {
  /** The best so far. */
  rough?: string[];
  /** From 0 to 1. */
  progress: number;
  /** Ends a long search, with the best so far. */
  settle?: () => void;
  failure?: Failure;
}

/** Gives nothing while `made` is what is wanted, and calls `onMade` when it has something to replace it. */
export function useSearch(
  wanted: Wanted | undefined,
  made: Made | null,
  onMade: (made: Made) => void,
): Searching | undefined {
  const [state, setState] = useState<Searching>({ progress: 0 });
  const [attempts, setAttempts] = useState(0);
  const memory = useRef({ earlier: new Map<string, Made>(), wasCutShort: false }).current;
  const key = wanted?.key ?? "";
  const isNeeded = wanted !== undefined && key !== made?.from;

  useLayoutEffect(() => {
    if (made) memory.earlier.set(made.from, made);
    if (memory.earlier.size > MOST_REMEMBERED) memory.earlier.delete([...memory.earlier.keys()][0]);
    if (!isNeeded) return setState({ progress: 0 });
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
