// The languages that a handout can be in, and the views' texts in each.

import { fetched } from "./fetching";

const files = import.meta.glob<Record<string, string>>("../../crates/files/languages/*.json", {
  import: "page",
});
const byLanguage = new Map(
  Object.entries(files).map(([path, load]) => [path.replace(/.*\/|\.json$/g, ""), load]),
);

/** The tags of the languages that sheets and buttons are translated into. */
export const LANGUAGES = [...byLanguage.keys()];

/** The views' own texts in a language, by their English. */
export async function textsIn(language: string): Promise<Record<string, string>> {
  const load = byLanguage.get(language.split("-")[0]);
  return load ? fetched(load()) : {};
}

export function languageName(tag: string): string {
  return new Intl.DisplayNames("en", { type: "language" }).of(tag) ?? tag;
}
