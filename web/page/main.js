// Starts the page: reads the puzzle, asks who is playing, and shows their game.

import "../board/base.css";
import "../board/game.css";
import "../board/board.css";
import "../board/print.css";
import "./page.css";

import { choosePlayer } from "../board/choosing-player.js";
import { restartAction } from "../board/dialog.js";
import { actionButton, button, element, setText } from "../board/dom.js";
import { isStillPlaying, notMeLabel } from "../board/players.js";
import { GameScreen } from "../board/screen.js";
import { followVisibleArea } from "../board/shell.js";
import { translated, translations } from "../board/words.js";
import { printUnplayed } from "./printing.js";
import { StoredProgress } from "./progress.js";
import { resultOf } from "./result.js";
import { HandoutSaves } from "./saves.js";
import { PageSession } from "./session.js";

/**
 * Undoes `scramble` in crosshunt-formats, by the same XOR: 0x70 0x12 with 11 and 48 is `{"` again.
 * @param {string} base64
 * @returns {PageData}
 */
function unscramble(base64) {
  const mask = (/** @type {number} */ index) => (index * 37 + 11) % 256;
  const bytes = Uint8Array.from(atob(base64), (byte, index) => byte.charCodeAt(0) ^ mask(index));
  return JSON.parse(new TextDecoder().decode(bytes));
}

/** @param {ViewClass} View That of the puzzle's rules. A page holds no other, to stay small. */
export async function start(View) {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const data = unscramble(main.dataset.puzzle ?? "");
  for (const pair of Object.entries(data.translations ?? {})) translations.set(...pair);
  followVisibleArea();

  const saves = new HandoutSaves(data);
  const hasNamelessWork = (/** @type {string} */ name) => saves.namelessWork(name) !== undefined;
  for (;;) {
    // A reload does not ask again, and any other way of opening the page does.
    const name = history.state?.player;
    const player = isStillPlaying(name)
      ? { name, claimsWork: false }
      : await choosePlayer(main, data.outline.handout, hasNamelessWork);
    history.replaceState({ player: player.name }, "");
    await showGame(main, new PageSession(data, saves.open(player)), View, player.name);
    history.replaceState(null, "");
  }
}

/**
 * It is over when the player gives way to another.
 * @type {(main: HTMLElement, session: PageSession, View: ViewClass, player: string) => Promise<void>}
 */
function showGame(main, session, View, player) {
  const notice = main.appendChild(element("p", { class: "notice", role: "alert" }));
  keepProgress(session, notice);
  const { result, copy } = resultOf(session, player);
  const homework = window.pageHomework?.(session, player, translations);
  const restart = restartAction(() => session.startAgain(), homework?.restartCost);
  const screen = new GameScreen(main, session, View, {
    menu: () => [{ label: "Print", run: () => print() }, restart],
    ending: () => (homework ? [homework.handIn] : [copy, restart]),
    result: homework ? undefined : result,
    beforeHelp: homework?.beforeHelp,
  });
  printUnplayed(screen, session);

  return new Promise((resolve) => {
    const leave = () => {
      screen.close();
      notice.remove();
      for (const each of buttons) each.remove();
      resolve();
    };
    const notMe = button(new Text(notMeLabel(player)), leave, { class: "quiet not-me" });
    const buttons = homework ? [notMe, actionButton(homework.handIn)] : [notMe];
    document.querySelector("header")?.append(...buttons);
    // Back may bring the page out of the browser's cache, just as it was left.
    addEventListener("pageshow", () => isStillPlaying(player) || leave(), { signal: screen.closing.signal });
  });
}

/**
 * Restores a session's progress, and stores it from then on.
 * @type {(session: PageSession, notice: HTMLElement) => void}
 */
function keepProgress(session, notice) {
  const stored = new StoredProgress(session.name);
  const load = () => {
    stored.load((progress) => session.restore(progress));
    setText(notice, translated(stored.warning));
  };
  session.onMove = () => {
    stored.save(session.progress());
    setText(notice, translated(stored.warning));
  };
  load();
  // At once, so that the key is this handout's, and a mend holds without another move.
  if (!stored.warning) session.onMove();

  session.catchUp = () => {
    if (!stored.hasChanged()) return;
    load();
    session.undone = [];
    session.onChange();
  };
  session.saveTime = () => {
    if (session.outline.isTimed && !stored.hasChanged()) session.onMove();
  };
}
