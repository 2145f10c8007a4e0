// The tools of a crossword that ask a question first: rebus, check and reveal.

import { confirmFirst, openDialog } from "./dialog.js";
import { element, textField } from "./dom.js";
import { coordinate } from "./grid.js";
import { counted, translated, translations } from "./words.js";

/** @import { SolveView } from "./solve.js" */

/** @param {SolveView} view */
export function askForRebus(view) {
  const field = textField({ "aria-label": translated("Rebus"), maxlength: "40", enterkeyhint: "done" });
  field.value = view.screen.game.snapshot.shown[view.state.square];
  const write = () => {
    view.moveAndType(() => {});
    if (!field.value.trim()) return;
    view.write(field.value.trim());
    view.cursor.stepInWord(1);
  };
  const form = element(
    "form",
    {},
    element("p", {}, translated("Put several letters in this one square.")),
    field,
  );
  const dialog = openDialog("Rebus", [form], [{ label: "Write", run: write, isMain: true }]);
  field.select();
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    dialog.close();
    write();
  });
}

/** @param {SolveView} view */
export function askWhatToCheck(view) {
  const { screen } = view;
  const typed = view.writer.placeLeft();
  if (typed) view.cursor.standAt(typed);
  askForScope(view, "Check", (scope, squares) => {
    if (!playHelp(view, "check", scope, squares)) return;
    const countHere = (/** @type {number[]} */ marked) => marked.filter((at) => squares.includes(at)).length;
    // Other languages have the number alone, and so need no plurals.
    const letters = (/** @type {number} */ count) =>
      translations.size > 0 ? count : counted(count, "letter");
    const [right, wrong] = [view.solve.marks.right, view.solve.marks.wrong].map(countHere);
    if (wrong > 0)
      screen.say({ text: translated("{0} wrong, {1} right.", letters(wrong), right), tone: "bad" });
    else if (right > 0)
      screen.say({ text: translated("{0} right, none wrong.", letters(right)), tone: "good" });
    else screen.say({ text: "You have written nothing there to check." });
  });
}

/** @param {SolveView} view */
export function askWhatToReveal(view) {
  askForScope(view, "Reveal", (scope, squares) => {
    const run = () => playHelp(view, "reveal", scope, squares) && view.screen.say({ text: "Revealed." });
    const all = { label: "Reveal them", run };
    if (scope === "grid") confirmFirst("Reveal every answer?", "That ends the game for good.", all);
    else run();
  });
}

/** @type {(view: SolveView, verb: HelpAsked["verb"], scope: string, squares: number[]) => Played | undefined} */
function playHelp({ screen, cursor }, verb, scope, squares) {
  const word = screen.game.outline.crossword?.words.findIndex((each) => each === cursor.word());
  screen.extras.beforeHelp?.({ verb, squares, word });
  return screen.play(`${verb} ${scope}`);
}

/**
 * @param {SolveView} view
 * @param {string} verb
 * @param {(scope: string, squares: number[]) => void} act It is given the scope as a move names it.
 */
function askForScope(view, verb, act) {
  const { screen, cursor, typing } = view;
  view.endWord();
  const { square } = cursor.spot;
  const word = cursor.word();
  /** @type {(name: string, scope: string, squares: number[]) => Action} */
  const choice = (name, scope, squares) => ({
    label: `${verb} ${name}`,
    run: () => {
      if (!screen.isTouch) typing.field.focus({ preventScroll: true });
      act(scope, squares);
    },
  });
  const choices = [
    choice("letter", `square ${coordinate(screen.game.outline, square)}`, [square]),
    ...(word
      ? [
          choice(
            "word",
            `${word.number}${"AD"[word.direction]}`,
            cursor.placesOfAnswer().map((place) => place.square),
          ),
        ]
      : []),
    choice("all", "grid", [...cursor.letters]),
  ];
  openDialog(verb, [], choices);
}
