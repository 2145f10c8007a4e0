// Reads a draft of format 1 as one of format 2. Its settings were in three places, and a grid's clues went by answer alone.

import * as v from "valibot";
import { BLANK_CLUE, USUAL_GRID } from "./grid-format";

const Square = v.pipe(
  v.object({ letter: v.string(), isTyped: v.boolean() }),
  v.transform(({ letter, isTyped }) => ({ letter, isLocked: isTyped })),
);

const Grid = v.pipe(
  v.looseObject({
    kind: v.literal("grid"),
    squares: v.array(v.array(v.nullable(Square))),
    isSymmetric: v.boolean(),
    clues: v.record(v.string(), v.string()),
  }),
  v.transform(({ isSymmetric, clues, ...rest }) => ({
    ...USUAL_GRID,
    ...rest,
    symmetry: isSymmetric ? "rotational" : "none",
    enumerations: "none",
    clues: Object.entries(clues).map(([answer, text]) => ({ ...BLANK_CLUE, answer, text })),
  })),
);

export const Version1 = v.pipe(
  v.looseObject({
    language: v.string(),
    rules: v.string(),
    sheet: v.looseObject({ given: v.string(), hasQrCode: v.boolean() }),
    source: v.union([Grid, v.unknown()]),
  }),
  v.transform(({ language, rules, sheet, ...rest }): unknown => {
    const handout = { ...sheet, rules, language: language || null, given: sheet.given || null };
    return { ...rest, version: 2, handout, hasQrCode: sheet.hasQrCode };
  }),
);
