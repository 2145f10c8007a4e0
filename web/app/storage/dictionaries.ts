// Keeps a constructor's dictionaries, which serve all their grids. A personal word is written to local storage at
// once. A list is too large for that, so changes to the lists wait in memory until the database has them.

import { localStore, unlessItFails } from "#board/storage.js";
import { Database } from "./database";
import { BUILT_IN_ONLY, type Dictionaries, readRecords, writeRecords } from "./dictionary-records";
import { keeper } from "./keeper";
import { type Rescoring, lettersOf, rescored } from "./personal-words";

/** It is made to whatever is stored by then, so that no tab undoes another's work. Twice must do no more than once. */
export type Change = (old: Dictionaries) => Dictionaries;

const RECORDS = new Database<unknown>("crosshunt-dictionary", "lists");
const WAITING = "crosshunt/word/";
const otherTabs = new BroadcastChannel("crosshunt-dictionary");

/** As the database was last seen. */
let stored = BUILT_IN_ONLY;
const unstored: Change[] = [];

function withWords(old: Dictionaries, waiting: [key: string, text: string][]): Dictionaries {
  const parsed = waiting.map(([, text]): Rescoring | undefined => unlessItFails(() => JSON.parse(text)));
  const rescorings = parsed.filter((each): each is Rescoring => typeof each?.word === "string");
  return { ...old, personal: rescored(old.personal, rescorings) };
}

const afterAll = (changes: Change[], old: Dictionaries): Dictionaries =>
  changes.reduce((soFar, change) => change(soFar), old);

export const dictionaries = {
  /** Hears of each time that `now` may have changed. */
  onChange: (): void => {},

  /** With the changes that are not stored yet. */
  now: (): Dictionaries => withWords(afterAll(unstored, stored), keeper.waiting(WAITING)),

  /** Says whether the database could be read. If not, `now` may lack some of what it holds. */
  async refresh(): Promise<boolean> {
    const records = await RECORDS.read().catch(() => undefined);
    if (records) stored = await readRecords(records);
    dictionaries.onChange();
    return records !== undefined;
  },

  change(change: Change): void {
    unstored.push(change);
    dictionaries.onChange();
    void keeper.settle();
  },

  rescore(rescoring: Rescoring): void {
    localStore.write(WAITING + lettersOf(rescoring.word), JSON.stringify(rescoring));
    dictionaries.onChange();
    void keeper.settle();
  },
};

async function store(change: Change): Promise<void> {
  stored = await RECORDS.change(async (shelf) => {
    const old = await readRecords(shelf);
    const next = change(old);
    await writeRecords(shelf, old, next);
    return next;
  });
  otherTabs.postMessage("changed");
}

otherTabs.onmessage = () => void dictionaries.refresh();

// These are two, so that a list for which there is no room holds up no word.
keeper.add({
  isUnsaved: () => keeper.refused(WAITING).length > 0,
  store: () =>
    keeper.moveOn(WAITING, async (waiting) => {
      await store((old) => withWords(old, waiting));
      dictionaries.onChange();
    }),
});
keeper.add({
  isUnsaved: () => unstored.length > 0,
  async store() {
    const changes = [...unstored];
    if (changes.length === 0) return;
    await store((old) => afterAll(changes, old));
    unstored.splice(0, changes.length);
    dictionaries.onChange();
    keeper.askToLast();
  },
});
