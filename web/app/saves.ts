// Saved games in the browser, each as the same text that the terminal keeps in a file.
//
// A move must be saved before it shows, so games in play are in local storage, which writes at once. That is
// small, so finished games move on from there to IndexedDB.

import { createStore, del, entries, get, set, update } from "idb-keyval";
import { localStore } from "#board/storage.js";

export type Folder = "playing" | "finished" | "damaged";

const PREFIX = "crosshunt/";
/** The names of the games in play, with the last one played first. */
const ORDER = `${PREFIX}order`;
const ARCHIVE = createStore("crosshunt", "finished");

const keyOf = (folder: Folder, name: string): string => `${PREFIX}${folder}/${name}`;

export class Saves {
  /** Hears whether every game is safely stored, after each change. */
  onSettled: (isAllStored: boolean) => void = () => {};
  onDamage: () => void = () => {};

  /** A copy of what IndexedDB holds, since the engine cannot wait for it. */
  private readonly archived = new Map<string, string>();
  private archiving = Promise.resolve();
  private isSettling = false;

  async open(): Promise<void> {
    addEventListener("storage", ({ key, newValue }) => {
      // Another tab has finished a game, and is about to archive it.
      if (key?.startsWith(keyOf("finished", "")) && newValue) this.archived.set(key, newValue);
    });
    try {
      for (const [key, text] of await entries(ARCHIVE)) this.archived.set(String(key), String(text));
    } catch {
      // Finished games then stay in local storage.
    }
  }

  names(folder: Folder): string[] {
    const start = keyOf(folder, "");
    const keys = new Set([...localStore.keys(), ...this.archived.keys()]);
    const names = [...keys].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
    if (folder !== "playing") return names.sort();
    return [...new Set([...this.order().filter((name) => names.includes(name)), ...names])];
  }

  read(folder: Folder, name: string): string | undefined {
    return this.get(keyOf(folder, name));
  }

  write(name: string, text: string): void {
    localStore.write(keyOf("playing", name), text);
    if (this.order()[0] !== name)
      localStore.write(ORDER, [...new Set([name, ...this.names("playing")])].join(" "));
    this.settle();
  }

  finish(name: string, newName: string): void {
    this.move(keyOf("playing", name), keyOf("finished", newName));
  }

  setAside(folder: Folder, name: string): void {
    this.move(keyOf(folder, name), keyOf("damaged", `${name}.${Date.now()}`));
    this.onDamage();
  }

  /** Changes a game's text and nothing else, and says whether that is stored. */
  async replace(folder: Folder, name: string, text: string): Promise<boolean> {
    const key = keyOf(folder, name);
    if (!this.archived.has(key)) return localStore.write(key, text);
    this.archived.set(key, text);
    await set(key, text, ARCHIVE);
    return true;
  }

  private order(): string[] {
    return this.get(ORDER)?.split(" ") ?? [];
  }

  private get(key: string): string | undefined {
    return localStore.read(key) ?? this.archived.get(key);
  }

  private move(from: string, to: string): void {
    const text = this.get(from) ?? "";
    // Taking it out first leaves room for it where storage is full.
    localStore.remove(from);
    localStore.write(to, text);
    if (this.archived.delete(from)) void del(from, ARCHIVE).catch(() => {});
    this.settle();
  }

  /** Waits until every change so far is stored, as far as it can be. */
  settled(): Promise<void> {
    return this.archiving;
  }

  /** Archives the finished games, once for any number of changes in a row. */
  private settle(): void {
    if (this.isSettling) return;
    this.isSettling = true;
    this.archiving = this.archiving.then(async () => {
      this.isSettling = false;
      const finished = localStore.keys().filter((key) => key.startsWith(keyOf("finished", "")));
      await Promise.allSettled(finished.map((key) => this.archive(key)));
      for (const [key, text] of [...localStore.refused]) localStore.write(key, text);
      this.onSettled(localStore.refused.size === 0);
    });
  }

  private async archive(key: string): Promise<void> {
    const text = this.get(key);
    if (text === undefined) return;
    // It replaces no other tab's game. If there is one, or if this fails, it stays where it is.
    await update(key, (stored) => stored ?? text, ARCHIVE);
    if ((await get(key, ARCHIVE)) !== text) return;
    this.archived.set(key, text);
    localStore.remove(key);
  }
}
