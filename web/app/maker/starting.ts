// What an editor starts with: nothing, an empty grid, a stored draft, a file or a theme.

import { type Draft, type GridSource, type ListSource, newDraft } from "../drafts/format";
import { hasExtension } from "../files";
import { tellOfWarnings } from "../notices";
import { loadDraft } from "../storage/drafts";
import { themeFile } from "../themes";
import { reader } from "./engine/helpers";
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

export function gridStart(): Start {
  const squares = emptySquares(MINI_SIDE, MINI_SIDE);
  const source: GridSource = {
    kind: "grid",
    squares,
    isSymmetric: true,
    theme: "",
    minScore: 0,
    banned: [],
    clues: {},
  };
  const draft = newDraft();
  // Otherwise everybody's first mini would be the same one.
  const seed = Math.floor(Math.random() * 1e6);
  return { draft: { ...draft, source, layout: { ...draft.layout, seed } } };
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
  return { draft: newDraft(), filling: listOf(title, rows, file.name), file };
}

async function startFromPuzzle(file: File): Promise<Start> {
  const { title, author, language, warnings, ...puzzle } = await reader.call((api) => api.openPuzzle(file));
  tellOfWarnings(file, warnings);
  const draft = newDraft();
  const handout = { ...draft.handout, language };
  return { draft, filling: { title, author, handout, source: { kind: "puzzle", ...puzzle } } };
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
  return listOf(
    title,
    ordered.map((pair, index) => ({ ...pair, line: index + 1, isUsed: drawn.has(pair) })),
  );
}

function listOf(title: string, rows: ListSource["rows"], fileName?: string): Partial<Draft> {
  return { title, source: { kind: "list", text: "", fileName, choices: {}, title, rows, rowsAre: "read" } };
}
