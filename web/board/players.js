// Who is playing a handout in this tab.

import { tabStore } from "./storage.js";
import { translated } from "./words.js";

/** The key of who is playing in this tab, if anybody is. */
const PLAYING = "crosshunt-player";

/**
 * Whether nobody has taken a player's place. The browser's history remembers them for longer, and Back must not
 * show their work.
 * @param {unknown} name
 */
export function isStillPlaying(name) {
  return typeof name === "string" && tabStore.read(PLAYING) === name;
}

/**
 * A name is the same however it is spaced, in either case, and with the apostrophe of any keyboard.
 * @param {string} name
 */
export function comparableName(name) {
  return name
    .normalize()
    .toLowerCase()
    .replace(/[‘’ʼ`´]/g, "'")
    .split(/\s+/)
    .join(" ");
}

/** @param {string} name */
export function isPlayingHere(name) {
  const playing = tabStore.read(PLAYING);
  return playing !== undefined && comparableName(playing) === comparableName(name);
}

/** @param {string} name */
export function becomePlayer(name) {
  tabStore.write(PLAYING, name);
}

export function stopPlaying() {
  tabStore.remove(PLAYING);
}

/**
 * For a button in the heading, so that the next pupil sees that the open game is not theirs.
 * @param {string} name
 */
export function notMeLabel(name) {
  // The marks keep a name from reordering a text that runs the other way.
  return name ? translated("Not {0}?", `\u2068${name}\u2069`) : translated("Change player");
}
