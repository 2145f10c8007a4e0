// The kinds of fill that the builder asks for.

import { type GridSource } from "../../drafts/grid-format";
import { lettersOf } from "../../storage/personal-words";
import { boardOf } from "./built";
import { type Entry, ownSquares } from "./entries";
import { cluedEntries } from "./grid-clues";
import { lockedWords } from "./losses";
import { type Squares, squareAt, withTyped, withoutFill } from "./squares";

export interface Job {
  task: FillTask;
  /** Where the fill's locks and marks come from. A new pattern has none. */
  base?: Squares;
  /** The entry whose word the author has chosen to change. */
  meant?: Entry;
  /** What else changes with the squares. */
  spellings?: GridSource["spellings"];
  /** Whether it is undone together with the change that led to it. */
  endsLastStep?: boolean;
  /** Whether the fill only shows that the pattern has one, and is not kept. */
  isForPatternAlone?: boolean;
  /** What is done instead if there is no fill. */
  orElse?: () => void;
}

export function filling(source: GridSource, squares: Squares): Job {
  return { task: { kind: "fill", board: boardOf(source, squares) }, base: squares };
}

/** Words that are locked in the grid go into the new one with the theme entries. */
export function building({ squares, theme, style, symmetry }: GridSource): Job {
  const lines = theme.split("\n").filter((line) => line.trim());
  const isInTheme = (word: string): boolean => lines.map(lettersOf).includes(word);
  const locked = new Set(
    lockedWords(squares)
      .map(({ word }) => word)
      .filter((word) => !isInTheme(word)),
  );
  return {
    task: {
      kind: "build",
      size: [squares.length, squares[0].length],
      theme: [...lines, ...locked],
      style,
      symmetry,
    },
  };
}

/**
 * What the region has now counts as an earlier fill, so that the first to be shown is new. A word that runs out of it
 * stays if it is `unlisted`, since the dictionary could never complete it.
 */
export function fillingRegion(
  source: GridSource,
  selection: number[],
  unlisted: Entry[],
  earlier: Squares[],
): Job {
  const staying = unlisted.flatMap(({ squares }) =>
    squares.every((at) => selection.includes(at)) ? [] : squares,
  );
  const region = selection.filter((at) => !staying.includes(at));
  const base = withoutFill(source.squares, region);
  const isFilled = region.every((at) => squareAt(source.squares, at)?.letter !== "");
  const boards = [...(isFilled ? [source.squares] : []), ...earlier].map((squares) =>
    boardOf(source, squares),
  );
  return { task: { kind: "region", board: boardOf(source, base), squares: region, earlier: boards }, base };
}

/** `changed` is the grid with the entry's new word, or with none. */
export function mending(source: GridSource, entry: Entry, changed: Squares): Job {
  const base = withoutFill(changed);
  const [before, fixed] = [boardOf(source, source.squares), boardOf(source, base)];
  const precious = cluedEntries(source).map(({ name }) => name);
  return { task: { kind: "mend", before, fixed, entry: entry.name, precious }, base, meant: entry };
}

export function replacingBanned(source: GridSource, entry: Entry): Job {
  const without = withTyped(source.squares, ownSquares(source.squares, entry), []);
  return mending(source, entry, without);
}
