// The links to a draft's puzzles.

import { packLink } from "../link";
import { addressOf } from "../routes";
import { type Latest, useLatest } from "../use-latest";
import { reader } from "./engine/helpers";

/** What the largest QR code holds. */
export const MOST_IN_A_QR_CODE = 2953;

export const fitsQrCode = (link: string): boolean => link.length <= MOST_IN_A_QR_CODE;

/** One for each copy. */
export function useLinks(puzzle: Finished | undefined): Latest<unknown, string[]> {
  return useLatest(puzzle, async ({ puzzles, handout }) => {
    const texts = await reader.call((api) => Promise.all(puzzles.map((ipuz) => api.link(ipuz, handout))));
    return texts.map((text) => addressOf(packLink({ rules: handout.rules, text })));
  });
}
