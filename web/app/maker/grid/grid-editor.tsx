// The squares on screen, and what a key or a tap does to them.

import { useLayoutEffect, useRef } from "preact/hooks";
import { type Place } from "../engine/fill-worker";
import { isSamePlace, squareAt, stepped, withBlockToggled, withTyped } from "./squares";
import { type Grid } from "./use-grid";

const ARROWS: Record<string, [isDown: boolean, steps: number]> = {
  ArrowLeft: [false, -1],
  ArrowRight: [false, 1],
  ArrowUp: [true, -1],
  ArrowDown: [true, 1],
};

interface Props {
  grid: Grid;
  /** The names of the entries that are at fault. */
  troubled: string[];
  setsBlocks: boolean;
}

export function GridEditor({ grid, troubled, setsBlocks }: Props) {
  const { source, cursor, survey, entry } = grid;
  const entries = survey?.entries ?? [];
  const numbers = new Map(entries.map(({ squares, number }) => [String(squares[0]), number]));
  const inEntry = new Set(entry?.squares.map(String));
  const inTrouble = new Set(
    entries.filter(({ name }) => troubled.includes(name)).flatMap(({ squares }) => squares.map(String)),
  );

  const table = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (table.current !== document.activeElement) return;
    table.current
      ?.querySelector("[aria-selected=true]")
      ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [String(cursor.at)]);

  const tap = (at: Place): void => {
    if (setsBlocks) grid.edit(withBlockToggled(source, at));
    const turns = !setsBlocks && isSamePlace(at, cursor.at);
    grid.setCursor({ at, isDown: cursor.isDown !== turns });
  };
  const cell = (at: Place) => {
    const [square, key] = [squareAt(source.squares, at), String(at)];
    const classes = [
      square ? (square.isTyped ? "typed" : "") : "blocked",
      inEntry.has(key) ? "in-entry" : "",
      inTrouble.has(key) ? "troubled" : "",
    ];
    return (
      <div
        key={key}
        id={idOf(at)}
        role="gridcell"
        class={classes.join(" ")}
        aria-selected={isSamePlace(at, cursor.at)}
        aria-label={square ? square.letter || "empty" : "block"}
        data-number={square ? numbers.get(key) : undefined}
        onClick={() => tap(at)}
      >
        {square?.letter}
      </div>
    );
  };
  return (
    <div class="grid-scroller">
      <div
        class="built-grid"
        role="grid"
        aria-label="Squares"
        aria-activedescendant={idOf(cursor.at)}
        aria-busy={!grid.isSurveyCurrent}
        tabIndex={0}
        dir={survey?.isRightToLeft ? "rtl" : "ltr"}
        style={{ "--rows": source.squares.length, "--cols": source.squares[0].length }}
        onKeyDown={(event) => takeKey(event, grid) && event.preventDefault()}
        ref={table}
      >
        {source.squares.map((line, row) => (
          <div key={row} role="row">
            {line.map((_, col) => cell([row, col]))}
          </div>
        ))}
      </div>
    </div>
  );
}

const idOf = ([row, col]: Place): string => `square-${row}-${col}`;

/** Returns whether the key was one of the grid's. */
function takeKey(event: KeyboardEvent, grid: Grid): boolean {
  const { source, cursor, setCursor } = grid;
  const { squares } = source;
  const { key } = event;
  const moveIfOpen = (at: Place): void => void (squareAt(squares, at) && setCursor({ ...cursor, at }));

  // Some keyboards type letters with AltGr, which is told as Ctrl and Alt.
  if ((event.ctrlKey && !event.altKey) || event.metaKey) {
    if (key.toLowerCase() !== "z") return false;
    grid.undo?.();
  } else if (event.altKey && Object.hasOwn(ARROWS, key)) {
    return false;
  } else if (Object.hasOwn(ARROWS, key)) {
    const [isDown, steps] = ARROWS[key];
    const at = stepped({ ...cursor, isDown }, !isDown && grid.survey?.isRightToLeft ? -steps : steps);
    if (squareAt(squares, at) !== undefined) setCursor({ ...cursor, at });
  } else if (key === " " || key === "Enter") {
    setCursor({ ...cursor, isDown: !cursor.isDown });
  } else if (key === "." || key === "#") {
    grid.edit(withBlockToggled(source, cursor.at));
  } else if (key === "Backspace" || key === "Delete") {
    const goesBack = key === "Backspace" && !squareAt(squares, cursor.at)?.letter;
    const at = goesBack ? stepped(cursor, -1) : cursor.at;
    if (squareAt(squares, at)?.letter) grid.edit(withTyped(squares, [at], []));
    moveIfOpen(at);
  } else if (/^[\p{L}\p{N}]$/u.test(key)) {
    // The capital of ß is two letters.
    const letters = [...key.toUpperCase().normalize()];
    const places = letters.map((_, steps) => stepped(cursor, steps));
    if (places.every((at) => squareAt(squares, at))) grid.edit(withTyped(squares, places, letters));
    moveIfOpen(stepped(cursor, letters.length));
  } else {
    return false;
  }
  return true;
}
