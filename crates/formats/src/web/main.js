// Starts the page: reads the puzzle, and lays out the view of its rule set.

import { button, element } from "./dom.js";
import { ruleSetNamed } from "./rule-sets.js";
import { Session } from "./session.js";

/**
 * Undoes `scramble` in mod.rs, by the same XOR: 0x70 0x12 with 11 and 48 is `{"` again.
 * @param {string} base64
 * @returns {Puzzle}
 */
function unscramble(base64) {
  const mask = (/** @type {number} */ index) => (index * 37 + 11) % 256;
  const bytes = Uint8Array.from(atob(base64), (byte, index) => byte.charCodeAt(0) ^ mask(index));
  return JSON.parse(new TextDecoder().decode(bytes));
}

/** @type {(session: Session, view: View) => HTMLElement} */
function makeTools(session, view) {
  const tools = element("div", { class: "tools" }, ...view.tools);
  if (session.puzzle.mayUndo) tools.append(button("Undo", () => session.undo()));
  const restart = () => {
    if (confirm("Clear this puzzle and start again?")) session.restart();
  };
  tools.append(button("Start again", restart));
  return tools;
}

/** @type {(main: HTMLElement, session: Session, view: View) => void} */
function show(main, session, view) {
  const { puzzle } = session;
  const about = puzzle.about.map((line) => element("p", { class: "about", dir: "auto" }, line));
  const howToPlay = element("p", { class: "about how" }, `${puzzle.summary} ${view.controls}`);
  const status = element("p", { class: "status", role: "status" });
  const figures = element("p", { class: "figures" });
  const storageWarning = element("p", { class: "about how" });
  const tools = makeTools(session, view);

  const side = view.isFamiliar ? [tools, ...view.side] : [...view.side, tools];
  const boardColumn = element("div", {}, view.makeBoard(), status, figures);
  const game = [...view.above, element("div", { class: "play" }, boardColumn, element("div", {}, ...side))];
  const body = view.isFamiliar ? [...game, howToPlay] : [howToPlay, ...game];
  main.append(...about, ...body, storageWarning);

  session.onChange = () => {
    view.draw();
    figures.textContent = view.figures();
    status.textContent = session.isDone ? view.ending() : view.status();
    status.classList.toggle("done", session.isDone);
    storageWarning.textContent = session.isSaving
      ? ""
      : "Your progress cannot be kept in this browser, so leave the page open.";
  };
  session.onChange();
}

/** @param {HTMLElement} main */
function start(main) {
  const puzzle = unscramble(main.dataset.puzzle ?? "");
  const ruleSet = ruleSetNamed(puzzle.rules);
  if (!ruleSet) {
    main.append(element("p", { role: "alert" }, `This page cannot play by the rules "${puzzle.rules}".`));
    return;
  }
  const session = new Session(puzzle, ruleSet);
  show(main, session, new ruleSet.View(session));
}

document.querySelectorAll("main").forEach(start);
