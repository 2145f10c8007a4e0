// Makes a new draft of the words that a class found hard.

import { type Draft, newDraft } from "../../drafts/format";
import { listFilling } from "../starting";
import { type MarkedWord } from "./table";

/** A word is hard if this share of the class did not get it unaided. */
const HARD = 1 / 3;
/** Fewer make no puzzle, so the next hardest are added, if anybody missed them. */
const FEWEST = 5;

/** `words` has the hardest first. */
export function hardWords(words: MarkedWord[]): MarkedWord[] {
  return words.filter(({ missed }, index) => missed >= HARD || (missed > 0 && index < FEWEST));
}

/** The other words are there too, unticked. */
export function draftOfHardWords({ title, author, handout, layout }: Draft, words: MarkedWord[]): Draft {
  const hard = hardWords(words);
  const rows = words.map((each, index) => ({
    line: index + 1,
    word: each.word,
    clue: each.clue,
    isUsed: hard.includes(each),
  }));
  const blank = newDraft();
  return {
    ...blank,
    ...listFilling(title && `${title} (2)`, rows),
    author,
    // So few words may not all cross, and would not make a game of deduce.
    handout: { ...handout, rules: "solve", message: "" },
    layout: { ...blank.layout, pieces: true, foldsAccents: layout.foldsAccents },
  };
}
