// The types of the one-file page's own rules. Those that it shares with the app are in ../board.

/** What data.rs writes. */
interface PageData {
  outline: Outline;
  /** What tells this handout from others. identity.rs explains it. */
  identity: { key: string; texts: number[]; mostMended: number };
  /** Of the grid alone. Progress that names no handout is stored under it. */
  fingerprint: string;
  explanations: Ending["explanations"];
  /** The letters of each row, with tabs between the squares. */
  answers: string[];
  /** Each square that has several right answers, with them. */
  choices: [number, string[]][];
  /** The squares that show from the start. */
  given: number[];
  /** For each letter. */
  points: number;
  /** The page's own texts, by their English, unless it is in English. */
  translations: Record<string, string> | null;
  /** Across and then down: a first square, a direction, a length, a clue, and a place in the order of clues. */
  words?: [number, number, number, string, number][];
  /** In a hunt, the moves of a good game and of the best. */
  par?: { moves: number; perfect: number };
  /** In deduce, those of the words that are hidden at the start, in order. */
  clues?: string[];
  wordsOnlyCross?: boolean;
  /** In solve, what has a square here, though typing would otherwise drop it or spell it out. */
  oddLetters?: string[];
}

interface HiddenWord extends Spot {
  squares: number[];
  answer: string;
  /** Its right answers, which are several if a square of it has several. */
  answers: string[];
  clue: string;
  rank: number;
}

/** One game's state under one rule set. Tests hold each equal to the engine, move for move. */
interface PageRules {
  /** What each verb does with the rest of its move's text. It throws a `Refusal` if it does nothing. */
  verbs: Record<string, (rest: string) => Made>;
  /** The move that a player must have meant. It throws a `Refusal` if that can only be a mistake. */
  asMeant?(move: string): string;
  /** The squares whose answers were shown, which an undo does not forget. */
  revealed?: Set<number>;
  isDone(): boolean;
  snapshot(movesMade: number, time: string): Snapshot;
  lettersFor?(typed: string): string[];
  preview?(word: Placement): Preview;
}

/** What the browser keeps of a game. docs/saves.md describes it. */
interface Progress {
  version: number;
  moves: string[];
  seconds?: number;
  revealed?: number[];
  checks?: number;
  earlier?: Earlier;
  isDone?: boolean;
  /** Those of the handout's identity, when this was stored. */
  texts?: number[];
}

/** The attempts before the present one, added up. attempts.rs in the engine explains it. */
interface Earlier {
  attempts: number;
  moves: number;
  faults: number;
}

type PageRulesClass = new (puzzle: import("./puzzle.js").Puzzle) => PageRules;
