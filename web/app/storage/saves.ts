// Saved games in the browser, each as the same text that the terminal keeps in a file. Games in play stay in local
// storage, where other tabs follow them, and finished ones move on to the archive.

import { SETTINGS } from "#board/settings.js";
import { localStore } from "#board/storage.js";
import { Database, type Shelf } from "./database";
import { type Collection, keeper } from "./keeper";

export type Folder = "playing" | "finished" | "damaged";

const PREFIX = "crosshunt/";
/** The names of the games that were played last, with the latest first. */
const ORDER = `${PREFIX}order`;
const MOST_IN_ORDER = 100;
const ARCHIVE = new Database<string>("crosshunt", "finished");

const keyOf = (folder: Folder, name: string): string => `${PREFIX}${folder}/${name}`;

/** The games of one puzzle are NAME, NAME.2 and so on. This gives the key or the name of one from any other's. */
export function numbered(key: string, number: number): string {
  return key.split(".")[0] + (number === 1 ? "" : `.${number}`);
}

/** The archive's games of the same puzzle as this key, in order. */
async function endingsOf(shelf: Shelf<string>, key: string): Promise<string[]> {
  const texts: string[] = [];
  for (let text; (text = await shelf.get(numbered(key, texts.length + 1))) !== undefined;) texts.push(text);
  return texts;
}

class Saves implements Collection {
  onDamage = (): void => {};
  onFork = (): void => {};

  /** A copy of the archive, since the engine cannot wait for it. */
  private archived = new Map<string, string>();
  private hasReadArchive = false;
  private isCopyStale = true;
  /** What was stored under each key when its game was first refused. */
  private readonly beforeRefusal = new Map<string, string | undefined>();
  /** The old key of each game that has moved, and its new one. The old text stays until the new is safe. */
  private readonly moved = new Map<string, string>();

  constructor() {
    addEventListener("storage", ({ key, oldValue, newValue }) => {
      if (!key?.startsWith(PREFIX) || newValue !== null) return;
      // Another tab has archived or deleted a game.
      if (key.startsWith(keyOf("finished", "")) && oldValue) this.archived.set(key, oldValue);
      if (/^\w+\/(finished|playing)\//.test(key)) void this.refresh();
    });
  }

  /** Whether every game is in sight. If not, the lists are short, and must not be shown as whole. */
  isWhole(): boolean {
    return this.hasReadArchive && localStore.isAllowed();
  }

  /** Reads the archive again, for what other tabs have done. */
  refresh(): Promise<void> {
    this.isCopyStale = true;
    return keeper.settle();
  }

  names(folder: Folder): string[] {
    const start = keyOf(folder, "");
    const keys = [...new Set([...localStore.keys(), ...this.archived.keys()])];
    const here = keys.filter((key) => key.startsWith(start) && !this.moved.has(key));
    const names = new Set(here.map((key) => key.slice(start.length)).sort());
    const latest = folder === "playing" ? this.order().filter((name) => names.has(name)) : [];
    return [...new Set([...latest, ...names])];
  }

  read(folder: Folder, name: string): string | undefined {
    const key = keyOf(folder, name);
    this.forkIfOvertaken(key);
    return this.moved.has(key) ? undefined : (localStore.read(key) ?? this.archived.get(key));
  }

  write(name: string, text: string): void {
    const key = keyOf("playing", name);
    this.moved.delete(key);
    if (!localStore.refused.has(key)) this.beforeRefusal.delete(key);
    if (!localStore.write(key, text) && !this.beforeRefusal.has(key))
      this.beforeRefusal.set(key, localStore.stored(key));
    const order = this.order();
    if (order[0] !== name)
      localStore.write(ORDER, [...new Set([name, ...order])].slice(0, MOST_IN_ORDER).join(" "));
    void keeper.settle();
  }

  finish(name: string, newName: string): void {
    this.move("playing", name, keyOf("finished", newName));
  }

  setAside(folder: Folder, name: string): void {
    this.move(folder, name, keyOf("damaged", `${name}.${Date.now()}`));
    this.onDamage();
  }

  /** Changes a game's text and nothing else, and says whether that is stored. */
  async replace(folder: Folder, name: string, text: string): Promise<boolean> {
    const key = keyOf(folder, name);
    if (localStore.read(key) !== undefined) return localStore.write(key, text);
    await ARCHIVE.change(async (shelf) => shelf.set(key, text));
    this.archived.set(key, text);
    return true;
  }

  /** Fails unless the game has gone for good. */
  async remove(folder: Folder, name: string): Promise<void> {
    const [key, text] = [keyOf(folder, name), this.read(folder, name)];
    await keeper.settle();
    if (folder === "finished" && localStore.read(key) === undefined) {
      // The later games of its puzzle move up, since the engine looks no further than a gap.
      await ARCHIVE.change(async (shelf) => {
        const endings = await endingsOf(shelf, key);
        if (endings.includes(text ?? "")) {
          endings.splice(endings.indexOf(text ?? ""), 1);
          endings.forEach((ending, index) => shelf.set(numbered(key, index + 1), ending));
          shelf.delete(numbered(key, endings.length + 1));
        } else if ((await shelf.get(key)) === text) shelf.delete(key);
      });
    } else {
      // The first game of a puzzle is the one that its address opens, so a second takes its place.
      const second =
        folder === "playing" && key === numbered(key, 1) ? localStore.read(numbered(key, 2)) : undefined;
      localStore.remove(key);
      if (second !== undefined) this.move(folder, numbered(name, 2), key);
    }
    await this.refresh();
  }

  isUnsaved(): boolean {
    return (["playing", "finished", "damaged"] as const).some(
      (folder) => keeper.refused(keyOf(folder, "")).length > 0,
    );
  }

  async store(): Promise<void> {
    try {
      await keeper.moveOn(keyOf("finished", ""), (waiting) => this.archive(waiting));
      for (const [from, to] of [...this.moved]) {
        if (localStore.refused.has(to) || !this.archived.has(from)) continue;
        await ARCHIVE.change(async (shelf) => shelf.delete(from));
        this.archived.delete(from);
      }
      await this.readArchiveIfStale();
    } finally {
      this.removeWhatHasMoved();
      this.retryRefused();
    }
  }

  /** A game replaces no other, even if this tab did not know that its name was taken. */
  private async archive(waiting: [string, string][]): Promise<void> {
    const placed = await ARCHIVE.change(async (shelf) => {
      const placed: [string, string][] = [];
      for (const [key, text] of waiting.toSorted(([a], [b]) => a.length - b.length || (a < b ? -1 : 1))) {
        const endings = await endingsOf(shelf, key);
        if (!endings.includes(text)) shelf.set(numbered(key, endings.push(text)), text);
        endings.forEach((ending, index) => placed.push([numbered(key, index + 1), ending]));
      }
      return placed;
    });
    for (const [key, text] of placed) this.archived.set(key, text);
  }

  private async readArchiveIfStale(): Promise<void> {
    if (!this.isCopyStale) return;
    this.isCopyStale = false;
    try {
      this.archived = await ARCHIVE.read();
      this.hasReadArchive = true;
    } catch (cause) {
      [this.isCopyStale, this.hasReadArchive] = [true, false];
      throw cause;
    }
  }

  private retryRefused(): void {
    for (const key of [...localStore.refused.keys()]) this.forkIfOvertaken(key);
    for (const start of [keyOf("playing", ""), keyOf("damaged", ""), ORDER, SETTINGS]) {
      for (const [key, text] of keeper.refused(start)) if (!localStore.write(key, text)) break;
    }
  }

  /** If another tab has saved a game that this one could not, neither may replace the other. */
  private forkIfOvertaken(key: string): void {
    const text = localStore.refused.get(key);
    if (text === undefined || !this.beforeRefusal.has(key)) return;
    if ([undefined, this.beforeRefusal.get(key)].includes(localStore.stored(key))) return;
    localStore.refused.delete(key);
    let number = 2;
    while (localStore.read(numbered(key, number)) !== undefined) number += 1;
    this.write(numbered(key, number).slice(keyOf("playing", "").length), text);
    this.onFork();
  }

  private order(): string[] {
    return localStore.read(ORDER)?.split(" ") ?? [];
  }

  private move(folder: Folder, name: string, to: string): void {
    const from = keyOf(folder, name);
    const isStored = localStore.write(to, this.read(folder, name) ?? "");
    localStore.refused.delete(from);
    if (isStored) localStore.remove(from);
    if (!isStored || this.archived.has(from)) this.moved.set(from, to);
    this.beforeRefusal.set(from, localStore.stored(from));
    void keeper.settle();
  }

  private removeWhatHasMoved(): void {
    for (const [from, to] of this.moved) {
      if (localStore.refused.has(to) || this.archived.has(from)) continue;
      // Another tab may have played on from the old text meanwhile.
      if (localStore.stored(from) === this.beforeRefusal.get(from)) localStore.remove(from);
      this.moved.delete(from);
    }
  }
}

export const saves = new Saves();
keeper.add(saves);
