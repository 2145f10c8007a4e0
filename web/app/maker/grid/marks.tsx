// Blocks, circles, shading, bars and rebus squares, for the selection or the square at the cursor.

import { useState } from "preact/hooks";
import { isRebus } from "#board/words.js";
import { adviser } from "../engine/helpers";
import { Folded } from "../fields";

import { hasMark, partnerOf, squareAt, withBlocks, withMark, withTyped } from "./squares";
import { type Grid } from "./use-grid";

/** Each with its label and its key. */
export const MARKS: [SquareMark, string, string][] = [
  ["circled", "Circle", "("],
  ["shaded", "Shade", "*"],
  ["bar-after", "Bar after", "|"],
  ["bar-below", "Bar below", "_"],
];
const LONGEST_REBUS = 20;

export function toggleBlock({ source, changeAsking }: Grid, at: number): void {
  const squares = withBlocks(
    source.squares,
    [at, partnerOf(source, at)],
    squareAt(source.squares, at) !== null,
  );
  changeAsking("Change the pattern?", { squares }, { squares: [at] });
}

/** A bar needs a letter on each side. */
function placesFor({ source: { squares }, selection, cursor }: Grid, mark: SquareMark): number[] {
  const cols = squares[0].length;
  const hasNeighbour = (at: number): unknown => {
    if (mark === "bar-after") return (at + 1) % cols > 0 && squareAt(squares, at + 1);
    return mark !== "bar-below" || squareAt(squares, at + cols);
  };
  return (selection ?? [cursor.square]).filter((at) => squareAt(squares, at) && hasNeighbour(at));
}

function isMarked(grid: Grid, mark: SquareMark): boolean {
  const places = placesFor(grid, mark);
  return places.length > 0 && places.every((at) => hasMark(squareAt(grid.source.squares, at), mark));
}

/** Only bars follow the symmetry. */
export function toggleMark(grid: Grid, mark: SquareMark): void {
  const chosen = placesFor(grid, mark);
  const places = [
    ...chosen,
    ...(mark.startsWith("bar") ? chosen.map((at) => partnerOf(grid.source, at, mark)) : []),
  ];
  const squares = withMark(grid.source.squares, places, mark, !isMarked(grid, mark));
  grid.changeAsking("Change the pattern?", { squares }, { squares: places });
}

export function MarkChoices({ grid }: { grid: Grid }) {
  const letter = squareAt(grid.source.squares, grid.cursor.square)?.letter;
  return (
    <Folded label="Circles, bars and rebus squares">
      <div class="button-row">
        {MARKS.map(([mark, label, key]) => (
          <button
            key={mark}
            title={`In the grid, press ${key}`}
            aria-pressed={isMarked(grid, mark)}
            disabled={placesFor(grid, mark).length === 0}
            onClick={() => toggleMark(grid, mark)}
          >
            {label}
          </button>
        ))}
      </div>
      {letter !== undefined && !grid.selection && (
        <Rebus key={`${grid.cursor.square} ${letter}`} grid={grid} letter={letter} />
      )}
    </Folded>
  );
}

/** `O/A` makes a square in which either is right. */
function Rebus({ grid, letter }: { grid: Grid; letter: string }) {
  const [typed, setTyped] = useState(isRebus(letter) ? letter : "");
  const put = async (event: Event): Promise<void> => {
    event.preventDefault();
    const answers = await adviser.call((api) =>
      Promise.all(typed.split("/").map((part) => api.lettersOf(part))),
    );
    const letters = answers
      .map((answer) => answer.join(""))
      .filter(Boolean)
      .join("/");
    grid.change(({ squares }) => ({ squares: withTyped(squares, [grid.cursor.square], [letters]) }));
  };
  return (
    <form class="pair" data-own-undo onSubmit={put}>
      <input
        class="wide"
        dir="auto"
        aria-label="Several letters for this square"
        placeholder="Several letters for this square"
        autocapitalize="characters"
        autocomplete="off"
        maxLength={LONGEST_REBUS}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button disabled={!/[\p{L}\p{N}]/u.test(typed)}>Set</button>
    </form>
  );
}
