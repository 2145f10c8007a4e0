// The words for an entry: first those that are proved to leave a fill, and last the dead ends.

import { useRef } from "preact/hooks";
import { type CheckedWord, type OfferedWords } from "./use-offers";

const LOOKS: Record<FillOutcome | "unchecked", { rank: number; class: string; meaning: string }> = {
  filled: { rank: 0, class: "proved", meaning: "The grid can be filled with it" },
  unchecked: { rank: 1, class: "", meaning: "Not checked yet" },
  "gave up": { rank: 2, class: "doubtful", meaning: "No fill was found with it in time" },
  impossible: { rank: 3, class: "dead-end", meaning: "A dead end" },
};
/** In pixels from the end of the list. */
const NEAR_THE_END = 80;

const lookOf = ({ outcome }: CheckedWord) => LOOKS[outcome ?? "unchecked"];

interface Props {
  label: string;
  offers?: OfferedWords;
  onChoose: (word: OfferedWord) => void;
}

export function OfferList({ label, offers, onChoose }: Props) {
  // While a pointer is over the list, no word moves from under it.
  const order = useRef({ isHeld: false, ranks: new Map<string, number>() }).current;
  if (!order.isHeld || !offers?.isCurrent) order.ranks.clear();
  for (const word of offers?.words ?? [])
    if (!order.ranks.has(word.answer)) order.ranks.set(word.answer, lookOf(word).rank);
  const rankOf = ({ answer }: CheckedWord): number => order.ranks.get(answer) ?? 0;
  return (
    <ul
      class="chips fitting"
      aria-label={label}
      aria-busy={!offers?.isCurrent}
      onPointerMove={() => (order.isHeld = true)}
      onPointerDown={() => (order.isHeld = true)}
      onPointerLeave={({ pointerType }) => pointerType === "mouse" && (order.isHeld = false)}
      onClick={() => (order.isHeld = false)}
      onScroll={({ currentTarget: list }) =>
        list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_THE_END && offers?.showMore?.()
      }
    >
      {offers?.words
        .toSorted((a, b) => rankOf(a) - rankOf(b))
        .map((word) => (
          <li key={word.answer}>
            <button
              class={`chip ${lookOf(word).class}`}
              title={lookOf(word).meaning}
              onClick={() => offers.isCurrent && onChoose(word)}
            >
              {word.phrase?.toUpperCase() ?? word.answer} <small>{word.score}</small>
            </button>
          </li>
        ))}
      {offers?.showMore && (
        <li>
          <button class="chip quiet" onClick={offers.showMore}>
            More words
          </button>
        </li>
      )}
    </ul>
  );
}
