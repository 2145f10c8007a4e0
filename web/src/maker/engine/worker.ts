// What every worker does to start, as its `Helper` asks.

export interface Startable {
  /** Holds the lock of this name for as long as the worker lives. */
  holdLock(name: string): Promise<void>;
  loadModule(): Promise<void>;
}

export function startable(init: () => Promise<unknown>): Startable {
  return {
    holdLock: (name) =>
      new Promise((onHeld, onRefused) => {
        navigator.locks.request(name, () => new Promise(() => onHeld())).catch(onRefused);
      }),
    loadModule: async () => void (await init()),
  };
}
