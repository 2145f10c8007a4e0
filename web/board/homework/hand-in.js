// What homework adds to a game, in the app and in the one-file page alike: the line that a pupil hands in.

import { copyField } from "../copying.js";
import { openDialog } from "../dialog.js";
import { button, element } from "../dom.js";
import { isLetter } from "../grid.js";
import { qrCode } from "../qr-code.js";
import { qrPicture } from "../qr-picture.js";
import { localStore } from "../storage.js";
import { translated } from "../words.js";
import { RANGES, hashOf, writeCode } from "./code.js";
import { FIGURES, codeKeyOf, helpsIn, marksOf, titleInSummary } from "./marking.js";

/** The key of a random text, by which a teacher can tell apart two pupils of one name. */
const BROWSER = "crosshunt/browser";

/** @type {(game: Game, player: string) => Homework} */
export function homeworkOf(game, player) {
  return {
    handIn: { label: "Hand in", run: () => offer(game, player), isMain: true },
    restartCost: "This clears the board, and what you hand in next replaces your result.",
    beforeHelp(asked) {
      for (const help of helpsIn(game.work(), game.snapshot, asked)) game.noteHelp(help);
    },
  };
}

/** @type {(game: Game, name: string, work: Work) => HandedIn} */
function resultOf({ outline, snapshot }, name, work) {
  const answers = work.words.map((squares) => squares.map((square) => work.letters[square]).join(""));
  const { puzzle, order } = codeKeyOf(outline.title, answers);
  const marks = marksOf(work, snapshot.shown);
  const { wordBank, mayReveal, given } = outline.handout;
  const [first = 0, second = 0] = FIGURES[outline.rules].of(snapshot);
  if (!localStore.read(BROWSER)) localStore.write(BROWSER, String(Math.random()));
  return {
    name,
    puzzle,
    rules: outline.rules,
    wordBank,
    mayReveal,
    given,
    handedInAt: Math.floor(Date.now() / 1000),
    // It differs for each puzzle, so that it follows nobody about.
    browser: hashOf(`${puzzle} ${localStore.read(BROWSER)}`) % RANGES.browser,
    seconds: outline.isTimed ? work.seconds : 0,
    attempt: work.attempt,
    figures: [first, second],
    marks: order.map((word) => marks[word]),
  };
}

/**
 * It counts the words that are filled in, and not those that are right, or handing in would be a free check.
 * @type {(game: Game, result: HandedIn, work: Work) => string}
 */
function summaryOf(game, { name, rules, figures, marks }, work) {
  const { outline, snapshot } = game;
  const words = work.words.filter((squares) => !squares.every((square) => work.given.includes(square)));
  const filled = words.filter((squares) => squares.every((square) => isLetter(snapshot.shown[square])));
  const helped = snapshot.ending
    ? marks.filter((mark) => mark === "checked" || mark === "revealed").length
    : 0;
  const parts = [
    name,
    titleInSummary(outline.title),
    snapshot.ending
      ? translated("Finished!")
      : translated("Not finished: {0} of {1} filled in", filled.length, words.length),
    outline.isTimed && game.time(),
    helped > 0 && `${translated("Helps")}: ${helped}`,
    ...FIGURES[rules].names.map((label, index) => `${translated(label)}: ${figures[index]}`),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @type {(game: Game, player: string) => void} */
function offer(game, player) {
  game.catchUp();
  game.saveTime();
  const work = game.work();
  const result = resultOf(game, player, work);
  const code = writeCode(result);
  const summary = summaryOf(game, result, work);

  const line = element("textarea", {
    readonly: "",
    rows: "6",
    dir: "auto",
    "aria-label": translated("Hand in"),
  });
  line.value = `${summary} · ${code}`;
  const advice = translated("Paste this line where your teacher asked for it. It holds no answers.");
  const status = element("p", { role: "status" }, advice);
  const copyLine = async () => {
    const said = (await copyField(line))
      ? "Copied. Now paste it for your teacher."
      : "Copy this, or take a picture of it";
    status.textContent = translated(said);
  };
  const showQrCode = () =>
    openDialog("QR code", [
      qrPicture(qrCode(code), translated("QR code")),
      element("p", { dir: "auto" }, summary),
    ]);
  const buttons = [button("Copy", copyLine, { class: "main" }), button("QR code", showQrCode)];
  openDialog("Hand in", [status, line, element("div", { class: "actions" }, ...buttons)]);
}
