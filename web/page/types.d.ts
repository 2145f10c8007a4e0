// The types of the one-file page's own rules. Those that it shares with the app are in ../board.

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
  verbs: Record<string, (rest: string) => Played>;
  /** The move that a player must have meant. It throws a `Refusal` if that can only be a mistake. */
  asMeant?(move: string): string;
  /** The squares whose answers were shown, which an undo does not forget. */
  revealed?: Set<number>;
  isWrong?(square: number): boolean;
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
  helps?: string[];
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

interface Window {
  /** Only a page of homework has it. Its script shares nothing with the game's, so it is handed the translations. */
  pageHomework?: (game: Game, player: string, translations: Map<string, string>) => Homework;
}
