// The result in the ending of a page that is not homework: the player's name, their time, and the help that they used.

import { openDialog } from "../board/dialog.js";
import { element } from "../board/dom.js";
import { retranslated, translated } from "../board/words.js";

/** @import { PageSession } from "./session.js" */

/**
 * The part of the ending that shows the result, and the action that copies it.
 * @type {(session: PageSession, player: string) => { result: () => Node, copy: Action }}
 */
export function resultOf(session, player) {
  const help = () => {
    if (!session.outline.isTimed) return [`${translated("Moves")}: ${session.snapshot.moves}`];
    const { deduce } = session.snapshot;
    if (deduce) return [`${translated("Slips")}: ${deduce.slips}`, `${translated("Helps")}: ${deduce.helps}`];
    const revealed = session.rules.revealed?.size ?? 0;
    return [translated("Checks: {0}", session.checks), translated("Letters revealed: {0}", revealed)];
  };

  const named = player ? [`${translated("Name")}: ${player}`] : [];

  const result = () => {
    const lines = [...named, ...help()].map((line) => element("span", { dir: "auto" }, line));
    return element("div", { class: "result" }, ...lines);
  };

  const copy = async () => {
    const { headline = "", remarks = [] } = session.snapshot.ending ?? {};
    const lines = [document.title, ...named, headline, ...remarks.map(retranslated), ...help()];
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
