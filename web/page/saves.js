// Finds each player's progress in one handout among all that the browser stores. docs/saves.md describes the keys.

import { comparableName } from "../board/players.js";
import { localStore, unlessItFails } from "../board/storage.js";

export class HandoutSaves {
  /** @param {PageData} data */
  constructor({ outline, identity, fingerprint }) {
    this.identity = identity;
    this.mayReveal = outline.handout.mayReveal;
    this.isHomework = outline.handout.homework;
    this.start = `crosshunt:${outline.rules}:${identity.key}`;
    /** Progress here may be that of any handout with this grid, so it is only offered, and only copied. */
    this.keyOfGrid = `crosshunt:${outline.rules}:${fingerprint}`;
  }

  /**
   * The key of a player's progress, which takes over the nameless work if they claim it.
   * @param {Player} player
   */
  open({ name, claimsWork }) {
    const [own, claimed] = [this.keyOf(name), claimsWork ? this.namelessWork(name) : undefined];
    if (claimed === undefined || claimed === own) return own;
    const text = localStore.read(claimed) ?? "";
    // Unless the copy will last, the work stays where it was too.
    if (!localStore.write(own, text)) return own;
    if (claimed === this.keyOfGrid) localStore.write(`${claimed}:claimed`, text);
    else localStore.remove(claimed);
    return own;
  }

  /**
   * The key of work under no name, for a player who has none of their own.
   * @param {string} name
   */
  namelessWork(name) {
    if (this.isHomework || (name && hasWork(this.keyOf(name)))) return undefined;
    const [ofGuest, { keyOfGrid }] = [this.keyOf(""), this];
    // Nobody can put their name to a game that is already finished.
    if (hasWork(ofGuest) && !(name && storedProgress(ofGuest)?.isDone)) return ofGuest;
    const isClaimed = localStore.read(`${keyOfGrid}:claimed`) === localStore.read(keyOfGrid);
    const couldBeOfThis = this.mayReveal || !localStore.read(keyOfGrid)?.includes('"reveal');
    return hasWork(keyOfGrid) && couldBeOfThis && !isClaimed ? keyOfGrid : undefined;
  }

  /**
   * The key of the player's work with the fewest texts mended since, or else one that is free.
   * @param {string} name
   */
  keyOf(name) {
    const start = `${this.start}:${JSON.stringify(comparableName(name))}:`;
    const isTheirs = (/** @type {string} */ key) =>
      key.startsWith(start) && /^\d+$/.test(key.slice(start.length));
    const theirs = localStore.keys().filter(isTheirs);
    const ofThisHandout = theirs.filter((key) => this.mendsSince(key) <= this.identity.mostMended);
    ofThisHandout.sort((a, b) => this.mendsSince(a) - this.mendsSince(b));
    if (ofThisHandout.length > 0) return ofThisHandout.find(hasWork) ?? ofThisHandout[0];
    let number = 1;
    while (theirs.includes(start + number)) number += 1;
    return start + number;
  }

  /**
   * Progress that does not say is taken as a last resort, so that its player hears what is wrong with it.
   * @param {string} key
   */
  mendsSince(key) {
    const [{ texts, mostMended }, before] = [this.identity, storedProgress(key)?.texts];
    return before ? texts.filter((text, index) => text !== before[index]).length : mostMended;
  }
}

/** @type {(key: string) => Partial<Progress> | undefined} */
function storedProgress(key) {
  return unlessItFails(() => JSON.parse(localStore.read(key) ?? ""));
}

/** @param {string} key */
function hasWork(key) {
  const progress = storedProgress(key);
  return Boolean(progress?.moves?.length || progress?.earlier);
}
