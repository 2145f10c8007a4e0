// The buttons under the grid, which are for whatever is in hand: a proposed fill, a selection, or the whole grid.

import { IconButton } from "../../parts";
import { filling as fillingAll, fillingRegion } from "./jobs";
import { hasFill, isFull, squareAt, withLocks, withoutFill } from "./squares";
import { type Filling } from "./use-filling";
import { type Grid, unlistedEntries } from "./use-grid";

interface Props {
  grid: Grid;
  filling: Filling;
}

export function GridBar({ onDone, ...props }: Props & { onDone: () => void }) {
  const { grid, filling } = props;
  const { squares } = grid.source;
  if (filling.proposal) return <ProposalButtons {...props} />;
  if (grid.selection && !filling.work) return <SelectionButtons {...props} selection={grid.selection} />;
  return (
    <>
      {filling.work ? (
        <button onClick={filling.stop}>Stop</button>
      ) : (
        <button
          disabled={!hasFill(squares)}
          onClick={() => filling.start((source) => fillingAll(source, withoutFill(source.squares)), true)}
        >
          Fill all again
        </button>
      )}
      {isFull(squares) ? (
        <button class="main" onClick={onDone}>
          Next: clues
        </button>
      ) : (
        <button
          class="main"
          disabled={!!filling.work}
          onClick={() => filling.start((source) => fillingAll(source, source.squares))}
        >
          Fill the rest
        </button>
      )}
    </>
  );
}

function ProposalButtons({ filling: { proposals, shown, show, another, work, keep, cancel } }: Props) {
  return (
    <>
      <button onClick={cancel}>Cancel</button>
      {another && (
        <>
          <IconButton
            icon="previous"
            label="The fill before"
            disabled={shown === 0}
            onClick={() => show(shown - 1)}
          />
          <button
            aria-disabled={!!work}
            onClick={() => work || (shown + 1 < proposals.length ? show(shown + 1) : another())}
          >
            Another
          </button>
        </>
      )}
      <button class="main" onClick={keep}>
        Keep it
      </button>
    </>
  );
}

function SelectionButtons({ grid, filling, selection }: Props & { selection: number[] }) {
  const { squares } = grid.source;
  const chosen = selection.flatMap((at) => squareAt(squares, at) ?? []);
  const letters = chosen.filter(({ letter }) => letter);
  const areLocked = letters.length > 0 && letters.every(({ isLocked }) => isLocked);
  return (
    <>
      <button
        disabled={letters.length === 0}
        onClick={() => grid.change({ squares: withLocks(squares, selection, !areLocked) })}
      >
        {areLocked ? "Unlock these" : "Lock these"}
      </button>
      <button
        disabled={areLocked || letters.length === 0}
        onClick={() =>
          grid.changeAsking("Clear these squares?", { squares: withoutFill(squares, selection) })
        }
      >
        Clear these
      </button>
      <button
        class="main"
        disabled={chosen.every(({ isLocked }) => isLocked)}
        onClick={() =>
          filling.start(
            (source, earlier) => fillingRegion(source, selection, unlistedEntries(grid), earlier),
            true,
          )
        }
      >
        Fill these
      </button>
    </>
  );
}
