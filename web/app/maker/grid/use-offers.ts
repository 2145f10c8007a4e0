// The words for the entry at the cursor. They are listed at once, and then each is tried with a fill of the whole grid.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useLatest } from "../../use-latest";
import { adviser, filler } from "../engine/helpers";
import { boardOf } from "./built";
import { type Entry, crossing, ownSquares } from "./entries";
import { type Squares, withTyped, withoutFill } from "./squares";
import { type Grid } from "./use-grid";

const PAGE = 60;
/** If the first page has fewer that are proved, later ones are tried unasked, up to a limit. */
const ENOUGH_PROVED = 10;
const MOST_UNASKED = 5 * PAGE;
/** Every word gets a short search, and the best few that are still in doubt a longer one. */
const ROUNDS = [
  { effort: 1, most: Infinity },
  { effort: 10, most: 20 },
];

export type CheckedWord = OfferedWord & { outcome?: FillOutcome };

export interface OfferedWords extends Omit<Offers, "words"> {
  /** By score. */
  words: CheckedWord[];
  isCurrent: boolean;
  showMore?: () => void;
}

/** For a filled entry, its word goes, and the unlocked words that cross it may change. */
function opened(squares: Squares, entry: Entry): Squares {
  if (!entry.isWhole) return squares;
  const around = crossing(squares, entry).flatMap((other) => other.squares);
  return withTyped(withoutFill(squares, around), ownSquares(squares, entry), []);
}

/** The searches share their worker with the fills, so they are not made while it is busy. */
export function useOffers(
  grid: Grid,
  entry: Entry,
  filter: string,
  isFillerBusy: boolean,
): OfferedWords | undefined {
  const { source, settings } = grid;
  const question = useMemo(
    () =>
      settings && {
        settings,
        board: boardOf(source, opened(source.squares, entry)),
        entry: entry.name,
        /** By answer, with the round that gave each. */
        outcomes: new Map<string, { outcome: FillOutcome; round: number }>(),
      },
    [settings, source.squares, entry.place],
  );
  const [paging, setPaging] = useState({ question, filter, most: PAGE });
  const most = paging.question === question && paging.filter === filter ? paging.most : PAGE;
  const showMore = (): void => setPaging({ question, filter, most: most + PAGE });
  const request = useMemo(() => question && { question, filter, most }, [question, filter, most]);
  const { done, isCurrent } = useLatest(request, ({ question, filter, most }) =>
    adviser.call((api) => api.offers(question, filter, most)),
  );

  const [, setChecks] = useState(0);
  const isHopeless = !entry.isWhole && grid.isSurveyCurrent && Boolean(grid.survey?.trouble);
  useLayoutEffect(() => {
    if (!done || !isCurrent || isFillerBusy || isHopeless) return;
    const [{ question }, { words, fitting }] = [done.input, done.output];
    const { outcomes } = question;
    let isWanted = true;
    const check = async (): Promise<void> => {
      for (const [round, { effort, most: mostTried }] of ROUNDS.entries()) {
        const isInDoubt = (answer: string): boolean =>
          (outcomes.get(answer)?.outcome ?? "gave up") === "gave up";
        const doubtful = words
          .filter(({ answer, isDeadEnd }) => !isDeadEnd && isInDoubt(answer))
          .slice(0, mostTried);
        const waiting = doubtful
          .map(({ answer }) => answer)
          .filter((answer) => (outcomes.get(answer)?.round ?? -1) < round);
        while (waiting.length > 0 && isWanted) {
          const found = await filler.call((api) => api.tryOffers(question, waiting, effort));
          waiting
            .splice(0, found.length)
            .forEach((answer, at) => outcomes.set(answer, { outcome: found[at], round }));
          setChecks((count) => count + 1);
        }
      }
      const proved = words.filter(({ answer }) => outcomes.get(answer)?.outcome === "filled").length;
      const isMostlyDecided =
        words.filter(({ answer }) => outcomes.get(answer)?.outcome === "gave up").length < most / 2;
      if (isWanted && isMostlyDecided && proved < ENOUGH_PROVED && most < Math.min(fitting, MOST_UNASKED))
        showMore();
    };
    // The words then stay unchecked. Whatever is wrong shows when a fill is asked for.
    check().catch(() => {});
    return () => void (isWanted = false);
  }, [done, isCurrent, isFillerBusy, isHopeless]);

  if (!done) return undefined;
  const { words, count, fitting } = done.output;
  const outcomeOf = ({ answer, isDeadEnd }: OfferedWord): FillOutcome | undefined =>
    isDeadEnd ? "impossible" : done.input.question.outcomes.get(answer)?.outcome;
  return {
    words: words.map((word) => ({ ...word, outcome: outcomeOf(word) })),
    count,
    fitting,
    isCurrent: done.input.question === question,
    showMore: words.length < count ? showMore : undefined,
  };
}
