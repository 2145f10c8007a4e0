// Reads a draft of format 1, whose settings were in three places, as one of format 2.

import * as v from "valibot";

export const Version1 = v.pipe(
  v.looseObject({
    language: v.string(),
    rules: v.string(),
    sheet: v.looseObject({ given: v.string(), hasQrCode: v.boolean() }),
  }),
  v.transform(({ language, rules, sheet, ...rest }): unknown => {
    const handout = { ...sheet, rules, language: language || null, given: sheet.given || null };
    return { ...rest, version: 2, handout, hasQrCode: sheet.hasQrCode };
  }),
);
