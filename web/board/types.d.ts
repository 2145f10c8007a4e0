// What the views are handed, by the engine in the app and by the small rules in the one-file page. The data that
// comes from Rust is in ../types.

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
  /** For the marking of homework. */
  work(): Work;
  /** Adds to the helps in its work. That is saved with the next move, and outlasts an undo and a restart. */
  noteHelp(help: string): void;
  /** Takes over what another tab has saved, so that neither overwrites the other. */
  catchUp(): void;
  /** Saves the time since the last move, unless another tab has gone further. */
  saveTime(): void;
  /** Called when the game has changed by no move of this screen, as in another tab. */
  onChange: () => void;
}

/** What a board needs, to be drawn and moved about. */
type Shape = Pick<Outline, "rows" | "cols" | "labels" | "shades" | "isRightToLeft">;

/** The app always names the rules. */
type SettledHandout = Handout & { rules: RulesName };

/** Who is playing a handout. */
interface Player {
  /** A guest's is empty. */
  name: string;
  /** Whether they say that the work under no name is theirs. */
  claimsWork: boolean;
}

/** The letters still hidden in each row, and in each column. */
type Counts = number[][];

/** Where a word starts, and which way it runs. */
interface Spot {
  square: number;
  direction: number;
}

type Arrow = { direction: number; steps: number };

type Outcome = Played | NotPlayed;

/** A button, or a line of a menu. */
interface Action {
  label: string;
  run(): void;
  isMain?: boolean;
  /** That of a preference, which it turns on or off. */
  isOn?: boolean;
}

/** What the app or the page adds to a game's screen. */
interface Extras {
  menu(): Action[];
  /** The buttons under an ending. */
  ending(): Action[];
  /** What stands between an ending and its buttons. */
  result?(): Node;
  beforeHelp?(asked: HelpAsked): void;
  /** How many times their usual size the board's labels and its largest squares are. */
  scale?(): number;
}

/** A check or a reveal, with the index of the word that the cursor is in. */
interface HelpAsked {
  verb: "check" | "reveal";
  squares: number[];
  word?: number;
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
  picture?(): Node;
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
  /** A hint or a lesson, which stands above the clues. */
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
  menu?(): Action[];
  /** Under rules that have hints: what one does and costs, and taking one. */
  hintCost?: string;
  hint?(): void;
  /** Whether the key was used. */
  press(event: KeyboardEvent): boolean;
  /** The same for a letter with Ctrl. */
  pressShortcut?(letter: string): boolean;
  /** Hears that the game has changed by no move of this screen, and whether its board is then as new. */
  follow?(isAfresh: boolean): void;
  /** Leaves what has been typed as it stands, as before an undo. */
  endWord?(): void;
  /** The whole board in words, where it is not read clue by clue. */
  boardInWords?(): string;
  /** What an ending should add to its own remarks. */
  summary?(): string;
  /** Hears of an undo or a redo at a square. */
  goTo(square: number): void;
  draw(): void;
}

type ViewClass = new (screen: import("./screen.js").GameScreen) => View;
