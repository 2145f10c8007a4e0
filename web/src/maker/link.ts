// The links to a draft's puzzles.

import { useMemo } from "preact/hooks";
import { type Draft } from "../drafts/format";
import { packLink } from "../link";
import { addressOf } from "../routes";
import { type Finished } from "./engine/layout-worker";
import { type Latest, useLatest } from "./use-latest";

/** What the largest QR code holds. */
export const MOST_IN_A_QR_CODE = 2953;

export const fitsQrCode = (link: string): boolean => link.length <= MOST_IN_A_QR_CODE;

/** One for each copy. */
export function useLinks(
  puzzle: Finished | undefined,
  { rules, language, sheet }: Draft,
): Latest<unknown, string[]> {
  const linked = useMemo(
    () => puzzle?.puzzles.map((ipuz) => ({ rules, ipuz, handout: { ...sheet, language } })),
    [puzzle, rules, language, sheet],
  );
  return useLatest(linked, (linked) => Promise.all(linked.map((each) => packLink(each).then(addressOf))));
}
