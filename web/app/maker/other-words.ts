// The words that a newspaper's kind of grid adds to a list, whose clues are suggested unasked, and those of the
// list that it has no room for.

import { useMemo } from "preact/hooks";
import { type PuzzleSource } from "../drafts/format";
import { explain, notify } from "../notices";
import { useLatest } from "../use-latest";
import { suggestionsFor } from "./clues/writing";
import { type Editing } from "./use-draft";
import { type LeftOutGroup } from "./use-puzzle";

const SHORTEST_ENTRY = 3;

interface OtherWords {
  entries: PuzzleSource["entries"];
  leftOut: LeftOutGroup[];
  /** Until it is done the puzzle is not handed out, or its sheet would list those words. */
  isWritingClues: boolean;
}

/** `answers` are those of the list. */
export function useOtherWords(
  editing: Editing,
  puzzle: Finished | undefined,
  answers: Map<string, string>,
  isFinal: boolean,
): OtherWords {
  const { otherClues } = editing.draft;
  const { entries, leftOut } = useMemo(() => {
    const [words, own] = [puzzle?.words[0] ?? [], new Set(answers.values())];
    const places = puzzle?.outline.crossword?.words ?? [];
    const entries = words.flatMap(({ letters, word }, index) => {
      const name = places[index].number + "AD"[places[index].direction];
      return own.has(letters) ? [] : [{ name, answer: word, clue: otherClues?.[word] ?? "" }];
    });
    const missing = [...own].filter((answer) => answer && !words.some(({ letters }) => letters === answer));
    return { entries, leftOut: puzzle ? groupsOf(missing) : [] };
  }, [puzzle, answers, otherClues]);

  const untried = isFinal
    ? entries.map(({ answer }) => answer).filter((word) => otherClues?.[word] === undefined)
    : [];
  const wanted = useMemo(() => (untried.length > 0 ? untried : undefined), [String(untried)]);
  useLatest(wanted, (words) => writeOtherClues(editing, words));
  return { entries, leftOut, isWritingClues: wanted !== undefined };
}

function groupsOf(missing: string[]): LeftOutGroup[] {
  const reasonFor = (answer: string): string | undefined => {
    if (!/^[A-Z]+$/.test(answer)) return "no English word has its letters";
    return answer.length < SHORTEST_ENTRY ? `under ${SHORTEST_ENTRY} letters` : undefined;
  };
  return [...new Set(missing.map(reasonFor))].map((reason) => ({
    reason: reason ?? "no room",
    answers: missing.filter((answer) => reasonFor(answer) === reason),
    mayBeKept: reason === undefined,
  }));
}

/** A word that gets none is left empty, for its author or for "Write the clues". */
async function writeOtherClues(editing: Editing, words: string[]): Promise<void> {
  const rows = words.map((word) => ({ word, clue: "" }));
  const { found } = await suggestionsFor({ editing, rows, areRelated: false }, "definitions").catch(
    (cause) => {
      notify("error", explain(cause, "Cannot write the clues"));
      return { found: [] };
    },
  );
  editing.change(({ otherClues, suggested = { kind: "definitions", clues: [] } }) => {
    // The author may have typed while the definitions were on their way.
    const fresh = words
      .map((word, index) => ({ word, clue: found[index]?.best ?? "", isAccepted: false }))
      .filter(({ word }) => otherClues?.[word] === undefined);
    return {
      otherClues: { ...otherClues, ...Object.fromEntries(fresh.map(({ word, clue }) => [word, clue])) },
      suggested: { ...suggested, clues: [...suggested.clues, ...fresh.filter(({ clue }) => clue)] },
    };
  });
}
