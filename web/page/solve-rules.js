// An ordinary crossword. It follows rules/solve.rs in the engine, which gives the reasons.

import { allSquares, coordinate } from "../board/grid.js";
import { counted, graphemes, translated } from "../board/words.js";
import { Refusal, firstWord, inReadingOrder, uncoveringNothing } from "./puzzle.js";
import { comparable, lettersToType, otherForms, plainCapitals, spells } from "./spelling.js";

/** @import { Puzzle } from "./puzzle.js" */

/** @implements {PageRules} */
export class SolveRules {
  /** @type {PageRules["verbs"]} */
  verbs = {
    write: (rest) => this.write(rest, false),
    pencil: (rest) => this.write(rest, true),
    check: (scope) => this.check(this.openSquaresIn(scope)),
    reveal: (scope) => this.reveal(this.openSquaresIn(scope)),
  };
  /** @type {Set<number>} */
  revealed = new Set();
  /** @type {Set<number>} */
  pencilled = new Set();
  /** @type {Map<number, "right" | "wrong" | "revealed">} */
  marks = new Map();

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.shown = puzzle.opening().map(inCapitals);
    this.given = new Set(puzzle.data.given);
  }

  /** @param {number} square */
  isOpen(square) {
    return (
      this.puzzle.letters[square] !== "" && !this.given.has(square) && this.marks.get(square) !== "revealed"
    );
  }

  /** @type {(square: number, guess?: string) => boolean} */
  isRight(square, guess = this.shown[square]) {
    return [guess, ...otherForms(guess)].some((form) => this.accepts(square, form));
  }

  /** @param {number} square */
  isWrong(square) {
    return this.shown[square] !== "" && !this.isRight(square);
  }

  /** @type {(square: number, guess: string) => boolean} */
  accepts(square, guess) {
    const answers = this.puzzle.answers[square];
    const isInitial = (/** @type {string} */ whole) =>
      guess !== "" && whole !== "" && spells(guess, graphemes(whole)[0]);
    const gives = (/** @type {string} */ answer) =>
      spells(guess, answer) || isInitial(answer) || isInitial(comparable(answer));
    return this.puzzle.letters[square] === guess || answers.some(gives) || spells(guess, answers.join("/"));
  }

  /** @param {string} scope */
  openSquaresIn(scope) {
    const { outline } = this.puzzle;
    const [first, rest] = firstWord(scope);
    const ofAnswer = first === "linked" ? this.squaresOfAnswer(rest) : undefined;
    const ofWord = ofAnswer ?? this.wordNamed(first)?.squares;
    const squares = first === "grid" ? allSquares(outline) : (ofWord ?? [this.puzzle.square(rest)]);
    return squares.filter((each) => this.isOpen(each));
  }

  /** @param {string} name */
  wordNamed(name) {
    return this.puzzle.outline.crossword?.words.find(
      ({ number, direction }) => number + "AD"[direction] === name,
    );
  }

  /** @param {string} name */
  squaresOfAnswer(name) {
    const [word, words] = [this.wordNamed(name), this.puzzle.outline.crossword?.words ?? []];
    return word?.parts.length ? word.parts.flatMap((part) => words[part].squares) : word?.squares;
  }

  /** @param {string} name */
  hasSolved(name) {
    const squares = this.squaresOfAnswer(name) ?? [];
    return squares.every((at) => this.isRight(at)) && squares.some((at) => !this.given.has(at));
  }

  /** @param {string} move */
  asMeant(move) {
    const [verb, scope] = firstWord(move);
    return Number(this.wordNamed(scope)?.parts.length) > 1 ? `${verb} linked ${scope}` : move;
  }

  /** @type {(rest: string, isPencil: boolean) => Played} */
  write(rest, isPencil) {
    const [name, letter] = firstWord(rest);
    const square = this.puzzle.square(name);
    if (!this.isOpen(square))
      throw new Refusal(`square ${coordinate(this.puzzle.outline, square)} cannot be written in`);
    if (/^[.~]/.test(letter)) throw new Refusal("a letter cannot be empty or start with '.' or '~'");
    this.shown[square] = inCapitals(letter);
    this.marks.delete(square);
    if (isPencil && letter) this.pencilled.add(square);
    else this.pencilled.delete(square);
    return uncoveringNothing("wrote", square);
  }

  /** @param {number[]} squares */
  check(squares) {
    for (const square of squares) {
      if (this.shown[square] !== "") this.marks.set(square, this.isRight(square) ? "right" : "wrong");
    }
    return uncoveringNothing("checked");
  }

  /** @param {number[]} squares */
  reveal(squares) {
    for (const square of squares) {
      if (!this.isRight(square)) this.revealed.add(square);
      this.marks.set(square, this.isRight(square, plainCapitals(this.shown[square])) ? "right" : "revealed");
      this.shown[square] = inCapitals(this.puzzle.answers[square].join("/"));
      this.pencilled.delete(square);
    }
    return uncoveringNothing("revealed");
  }

  /** @param {string} typed */
  lettersFor(typed) {
    return graphemes(typed.normalize(), this.puzzle.areSignsApart).flatMap((one) => {
      if (this.puzzle.data.oddLetters.includes(one.toLowerCase())) return [one];
      return lettersToType(/[æœ]/i.test(one) ? plainCapitals(one) : one);
    });
  }

  isDone() {
    return this.shown.every((_, square) => this.isRight(square));
  }

  /** @type {PageRules["snapshot"]} */
  snapshot(moves, time) {
    const { outline, letters, data } = this.puzzle;
    const open = allSquares(outline).filter((square) => this.isOpen(square));
    const emptySquares = open.filter((square) => this.shown[square] === "").length;
    const marked = (/** @type {string} */ mark) =>
      inReadingOrder(this.marks.keys()).filter((at) => this.marks.get(at) === mark);
    const revealed = this.revealed.size === 0 ? "nothing" : counted(this.revealed.size, "square");
    return {
      shown: [...this.shown],
      score: data.points * (open.length - emptySquares),
      moves,
      misses: 0,
      ending: this.isDone()
        ? {
            headline: translated("Solved in {0}, with {1} revealed.", time, revealed),
            remarks: [],
            explanations: data.explanations,
          }
        : null,
      solve: {
        emptySquares,
        fixed: allSquares(outline).filter((square) => letters[square] !== "" && !this.isOpen(square)),
        marks: {
          given: data.given,
          pencil: inReadingOrder(this.pencilled),
          right: marked("right"),
          wrong: marked("wrong"),
          revealed: marked("revealed"),
        },
        explained: data.explanations.filter(([label]) => this.hasSolved(label)),
      },
    };
  }
}

/**
 * The capital of ß is two letters, so it stays as it is.
 * @param {string} text
 */
function inCapitals(text) {
  const capital = (/** @type {string} */ letter) =>
    [...letter.toUpperCase()].length > 1 ? letter : letter.toUpperCase();
  return [...text].map(capital).join("").normalize();
}
