// The result that a pupil hands in: their name, their time, and the help that they used.

import { openDialog } from "../views/dialog.js";
import { element, textField } from "../views/dom.js";
import { translated } from "../views/words.js";

/** @import { PageSession } from "./session.js" */

/**
 * The part of the ending that shows the result, and the action that copies it.
 * @type {(session: PageSession) => { result: () => Node, copy: Action }}
 */
export function handIn(session) {
  const help = () => {
    if (!session.outline.isTimed) return [`${translated("Moves")}: ${session.snapshot.moves}`];
    if (!session.outline.crossword) return [];
    const revealed = session.rules.revealed?.size ?? 0;
    return [translated("Checks: {0}", session.checks), translated("Letters revealed: {0}", revealed)];
  };

  const result = () => {
    const field = textField({ autocapitalize: "words", dir: "auto", value: session.player });
    field.addEventListener("input", () => {
      session.player = field.value;
      session.onMove();
    });
    const name = element("label", {}, translated("Name"), field);
    return element("div", { class: "hand-in" }, name, ...help().map((line) => element("span", {}, line)));
  };

  const copy = async () => {
    const { headline = "", remarks = [] } = session.snapshot.ending ?? {};
    const lines = [
      document.title,
      `${translated("Name")}: ${session.player}`,
      headline,
      ...remarks,
      ...help(),
    ];
    const shown = lines.map((line) => element("p", { dir: "auto" }, line));
    try {
      await navigator.clipboard.writeText(lines.join("\n"));
      openDialog("Copied", shown);
    } catch {
      openDialog("Copy this, or take a picture of it", shown);
    }
  };
  return { result, copy: { label: "Copy my result", run: copy, isMain: true } };
}
