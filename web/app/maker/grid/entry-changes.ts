// What can be done to one entry: put a word in it, clear it, or ban its word.

import { adviser } from "../engine/helpers";
import { type Entry, crossing, spreadOver } from "./entries";
import { mending, replacingBanned } from "./jobs";
import { squareAt, withTyped } from "./squares";
import { type Filling } from "./use-filling";
import { type Grid } from "./use-grid";

export interface EntryInHand {
  grid: Grid;
  filling: Filling;
  entry: Entry;
}

/** Letters in square brackets share a square. The words that it would spoil are mended, if they can be. */
export async function putWord({ grid, filling, entry }: EntryInHand, written: string): Promise<void> {
  const { squares } = grid.source;
  const parts = await adviser.call((api) =>
    Promise.all(written.split(/\[(.*?)\]/).map((part) => api.lettersOf(part))),
  );
  const inBrackets = (letters: string[]): string[] => (letters.length > 0 ? [letters.join("")] : []);
  const letters = spreadOver(
    squares,
    entry,
    parts.flatMap((part, index) => (index % 2 ? inBrackets(part) : part)),
  );
  const answer = letters.join("");
  if (letters.length === 0) throw new Error("that has no letters");
  if (letters.length > entry.squares.length)
    throw new Error(
      `${answer} has ${letters.length} letters, and ${entry.name} has room for ${entry.squares.length}`,
    );

  // In an open entry it may be only the start of a word, but here it would join the end of the old one.
  if (letters.length < entry.squares.length && entry.isWhole)
    throw new Error(
      `${answer} fills only ${letters.length} of the ${entry.squares.length} squares of ${entry.name}`,
    );

  const changed = withTyped(squares, entry.squares.slice(0, letters.length), letters);
  const spelling = written.replace(/[[\]]/g, "");
  // NOTABLE takes the place of an earlier "not able".
  const spellings = {
    ...grid.source.spellings,
    [answer]: spelling.toUpperCase() === answer ? answer : spelling,
  };
  const putAlone = (): void => grid.changeAsking(`Put in ${answer}?`, { squares: changed, spellings }, entry);
  const isChanged = (at: number): boolean => squareAt(squares, at)?.letter !== squareAt(changed, at)?.letter;
  const spoilsFill = crossing(squares, entry).some(
    (other) => other.isWhole && !other.isLocked && other.squares.some(isChanged),
  );
  if (spoilsFill)
    filling.start((source) => ({ ...mending(source, entry, changed), spellings, orElse: putAlone }));
  else putAlone();
}

/** The whole words that cross it keep their letters, unless that would leave it as it is. */
export function clear({ grid, entry }: EntryInHand): void {
  const { squares } = grid.source;
  const taken = crossing(squares, entry).flatMap((other) => (other.isWhole ? other.squares : []));
  const own = entry.squares.filter((at) => !taken.includes(at));
  grid.changeAsking(
    `Clear ${entry.answer}?`,
    { squares: withTyped(squares, own.length > 0 ? own : entry.squares, []) },
    entry,
  );
}

export function ban({ grid, filling, entry }: EntryInHand): void {
  const isNew = !grid.source.banned.includes(entry.answer);
  if (isNew) grid.change(({ banned }) => ({ banned: [...banned, entry.answer] }));
  filling.start((source) => ({ ...replacingBanned(source, entry), endsLastStep: isNew }));
}
