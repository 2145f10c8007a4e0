// Reads a draft's text or file into its rows, whenever that or the author's choices change.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Choices, type Draft, type ListSource } from "../drafts/format";
import { reader } from "./engine/helpers";
import { type Editing } from "./use-draft";
import { type Failure, useLatest } from "../use-latest";

export interface Reading {
  /** There is none for a theme, or once the list's file has been closed. */
  read?: ReadList;
  failure?: Failure;
  /** Reads the same list with more said about it, and changes nothing. */
  tryWith: (choices: Choices) => Promise<ReadList>;
}

export function useReading({ draft, change }: Editing, file?: File): Reading {
  const list = draft.source.kind === "list" ? draft.source : undefined;
  const input = useMemo(
    () => (list && (file || list.text) ? { text: list.text, choices: list.choices } : undefined),
    [file, list?.text, list?.choices],
  );
  const { done, failure } = useLatest(input, ({ text, choices }) =>
    reader.call((api) => api.readList(file ?? text, choices)),
  );

  useLayoutEffect(() => {
    if (!done) return;
    change((latest) => {
      const { source } = latest;
      if (source.kind !== "list" || source.rowsAre !== "outdated") return {};
      const isCurrent = source.text === done.input.text && source.choices === done.input.choices;
      return withRowsOf(done.output, latest, { ...source, rowsAre: isCurrent ? "read" : "outdated" });
    });
  }, [done]);
  const tryWith = (choices: Choices): Promise<ReadList> =>
    reader.call((api) => api.readList(file ?? list?.text ?? "", { ...list?.choices, ...choices }));
  return { read: done?.output, failure, tryWith };
}

/** Words that were unticked stay so, and a title that the author typed stays too. */
function withRowsOf({ title, pairs }: ReadList, draft: Draft, source: ListSource): Partial<Draft> {
  const unused = source.rows.filter((row) => !row.isUsed);
  const words = new Set(unused.map(({ word }) => word));
  // Read another way, as when its columns are swapped, a row has another word but still one of its texts.
  const texts = new Set(unused.flatMap(({ line, word, clue }) => [`${line} ${word}`, `${line} ${clue}`]));
  const isUnused = ({ line, word, clue }: ReadList["pairs"][number]): boolean =>
    words.has(word) || [word, clue].some((text) => text !== "" && texts.has(`${line} ${text}`));
  const rows = pairs.map((pair) => ({ ...pair, isUsed: !isUnused(pair) }));
  return { title: draft.title === source.title ? title : draft.title, source: { ...source, title, rows } };
}
