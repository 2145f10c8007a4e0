// Works a draft into a puzzle: its rows are checked, their answers laid out, and the boards given their texts.
// Only the answers decide the layout, so editing a clue keeps the grid.

import { useMemo } from "preact/hooks";
import { type Draft, type PuzzleSource, type Row } from "../drafts/format";
import { adviser, reader } from "./engine/helpers";
import { isFull, lettersIn } from "./grid/squares";
import { type Editing } from "./use-draft";
import { type Failure, useLatest } from "../use-latest";
import { type Wanted, useSearch } from "./use-search";

export interface Puzzle {
  /** The best that there is to show, which may be rough or a moment out of date. */
  shown?: Finished;
  /** The same, once it is final and has every change in it. Only this is handed out. */
  ready?: Finished;
  /** From 0 to 1, while a search is under way. */
  progress?: number;
  leftOut: LeftOut[];
  notes: Warning[];
  /** The letters that each word became, by how it is written. */
  answers: Map<string, string>;
  /** Of a puzzle that is not made from a list. */
  entries: PuzzleSource["entries"];
  failure?: Failure;
}

export function usePuzzle({ draft, change }: Editing): Puzzle {
  const { source, layout, handout, title, author, made } = draft;
  const { language, rules } = handout;
  const rows = source.kind === "list" ? source.rows : undefined;
  const list = useMemo(() => rows && listOf(rows, draft), [rows, language, layout.foldsAccents]);
  const checking = useLatest(list, (list) => reader.call((api) => api.checkList(list)));
  const checked = checking.done;

  const wanted = useMemo(
    () => checked && searchFor(checked.input, checked.output.answers, draft),
    [checked, layout, rules],
  );
  const searching = useSearch(wanted, made, (made) => change({ made }));
  const boards = wanted && (searching?.rough ?? made?.boards);

  const settled = useSettled(source);

  const finishing = useMemo((): Finishing | undefined => {
    const common = { title, author, handout };
    if (source.kind === "list") return boards && { ...common, boards, texts: { search: wanted.search } };
    const { board } = settled;
    return (
      board && { ...common, boards: [board.ipuz], texts: { clues: board.entries.map(({ clue }) => clue) } }
    );
  }, [wanted, settled.board, boards, title, author, handout]);
  const finished = useLatest(finishing, (finishing) => reader.call((api) => api.finish(finishing)));

  const answers = useMemo(
    () => new Map(checked?.input.pairs.map(({ word }, index) => [word, checked.output.answers[index]])),
    [checked],
  );
  const isFinal =
    source.kind === "list"
      ? source.rowsAre !== "outdated" && checking.isCurrent && !searching
      : settled.isCurrent;
  const failure = checking.failure ?? searching?.failure ?? settled.failure ?? finished.failure;
  return {
    shown: failure ? undefined : finished.done?.output,
    ready: isFinal && finished.isCurrent ? finished.done?.output : undefined,
    progress: failure ? undefined : searching?.progress,
    // Until a search has found something, the boards are those of an earlier list.
    leftOut: failure || (searching && !searching.rough) ? [] : (finished.done?.output.leftOut ?? []),
    notes: checked?.output.notes ?? [],
    answers,
    entries: settled.board?.entries ?? [],
    failure,
  };
}

/** The board of a puzzle file, or of a built grid once it is full. */
function useSettled(source: Draft["source"]): {
  board?: Omit<PuzzleSource, "kind">;
  isCurrent: boolean;
  failure?: Failure;
} {
  const squares = source.kind === "grid" && isFull(source.squares) ? source.squares : undefined;
  const { done, isCurrent, failure } = useLatest(squares, (squares) =>
    adviser.call((api) => api.fullGrid(lettersIn(squares))),
  );
  const board = useMemo(() => {
    if (source.kind !== "grid") return source.kind === "puzzle" ? source : undefined;
    const clued = done?.output.entries.map(([name, answer]) => ({
      name,
      answer,
      clue: source.clues[answer] ?? "",
    }));
    return done && { ipuz: done.output.ipuz, entries: clued ?? [] };
  }, [source, done]);
  return { board, isCurrent: isCurrent || source.kind === "puzzle", failure };
}

function listOf(rows: Row[], { handout: { language }, layout }: Draft): EditedList | undefined {
  const pairs = rows.filter((row) => row.isUsed);
  return pairs.length > 0 ? { pairs, language, foldsAccents: layout.foldsAccents } : undefined;
}

function searchFor(
  list: EditedList,
  allAnswers: string[],
  { layout, handout: { rules } }: Draft,
): Wanted | undefined {
  const answers = new Set(allAnswers.filter(Boolean));
  if (answers.size === 0) return undefined;
  const { size, pieces, level, copies } = layout;
  const keep = layout.keep.filter((answer) => answers.has(answer));
  const likeness = JSON.stringify([rules, size, pieces, keep, level, copies, [...answers]]);
  return { likeness, search: { ...layout, keep, list, rules } };
}
