// The link to a draft's puzzle, and its QR code.

import { useMemo } from "preact/hooks";
import { type Draft } from "../drafts/format";
import { packLink } from "../link";
import { addressOf } from "../routes";
import { reader } from "./engine/helpers";
import { type Finished } from "./engine/layout-worker";
import { type Latest, useLatest } from "./use-latest";

/** What the largest QR code holds. */
export const MOST_IN_A_QR_CODE = 2953;

export interface Link {
  address: string;
  /** Rows of dots, unless the address is too long. */
  qrCode?: boolean[][];
}

export function useLink(
  puzzle: Finished | undefined,
  { rules, language, sheet }: Draft,
): Latest<unknown, Link> {
  const linked = useMemo(
    () => puzzle && { rules, ipuz: puzzle.puzzles[0], handout: { ...sheet, language } },
    [puzzle, rules, language, sheet],
  );
  return useLatest(linked, async (linked) => {
    const address = addressOf(await packLink(linked));
    if (address.length > MOST_IN_A_QR_CODE) return { address };
    return { address, qrCode: await reader.call((api) => api.qrCode(address)) };
  });
}
