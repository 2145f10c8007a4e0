// The games' board, for the maker's screens. maker.css fits it to its pane.

import { type ComponentProps } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Board } from "#board/board.js";

interface Props {
  shape: Shape;
  kind: string;
  /** The first square of each has its number. */
  words: { number: number; squares: number[] }[];
  lookOf: (square: number) => Look;
  cursor?: number;
  onTap?: (square: number) => void;
  onMade?: (board: Board) => void;
}

export function BoardView({
  shape,
  kind,
  words,
  lookOf,
  cursor,
  onTap,
  onMade,
  ...attributes
}: Props & ComponentProps<"div">) {
  const place = useRef<HTMLDivElement>(null);
  const tap = useRef(onTap);
  tap.current = onTap;
  const board = useMemo(() => {
    const made: Board = new Board(shape, {
      kind,
      onTap(square) {
        made.grid.focus({ preventScroll: true });
        tap.current?.(square);
      },
    });
    made.element.inert = !onTap;
    onMade?.(made);
    return made;
  }, [shape.rows, shape.cols, shape.isRightToLeft, String(shape.shades), kind]);

  useLayoutEffect(() => {
    const hadFocus = place.current?.contains(document.activeElement);
    place.current?.replaceChildren(board.element);
    if (hadFocus) board.grid.focus({ preventScroll: true });
    return () => board.viewport.resizing.disconnect();
  }, [board]);
  useLayoutEffect(() => board.drawNumbers(words), [board, words]);
  useLayoutEffect(() => board.draw(lookOf));
  useLayoutEffect(() => {
    board.drawCursor(cursor);
    if (board.grid === document.activeElement)
      board.cells[cursor ?? 0].scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [board, cursor]);
  return <div {...attributes} style={{ "--rows": shape.rows }} ref={place} />;
}
