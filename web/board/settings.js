// Small things that a browser remembers for its player, under the names that the terminal has for them.

import { localStore } from "./storage.js";

export const SETTINGS = "crosshunt/setting/";

/** @param {string} name */
export function setting(name) {
  return localStore.read(SETTINGS + name);
}

/** @type {(name: string, value: string) => void} */
export function setSetting(name, value) {
  localStore.write(SETTINGS + name, value);
}

/**
 * A preference is on until it is turned off.
 * @param {"skips-filled" | "moves-on"} name
 */
export function prefers(name) {
  return setting(name) !== "off";
}
