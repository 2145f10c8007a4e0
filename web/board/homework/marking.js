// Marks a pupil's work word by word, and says which words a check or a reveal has helped with.

import { isLetter } from "../grid.js";
import { RANGES, hashOf } from "./code.js";

/**
 * What a code calls a puzzle, and the indices of its words in the order of their marks. Neither depends on the
 * layout or the clues, so they are the same for class copies and after a mend. The order tells nothing of a word.
 * @type {(title: string, answers: string[]) => { puzzle: number, order: number[] }}
 */
export function codeKeyOf(title, answers) {
  const hashes = answers.map(hashOf);
  const order = [...answers.keys()].sort((a, b) => hashes[a] - hashes[b]);
  const puzzle = hashOf([title, ...order.map((index) => answers[index])].join("\n")) % RANGES.puzzle;
  return { puzzle, order };
}

/** @param {string} title */
export function titleInSummary(title) {
  const LONGEST = 30;
  return [...title].length > LONGEST ? `${[...title].slice(0, LONGEST).join("")}…` : title;
}

/**
 * How each word stands, whatever help it had. One with gaps is wrong only by a letter of its own, and not by that
 * of a crossing word.
 * @type {(work: Work, shown: string[]) => ("right" | "wrong" | "empty")[]}
 */
function standingsOf({ words, wrong }, shown) {
  const isFull = (/** @type {number[]} */ squares) => squares.every((square) => isLetter(shown[square]));
  const inFullWords = new Set(words.filter(isFull).flat());
  return words.map((squares) => {
    const mistakes = squares.filter((square) => wrong.includes(square));
    if (isFull(squares)) return mistakes.length > 0 ? "wrong" : "right";
    return mistakes.some((square) => !inFullWords.has(square)) ? "wrong" : "empty";
  });
}

/** @type {(work: Work, shown: string[]) => Mark[]} */
export function marksOf(work, shown) {
  return standingsOf(work, shown).map((standing, word) => {
    if (work.words[word].every((square) => work.given.includes(square))) return "given";
    if (standing !== "right") return standing;
    if (work.helps.includes(`reveal ${word}`)) return "revealed";
    return work.helps.includes(`check ${word}`) ? "checked" : "right";
  });
}

/**
 * The helps to note for a check or a reveal that is about to be made. A check helps a word by finding a mistake in
 * it. A reveal helps the word that it is for, and any other that is then mostly revealed.
 * @type {(work: Work, snapshot: Snapshot, asked: HelpAsked) => string[]}
 */
export function helpsIn(work, { shown, solve }, { verb, squares: asked, word: chosen }) {
  const isTold = (/** @type {number} */ square) =>
    asked.includes(square) && (work.wrong.includes(square) || (verb === "reveal" && !shown[square]));
  const isRevealed = (/** @type {number} */ square) =>
    asked.includes(square) || solve?.marks.revealed.includes(square);
  const helped = standingsOf(work, shown).flatMap((standing, word) => {
    const squares = work.words[word];
    const isAimedAt = word === chosen || 2 * squares.filter(isRevealed).length > squares.length;
    const isHelped = squares.some(isTold) && (verb === "check" ? standing === "wrong" : isAimedAt);
    return isHelped ? [`${verb} ${word}`] : [];
  });
  return helped.filter((help) => !work.helps.includes(help));
}

/**
 * What a game has beside its marks: its time, and two figures of its own.
 * @type {Record<RulesName, { isTimed?: true, names: string[], of: (snapshot: Snapshot) => (number | undefined)[] }>}
 */
export const FIGURES = {
  solve: { isTimed: true, names: [], of: () => [] },
  deduce: { isTimed: true, names: ["Slips", "Helps"], of: ({ deduce }) => [deduce?.slips, deduce?.helps] },
  hunt: { names: ["Moves", "Par"], of: ({ moves, hunt }) => [moves, hunt?.par] },
  classic: { names: ["Moves", "Misses"], of: ({ moves, misses }) => [moves, misses] },
};
