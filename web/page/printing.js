// Prints the page as a worksheet: with a line for a name, and with the board as it was before any move.

import { element } from "../board/dom.js";
import { translated } from "../board/words.js";

/** @import { GameScreen } from "../board/screen.js" */
/** @import { PageSession } from "./session.js" */

/** @type {(screen: GameScreen, session: PageSession) => void} */
export function printUnplayed(screen, session) {
  const { signal } = screen.closing;
  const blanks = ["Name", "Date"].map((label) => element("span", {}, translated(label)));
  screen.element.prepend(element("p", { class: "printed blanks" }, ...blanks));

  const setPrinting = (/** @type {boolean} */ isPrinting) => {
    if (isPrinting) session.snapshot = new session.Rules(session.puzzle).snapshot(0, session.time());
    else session.takeSnapshot();
    screen.draw();
  };
  // Browsers differ in which of these they send.
  addEventListener("beforeprint", () => setPrinting(true), { signal });
  addEventListener("afterprint", () => setPrinting(false), { signal });
  matchMedia("print").addEventListener("change", ({ matches }) => setPrinting(matches), { signal });
}
