// The types that the page's modules share. Squares and words are named by their index in the puzzle.

/** What data.rs writes. */
interface Puzzle {
  /** The name of an entry in rule-sets.js. */
  rules: string;
  mayUndo: boolean;
  hasPar: boolean;
  summary: string;
  fingerprint: string;
  /** The author, the copyright and the lines of the notes. */
  about: string[];
  rows: number;
  cols: number;
  /** The character that names each row, and each column. */
  labels: string;
  /** In reading order. */
  squares: Square[];
  /** Across, then down. */
  words: Word[];
  isFreeForm: boolean;
  /** Answers to list, because they have no clue. */
  bank: string[];
  /** For each letter. */
  points: number;
  /** The moves of a good game and of the best, under rules that have a par. */
  par: number;
  perfect: number;
  /** What people type between the words of a phrase, beside spaces. */
  phraseJoiners: string;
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

/** What a check or a reveal covers. */
type Scope = { kind: "grid" } | { kind: "word"; word: Word } | { kind: "square"; square: number };

/** What each kind of move is about, by its verb. */
interface MoveDetails {
  dig: { square: number };
  name: { text: string };
  /** No letter empties the square. */
  write: { square: number; letter: string };
  check: { scope: Scope };
  reveal: { scope: Scope };
}

type Verb = keyof MoveDetails;
type Move<V extends Verb = Verb> = { [Each in V]: { verb: Each } & MoveDetails[Each] }[V];

/** What a move did. */
interface Outcome {
  kind: "hit" | "miss" | "repeat" | "named" | "misnamed" | "written" | "checked" | "revealed" | "refused";
  /** The squares whose letters were hidden until now. */
  uncovered: number[];
  /** For the player to read. */
  message: string;
}

/** A game after some moves. */
interface State {
  /** What shows in each square: a letter, the sign of a miss, or nothing. */
  shown: string[];
  marks: Mark[];
  dug: Set<number>;
  /** The names that fitted no clue, as they are compared. */
  wrongNames: Set<string>;
  /** The number of moves that count. */
  moves: number;
}

/** Makes a move, by changing the state. */
type Rule<V extends Verb> = (puzzle: Puzzle, state: State, move: Move<V>) => Outcome;

/** One way to play. */
interface RuleSet {
  moves: { [V in Verb]?: Rule<V> };
  isDone(puzzle: Puzzle, state: State): boolean;
  View: new (session: import("./session.js").Session) => View;
}

/** The parts of the page that differ between rule sets. main.js puts them in their places. */
interface View {
  /** How to use the keys and the pointer. */
  controls: string;
  /** Whether the board and the tools come before the rules and the side, for a game that everybody knows. */
  isFamiliar: boolean;
  above: HTMLElement[];
  side: HTMLElement[];
  tools: HTMLElement[];
  /** Called once. */
  makeBoard(): HTMLElement;
  /** Brings all of those up to date with the session. */
  draw(): void;
  /** The line with the score. */
  figures(): string;
  /** What to say while the game goes on, and when it is done. */
  status(): string;
  ending(): string;
}
