// The steps from a draft to its puzzle. The editor takes them one by one as things change, and a booklet all at once.

import { type Draft, type PuzzleSource, type Row } from "../drafts/format";
import { capabilities } from "../engine";
import { adviser, reader, searcher } from "./engine/helpers";
import { builtPuzzle, isFinished } from "./grid/built";

/** A grid that is settled, and its entries. */
export type Settled = Omit<PuzzleSource, "kind">;

export interface Wanted {
  search: Search;
  /** What is made instead, if the list is to become a newspaper's kind of grid. */
  grid?: GridRequest;
  /** The same for all searches that differ only in their seeds and their clues. */
  likeness: string;
  /** How the key of any search for these answers ends. */
  ending: string;
  /** What the boards were made from. Drafts store it, so a change to its form would lay them all out again. */
  key: string;
}

/** The games that hide their words have layouts of their own. */
export function styleOf({ source, layout, handout }: Draft): GridStyle | undefined {
  return source.kind === "list" && capabilities(handout.rules).takesGuesses ? layout.style : undefined;
}

export function listOf(rows: Row[], draft: Draft): EditedList | undefined {
  const pairs = rows.filter((row) => row.isUsed);
  // No English word could cross an É.
  const foldsAccents = draft.layout.foldsAccents || styleOf(draft) !== undefined;
  return pairs.length > 0 ? { pairs, language: draft.handout.language, foldsAccents } : undefined;
}

export function searchFor(list: EditedList, allAnswers: string[], draft: Draft): Wanted | undefined {
  const { layout, handout } = draft;
  const answers = new Set(allAnswers.filter(Boolean));
  if (answers.size === 0) return undefined;
  const [{ seed, size, pieces, level, copies }, { rules }] = [layout, handout];
  const keep = layout.keep.filter((answer) => answers.has(answer));
  const search = { ...layout, keep, list, rules };
  const [style, ending] = [styleOf(draft), `,${JSON.stringify([...answers])}]`];
  if (!style) {
    const likeness = JSON.stringify([rules, size, pieces, keep, level, copies, [...answers]]);
    return { likeness, ending, key: `${seed} ${likeness}`, search };
  }
  // A language for the sheet's headings changes only the spelling of English.
  const language = handout.language?.startsWith("en") ? handout.language : null;
  const likeness = JSON.stringify([style, size, keep, language, [...answers]]);
  const grid = { words: [...answers], keep, size, style, language, seed, effort: 1 };
  return { likeness, ending, key: `${seed} ${likeness}`, search, grid };
}

export function textsOf({ search, grid }: Wanted, otherClues: Draft["otherClues"] = {}): Finishing["texts"] {
  return grid ? { aroundList: { list: search.list, others: otherClues } } : { search };
}

/** Its clues are in its board already. */
export async function settledGrid(built: BuiltPuzzle): Promise<Settled> {
  return { ipuz: await adviser.call((api) => api.toIpuz(built)), entries: [] };
}

export function boardAndClues({ ipuz, entries }: Settled): Pick<Finishing, "boards" | "texts"> {
  return { boards: [ipuz], texts: { clues: entries.map(({ clue }) => clue) } };
}

/** It has the grid that the editor last showed, if that is still the draft's. */
export async function finishedPuzzle(draft: Draft): Promise<Finished> {
  const { title, author, handout } = draft;
  const parts = await boardsAndTexts(draft);
  return reader.call((api) => api.finish({ ...parts, title, author, handout }));
}

async function boardsAndTexts(draft: Draft): Promise<Pick<Finishing, "boards" | "texts">> {
  const { source, made } = draft;
  if (source.kind === "puzzle") return boardAndClues(source);
  if (source.kind === "grid") {
    if (!isFinished(source)) throw new Error("its grid is not full yet, or has a banned word");
    return boardAndClues(await settledGrid(builtPuzzle(draft, source)));
  }
  if (source.rowsAre === "outdated" && source.text)
    throw new Error("open it first, so that its list is read");
  const list = listOf(source.rows, draft);
  const wanted = list && searchFor(list, (await reader.call((api) => api.checkList(list))).answers, draft);
  if (!wanted) throw new Error("it has no words");
  const { search, grid, key } = wanted;
  if (grid && made?.from !== key) throw new Error("open it first, so that its grid is made");
  const boards = made?.from === key ? made.boards : await searcher.call((api) => api.layOut(search, [], 1));
  return { boards, texts: textsOf(wanted, draft.otherClues) };
}
