// What every worker does to start, as its `Helper` asks.

export interface Startable {
  /** Loads the worker's module, and holds the lock of this name for as long as the worker lives. */
  start(lock: string): Promise<void>;
}

export function startable(loadModule: () => Promise<unknown>): Startable {
  const hold = (lock: string): Promise<void> =>
    new Promise((isHeld) => {
      const forEver = (): Promise<never> => new Promise(() => isHeld());
      // There are no locks on a site without HTTPS, or where storage is blocked.
      if (navigator.locks) navigator.locks.request(lock, forEver).catch(() => isHeld());
      else isHeld();
    });
  return { start: async (lock) => void (await Promise.all([loadModule(), hold(lock)])) };
}
