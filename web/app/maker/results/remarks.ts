// What a teacher may have to settle about their results: namesakes, and codes that another copy of the draft has.

import { useMemo } from "preact/hooks";
import { unlessItFails } from "#board/storage.js";
import { counted } from "#board/words.js";
import { type Draft, type Results } from "../../drafts/format";
import { readableDrafts } from "../../storage/drafts";
import { useLatest } from "../../use-latest";
import { type Remark } from "../fields";
import { receive } from "./receiving";
import { NO_RESULTS, type ResultsTable, plainName } from "./table";

export function useRemarks(
  { id, results = NO_RESULTS }: Draft,
  { pupils, doubtfulNames }: ResultsTable,
  change: (fields: (results: Results) => Partial<Results>) => void,
): Remark[] {
  const doubts = doubtfulNames.map((name) => ({
    text: `${name} handed in from more than one browser, and only the latest counts`,
    action: {
      label: "They are different pupils",
      run: () => change(({ sharedNames }) => ({ sharedNames: [...sharedNames, plainName(name)] })),
    },
  }));
  const numbered = new Map(
    pupils
      .filter(({ name, result }) => name !== result.name)
      .map(({ result: { name } }) => [plainName(name), name]),
  );
  const settled = [...numbered].map(([plain, name]) => ({
    text: `several pupils are called ${name}`,
    action: {
      label: "No, it is one pupil",
      run: () =>
        change(({ sharedNames }) => ({ sharedNames: sharedNames.filter((other) => other !== plain) })),
    },
  }));

  // A second tab or a second device makes a copy of the draft, and some of the codes may have gone there.
  const others = useLatest(id, async () => (await readableDrafts()).filter((other) => other.id !== id)).done
    ?.output;
  const elsewhere = useMemo(() => {
    const ofCopies = others?.filter((other) =>
      other.results?.puzzles.some(({ id }) => results.puzzles.some((own) => own.id === id)),
    );
    const codes = ofCopies?.flatMap((other) => other.results?.codes ?? []) ?? [];
    return unlessItFails(() => receive(codes.join("\n"), results));
  }, [others, results]);
  const offer = elsewhere?.added
    ? [
        {
          text: `another copy of this puzzle has ${counted(elsewhere.added, "more code")}`,
          action: { label: "Add them here", run: () => change(() => elsewhere.results) },
        },
      ]
    : [];
  return [...offer, ...doubts, ...settled];
}
