// Draws a grid that is being built, with its cursor and whatever is wrong with it.

import { type ComponentProps } from "preact";
import { classesBySquare } from "#board/grid.js";
import { lineLabels } from "../../engine";
import { BoardView } from "../board-view";
import { bannedEntries } from "./built";
import { type Entry, entriesOf } from "./entries";
import { cluesOf } from "./grid-clues";
import { type Squares, squareAt } from "./squares";
import { type Grid, unlistedEntries } from "./use-grid";

/** A square with no more letters left than this is shaded, and more deeply if it has only one. */
const FEW_LETTERS = 3;

export function shapeOf({ source, survey }: Grid, squares = source.squares): Shape {
  const isRightToLeft = source.isRightToLeft || survey?.isRightToLeft === true;
  return { rows: squares.length, cols: squares[0].length, labels: lineLabels(), shades: [], isRightToLeft };
}

/** A word that was typed whole or clued is meant, but one that typing has spoilt is not. */
function faultyEntries(grid: Grid, trouble?: GridTrouble | null): Entry[] {
  const { source } = grid;
  const clues = cluesOf(source);
  const spoilt = unlistedEntries(grid).filter(
    (entry) =>
      !entry.isLocked &&
      !clues.has(entry) &&
      entry.squares.some((at) => squareAt(source.squares, at)?.isLocked),
  );
  const unfillable = entriesOf(source.squares).filter(({ name }) => trouble?.entries.includes(name));
  return [...spoilt, ...unfillable, ...bannedEntries(source)];
}

interface Props {
  grid: Grid;
  /** It shows in place of the grid's own squares. */
  proposed?: Squares;
  trouble?: GridTrouble | null;
  onTap: (square: number) => void;
}

export function BuiltGrid({
  grid,
  proposed,
  trouble,
  ...rest
}: Props & Omit<ComponentProps<"div">, "onTap">) {
  const { source, cursor, survey, selection } = grid;
  const squares = proposed ?? source.squares;
  const shape = shapeOf(grid, squares);
  const lettersLeft = new Map(proposed ? [] : survey?.lettersLeft);
  const withAtMost = (most: number): number[] =>
    [...lettersLeft].flatMap(([at, count]) => (count <= most ? [at] : []));
  const letterAt = (of: Squares, at: number): string | undefined => squareAt(of, at)?.letter;
  const looksOf = classesBySquare({
    void: source.voids
      .filter(([row, col]) => squares[row]?.[col] === null)
      .map(([row, col]) => row * shape.cols + col),
    tight: withAtMost(FEW_LETTERS),
    forced: withAtMost(1),
    ...(proposed
      ? {
          proposed: [...squares.flat().keys()].filter(
            (at) => letterAt(squares, at) !== letterAt(source.squares, at),
          ),
        }
      : {
          "in-word": selection ? [] : (grid.entry?.squares ?? []),
          selected: selection ?? [],
          queried: cursor.queried ?? [],
          troubled: faultyEntries(grid, trouble).flatMap((entry) => entry.squares),
          here: [cursor.square],
        }),
  });
  const lookOf = (at: number): Look => {
    const square = squareAt(squares, at);
    if (!square) return { text: "", classes: `box block${looksOf(at)}`, label: "block" };
    const marks = [...(square.marks ?? []), ...(square.isLocked ? ["locked"] : [])];
    const count = lettersLeft.get(at) ?? Infinity;
    const empty = count > FEW_LETTERS ? "empty" : `empty, ${count} possible`;
    return {
      text: square.letter,
      classes: ["box", ...marks].join(" ") + looksOf(at),
      label: [square.letter || empty, ...marks].join(", "),
    };
  };
  return (
    <BoardView
      class="built-grid"
      aria-busy={!grid.isSurveyCurrent}
      shape={shape}
      kind="boxes"
      words={entriesOf(squares)}
      lookOf={lookOf}
      cursor={cursor.square}
      {...rest}
    />
  );
}
