// The squares on screen, and what a key or a tap does to them.

import { afterArrow, arrowOf, beside, classesBySquare, squaresFrom, turned } from "#board/grid.js";
import { shortcutOf } from "#board/shortcuts.js";
import { BoardView } from "../board-view";
import { shapeOf, squareAt, withBlockToggled, withTyped } from "./squares";
import { type Grid } from "./use-grid";

const NO_ENTRIES: GridEntry[] = [];

interface Props {
  grid: Grid;
  /** The names of the entries that are at fault. */
  troubled: string[];
  setsBlocks: boolean;
}

export function GridEditor({ grid, troubled, setsBlocks }: Props) {
  const { source, cursor, survey, entry } = grid;
  const shape = shapeOf(source.squares, survey?.isRightToLeft);
  const entries = survey?.entries ?? NO_ENTRIES;
  const marksOf = classesBySquare({
    "in-word": entry?.squares ?? [],
    troubled: entries.filter(({ name }) => troubled.includes(name)).flatMap(({ squares }) => squares),
    here: [cursor.square],
  });
  const lookOf = (at: number): Look => {
    const square = squareAt(source.squares, at);
    if (!square) return { text: "", classes: `box block${marksOf(at)}`, label: "block" };
    const classes = `box${square.isTyped ? " typed" : ""}${marksOf(at)}`;
    return { text: square.letter, classes, label: square.letter || "empty" };
  };
  const tap = (square: number): void => {
    if (setsBlocks) grid.edit(withBlockToggled(source, square));
    const turns = !setsBlocks && square === cursor.square;
    grid.setCursor({ square, direction: turns ? turned(cursor.direction) : cursor.direction });
  };
  return (
    <BoardView
      class="built-grid"
      aria-busy={!grid.isSurveyCurrent}
      onKeyDown={(event) => takeKey(event, grid, shape) && event.preventDefault()}
      shape={shape}
      kind="boxes"
      words={entries}
      lookOf={lookOf}
      cursor={cursor.square}
      onTap={tap}
    />
  );
}

/** Returns whether the key was one of the grid's. Unlike a solver's cursor, this one can stand on a block. */
function takeKey(event: KeyboardEvent, grid: Grid, shape: Shape): boolean {
  const { source, cursor, setCursor } = grid;
  const [{ squares }, { key }, arrow] = [source, event, arrowOf(shape, event.key)];
  const along = (steps: number): number => beside(shape, cursor.square, cursor.direction, steps) ?? -1;
  const moveIfOpen = (square: number): void =>
    void (squareAt(squares, square) && setCursor({ ...cursor, square }));

  const shortcut = shortcutOf(event);
  if (shortcut) {
    if (shortcut !== "z") return false;
    grid.undo?.();
  } else if (arrow) {
    if (event.altKey) return false;
    setCursor({ ...cursor, square: afterArrow(shape, cursor.square, arrow) });
  } else if (key === " " || key === "Enter") {
    setCursor({ ...cursor, direction: turned(cursor.direction) });
  } else if (key === "." || key === "#") {
    grid.edit(withBlockToggled(source, cursor.square));
  } else if (key === "Backspace" || key === "Delete") {
    const at = along(key === "Backspace" && !squareAt(squares, cursor.square)?.letter ? -1 : 0);
    if (squareAt(squares, at)?.letter) grid.edit(withTyped(squares, [at], []));
    moveIfOpen(at);
  } else if (/^[\p{L}\p{N}]$/u.test(key)) {
    // The capital of ß is two letters.
    const letters = [...key.toUpperCase().normalize()];
    const places = squaresFrom(shape, cursor, letters.length).filter((at) => squareAt(squares, at));
    if (places.length === letters.length) grid.edit(withTyped(squares, places, letters));
    moveIfOpen(along(letters.length));
  } else {
    return false;
  }
  return true;
}
