// Works a draft into a puzzle: its rows are checked, their answers laid out, and the boards given their texts.
// Only the answers decide the layout, so editing a clue keeps the grid.

import { useMemo } from "preact/hooks";
import { type Draft, type PuzzleSource } from "../drafts/format";
import { reader } from "./engine/helpers";
import { type Settled, boardAndClues, listOf, searchFor, settledGrid, styleOf, textsOf } from "./finishing";
import { builtPuzzle, isFinished } from "./grid/built";
import { useOtherWords } from "./other-words";
import { type Editing } from "./use-draft";
import { type Failure, useLatest } from "../use-latest";
import { useSearch } from "./use-search";

/** What has no remedy can only be kept in place of another word. */
export type LeftOutGroup = Omit<LeftOut, "remedy"> & { remedy?: Remedy };

export interface Puzzle {
  /** The best that there is to show, which may be rough or a moment out of date. */
  shown?: Finished;
  /** The same, once it is final and has every change in it. Only this is handed out. */
  ready?: Finished;
  /** From 0 to 1, while a search is under way. */
  progress?: number;
  /** Ends that search with the best so far, if it is a long one. */
  settle?: () => void;
  leftOut: LeftOutGroup[];
  notes: Warning[];
  doubts: Doubt[];
  /** The letters that each word became, by how it is written. */
  answers: Map<string, string>;
  /** Those that are not a list's. */
  entries: PuzzleSource["entries"];
  failure?: Failure;
}

export function usePuzzle(editing: Editing): Puzzle {
  const { draft } = editing;
  const { source, layout, handout, title, author, made, otherClues } = draft;
  const style = styleOf(draft);
  const { language, rules } = handout;
  const rows = source.kind === "list" ? source.rows : undefined;
  const list = useMemo(() => rows && listOf(rows, draft), [rows, language, layout.foldsAccents, style]);
  const checking = useLatest(list, (list) => reader.call((api) => api.checkList(list)));
  const checked = checking.done;

  const wanted = useMemo(
    () => checked && searchFor(checked.input, checked.output.answers, draft),
    [checked, layout, rules, language],
  );
  const searching = useSearch(wanted, editing);
  const boards = wanted && (searching?.rough ?? made?.boards);

  const settled = useSettled(draft);

  const finishing = useMemo((): Finishing | undefined => {
    const common = { title, author, handout };
    if (source.kind === "list") return boards && { ...common, boards, texts: textsOf(wanted, otherClues) };
    return settled.board && { ...common, ...boardAndClues(settled.board) };
  }, [wanted, settled.board, boards, title, author, handout, otherClues]);
  const finished = useLatest(finishing, (finishing) => reader.call((api) => api.finish(finishing)));

  const answers = useMemo(
    () => new Map(checked?.input.pairs.map(({ word }, index) => [word, checked.output.answers[index]])),
    [checked],
  );
  const isFinal =
    source.kind === "list"
      ? source.rowsAre !== "outdated" && checking.isCurrent && !searching
      : settled.isCurrent;
  const isCurrent = isFinal && finished.isCurrent;
  const around = useOtherWords(editing, style && finished.done?.output, answers, isCurrent);
  const failure = checking.failure ?? searching?.failure ?? settled.failure ?? finished.failure;
  const leftOut = style ? around.leftOut : (finished.done?.output.leftOut ?? []);
  return {
    shown: failure ? undefined : finished.done?.output,
    ready: isCurrent && !around.isWritingClues ? finished.done?.output : undefined,
    progress: failure ? undefined : (searching?.progress ?? (around.isWritingClues ? 1 : undefined)),
    settle: searching?.settle,
    // Until a search has found something, the boards are those of an earlier list.
    leftOut: failure || (searching && !searching.rough) ? [] : leftOut,
    notes: checked?.output.notes ?? [],
    doubts: checked?.output.doubts ?? [],
    answers,
    entries: settled.board?.entries ?? around.entries,
    failure,
  };
}

/** The board of a puzzle file, or of a built grid once it is finished. */
function useSettled(draft: Draft): { board?: Settled; isCurrent: boolean; failure?: Failure } {
  const { source } = draft;
  const built = useMemo(
    () => (source.kind === "grid" && isFinished(source) ? builtPuzzle(draft, source) : undefined),
    [source],
  );
  const { done, isCurrent, failure } = useLatest(built, settledGrid);
  return source.kind === "puzzle"
    ? { board: source, isCurrent: true }
    : { board: done?.output, isCurrent, failure };
}
