// Boxes over the game: menus, questions and help.

import { actionButton, element, iconButton } from "./dom.js";
import { translated } from "./words.js";

/**
 * Opens a dialog. Each action closes it first, and so do Esc and a click outside it.
 * @param {string} title
 * @param {(Node | string)[]} content
 * @param {Action[]} actions
 */
export function openDialog(title, content, actions = []) {
  const close = () => {
    dialog.close();
    dialog.remove();
  };
  const closingFirst = (/** @type {Action} */ action) => {
    const run = () => {
      close();
      action.run();
    };
    return actionButton({ ...action, run });
  };
  const heading = element(
    "div",
    { class: "heading" },
    element("h2", {}, translated(title)),
    iconButton("close", "Close", close),
  );
  const buttons = element("div", { class: "actions" }, ...actions.map(closingFirst));
  const body = element("div", { tabindex: "0" }, heading, ...content, buttons);
  const dialog = element("dialog", { "aria-label": translated(title) }, body);
  // The body covers all of the dialog but its backdrop.
  dialog.addEventListener("click", ({ target }) => target === dialog && close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  /** @type {HTMLElement} */ (dialog.querySelector("input") ?? buttons.firstElementChild ?? body).focus();
  return dialog;
}

/**
 * Asks before doing what cannot be taken back.
 * @type {(question: string, cost: string, action: Action) => void}
 */
export function confirmFirst(question, cost, action) {
  const actions = [
    { ...action, isMain: true },
    { label: "Cancel", run() {} },
  ];
  openDialog(question, [element("p", {}, translated(cost))], actions);
}

/** @type {(run: () => void, cost?: string) => Action} */
export function restartAction(run, cost = "This clears the board.") {
  const ask = () => confirmFirst("Start again?", cost, { label: "Clear it", run });
  return { label: "Start again", run: ask };
}

/** @type {(summary: string[], help: Help) => void} */
export function openHelp(summary, { pointer, picture, legend, keys }) {
  /** @type {(className: string, pairs: [Node, string][]) => HTMLElement} */
  const list = (className, pairs) =>
    element(
      "dl",
      { class: className },
      ...pairs.flatMap(([term, meaning]) => [
        element("dt", {}, term),
        element("dd", {}, translated(meaning)),
      ]),
    );
  /** @type {[Node, string][]} */
  const samples = legend.map(([classes, text, meaning]) => [
    element("div", { class: classes }, text),
    meaning,
  ]);
  /** @type {[Node, string][]} */
  const keyNames = keys.map(([key, meaning]) => [element("kbd", {}, translated(key)), meaning]);
  const paragraph = (/** @type {string} */ text) => element("p", { dir: "auto" }, translated(text));
  const rules = summary.flatMap((text) => [
    paragraph(text),
    (text.includes("may touch") && picture?.()) || "",
  ]);
  openDialog("How to play", [...rules, paragraph(pointer), list("legend", samples), list("keys", keyNames)]);
}

/** @param {Ending["explanations"]} explanations */
export function openExplanations(explanations) {
  const terms = explanations.flatMap(([label, text]) => [
    element("dt", {}, translated(label)),
    element("dd", { dir: "auto" }, text),
  ]);
  openDialog("Explanations", [element("dl", { class: "explanations" }, ...terms)]);
}
