// Keeps a page's game in the browser's storage, as its list of moves.

import { localStore } from "../board/storage.js";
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
  isOfNewerPage = false;
  /**
   * The stored text, as this tab last knew it.
   * @type {string | undefined}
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
    const text = (this.lastSeen = localStore.read(this.key));
    try {
      /** @type {Progress} */
      const progress = JSON.parse(text ?? "null") ?? { version: VERSION, moves: [] };
      if (progress.version === 1) progress.moves = progress.moves.map(convertedFromVersion1);
      this.isOfNewerPage = progress.version > VERSION;
      if (this.isOfNewerPage)
        this.warning = "A newer page has saved this puzzle, so this one keeps no progress.";
      else replay(progress);
    } catch {
      this.warning = "Your progress was damaged, so it has been set aside and the puzzle starts afresh.";
      localStore.write(`${this.key}:damaged:${Date.now()}`, text ?? "");
      localStore.remove(this.key);
      this.lastSeen = undefined;
    }
  }

  /** Whether another tab has saved since this one last loaded or saved. */
  hasChanged() {
    return localStore.read(this.key) !== this.lastSeen;
  }

  /** @param {Omit<Progress, "version">} progress */
  save(progress) {
    if (this.isOfNewerPage) return;
    this.lastSeen = JSON.stringify({ version: VERSION, ...progress });
    const isKept = localStore.write(this.key, this.lastSeen);
    this.warning = isKept ? "" : "Your progress cannot be kept in this browser, so leave the page open.";
  }
}
