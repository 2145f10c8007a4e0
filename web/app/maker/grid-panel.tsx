// The grid with its answers, the way to another layout, and the settings of the search.

import { counted } from "#board/words.js";
import { type Finished, type Limits } from "./engine/layout-worker";
import { Folded, Select, Tick, Trouble, numbersFrom } from "./fields";
import { LeftOutWords } from "./left-out";
import { SearchProgress } from "./puzzle-status";
import { type Editing } from "./use-draft";
import { type Puzzle } from "./use-puzzle";

export function GridPanel({
  editing,
  puzzle,
  limits,
}: {
  editing: Editing;
  puzzle: Puzzle;
  limits?: Limits;
}) {
  const { shown, progress, failure } = puzzle;
  const { source, layout } = editing.draft;
  const isBegun = shown !== undefined || failure !== undefined || progress !== undefined;
  return (
    <section class="card pane result" aria-label="Grid" aria-busy={isBegun && !puzzle.ready && !failure}>
      {!isBegun && <p class="aside empty">Your grid appears here as you type.</p>}
      {shown && <Grid puzzle={shown} />}
      <Trouble failure={failure} />
      {progress === undefined ? (
        <p class="aside figures-line" role="status">
          {shown &&
            `${counted(shown.words, "word")} on ${shown.squares.length}×${shown.squares[0].length} squares`}
          {shown && source.kind === "list" && `, layout ${layout.seed}`}
        </p>
      ) : (
        <SearchProgress share={progress} />
      )}
      {isBegun && source.kind === "list" && (
        <>
          <div class="pair">
            <button
              disabled={layout.seed <= 1}
              onClick={() => editing.changeLayout({ seed: layout.seed - 1 })}
            >
              Go back
            </button>
            <button class="wide" onClick={() => editing.changeLayout({ seed: layout.seed + 1 })}>
              Try another layout
            </button>
          </div>
          <LeftOutWords editing={editing} puzzle={puzzle} />
          {limits && <LayoutChoices editing={editing} limits={limits} shown={shown} />}
        </>
      )}
    </section>
  );
}

function Grid({ puzzle: { squares, words } }: { puzzle: Finished }) {
  const SIDE = 20;
  const letters = squares.flatMap((row, y) =>
    row.flatMap((square, x) => (square ? [{ ...square, x, y }] : [])),
  );
  return (
    <svg
      class="made-grid"
      viewBox={`-1 -1 ${squares[0].length * SIDE + 2} ${squares.length * SIDE + 2}`}
      style={{ maxHeight: `min(var(--grid-height), ${squares.length * 2.5}rem)` }}
      role="img"
      aria-label={`The grid, with ${counted(words, "word")}`}
    >
      {letters.map(({ letter, number, isGiven, x, y }) => (
        <g key={`${x} ${y}`} class={isGiven ? "given" : ""} transform={`translate(${x * SIDE} ${y * SIDE})`}>
          <rect width={SIDE} height={SIDE} />
          {number !== null && (
            <text class="number" x={1} y={5.5}>
              {number}
            </text>
          )}
          <text
            class="answer"
            x={SIDE / 2}
            y={16}
            textLength={letter.length > 2 ? SIDE - 2 : undefined}
            lengthAdjust="spacingAndGlyphs"
          >
            {letter}
          </text>
        </g>
      ))}
    </svg>
  );
}

function LayoutChoices({ editing, limits, shown }: { editing: Editing; limits: Limits; shown?: Finished }) {
  const { draft, changeLayout } = editing;
  const { size, pieces, level } = draft.layout;
  // A draft keeps a smaller size that it already has.
  const sides = numbersFrom(Math.min(limits.minSide, ...(size ?? [])), limits.maxSide);
  const present = (side = 0): number => Math.max(side, limits.minSide);
  const presentSize: [number, number] = [present(shown?.squares.length), present(shown?.squares[0].length)];
  return (
    <Folded label="Size and shape">
      <Tick
        label="Fit a board of a set size"
        value={size !== null}
        onChange={(isSet) => changeLayout({ size: isSet ? presentSize : null })}
      />
      {size && (
        <div class="pair">
          <Select
            label="Rows"
            options={sides}
            value={size[0]}
            onChange={(rows) => changeLayout({ size: [rows, size[1]] })}
          />
          <Select
            label="Columns"
            options={sides}
            value={size[1]}
            onChange={(cols) => changeLayout({ size: [size[0], cols] })}
          />
        </div>
      )}
      {draft.handout.rules === "solve" && (
        <Tick label="Allow separate pieces" value={pieces} onChange={(pieces) => changeLayout({ pieces })} />
      )}
      {draft.handout.rules === "deduce" && (
        <Select
          label="Level, from easy to hard"
          options={limits.levels.map((number) => [number, String(number)])}
          value={level ?? limits.usualLevel}
          onChange={(level) => changeLayout({ level })}
        />
      )}
    </Folded>
  );
}
