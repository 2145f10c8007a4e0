// The part of a draft that holds a grid which is being built, with its clues.

import * as v from "valibot";

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A block is `null`. No fill changes a locked letter, and each that the author puts in is locked. */
const Square = v.nullable(
  v.object({
    letter: v.string(),
    isLocked: v.boolean(),
    marks: v.optional(v.array(v.picklist(["circled", "shaded", "bar-after", "bar-below", "given"]))),
    /** Of a file's shading that is not grey. */
    colour: v.optional(v.string()),
  }),
);

/** An entry as it was when a clue was written. */
const Word = v.object({
  /** With `?` for each square that was empty. */
  answer: v.string(),
  /** Such as `0,4,D`: its row, its column and its direction. */
  place: v.string(),
});

/** A clue belongs to its word, so it is not lost if the word moves, or goes for a while. */
const GridClue = v.object({
  ...Word.entries,
  text: v.string(),
  enumeration: v.string(),
  explanation: v.string(),
  /** The later parts of a linked answer. */
  continuation: v.array(Word),
});

export const GridSource = v.object({
  kind: v.literal("grid"),
  squares: v.pipe(
    v.array(v.pipe(v.array(Square), v.nonEmpty())),
    v.nonEmpty(),
    v.check((rows) => rows.every((row) => row.length === rows[0].length)),
  ),
  symmetry: v.picklist(["rotational", "mirror", "none"]),
  style: v.picklist(["dense", "lattice"]),
  /** One entry to a line. */
  theme: v.string(),
  minScore: whole,
  banned: v.array(v.string()),
  /** Whether a grid may have two forms of one word. */
  allowsForms: v.boolean(),
  clues: v.array(GridClue),
  /** By answer, how each is written that is not just its letters. */
  spellings: v.record(v.string(), v.string()),
  enumerations: v.picklist(["none", "phrases", "all"]),
  copyright: v.string(),
  notes: v.string(),
  // The rest is only carried over from a file. `BuiltPuzzle` describes it.
  voids: v.array(v.tuple([whole, whole])),
  isRightToLeft: v.boolean(),
  details: v.array(v.tuple([v.string(), v.string()])),
  hidesUnclued: v.boolean(),
});

export type GridSource = v.InferOutput<typeof GridSource>;
export type GridClue = v.InferOutput<typeof GridClue>;

export const BLANK_CLUE: GridClue = {
  answer: "",
  place: "",
  text: "",
  enumeration: "",
  explanation: "",
  continuation: [],
};

export const USUAL_GRID: Omit<GridSource, "squares"> = {
  kind: "grid",
  symmetry: "rotational",
  style: "dense",
  theme: "",
  minScore: 0,
  banned: [],
  allowsForms: false,
  clues: [],
  spellings: {},
  enumerations: "phrases",
  copyright: "",
  notes: "",
  voids: [],
  isRightToLeft: false,
  details: [],
  hidesUnclued: false,
};
