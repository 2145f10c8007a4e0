// What a key, a tap or a drag does to the squares.

import { useRef } from "preact/hooks";
import { afterArrow, arrowOf, beside, squareNamed, squaresFrom, turned } from "#board/grid.js";
import { shortcutOf } from "#board/shortcuts.js";
import { BuiltGrid, shapeOf } from "./built-grid";
import { entriesOf } from "./entries";
import { MARKS, toggleBlock, toggleMark } from "./marks";
import { type Squares, squareAt, withTyped, withoutFill } from "./squares";
import { type Grid } from "./use-grid";

/** What a tap is for. */
export type Tool = "letters" | "blocks" | "select";

interface Props {
  grid: Grid;
  tool: Tool;
  /** While there is one, the grid cannot be changed. */
  proposed?: Squares;
  trouble?: GridTrouble | null;
}

export function GridEditor({ tool, ...props }: Props) {
  const { grid, proposed } = props;
  const { cursor, setCursor } = grid;
  const { direction } = cursor;
  const pointer = useRef<{ start?: number; hasShift?: boolean }>({}).current;
  const squareUnder = ({ target }: Event): number | undefined =>
    squareNamed(shapeOf(grid), (target as HTMLElement).dataset.square ?? "");

  const tap = (square: number): void => {
    if (proposed) return;
    if (tool === "blocks") toggleBlock(grid, square);
    if (pointer.hasShift) setCursor({ square, direction, anchor: cursor.anchor ?? cursor.square });
    // One tap is a corner, and the next is the other.
    else if (tool === "select")
      setCursor({ square, direction, anchor: cursor.anchor === cursor.square ? cursor.anchor : square });
    else {
      const entries = entriesOf(grid.source.squares).filter((entry) => entry.squares.includes(square));
      const turns = tool === "letters" && square === cursor.square && !grid.selection;
      const usual = turns ? turned(direction) : direction;
      setCursor({ square, direction: entries.length === 1 && !turns ? entries[0].direction : usual });
    }
  };
  const drag = (event: PointerEvent): void => {
    const [square, anchor] = [squareUnder(event), pointer.start];
    if (event.buttons !== 1 || square === undefined || anchor === undefined || proposed || tool === "blocks")
      return;
    if (square !== anchor) setCursor({ square, direction, anchor });
    (event.currentTarget as Element)
      .querySelector<HTMLElement>("[role=grid]")
      ?.focus({ preventScroll: true });
  };
  return (
    <BuiltGrid
      {...props}
      onTap={tap}
      onPointerDown={(event) =>
        Object.assign(pointer, {
          start: event.pointerType === "mouse" ? squareUnder(event) : undefined,
          hasShift: event.shiftKey,
        })
      }
      onPointerOver={drag}
      onKeyDown={(event) => !proposed && takeKey(event, grid) && event.preventDefault()}
    />
  );
}

/** Returns whether the key was one of the grid's. Unlike a solver's cursor, this one can stand on a block. */
function takeKey(event: KeyboardEvent, grid: Grid): boolean {
  const { source, cursor, setCursor, selection } = grid;
  const [{ squares }, { square, direction }, { key }, shape] = [source, cursor, event, shapeOf(grid)];
  const arrow = arrowOf(shape, key);
  const [mark] = MARKS.find(([, , markKey]) => markKey === key) ?? [];

  if (shortcutOf(event)) return false;
  if (arrow) {
    if (event.altKey) return false;
    const anchor = event.shiftKey ? (cursor.anchor ?? square) : undefined;
    setCursor({ square: afterArrow(shape, square, arrow), direction, anchor });
  } else if (key === "Escape" && selection) {
    setCursor({ square, direction });
  } else if (key === " " || key === "Enter") {
    setCursor({ square, direction: turned(direction) });
  } else if (key === "." || key === "#") {
    toggleBlock(grid, square);
  } else if (mark) {
    toggleMark(grid, mark);
  } else if ((key === "Backspace" || key === "Delete") && selection) {
    grid.changeAsking("Clear these squares?", { squares: withoutFill(squares, selection) });
  } else if (key === "Backspace" || key === "Delete") {
    const spot = key === "Backspace" && !squareAt(squares, square)?.letter ? along(grid, -1) : cursor;
    if (squareAt(squares, spot.square)?.letter)
      grid.change({ squares: withTyped(squares, [spot.square], []) });
    setCursor(spot);
  } else if (/^[\p{L}\p{N}]$/u.test(key)) {
    // The capital of ß is two letters.
    const letters = [...key.toUpperCase().normalize()];
    const places = squaresFrom(shape, cursor, letters.length).filter((at) => squareAt(squares, at));
    if (places.length === letters.length) grid.change({ squares: withTyped(squares, places, letters) });
    setCursor(along(grid, letters.length));
  } else {
    return false;
  }
  return true;
}

/** So many squares on or back, going from the end of one entry to the start of the next in the same direction. */
function along(grid: Grid, steps: number): Spot {
  const [{ squares }, { square, direction }] = [grid.source, grid.cursor];
  const path = entriesOf(squares).flatMap((entry) => (entry.direction === direction ? entry.squares : []));
  const next = path.includes(square)
    ? path[path.indexOf(square) + steps]
    : beside(shapeOf(grid), square, direction, steps);
  return { square: next !== undefined && squareAt(squares, next) ? next : square, direction };
}
