// The words that a constructor has added, rescored or banned for all their grids.

export interface PersonalWord {
  /** As it was written, so that a phrase keeps its spaces. */
  word: string;
  /** 0 bans it. */
  score: number;
}

/** With no score, the word is forgotten. */
export interface Rescoring {
  word: string;
  score?: number;
}

/** The most that the filler takes. */
export const TOP_SCORE = 65_535;

/** What is alike in all the ways to space and case a word. It is empty if there are no letters or digits. */
export function lettersOf(written: string): string {
  const letters = written.toUpperCase().normalize();
  return letters.replace(/[^\p{L}\p{N}\p{M}]/gu, "").replace(/^\p{M}+/u, "");
}

/** The latest come last. */
export function rescored(words: PersonalWord[], rescorings: Rescoring[]): PersonalWord[] {
  if (rescorings.length === 0) return words;
  const byLetters = new Map(words.map((each) => [lettersOf(each.word), each]));
  for (const { word, score } of rescorings) {
    const letters = lettersOf(word);
    // An answer from a grid has no spaces, and must not take them from a phrase.
    const spelling = word === letters ? (byLetters.get(letters)?.word ?? word) : word;
    byLetters.delete(letters);
    if (score !== undefined) byLetters.set(letters, { word: spelling, score });
  }
  return [...byLetters.values()];
}

/** As the lines of a dictionary, without the punctuation that would start another field or a comment. */
export function asLines(words: PersonalWord[]): string {
  return words.map(({ word, score }) => `${word.replace(/[\s;,:=|#"]+/g, " ").trim()};${score}\n`).join("");
}
