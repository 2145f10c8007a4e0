// A grid as it is edited: its cursor and its selection, the ways to change it, and what the engine says of it.

import { useMemo, useState } from "preact/hooks";
import { confirmFirst } from "#board/dialog.js";
import { ACROSS } from "#board/grid.js";
import { type Draft } from "../../drafts/format";
import { type GridSource } from "../../drafts/grid-format";
import { type Failure, useLatest } from "../../use-latest";
import { type Dictionaries, useDictionaries } from "../dictionaries/use-dictionaries";
import { type Settings } from "../engine/fill-worker";
import { adviser } from "../engine/helpers";
import { type Editing } from "../use-draft";
import { builtPuzzle } from "./built";
import { type Entry, entriesOf, entryAt } from "./entries";
import { type Meant, lossOf } from "./losses";
import { type Squares, rectangle } from "./squares";

export interface Cursor extends Spot {
  /** The far corner of the selection, if there is one. */
  anchor?: number;
  /** The squares that the line of the report which led here is about. */
  queried?: number[];
}

export interface Grid {
  source: GridSource;
  /** There are none until it is known which dictionaries are in use. */
  settings?: Settings;
  cursor: Cursor;
  setCursor: (cursor: Cursor) => void;
  /** The entry at the cursor. */
  entry?: Entry;
  selection?: number[];
  /** It may be a moment out of date. */
  survey?: GridSurvey;
  isSurveyCurrent: boolean;
  failure?: Failure;
  change: Editing["changeGrid"];
  /** Asks the question first if the change would cost the author any of their work but what is `meant`. */
  changeAsking: (question: string, fields: Partial<GridSource> & { squares: Squares }, meant?: Meant) => void;
}

export function settingsOf(
  { handout, layout }: Draft,
  { minScore, banned, allowsForms }: GridSource,
  dictionaries: Dictionaries,
): Settings {
  return { dictionaries, language: handout.language, seed: layout.seed, minScore, banned, allowsForms };
}

export function useGrid(editing: Editing, source: GridSource): Grid {
  const { draft, changeGrid: change } = editing;
  const { squares, minScore, banned, allowsForms } = source;
  const dictionaries = useDictionaries();
  const [wanted, setCursor] = useState<Cursor>({ square: 0, direction: ACROSS });
  // The grid may have shrunk.
  const area = squares.length * squares[0].length;
  const cursor =
    Math.max(wanted.square, wanted.anchor ?? 0) < area ? wanted : { square: 0, direction: ACROSS };

  const settings = useMemo(
    () => dictionaries && settingsOf(draft, source, dictionaries),
    [dictionaries, draft.handout.language, minScore, String(banned), allowsForms],
  );
  const question = useMemo(() => settings && { settings, source }, [settings, source]);
  const surveying = useLatest(question, ({ settings, source }) =>
    adviser.call((api) => api.survey(settings, builtPuzzle(draft, source))),
  );

  return {
    source,
    settings,
    cursor,
    setCursor,
    entry: entryAt(squares, cursor),
    selection: cursor.anchor === undefined ? undefined : rectangle(squares, [cursor.anchor, cursor.square]),
    survey: surveying.done?.output,
    isSurveyCurrent: surveying.isCurrent,
    failure: surveying.failure,
    change,
    changeAsking: (question, fields, meant) =>
      askIfCostly(question, lossOf(source, fields.squares, meant), () => change(fields)),
  };
}

export function askIfCostly(question: string, loss: string | undefined, run: () => void): void {
  if (loss) confirmFirst(question, loss, { label: "Go ahead", run });
  else run();
}

/** The whole words that the dictionaries lack. */
export function unlistedEntries({ source, survey }: Grid): Entry[] {
  const found = survey?.queries.find(({ kind }) => kind === "unlisted_words")?.instances ?? [];
  return entriesOf(source.squares).filter(({ name }) => found.some(({ entries }) => entries.includes(name)));
}
