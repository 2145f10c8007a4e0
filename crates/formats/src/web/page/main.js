// Starts the page: reads the puzzle, restores the player's progress, and shows the game.

import { confirmFirst } from "../views/dialog.js";
import { element, setText } from "../views/dom.js";
import { GameScreen } from "../views/screen.js";
import { followVisibleArea } from "../views/shell.js";
import { translated, translations } from "../views/words.js";
import { handIn } from "./hand-in.js";
import { printUnplayed } from "./printing.js";
import { StoredProgress } from "./progress.js";
import { PageSession } from "./session.js";

/**
 * Undoes `scramble` in mod.rs, by the same XOR: 0x70 0x12 with 11 and 48 is `{"` again.
 * @param {string} base64
 * @returns {PageData}
 */
function unscramble(base64) {
  const mask = (/** @type {number} */ index) => (index * 37 + 11) % 256;
  const bytes = Uint8Array.from(atob(base64), (byte, index) => byte.charCodeAt(0) ^ mask(index));
  return JSON.parse(new TextDecoder().decode(bytes));
}

/**
 * mod.rs ends the script with the call to this.
 * @type {(Rules: PageRulesClass, ViewOfRules: ViewClass) => void}
 */
export function start(Rules, ViewOfRules) {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const data = unscramble(main.dataset.puzzle ?? "");
  for (const pair of Object.entries(data.translations ?? {})) translations.set(...pair);
  document.body.classList.toggle("lower-case", data.isLowerCase);
  const instruction = (/** @type {string} */ line) =>
    element("p", { class: "instructions", dir: "auto" }, line);
  main.append(...data.instructions.map(instruction));
  const notice = element("p", { class: "notice", role: "alert" });
  main.append(notice);

  const session = new PageSession(data, Rules);
  const stored = new StoredProgress(session.name);
  const load = () => {
    stored.load((progress) => session.restore(progress));
    setText(notice, translated(stored.warning));
  };
  session.onMove = () => {
    stored.save(session.progress());
    setText(notice, stored.isSaving ? "" : translated(stored.warning));
  };
  load();
  // Following another tab on the same puzzle keeps either from overwriting the other.
  const follow = () => {
    if (!stored.hasChanged()) return;
    load();
    session.undone = [];
    session.onChange();
  };
  addEventListener("storage", follow);
  // A tab that was asleep has missed those events. On the way out, the time since the last move is saved.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) follow();
    else if (data.outline.isTimed && session.moves.length > 0 && !stored.hasChanged()) session.onMove();
  });

  const clear = () => {
    session.restore({ moves: [] });
    session.undone = [];
    session.onMove();
    session.onChange();
  };
  const ask = () => confirmFirst("Start again?", "This clears the board.", { label: "Clear it", run: clear });
  const restart = [{ label: "Start again", run: ask }];
  const { result, copy } = handIn(session);
  const screen = new GameScreen(main, session, ViewOfRules, {
    menu: () => [{ label: "Print", run: () => print() }, ...restart],
    ending: () => [copy, ...restart],
    result,
  });
  printUnplayed(screen, session);
  followVisibleArea();
}
