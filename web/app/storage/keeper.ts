// The one keeper of all that the app stores. It knows what is still unsaved, and goes on trying to save it.
//
// Work is written to local storage at once, so that closing the tab loses nothing. That is small, so all but games
// in play then moves on to a database. What local storage refuses waits in memory.

import { localStore, unlessItFails } from "#board/storage.js";

const RETRY_MS = 3000;
/** Work that takes longer than this to store is unsaved, as far as anybody is told. */
const GRACE_MS = 500;

/** One kind of work. */
export interface Collection {
  /** Whether closing the tab would lose any of it. */
  isUnsaved(): boolean;
  /** Stores whatever is waiting. After a failure it is called again. */
  store(): Promise<void>;
}

class Keeper {
  /** Hears of each time that `isUnsaved` may have changed. */
  onChange = (): void => {};

  private readonly collections: Collection[] = [];
  private lastRound = Promise.resolve();
  private isRoundQueued = false;
  private retry?: ReturnType<typeof setTimeout>;
  private hasAskedToLast = false;

  add(collection: Collection): void {
    this.collections.push(collection);
  }

  isUnsaved(): boolean {
    return this.collections.some((collection) => collection.isUnsaved());
  }

  /** Stores every change so far, as far as it can be. Any number of calls in a row make one round. */
  settle(): Promise<void> {
    if (this.isRoundQueued) return this.lastRound;
    this.isRoundQueued = true;
    const slowness = setTimeout(() => this.onChange(), GRACE_MS);
    return (this.lastRound = this.lastRound.then(async () => {
      this.isRoundQueued = false;
      const results = await Promise.allSettled(this.collections.map((collection) => collection.store()));
      const hasFailed = results.some(({ status }) => status === "rejected");
      clearTimeout(slowness);
      clearTimeout(this.retry);
      // Changes that came meanwhile have a round of their own, which tells how they fared.
      if (this.isRoundQueued && !hasFailed) return;
      if (hasFailed || this.isUnsaved()) this.retry = setTimeout(() => void this.settle(), RETRY_MS);
      this.onChange();
    }));
  }

  /** The texts in local storage or in memory whose keys start so. */
  waiting(prefix: string): [key: string, text: string][] {
    const keys = localStore.keys().filter((key) => key.startsWith(prefix));
    return keys.flatMap((key): [string, string][] => {
      const text = localStore.read(key);
      return text === undefined ? [] : [[key, text]];
    });
  }

  /** Has those texts put in a database, and only then takes them out of local storage. */
  async moveOn(
    prefix: string,
    put: (waiting: [key: string, text: string][]) => Promise<void>,
  ): Promise<void> {
    const waiting = this.waiting(prefix);
    if (waiting.length === 0) return;
    try {
      await put(waiting);
    } catch (cause) {
      for (const [key, text] of this.refused(prefix)) if (!localStore.write(key, text)) break;
      throw cause;
    }
    for (const [key, text] of waiting) if (localStore.read(key) === text) localStore.remove(key);
    this.askToLast();
  }

  /** Those that are in memory alone. */
  refused(prefix: string): [key: string, text: string][] {
    return [...localStore.refused].filter(([key]) => key.startsWith(prefix));
  }

  /** Otherwise a browser may clear the site when it is short of room. Firefox asks the user, so it waits for work. */
  askToLast(): void {
    if (!this.hasAskedToLast) unlessItFails(() => navigator.storage.persist().catch(() => {}));
    this.hasAskedToLast = true;
  }
}

export const keeper = new Keeper();
