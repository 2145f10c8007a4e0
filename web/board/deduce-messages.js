// What the view of deduce says: its help, what to do next, and why a word does not fit.

import { clashWithPencil } from "./draft.js";
import { ACROSS } from "./grid.js";
import { COUNTS_LEGEND, DIG_LEGEND, READ_BOARD } from "./legend.js";
import { squareInWords, wordInPlace } from "./speech.js";
import { touchingPicture } from "./touching.js";
import { counted } from "./words.js";

/** @import { DeduceView } from "./deduce.js" */

/** @type {Help["legend"]} */
const DEDUCE_LEGEND = [
  ...COUNTS_LEGEND,
  ...DIG_LEGEND.slice(0, 2),
  ["tile draft", "A", "The word that you are trying."],
  ["tile pencilled", "A", "In pencil: free, and never checked."],
  ["tile covered marked-empty", "", "You have marked it as empty."],
  ["tile covered marked-full", "", "You have marked it as holding a letter."],
];

/** @type {Help} */
export const DEDUCE_HELP = {
  pointer:
    "Choose a clue and type its answer. Tap a letter for it to cross, or the square where it starts, and tap again to turn it. With no word typed, tap a square again and again to mark it.",
  picture: touchingPicture,
  legend: DEDUCE_LEGEND,
  keys: [
    ["Letters", "type a word"],
    ["Arrows, Space", "slide it, turn it"],
    ["Enter, Shift-Enter", "place it, pencil it in"],
    ["Esc", "take it off the board"],
    ["[ and ]", "previous clue, next clue"],
    ["- + Backspace", "mark a square as empty, as full, or erase"],
    READ_BOARD,
  ],
};

/** @type {(view: DeduceView) => Message} */
export function whatNext({
  screen: { game, isTouch },
  deduce: { lesson, hint },
  word,
  draft,
  clue,
  isUnfinished,
}) {
  const howTo = lesson && howToFollow(game, lesson, isTouch);
  if (!word && hint) return { text: "The hint is about the ringed squares." };
  if (!word)
    return { text: howTo || "The numbers count hidden letters. Type an answer, and find where it lies." };

  if (clue && isUnfinished) return { text: `${word.letters.length} of ${clue.length} letters.` };
  if (!draft) {
    return {
      text:
        howTo ||
        (isTouch
          ? "Now tap a letter that it crosses, or the square where it starts."
          : "Now slide it with the arrows, or click a letter that it crosses."),
    };
  }
  const objection = objectionTo(game, draft);
  if (objection) return { text: objection, tone: "bad" };
  return {
    text: `It could lie there. ${lesson?.verb === "pencil" ? "Now pencil it in." : "Place it, or pencil it in."}`,
  };
}

/**
 * Why a word cannot lie there, going by what shows and then by the pencil.
 * @type {(game: Game, word: Placement, preview?: Preview) => string | undefined}
 */
export function objectionTo(game, word, { misfit } = game.preview(word)) {
  if (misfit) return explainMisfit(game, word, misfit);
  const clash = clashWithPencil(game, word);
  return clash && `${word.letters.join("")} does not fit with ${clash.letters.join("")}, which is in pencil.`;
}

/** @type {(outline: Outline, draft: Placement, objection: string | undefined) => string} */
export function draftInWords(outline, draft, objection) {
  return `${wordInPlace(outline, draft)}: ${objection ?? "could lie there."}`;
}

/** @type {(game: Game, word: Placement, misfit: Misfit) => string} */
export function explainMisfit({ outline, snapshot }, { letters }, misfit) {
  const word = letters.join("");
  switch (misfit.kind) {
    case "length":
      return `No hidden word has ${counted(letters.length, "letter")}.`;
    case "tried":
      return `You have already tried ${word} there.`;
    case "edge":
      return `${word} runs off the board.`;
    case "word":
      return `${word} runs over a word that shows.`;
    case "letter":
      return `${word} does not match the ${snapshot.shown[misfit.square]} that it crosses.`;
    case "end":
      return `${word} would run on into the ${snapshot.shown[misfit.square]}.`;
    case "count":
      return `${misfit.direction === ACROSS ? "Row" : "Column"} ${outline.labels[misfit.line]} has too few letters left for ${word}.`;
    case "empty":
      return `${word} covers a square that must be empty.`;
    case "alongside":
      return `${word} would make a square of four letters.`;
  }
}

/**
 * How to make the move that a lesson asks for.
 * @type {(game: Game, lesson: Lesson, isTouch: boolean) => string}
 */
function howToFollow({ outline, snapshot }, { verb, word }, isTouch) {
  if (!word) return "";
  const spelt = word.letters.join("");
  const isPencilled = snapshot.deduce?.pencilled.some(({ letters }) => letters.join("") === spelt);
  if (isPencilled)
    return isTouch
      ? `To place ${spelt}, tap it, and then Place.`
      : `To place ${spelt}, go to it and press Enter twice.`;
  const letter = snapshot.shown[word.square];
  const target = letter ? `the ${letter}` : squareInWords(outline, word.square);
  if (isTouch) return `Type ${spelt}, tap ${target}, and then ${verb === "pencil" ? "the pencil" : "Place"}.`;
  const lastKey = verb === "pencil" ? "Shift-Enter" : "Enter";
  return `Type ${spelt}. Bring it to ${target} by a click, or by the arrows and Space. Press ${lastKey}.`;
}
