// How the author of a link wants its puzzle put to a class. It travels in the link, and is kept beside the save.

import { translations } from "#views/words.js";

export interface Handout {
  instructions: string;
  language: string;
  wordBank: boolean;
  lowerCase: boolean;
  mayReveal: boolean;
}

export const USUAL_HANDOUT: Handout = {
  instructions: "",
  language: "",
  wordBank: false,
  lowerCase: false,
  mayReveal: true,
};

/** Just the settings that are not the usual ones. Any of the wrong type are passed over. */
export function unusualSettings(data: unknown): Partial<Handout> {
  const given = new Map(Object.entries(data ?? {}));
  const differing = Object.entries(USUAL_HANDOUT).filter(
    ([name, usual]) => typeof given.get(name) === typeof usual && given.get(name) !== usual,
  );
  return Object.fromEntries(differing.map(([name]) => [name, given.get(name)]));
}

const files = import.meta.glob<Record<string, string>>("../../crates/formats/languages/*.json", {
  import: "page",
});
const byLanguage = new Map(
  Object.entries(files).map(([path, load]) => [path.replace(/.*\/|\.json$/g, ""), load]),
);

/** The tags of the languages that sheets and buttons are translated into. */
export const LANGUAGES = [...byLanguage.keys()];

/** Puts the views' own texts into a language, or back into English. */
export async function translateViews(language: string): Promise<void> {
  translations.clear();
  const texts = await byLanguage.get(language)?.();
  for (const [english, text] of Object.entries(texts ?? {})) translations.set(english, text);
}
