// A constructor's own dictionary. It is kept for all their grids, and is too large to pass through local storage.

import { type OwnList } from "../maker/engine/fill-worker";
import { Database } from "./database";
import { keeper } from "./keeper";

export interface KeptList extends OwnList {
  name: string;
  count: number;
}

const LISTS = new Database<KeptList>("crosshunt-dictionary", "lists");
const KEY = "own";

/** A change that is not stored yet. With no list, it is a removal. */
let waiting: { list?: KeptList } | undefined;

export const dictionary = {
  onChange: (() => {}) as (list?: KeptList) => void,

  /** It fails if there may be one that cannot be read. */
  async read(): Promise<KeptList | undefined> {
    const stored = waiting ?? { list: (await LISTS.read()).get(KEY) };
    return (waiting ?? stored).list;
  },

  /** With nothing, it goes back to the built-in words. */
  write(list?: KeptList): void {
    waiting = { list };
    dictionary.onChange(list);
    void keeper.settle();
  },
};

keeper.add({
  isUnsaved: () => waiting !== undefined,
  async store() {
    const change = waiting;
    if (!change) return;
    await LISTS.change(async (shelf) => (change.list ? shelf.set(KEY, change.list) : shelf.delete(KEY)));
    if (waiting === change) waiting = undefined;
    keeper.askToLast();
  },
});
