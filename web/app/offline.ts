// Keeps the maker for use offline. The service worker fetches only the games ahead of time, so that a player
// pays nothing for the maker.

/** vite.config.ts has the service worker look here too. */
const CACHE = "crosshunt-maker";

/** Fetches what is missing of the maker, and drops what is left of older versions. Fonts and clues come as they are used. */
export async function keepMaker(): Promise<void> {
  try {
    const names: string[] = await (await fetch("offline.json")).json();
    const wanted = names.map((name) => new URL(name, location.href).href);
    const cache = await caches.open(CACHE);
    const kept = (await cache.keys()).map(({ url }) => url);
    await cache.addAll(wanted.filter((url) => !kept.includes(url)));
    // Another copy of the app may be in another folder of the site.
    const isOurs = (url: string): boolean => url.startsWith(new URL("assets/", location.href).href);
    const isOnDemand = (url: string): boolean => /\.woff2$|assets\/(clue-|crosshunt_wasm_clues)/.test(url);
    const outdated = kept.filter((url) => isOurs(url) && !wanted.includes(url) && !isOnDemand(url));
    await Promise.all(outdated.map((url) => cache.delete(url)));
  } catch {
    // Without a connection, or without storage, the next visit tries again.
  }
}

/** After an update, the maker must go on working offline for those who have used it. */
export async function keepMakerIfUsed(): Promise<void> {
  if (await globalThis.caches?.has(CACHE).catch(() => false)) await keepMaker();
}
