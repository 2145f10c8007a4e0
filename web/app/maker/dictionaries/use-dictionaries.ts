// A constructor's dictionaries, as the maker's screens see them, and the scores of their personal words.

import { useLayoutEffect, useState } from "preact/hooks";
import { localStore } from "#board/storage.js";
import { dismiss, notify } from "../../notices";
import { dictionaries as kept } from "../../storage/dictionaries";
import { type Dictionaries } from "../../storage/dictionary-records";
import { type PersonalWord, TOP_SCORE, lettersOf } from "../../storage/personal-words";

export type { Dictionaries, PersonalWord };

let current: Dictionaries | undefined;
let firstReading: Promise<void> | undefined;
const listeners = new Set<(dictionaries: Dictionaries) => void>();

function publish(): void {
  const next = kept.now();
  // A file is left out of this, but its id stands for it.
  if (JSON.stringify(next) === JSON.stringify(current)) return;
  current = next;
  for (const listener of listeners) listener(next);
}

async function read(): Promise<void> {
  const isWhole = await kept.refresh();
  kept.onChange = publish;
  publish();
  // Where storage is blocked there are none, and another strip says so.
  if (isWhole || !localStore.isAllowed()) return;
  const run = (): void => {
    dismiss("file");
    void read();
  };
  notify("file", "If you have dictionaries of your own, they cannot be read just now.", {
    label: "Try again",
    run,
  });
}

export async function currentDictionaries(): Promise<Dictionaries> {
  await (firstReading ??= read());
  return current!;
}

/** Nothing until storage has first answered or failed. After that it is the same object until something changes. */
export function useDictionaries(): Dictionaries | undefined {
  const [, setSeen] = useState(current);
  useLayoutEffect(() => {
    listeners.add(setSeen);
    void currentDictionaries().then(() => setSeen(current));
    return () => void listeners.delete(setSeen);
  }, []);
  return current;
}

/** For every grid. 0 bans the word, and with no score it is forgotten. */
export function setPersonalScore(written: string, score: number | undefined): void {
  const word = written.replace(/[\s\p{Cc}\uFFFD]+/gu, " ").trim();
  if (!lettersOf(word) || Number.isNaN(score)) return;
  kept.rescore({ word, score: score && Math.min(Math.max(0, Math.ceil(score)), TOP_SCORE) });
}

const indexes = new WeakMap<Dictionaries, Map<string, PersonalWord>>();

/** The record that settles an answer's score, if there is one. */
export function personalWordFor(dictionaries: Dictionaries, answer: string): PersonalWord | undefined {
  const keyOf = (word: string): string => lettersOf(dictionaries.foldsAccents ? withoutAccents(word) : word);
  const index =
    indexes.get(dictionaries) ?? new Map(dictionaries.personal.map((each) => [keyOf(each.word), each]));
  indexes.set(dictionaries, index);
  return index.get(keyOf(answer));
}

/** Й only looks like an accented И. */
function withoutAccents(word: string): string {
  return word
    .normalize()
    .replace(/[^йЙ]/gu, (letter) => letter.normalize("NFD").replace(/[\u0300-\u036F]/g, ""));
}
