// A grid's draft as the engine takes it, and a file as a grid's draft.

import { type Draft } from "../../drafts/format";
import { BLANK_CLUE, type GridSource, USUAL_GRID } from "../../drafts/grid-format";
import { adviser } from "../engine/helpers";
import { type Entry, entriesOf, spelt } from "./entries";
import { cluesOf, entryWith, isBlank, wordIn } from "./grid-clues";
import { type Squares, isFull, isLattice, partnerOf, squareAt, withLocks } from "./squares";

export function boardOf({ voids, isRightToLeft }: GridSource, squares: Squares): BuiltBoard {
  return { squares, voids, isRightToLeft };
}

export function spellingOf({ spellings }: GridSource, { answer }: Entry): string | null {
  return Object.hasOwn(spellings, answer) ? spellings[answer] : null;
}

/** With its spaces, and a dot for each empty square. */
export function shownAnswer(source: GridSource, entry: Entry): string {
  return spelt(spellingOf(source, entry)?.toUpperCase() ?? entry.answer);
}

export function builtPuzzle({ title, author, handout }: Draft, source: GridSource): BuiltPuzzle {
  const { squares, enumerations, copyright, notes, details, hidesUnclued } = source;
  const [all, clues] = [entriesOf(squares), cluesOf(source)];
  const entries = all.map((entry): BuiltEntry => {
    const { text, enumeration, explanation, continuation } = clues.get(entry) ?? BLANK_CLUE;
    const names = continuation.flatMap((word) => entryWith(squares, word)?.name ?? []);
    return { clue: text, enumeration, explanation, continuation: names, spelling: spellingOf(source, entry) };
  });
  const texts = { title, author, copyright, notes, details, language: handout.language };
  return { ...texts, board: boardOf(source, squares), entries, enumerations, hidesUnclued };
}

/** A banned word that still stands must not go out unnoticed. */
export function bannedEntries({ squares, banned }: GridSource): Entry[] {
  return entriesOf(squares).filter(({ answer }) => banned.includes(answer));
}

export const isFinished = (source: GridSource): boolean =>
  isFull(source.squares) && bannedEntries(source).length === 0;

/** An unfinished grid's letters are taken for its author's own, and are locked. */
export async function gridOfFile(ipuz: string): Promise<GridSource> {
  const { board, entries, enumerations, copyright, notes, details, hidesUnclued } = await adviser.call(
    (api) => api.fromIpuz(ipuz),
  );
  const loose = board.squares.map((line) => line.map((square) => square && { ...square, isLocked: false }));
  const squares = withLocks(loose, [...loose.flat().keys()], !isFull(loose));
  const all = entriesOf(squares);
  const clues = entries.map(({ clue, enumeration, explanation, continuation }, index) => {
    const parts = continuation.flatMap((name) => all.filter((entry) => entry.name === name).map(wordIn));
    return { ...wordIn(all[index]), text: clue, enumeration, explanation, continuation: parts };
  });
  const source: GridSource = {
    ...USUAL_GRID,
    ...board,
    ...{ squares, copyright, notes, details },
    enumerations: enumerations === "none" && !isFull(squares) ? USUAL_GRID.enumerations : enumerations,
    style: isLattice(squares) ? "lattice" : "dense",
    // In an unfinished grid, a clue is missing only because it has not been written yet.
    hidesUnclued: hidesUnclued && isFull(squares),
    clues: clues.filter((clue) => !isBlank(clue)),
    spellings: Object.fromEntries(
      entries.flatMap(({ spelling }, index) => (spelling ? [[all[index].answer, spelling]] : [])),
    ),
  };
  const suits = (symmetry: GridSymmetry): boolean =>
    squares
      .flat()
      .every((square, at) => !square === !squareAt(squares, partnerOf({ ...source, symmetry }, at)));
  return { ...source, symmetry: (["rotational", "mirror"] as const).find(suits) ?? "none" };
}
