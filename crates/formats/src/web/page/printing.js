// Prints the page as a worksheet: with a line for a name, and with the board as it was before any move.

import { element } from "../views/dom.js";
import { translated } from "../views/words.js";

/** @import { GameScreen } from "../views/screen.js" */
/** @import { PageSession } from "./session.js" */

/** @type {(screen: GameScreen, session: PageSession) => void} */
export function printUnplayed(screen, session) {
  const blanks = ["Name", "Date"].map((label) => element("span", {}, translated(label)));
  screen.element.before(element("p", { class: "printed blanks" }, ...blanks));

  const setPrinting = (/** @type {boolean} */ isPrinting) => {
    const rules = isPrinting ? new session.Rules(session.puzzle) : session.rules;
    session.snapshot = rules.snapshot(isPrinting ? 0 : session.moves.length, session.time());
    screen.draw();
  };
  // Browsers differ in which of these they send.
  addEventListener("beforeprint", () => setPrinting(true));
  addEventListener("afterprint", () => setPrinting(false));
  matchMedia("print").addEventListener("change", ({ matches }) => setPrinting(matches));
}
