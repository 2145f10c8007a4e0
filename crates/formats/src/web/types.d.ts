// What data.rs writes. Squares and words are named by their index in its lists.

interface Puzzle {
  rules: "classic" | "hunt" | "solve";
  summary: string;
  fingerprint: string;
  /** The author, the copyright and the lines of the notes. */
  about: string[];
  rows: number;
  cols: number;
  labels: string;
  /** In reading order. */
  squares: Square[];
  /** Across, then down. */
  words: Word[];
  isFreeForm: boolean;
  /** Answers to list, because they have no clue. */
  bank: string[];
  points: number;
  par: number;
  perfect: number;
  /** What each capital becomes when answers are compared. */
  folds: Record<string, string>;
}

interface Square {
  letter?: string;
  /** The words through it, which a hit uncovers. */
  words?: number[];
  isGiven?: boolean;
  /** What a dig here says. */
  message?: string;
  /** The guesses that are right, as they are compared. */
  right?: string[];
  /** CSS classes for voids, circles and bars. */
  looks?: string;
}

interface Word {
  id: string;
  number: number;
  /** 0 is across and 1 is down. */
  direction: number;
  squares: number[];
  /** The answer, as it is compared. */
  name: string;
  clue: string;
  /** Whether the answer is several words. */
  isPhrase: boolean;
}

type Mark = "" | "right" | "wrong" | "revealed";

/** A game after some moves. */
interface State {
  /** What shows in each square: a letter, "~" for a miss, or nothing. */
  shown: string[];
  marks: Mark[];
  chosen: Set<number>;
  /** The squares that the last move uncovered. */
  fresh: number[];
  moves: number;
  message: string;
}
