// What is handed in, for the pupil's side and the teacher's alike.

/** A word is right unaided, right after a check, revealed, wrong, not answered, or showed from the start. */
type Mark = "right" | "checked" | "revealed" | "wrong" | "empty" | "given";

/** All that a code holds. */
interface HandedIn extends Pick<SettledHandout, "rules" | "wordBank" | "mayReveal" | "given"> {
  name: string;
  /** A hash of the title and the words. */
  puzzle: number;
  /** In seconds since 1970, by the pupil's clock. */
  handedInAt: number;
  /** It differs between two browsers, nearly always. */
  browser: number;
  /** The time played, in a game that is timed. */
  seconds: number;
  attempt: number;
  figures: number[];
  marks: Mark[];
}

/** The index is that of its start in the text. */
type FoundCode = { index: number } & ({ code: string; result: HandedIn } | { problem: "damaged" | "newer" });

/** What homework adds to a game's screen. */
interface Homework {
  handIn: Action;
  restartCost: string;
  beforeHelp(asked: HelpAsked): void;
}
