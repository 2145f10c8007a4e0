// A grid as it is edited: its cursor, the way back from each change, and what the dictionary says of it.

import { useMemo, useState } from "preact/hooks";
import { ACROSS } from "#board/grid.js";
import { type GridSource } from "../../drafts/format";
import { type OwnList, type Settings } from "../engine/fill-worker";
import { adviser } from "../engine/helpers";
import { type Editing } from "../use-draft";
import { type Failure, useLatest } from "../../use-latest";
import { type Squares, lettersIn } from "./squares";

const WORDS_SHOWN = 60;
const MOST_UNDONE = 200;

export interface Grid {
  source: GridSource;
  settings: Settings;
  cursor: Spot;
  setCursor: (cursor: Spot) => void;
  /** It may be a moment out of date. */
  survey?: Survey;
  isSurveyCurrent: boolean;
  /** The entry at the cursor. */
  entry?: GridEntry;
  failure?: Failure;
  change: (fields: Partial<GridSource>) => void;
  /** A change that can be undone. */
  edit: (squares: Squares) => void;
  undo?: () => void;
}

/** The way back outlasts a visit to another step. */
let undoing = { draftId: "", earlier: [] as Squares[] };

export function useGrid(editing: Editing, source: GridSource, ownList: OwnList | undefined): Grid {
  const { squares, minScore, banned } = source;
  const { seed } = editing.draft.layout;
  const [wanted, setCursor] = useState<Spot>({ square: 0, direction: ACROSS });
  if (undoing.draftId !== editing.draft.id) undoing = { draftId: editing.draft.id, earlier: [] };
  // The grid may have shrunk.
  const cursor = { ...wanted, square: Math.min(wanted.square, squares.length * squares[0].length - 1) };

  const settings = useMemo(() => ({ ownList, seed, minScore, banned }), [ownList, seed, minScore, banned]);
  const question = useMemo(() => ({ settings, squares, cursor }), [settings, squares, wanted]);
  const surveying = useLatest(question, ({ settings, squares, cursor }) =>
    adviser.call((api) => api.survey(settings, lettersIn(squares), cursor, WORDS_SHOWN)),
  );
  const survey = surveying.done?.output;

  const change = (fields: Partial<GridSource>): void =>
    editing.change(({ source }) => (source.kind === "grid" ? { source: { ...source, ...fields } } : {}));
  const edit = (next: Squares): void => {
    undoing.earlier = [...undoing.earlier.slice(1 - MOST_UNDONE), squares];
    change({ squares: next });
  };
  const undo = (): void => change({ squares: undoing.earlier.pop() ?? squares });
  return {
    source,
    settings,
    cursor,
    setCursor,
    survey,
    isSurveyCurrent: surveying.isCurrent,
    entry: survey?.entries.find(({ name }) => name === survey.current),
    failure: surveying.failure,
    change,
    edit,
    undo: undoing.earlier.length > 0 ? undo : undefined,
  };
}
