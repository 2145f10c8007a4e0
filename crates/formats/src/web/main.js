import { Digger } from "./dig.js";
import { button, element } from "./dom.js";
import { Session } from "./session.js";
import { Solver } from "./solve.js";

/**
 * Undoes the scrambling in mod.rs.
 * @param {string} text
 * @returns {Puzzle}
 */
function unscramble(text) {
  const bytes = Uint8Array.from(atob(text), (byte, index) => byte.charCodeAt(0) ^ (index * 37 + 11));
  return JSON.parse(new TextDecoder().decode(bytes));
}

/** @param {HTMLElement} main */
function start(main) {
  const session = new Session(unscramble(main.dataset.puzzle ?? ""));
  const { puzzle } = session;
  const isSolve = puzzle.rules === "solve";
  const view = isSolve ? new Solver(session) : new Digger(session);
  const how = element("p", { class: "about how" }, `${puzzle.summary} ${view.how}`);
  const figures = element("p", { class: "figures" });
  const status = element("p", { class: "status", role: "status" });
  const storage = element("p", { class: "about how" });
  const restart = button(
    "Start again",
    () => confirm("Clear this puzzle and start again?") && session.restart(),
  );
  const tools = element("div", { class: "tools" }, ...view.tools, restart);
  main.append(
    ...puzzle.about.map((line) => element("p", { class: "about", dir: "auto" }, line)),
    // Everybody knows how a crossword goes, so there the grid comes first.
    isSolve ? "" : how,
    ...view.above,
    element(
      "div",
      { class: "play" },
      element("div", {}, view.board, status, figures),
      element("div", {}, ...(isSolve ? [tools, ...view.side] : [...view.side, tools])),
    ),
    isSolve ? how : "",
    storage,
  );

  session.onChange = () => {
    view.draw();
    figures.textContent = view.figures();
    status.textContent = session.isDone ? view.ending() : view.status();
    status.classList.toggle("done", session.isDone);
    storage.textContent = session.isSaving
      ? ""
      : "Your progress cannot be kept in this browser, so leave the page open.";
  };
  session.onChange();
}

document.querySelectorAll("main").forEach(start);
