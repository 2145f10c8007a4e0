// The languages that a handout can be in, and putting the views' texts into one.

import { translations } from "#board/words.js";
import { fetched } from "./fetching";

const files = import.meta.glob<Record<string, string>>("../../crates/files/languages/*.json", {
  import: "page",
});
const byLanguage = new Map(
  Object.entries(files).map(([path, load]) => [path.replace(/.*\/|\.json$/g, ""), load]),
);

/** The tags of the languages that sheets and buttons are translated into. */
export const LANGUAGES = [...byLanguage.keys()];

/** Puts the views' own texts into a language, or back into English. */
export async function translateViews(language: string | null): Promise<void> {
  translations.clear();
  const load = byLanguage.get(language?.split("-")[0] ?? "");
  const texts = load && (await fetched(load()));
  for (const [english, text] of Object.entries(texts ?? {})) translations.set(english, text);
}

export function languageName(tag: string): string {
  return new Intl.DisplayNames("en", { type: "language" }).of(tag) ?? tag;
}
