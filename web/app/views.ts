// The view of each rule set, and its language. Only that of the front page comes with the app.

import { DeduceView } from "#board/deduce.js";
import { translations } from "#board/words.js";
import { fetched } from "./fetching";

export const VIEWS: Record<RulesName, () => Promise<ViewClass>> = {
  deduce: async () => DeduceView,
  classic: async () => (await fetched(import("#board/dig.js"))).DigView,
  hunt: async () => (await fetched(import("#board/hunt.js"))).HuntView,
  solve: async () => (await fetched(import("#board/solve.js"))).SolveView,
};

/** Puts the views' own texts into a language, or back into English. */
export async function translateViews(language: string | null): Promise<void> {
  translations.clear();
  const texts = language ? await (await fetched(import("./languages"))).textsIn(language) : {};
  for (const [english, text] of Object.entries(texts)) translations.set(english, text);
}
