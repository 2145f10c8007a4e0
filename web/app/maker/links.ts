// The links to a draft's puzzles, and the address that they start with.

import { useMemo, useState } from "preact/hooks";
import { setSetting, setting } from "#board/settings.js";
import { packLink } from "../link/packing";
import { PUBLISHED_AT, addressOf } from "../routes";
import { type Latest, useLatest } from "../use-latest";
import { reader } from "./engine/helpers";

/** What the largest QR code holds. */
export const MOST_IN_A_QR_CODE = 2953;
/** Google Classroom's documented limit for an attached link. */
export const MOST_IN_CLASSROOM = 2024;

export const fitsQrCode = (link: string): boolean => link.length <= MOST_IN_A_QR_CODE;

/** The text of each copy's link, as the engine writes it. */
export function linkTexts({ puzzles, handout }: Pick<Finished, "puzzles" | "handout">): Promise<string[]> {
  return reader.call((api) => Promise.all(puzzles.map((ipuz) => api.link(ipuz, handout))));
}

/** Where the author says that the app is, and a way to say otherwise. */
export type Published = [address: string, change: (address: string) => void];

export function usePublished(): Published {
  const [address, setAddress] = useState(setting(PUBLISHED_AT) ?? "");
  const change = (next: string): void => {
    setSetting(PUBLISHED_AT, next);
    setAddress(next);
  };
  return [address, change];
}

/** One for each copy. */
export function useLinks(puzzle: Finished | undefined, [address]: Published): Latest<unknown, string[]> {
  const input = useMemo(() => puzzle && { puzzle }, [puzzle, address]);
  return useLatest(input, async ({ puzzle }) =>
    (await linkTexts(puzzle)).map((text) => addressOf(packLink({ rules: puzzle.handout.rules, text }))),
  );
}
