// The built-in word lists. Each is fetched only when a board needs it.

import { fetched } from "./fetching";

const files = import.meta.glob<string>("../../crates/maker/themes/*.txt", {
  query: "?raw",
  import: "default",
});
const byName = new Map(
  Object.entries(files).map(([path, fetch]) => [path.replace(/.*\/|\.txt$/g, ""), fetch]),
);

/** Each one's name and title. */
export const THEMES = [...byName.keys()].map((name): [string, string] => [
  name,
  name[0].toUpperCase() + name.slice(1),
]);

export async function themeFile(name: string): Promise<string> {
  const fetch = byName.get(name);
  if (!fetch) throw new Error(`there is no theme called "${name}"`);
  return fetched(fetch());
}
