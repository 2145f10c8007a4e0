// The browser's local storage. What it refuses is kept in memory, for as long as the page is open.

/** @type {Map<string, string | null>} */
const refused = new Map();

/**
 * @template Result
 * @param {() => Result} work
 */
export function unlessItFails(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** @param {string} key */
export function storedText(key) {
  return (refused.has(key) ? refused.get(key) : unlessItFails(() => localStorage.getItem(key))) ?? null;
}

export function storedKeys() {
  return [...new Set([...(unlessItFails(() => Object.keys(localStorage)) ?? []), ...refused.keys()])];
}

/**
 * Stores a text, or with `null` removes it, and says whether that will last.
 * @type {(key: string, text: string | null) => boolean}
 */
export function store(key, text) {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    refused.delete(key);
  } catch {
    refused.set(key, text);
  }
  return !refused.has(key);
}
