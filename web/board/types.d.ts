// What the views are handed, by the engine in the app and by the small rules in the one-file page.
// A square is its index in reading order. A direction is 0 for across and 1 for down.
// A clue has U+000E and U+000F around its italics.

/** A game in play, behind which is either engine. */
interface Game {
  readonly outline: Outline;
  readonly snapshot: Snapshot;
  /** Tells this game from others, so that its cursor can be remembered. One that is not saved has none. */
  readonly name: string;
  /** Whether its engine can give hints, where the handout allows them. */
  readonly hasHints: boolean;
  /** Takes a move in its text form, such as `dig 2A`. */
  play(move: string): Outcome;
  /** Typed text as a letter for each square. */
  lettersFor(typed: string): string[];
  /** In deduce, what a word would do there, going by what shows. */
  preview(word: Placement): Preview;
  /** Such as `4:07`. */
  time(): string;
  setTimerRunning(isRunning: boolean): void;
  /** Called when the game has changed by no move of this screen, as in another tab. */
  onChange: () => void;
}

type RulesName = "classic" | "hunt" | "solve" | "deduce";

/** What never changes during a game. outline.rs writes it. */
interface Outline {
  rules: RulesName;
  summary: string[];
  handout: Handout;
  mayUndo: boolean;
  isTimed: boolean;
  title: string;
  /** The author and the copyright. */
  credits: string[];
  notes: string[];
  rows: number;
  cols: number;
  /** Whether column 0 is drawn on the right. */
  isRightToLeft: boolean;
  /** Each shaded square with its colour, which shows in a crossword and once a hidden letter is found. */
  shades: [number, string][];
  /** The character that names each row, and each column. */
  labels: string;
  crossword: Crossword | null;
}

interface Crossword {
  isFreeForm: boolean;
  /** Answers to list, because they have no clue or the author asked. */
  bank: { written: string; length: number }[];
  /** Across, then down. */
  words: Word[];
  /** The squares that hold a letter. */
  letters: number[];
  /** The squares that have each CSS class, for voids, circles, shading and bars. */
  looks: Record<string, number[]>;
}

interface Word {
  number: number;
  direction: number;
  squares: number[];
  clue: string;
  /** Whether it has no clue, but for its length. */
  isInBank: boolean;
  /** Whether the answer is several words. */
  isPhrase: boolean;
}

/** What the player may know now. */
interface Snapshot {
  /** What shows in each square: a letter, `~` for a miss, or nothing. */
  shown: string[];
  score: number;
  moves: number;
  misses: number;
  ending: Ending | null;
  hunt?: HuntSnapshot;
  solve?: SolveSnapshot;
  deduce?: DeduceSnapshot;
}

interface Ending {
  headline: string;
  remarks: string[];
  /** What the puzzle's file keeps for the end, each after its label. */
  explanations: [string, string][];
}

/** Who is playing a handout. */
interface Player {
  /** A guest's is empty. */
  name: string;
  /** Whether they say that the work under no name is theirs. */
  claimsWork: boolean;
}

/** The letters still hidden in each row, and in each column. */
type Counts = number[][];

interface HuntSnapshot {
  par: number;
  counts: Counts;
  lengths: number[];
  clues: string[];
  hint: number | null;
}

interface SolveSnapshot {
  emptySquares: number;
  /** The squares whose letters cannot be changed. */
  fixed: number[];
  marks: Record<"given" | "pencil" | "right" | "wrong" | "revealed", number[]>;
}

interface DeduceSnapshot {
  slips: number;
  helps: number;
  /** Less what is in pencil or marked as full, so they may be below 0. */
  counts: Counts;
  clues: DeduceClue[];
  wordsOnlyCross: boolean;
  greysExcluded: boolean;
  greyed: number[];
  pencilled: Placement[];
  marks: Record<"empty" | "full", number[]>;
  hint: { text: string; squares: number[]; place: (Spot & { number: number }) | null } | null;
  lesson: Lesson | null;
}

interface DeduceClue {
  number: number;
  length: number;
  text: string;
  note: string;
}

interface Lesson {
  text: string;
  /** The number of the clue that it is about. */
  clue: number | null;
  /** The move that it asks for, if it names one. */
  verb: "place" | "pencil" | null;
  word: Placement | null;
}

/** Where a word starts, and which way it runs. */
interface Spot {
  square: number;
  direction: number;
}

interface Placement extends Spot {
  letters: string[];
}

interface Preview {
  counts: Counts;
  misfit: Misfit | null;
}

/** Why a word plainly cannot lie somewhere. misfit.rs explains each kind. */
type Misfit =
  | { kind: "length" | "tried" | "edge" | "word" | "alongside" }
  | { kind: "letter" | "end" | "empty"; square: number }
  | { kind: "count"; direction: number; line: number };

/** What a move did. outcome.rs explains each effect. */
type Outcome = Made | { effect: "refused"; reason: string };

interface Made {
  effect: "found" | "named" | "missed" | "ignored" | "hinted" | "wrote" | "checked" | "revealed" | "undone";
  square: number | null;
  /** The squares whose letters were hidden until now, and the words that they finish. */
  uncovered: number[];
  words: string[];
}

/** A button, or a line of a menu. */
interface Action {
  label: string;
  run(): void;
  isMain?: boolean;
}

/** What the app or the page adds to a game's screen. */
interface Extras {
  menu(): Action[];
  /** The buttons under an ending. */
  ending(): Action[];
  /** What stands between an ending and its buttons. */
  result?(): Node;
}

interface Message {
  text: string;
  tone?: "good" | "bad";
}

/** How one square is drawn. The label is for a screen reader. */
interface Look {
  text: string;
  classes: string;
  label: string;
}

interface Help {
  /** How to play by touch or with a mouse. */
  pointer: string;
  /** A square's CSS classes, its text, and what it means. */
  legend: [string, string, string][];
  /** Keys, and what they do. */
  keys: [string, string][];
}

/** The parts of a screen that differ between rule sets. screen.js puts them in their places. */
interface View {
  board: import("./board.js").Board;
  /** What typing goes to. */
  field: HTMLInputElement;
  /** A hint or a lesson, which stands before the message. */
  advice?: HTMLElement;
  /** The controls, which are always in view. */
  dock: HTMLElement[];
  /** The clues, which scroll. */
  panel: HTMLElement;
  /** Plain data, such as the cursor, which outlasts a reload. */
  state: object;
  /** Each figure's label and value. */
  figures(): [string, number][];
  /** What to say when no move has just been made. */
  prompt(): Message;
  help(): Help;
  menu(): Action[];
  /** Under rules that have hints: what one does and costs, and taking one. */
  hintCost?: string;
  hint?(): void;
  /** Whether the key was used. */
  press(event: KeyboardEvent): boolean;
  /** Hears of an undo or a redo at a square. */
  goTo(square: number): void;
  draw(): void;
}

type ViewClass = new (screen: import("./screen.js").GameScreen) => View;
