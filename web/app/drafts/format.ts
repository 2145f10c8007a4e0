// A draft: a puzzle in the making, as it is stored and exported. docs/maker.md describes the format, and every
// version of it must always open.

import * as v from "valibot";
import { checkedHandout, usualHandout } from "../engine";
import { GridSource } from "./grid-format";
import { USUAL_LAYOUT } from "./usual-layout";
import { Version1 } from "./version-1";

const VERSION = 2;

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** What the author has said about a list, instead of leaving it to be worked out. */
const Choices = v.partial(
  v.object({
    encoding: v.string(),
    sheet: v.string(),
    separator: v.string(),
    titleRow: v.boolean(),
    header: v.boolean(),
    wordColumn: v.string(),
    clueColumn: v.string(),
    filter: v.tuple([v.string(), v.string()]),
    usedLines: v.array(whole),
    keepsTrimmings: v.boolean(),
  }),
);

const Row = v.object({ line: whole, word: v.string(), clue: v.string(), isUsed: v.boolean() });

const ListSource = v.object({
  kind: v.literal("list"),
  /** What was typed or pasted. A file is not kept, since a workbook may hold more than its list. */
  text: v.string(),
  fileName: v.optional(v.string()),
  choices: Choices,
  /** The title that was last read from the list. */
  title: v.string(),
  rows: v.array(Row),
  /** How the rows stand to what they were read from. */
  rowsAre: v.picklist(["outdated", "read", "edited"]),
});

const PuzzleSource = v.object({
  kind: v.literal("puzzle"),
  ipuz: v.string(),
  entries: v.array(v.object({ name: v.string(), answer: v.string(), clue: v.string() })),
});

const Layout = v.object({
  seed: whole,
  size: v.nullable(v.tuple([whole, whole])),
  pieces: v.boolean(),
  keep: v.array(v.string()),
  level: v.nullable(whole),
  copies: whole,
  foldsAccents: v.boolean(),
  /** A newspaper's kind of grid, with other words around the list's. Without it, the list's words only cross. */
  style: v.optional(v.picklist(["lattice", "dense"])),
});

/** The boards are kept, because a seed may give others in a later version. */
const Made = v.object({ from: v.string(), boards: v.array(v.string()) });

const Handout = v.pipe(
  v.looseObject({}),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      return checkedHandout(dataset.value);
    } catch {
      addIssue();
      return NEVER;
    }
  }),
);

const Results = v.object({
  /** Each list of words that went out as homework, in the order of a code's marks, by what codes call it. */
  puzzles: v.array(
    v.object({
      id: whole,
      words: v.array(v.object({ letters: v.string(), word: v.string(), clue: v.string() })),
    }),
  ),
  /** As they were handed in. */
  codes: v.array(v.string()),
  /** The names that the teacher says are those of several pupils. */
  sharedNames: v.array(v.string()),
});

/** Each step is a JSON Patch to the draft, so a later format must migrate these too. */
const Steps = v.array(
  v.array(
    v.object({
      op: v.picklist(["add", "remove", "replace"]),
      path: v.string(),
      value: v.optional(v.unknown()),
    }),
  ),
);

const Draft = v.object({
  version: v.literal(VERSION),
  id: v.pipe(v.string(), v.regex(/^\w{1,64}$/)),
  /** It rises with each change, so that a tab can tell if another has made one. */
  revision: whole,
  changed: v.pipe(v.string(), v.isoTimestamp()),
  title: v.string(),
  /** It tells a copy from its original in the list, and is never printed. */
  copyNumber: v.optional(whole),
  author: v.string(),
  source: v.variant("kind", [ListSource, PuzzleSource, GridSource]),
  layout: Layout,
  made: v.nullable(Made),
  /** Other layouts of the same words, the latest first. One of them may have been printed. */
  madeEarlier: v.optional(v.array(Made)),
  handout: Handout,
  hasQrCode: v.boolean(),
  /** The kind of clue that was last written, and the clues that were written. */
  suggested: v.optional(
    v.object({
      kind: v.picklist(["definitions", "pictures", "jumbles", "gaps"]),
      clues: v.array(v.object({ word: v.string(), clue: v.string(), isAccepted: v.boolean() })),
    }),
  ),
  /** Those of the words that a newspaper's kind of grid adds to a list. One that is there has been looked for. */
  otherClues: v.optional(v.record(v.string(), v.string())),
  results: v.optional(Results),
  /** Only a grid has one. The next step is the last in each list. */
  history: v.optional(v.object({ undo: Steps, redo: Steps })),
});

export type Choices = v.InferOutput<typeof Choices>;
export type Row = v.InferOutput<typeof Row>;
export type ListSource = v.InferOutput<typeof ListSource>;
export type PuzzleSource = v.InferOutput<typeof PuzzleSource>;
export type Made = v.InferOutput<typeof Made>;
export type Results = v.InferOutput<typeof Results>;
export type Draft = v.InferOutput<typeof Draft>;

/** Throws an error that says why, if the data is no draft that this version can open. */
export function checkedDraft(data: unknown): Draft {
  const isVersion1 = v.is(v.object({ version: v.literal(1) }), data);
  const checked = v.safeParse(isVersion1 ? v.pipe(Version1, Draft) : Draft, data, { abortEarly: true });
  if (checked.success) return checked.output;
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), data)) {
    throw new Error(`it is from a newer version of Crosshunt (format ${data.version})`);
  }
  throw new Error(`it is damaged at "${v.getDotPath(checked.issues[0]) ?? "its start"}"`);
}

export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (number) => number.toString(36)).join("");
}

export function newDraft(): Draft {
  return {
    version: VERSION,
    id: newId(),
    revision: 0,
    changed: new Date().toISOString(),
    title: "",
    author: "",
    source: { kind: "list", text: "", choices: {}, title: "", rows: [], rowsAre: "read" },
    layout: { ...USUAL_LAYOUT, foldsAccents: false },
    made: null,
    handout: usualHandout(navigator.language),
    hasQrCode: false,
  };
}
