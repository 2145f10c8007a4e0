// In a worker, reads a constructor's dictionaries into the words that a grid is filled from.

import * as wasm from "../../../engine/crosshunt_wasm_fill.js";
import { refuseIfLarger } from "../../files";
import { type Dictionaries } from "../../storage/dictionary-records";
import { asLines } from "../../storage/personal-words";

export interface WordSources {
  dictionaries: Dictionaries;
  /** It settles the spellings of the built-in words, and whether a word has English forms. */
  language: string | null;
}

let loaded: { key: string; words: wasm.Words } | undefined;
let lastCall: Promise<unknown> = Promise.resolve();

/** A later call with other sources frees these words, so ask again after waiting for anything else. */
export function wordsFor(sources: WordSources): Promise<wasm.Words> {
  const call = lastCall.then(() => load(sources));
  lastCall = call.catch(() => {});
  return call;
}

async function load({ dictionaries, language }: WordSources): Promise<wasm.Words> {
  const { hasBuiltIn, foldsAccents } = dictionaries;
  const lists = dictionaries.lists.filter(({ isOn }) => isOn);
  const personal = asLines(dictionaries.personal);
  const key = JSON.stringify([lists.map(({ id }) => id), foldsAccents, hasBuiltIn, language]) + personal;
  if (loaded?.key === key) return loaded.words;

  // The last caller has its turn with the old words first.
  await new Promise((resolve) => setTimeout(resolve));
  loaded?.words.free();
  loaded = undefined;
  const words = new wasm.Words(foldsAccents, language);
  try {
    if (hasBuiltIn) words.addBuiltIn();
    // The score that is added last wins.
    for (const { name, file } of lists.reverse()) await add(words, name, file);
    if (personal) await add(words, "your personal words", new Blob([personal]));
  } catch (cause) {
    words.free();
    throw cause;
  }
  loaded = { key, words };
  return words;
}

/** Lists that are sound apart may have too many words or letters together. */
async function add(words: wasm.Words, name: string, file: Blob): Promise<void> {
  try {
    words.add(new Uint8Array(await file.arrayBuffer()));
  } catch (cause) {
    if (cause instanceof WebAssembly.RuntimeError) throw cause;
    throw new Error(`cannot use ${name}: ${(cause as Error).message}`, { cause });
  }
}

/** It fails unless the file is a list of words. */
export async function checkList(file: Blob): Promise<ListFacts & { isForeign: boolean }> {
  refuseIfLarger(file, wasm.limits().maxBytes);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const words = new wasm.Words(false);
  try {
    return { ...words.add(bytes), isForeign: words.isClearlyNotEnglish() };
  } finally {
    words.free();
  }
}
