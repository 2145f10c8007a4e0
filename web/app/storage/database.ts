// One store of IndexedDB, which connects again when the browser has dropped it, as WebKit does in the background.

import { type UseStore, createStore, entries, promisifyRequest } from "idb-keyval";
import { PassingError } from "../fetching";

/** A connection can also hang, with no error. */
const PATIENCE_MS = 10_000;

/** What a change is made through. A `Map` is one too. */
export interface Shelf<Value> {
  get(key: string): Promise<Value | undefined> | Value | undefined;
  set(key: string, value: Value): unknown;
  delete(key: string): unknown;
}

export class Database<Value> {
  private connection?: UseStore;

  constructor(
    private readonly name: string,
    private readonly storeName: string,
  ) {}

  /** It fails if the store cannot be read, and is never empty instead. */
  async read(): Promise<Map<string, Value>> {
    return new Map(await this.use((connection) => entries<string, Value>(connection)));
  }

  /** Makes all of a change or none of it. It may be run twice, and must wait for nothing but its shelf. */
  change<Result>(work: (shelf: Shelf<Value>) => Promise<Result>): Promise<Result> {
    const inTransaction = async (store: IDBObjectStore): Promise<Result> => {
      const working = work({
        get: (key) => promisifyRequest(store.get(key)),
        set: (key, value) => store.put(value, key),
        delete: (key) => store.delete(key),
      });
      working.catch(() => store.transaction.abort()).catch(() => {});
      const [result] = await Promise.all([working, promisifyRequest(store.transaction)]);
      return result;
    };
    return this.use((connection) => connection("readwrite", inTransaction));
  }

  private use<Result>(work: (connection: UseStore) => Promise<Result>): Promise<Result> {
    const attempt = async (): Promise<Result> => {
      try {
        const hung = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS));
        return await Promise.race([work((this.connection ??= createStore(this.name, this.storeName))), hung]);
      } catch (cause) {
        this.connection = undefined;
        throw new PassingError("this browser’s storage cannot be used just now", { cause });
      }
    };
    return attempt().catch(attempt);
  }
}
