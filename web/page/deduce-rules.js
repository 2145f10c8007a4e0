// Deduce, without its hints. It follows rules/deduce in the engine, which gives the reasons.

import { allSquares, coordinate, lettersBySquare, linesOf, squaresFrom, wordsBeside } from "../board/grid.js";
import { translated } from "../board/words.js";
import { PERFECT_GAME } from "./attempts.js";
import { ClassicRules } from "./classic-rules.js";
import { Facts } from "./deduce-facts.js";
import { Refusal, firstWord, inReadingOrder, uncoveringNothing } from "./puzzle.js";
import { isLike, lettersToType, spells } from "./spelling.js";

export class DeduceRules extends ClassicRules {
  /** @type {PageRules["verbs"]} */
  verbs = {
    place: (rest) => this.place(this.fittingWord(rest)),
    pencil: (rest) => this.pencil(this.fittingWord(rest)),
    mark: (rest) => this.mark(firstWord(rest)),
    erase: (square) => this.erase(this.puzzle.square(square)),
    note: (rest) => this.note(firstWord(rest)),
    grey: (setting) => this.grey(setting === "on"),
    dig: (square) => this.digOnce(this.puzzle.square(square)),
  };
  /** A clue's number is its word's place here, from 1. */
  clued = this.hiddenWords();
  /** @type {Set<number>} */
  dug = new Set();
  /** @type {Placement[]} */
  slips = [];
  wordsPlaced = 0;
  /** @type {Placement[]} */
  pencilled = [];
  /** @type {Map<number, string>} */
  marks = new Map();
  /** @type {string[]} */
  notes = [];
  greysExcluded = true;

  /** @param {Placement} word */
  squaresOf(word) {
    return squaresFrom(this.puzzle.outline, word, word.letters.length);
  }

  /** @type {(word: Placement) => Misfit | null} */
  misfit(word) {
    if (!this.hiddenWords().some(({ squares }) => squares.length === word.letters.length))
      return { kind: "length" };
    return this.slips.some((slip) => rulesOut(slip, word))
      ? { kind: "tried" }
      : new Facts(this).obstacle(word);
  }

  /**
   * Reads `35 A TIGER`. A screen explains a misfit before it gets here.
   * @param {string} text
   */
  fittingWord(text) {
    const [square, rest] = firstWord(text);
    const [initial, letters] = firstWord(rest);
    const word = {
      square: this.puzzle.square(square),
      direction: Number(initial === "D"),
      letters: this.puzzle.lettersOf(letters),
    };
    if (this.misfit(word)) throw new Refusal(`${letters} cannot lie there`);
    return word;
  }

  /** @type {(word: Placement) => Played} */
  place(word) {
    const isRight = (/** @type {HiddenWord} */ { square, direction, squares }) =>
      square === word.square &&
      direction === word.direction &&
      squares.length === word.letters.length &&
      squares.every((at, index) =>
        this.puzzle.answers[at].some((answer) => spells(word.letters[index], answer)),
      );
    if (!this.puzzle.words.some(isRight)) {
      this.slips.push(word);
      this.pencilled = this.pencilled.filter((other) => !rulesOut(word, other));
      return uncoveringNothing("missed", word.square);
    }
    const found = this.uncover(this.squaresOf(word));
    this.wordsPlaced += 1;
    this.dropSettledJottings();
    return { ...found, effect: "named", square: word.square };
  }

  /** @type {(square: number) => Played} */
  digOnce(square) {
    if (this.dug.has(square))
      throw new Refusal(`you have already dug at ${coordinate(this.puzzle.outline, square)}`);
    this.dug.add(square);
    const dug = this.dig(square);
    this.dropSettledJottings();
    return { ...dug, effect: "hinted" };
  }

  dropSettledJottings() {
    const facts = new Facts(this);
    this.pencilled = this.pencilled.filter((word) => !this.misfit(word));
    this.marks = new Map([...this.marks].filter(([square]) => facts.isOpen(square)));
  }

  /**
   * It takes the place of the same word elsewhere, and of any that it lies over.
   * @param {Placement} word
   */
  pencil(word) {
    const { outline } = this.puzzle;
    const [squares, spelt] = [this.squaresOf(word), word.letters.join("")];
    const liesOver = (/** @type {Placement} */ other) =>
      other.direction === word.direction && this.squaresOf(other).some((at) => squares.includes(at));
    const kept = this.pencilled.filter((other) => !liesOver(other) && other.letters.join("") !== spelt);
    for (const other of kept) {
      const theirs = lettersBySquare(outline, [other]);
      const clash = squares.find(
        (at, index) => !isLike(word.letters[index], theirs.get(at) ?? word.letters[index]),
      );
      if (clash === undefined) continue;
      throw new Refusal(
        `${spelt} does not fit the pencilled ${other.letters.join("")} at ${coordinate(outline, clash)}`,
      );
    }
    this.pencilled = [...kept, word];
    return uncoveringNothing("wrote", word.square);
  }

  /** @param {string[]} words */
  mark([name, mark]) {
    const square = this.puzzle.square(name);
    if (this.shown[square] !== "") throw new Refusal(`square ${name} is not covered`);
    this.marks.set(square, mark);
    return uncoveringNothing("wrote", square);
  }

  /** @param {number} square */
  erase(square) {
    const kept = this.pencilled.filter((word) => !this.squaresOf(word).includes(square));
    if (!this.marks.delete(square) && kept.length === this.pencilled.length) {
      throw new Refusal(`there is nothing to erase at ${coordinate(this.puzzle.outline, square)}`);
    }
    this.pencilled = kept;
    return uncoveringNothing("wrote", square);
  }

  /** @param {string[]} words */
  note([number, word]) {
    this.notes[Number(number)] = lettersToType(word).join("");
    return uncoveringNothing("wrote");
  }

  /** @param {boolean} isOn */
  grey(isOn) {
    this.greysExcluded = isOn;
    return uncoveringNothing("wrote");
  }

  /** @param {string} mark */
  marked(mark) {
    return inReadingOrder(this.marks.keys()).filter((square) => this.marks.get(square) === mark);
  }

  /** @param {Placement[]} words */
  countsAfter(words) {
    const counts = this.counts();
    for (const square of new Set([
      ...words.flatMap((word) => this.squaresOf(word)),
      ...this.marked("full"),
    ])) {
      if (this.shown[square] === "")
        linesOf(this.puzzle.outline, square).forEach((line, direction) => (counts[direction][line] -= 1));
    }
    return counts;
  }

  /** @param {Placement} word */
  preview(word) {
    const others = wordsBeside(this.pencilled, word);
    return { counts: this.countsAfter([...others, word]), misfit: this.misfit(word) };
  }

  /** @type {PageRules["snapshot"]} */
  snapshot(_, time) {
    const { data, outline } = this.puzzle;
    const [slips, helps, facts] = [this.slips.length, this.dug.size, new Facts(this)];
    const clues = this.clued.flatMap((word, index) => {
      const clue = { number: index + 1, length: word.squares.length, text: data.clues[index] };
      return this.hides(word) ? [{ ...clue, note: this.notes[clue.number] ?? "" }] : [];
    });
    const remarks = slips + helps === 0 ? [PERFECT_GAME] : [];
    return {
      ...super.snapshot(this.wordsPlaced + slips + helps, time),
      ending: this.isDone()
        ? { headline: translated("Solved in {0}.", time), remarks, explanations: data.explanations }
        : null,
      deduce: {
        slips,
        helps,
        counts: this.countsAfter(this.pencilled),
        clues,
        wordsOnlyCross: data.wordsOnlyCross,
        greysExcluded: this.greysExcluded,
        greyed: allSquares(outline).filter(
          (at) => this.greysExcluded && this.shown[at] === "" && !facts.isOpen(at),
        ),
        pencilled: this.pencilled,
        marks: { empty: this.marked("empty"), full: this.marked("full") },
        hint: null,
        lesson: null,
      },
    };
  }
}

/**
 * Whether a word must be wrong if a slip was: it is the same, or only adds accents.
 * @type {(slip: Placement, word: Placement) => boolean}
 */
function rulesOut(slip, word) {
  const isSameSpot = slip.square === word.square && slip.direction === word.direction;
  return (
    isSameSpot &&
    slip.letters.length === word.letters.length &&
    spells(slip.letters.join(""), word.letters.join(""))
  );
}
