// What an editor starts with: nothing, an empty grid, a stored draft, a file or a theme.

import { type Draft, type ListSource, newDraft } from "../drafts/format";
import { USUAL_GRID } from "../drafts/grid-format";
import { hasExtension } from "../files";
import { tellOfWarnings } from "../notices";
import { loadDraft } from "../storage/drafts";
import { themeFile } from "../themes";
import { reader } from "./engine/helpers";
import { finishedPuzzle } from "./finishing";
import { gridOfFile } from "./grid/built";
import { emptySquares } from "./grid/squares";

/** The words of a theme that are ticked at first, which fill one page. */
const THEME_WORDS = 20;
const MINI_SIDE = 5;

export interface Start {
  draft: Draft;
  /** What to change in it at once, so that it is stored. */
  filling?: Partial<Draft>;
  /** The file of its list, which can be read in other ways for as long as the editor is open. */
  file?: File;
}

/** A constructor's sheet has nothing for a school on it. */
function newGridDraft(): Draft {
  const draft = newDraft();
  // Otherwise everybody's first mini would be the same one.
  const seed = Math.floor(Math.random() * 1e6);
  return { ...draft, layout: { ...draft.layout, seed }, handout: { ...draft.handout, sheet: "newspaper" } };
}

export function gridStart(): Start {
  return {
    draft: { ...newGridDraft(), source: { ...USUAL_GRID, squares: emptySquares(MINI_SIDE, MINI_SIDE) } },
  };
}

/** The fields that make the draft of a puzzle file one of a grid, with the clues as they have been edited. */
export async function editedAsGrid(draft: Draft): Promise<Partial<Draft>> {
  const { puzzles } = await finishedPuzzle({ ...draft, handout: { ...draft.handout, rules: "solve" } });
  return { source: await gridOfFile(puzzles[0]) };
}

export async function startFromStore(id: string): Promise<Start> {
  const draft = await loadDraft(id);
  const { source } = draft;
  // Its file was closed before it could be read again, so its rows are all that there is.
  if (source.kind === "list" && source.text === "" && source.rowsAre === "outdated")
    draft.source = { ...source, rowsAre: "edited" };
  return { draft };
}

export async function startFromFile(file: File): Promise<Start> {
  const { puzzleExtensions } = await reader.call((api) => api.limits());
  if (hasExtension(file, puzzleExtensions)) return startFromPuzzle(file);
  try {
    return await startFromList(file);
  } catch (cause) {
    // A puzzle may have any name. Nearly any text is also a board, so only its clues show that one is meant.
    const puzzle = await reader.call((api) => api.openPuzzle(file)).catch(() => undefined);
    if (puzzle?.entries.some(({ clue }) => clue)) return startFromPuzzle(file);
    throw cause;
  }
}

async function startFromList(file: File): Promise<Start> {
  const { title, pairs, columns } = await reader.call((api) => api.readList(file, {}));
  if (columns.length === 0) throw new Error("the list has no words");
  const rows = pairs.map((pair) => ({ ...pair, isUsed: true }));
  return { draft: newDraft(), filling: listFilling(title, rows, file.name), file };
}

/** One that is unfinished always opens as a grid. */
export async function startFromPuzzle(file: File, isForItsGrid = false): Promise<Start> {
  const { title, author, language, warnings, isUnfinished, ...puzzle } = await reader.call((api) =>
    api.openPuzzle(file),
  );
  tellOfWarnings(file, warnings);
  const isGrid = isForItsGrid || isUnfinished;
  const draft = isGrid ? newGridDraft() : newDraft();
  const source: Draft["source"] = isGrid ? await gridOfFile(puzzle.ipuz) : { kind: "puzzle", ...puzzle };
  const filling = { title, author, handout: { ...draft.handout, language }, source };
  return { draft: { ...draft, ...filling }, filling };
}

/** All of a theme's words, with some drawn at random to be ticked and to come first. */
export async function themeFilling(name: string): Promise<Partial<Draft>> {
  const file = await themeFile(name);
  const { title, pairs } = await reader.call((api) => api.readTheme(file));
  const lots = new Map(pairs.map((pair) => [pair, Math.random()]));
  const drawn = new Set(
    [...lots]
      .sort(([, a], [, b]) => a - b)
      .slice(0, THEME_WORDS)
      .map(([pair]) => pair),
  );
  const ordered = [...pairs.filter((pair) => drawn.has(pair)), ...pairs.filter((pair) => !drawn.has(pair))];
  return listFilling(
    title,
    ordered.map((pair, index) => ({ ...pair, line: index + 1, isUsed: drawn.has(pair) })),
  );
}

export function listFilling(title: string, rows: ListSource["rows"], fileName?: string): Partial<Draft> {
  return { title, source: { kind: "list", text: "", fileName, choices: {}, title, rows, rowsAre: "read" } };
}
