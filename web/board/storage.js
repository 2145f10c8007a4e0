// The browser's storage of texts. What it refuses is kept in memory, for as long as the page is open.

/** @type {<Result>(work: () => Result) => Result | undefined} */
export function unlessItFails(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

class TextStore {
  /** @type {Map<string, string>} */
  refused = new Map();

  /** @param {() => Storage} storage Where storage is blocked, even naming it throws. */
  constructor(storage) {
    this.storage = storage;
  }

  isAllowed() {
    return unlessItFails(() => this.storage().length) !== undefined;
  }

  keys() {
    return [
      ...new Set([...(unlessItFails(() => Object.keys(this.storage())) ?? []), ...this.refused.keys()]),
    ];
  }

  /** @param {string} key */
  read(key) {
    return this.refused.get(key) ?? this.stored(key);
  }

  /**
   * What a reload would find.
   * @param {string} key
   */
  stored(key) {
    return unlessItFails(() => this.storage().getItem(key)) ?? undefined;
  }

  /**
   * Says whether the text will last.
   * @type {(key: string, text: string) => boolean}
   */
  write(key, text) {
    try {
      this.storage().setItem(key, text);
      this.refused.delete(key);
    } catch {
      this.refused.set(key, text);
    }
    return !this.refused.has(key);
  }

  /** @param {string} key */
  remove(key) {
    this.refused.delete(key);
    unlessItFails(() => this.storage().removeItem(key));
  }
}

export const localStore = new TextStore(() => localStorage);
/** It outlasts a reload, but not its tab. */
export const tabStore = new TextStore(() => sessionStorage);
