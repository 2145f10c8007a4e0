// Keeps a page's game in the browser's storage, as its list of moves.

import { comparable } from "./spelling.js";

/** The version of the stored progress. Every earlier one must always load. */
const VERSION = 2;

/**
 * It follows version_1.rs in the engine, which gives the reasons.
 * @param {string} move
 */
function convertedFromVersion1(move) {
  if (move.startsWith("misname ")) return move.replace("misname", "name");
  return move.startsWith("name ") && /\P{ASCII}/u.test(move) ? `name ${comparable(move.slice(5))}` : move;
}

export class StoredProgress {
  /** What the player must be told about saving, if anything. */
  warning = "";
  isSaving = true;
  /**
   * The stored text, as this tab last knew it.
   * @type {string | null | undefined}
   */
  lastSeen;

  /** @param {string} key */
  constructor(key) {
    this.key = key;
  }

  /**
   * @param {(progress: Progress) => void} replay It throws if the progress is damaged.
   */
  load(replay) {
    const text = (this.lastSeen = this.read());
    try {
      /** @type {Progress} */
      const progress = JSON.parse(text ?? "null") ?? { version: VERSION, moves: [] };
      if (progress.version === 1) progress.moves = progress.moves.map(convertedFromVersion1);
      if (progress.version > VERSION)
        this.stopSaving("A newer page has saved this puzzle, so this one keeps no progress.");
      else replay(progress);
    } catch {
      this.warning = "Your progress was damaged, so it has been set aside and the puzzle starts afresh.";
      this.unlessBlocked(() => {
        localStorage.setItem(`${this.key}:damaged:${Date.now()}`, text ?? "");
        localStorage.removeItem(this.key);
        this.lastSeen = null;
      });
    }
  }

  read() {
    return this.unlessBlocked(() => localStorage.getItem(this.key));
  }

  /** Whether another tab has saved since this one last loaded or saved. */
  hasChanged() {
    return this.read() !== this.lastSeen;
  }

  /** @param {Omit<Progress, "version">} progress */
  save(progress) {
    if (!this.isSaving) return;
    this.unlessBlocked(() =>
      localStorage.setItem(this.key, JSON.stringify({ version: VERSION, ...progress })),
    );
    this.lastSeen = this.read();
  }

  /**
   * @template Result
   * @param {() => Result} useStorage
   */
  unlessBlocked(useStorage) {
    try {
      return useStorage();
    } catch {
      this.stopSaving("Your progress cannot be kept in this browser, so leave the page open.");
      return undefined;
    }
  }

  /** @param {string} warning */
  stopSaving(warning) {
    this.isSaving = false;
    this.warning = warning;
  }
}
