// A hunt, without its hints. It follows rules/hunt in the engine, which gives the reasons.

import { counted } from "../board/words.js";
import { PERFECT_GAME } from "./attempts.js";
import { ClassicRules } from "./classic-rules.js";
import { Refusal, firstWord, uncoveringNothing } from "./puzzle.js";
import { lettersToType, spells } from "./spelling.js";

export class HuntRules extends ClassicRules {
  /** @type {PageRules["verbs"]} */
  verbs = {
    dig: (square) => this.digOnce(this.puzzle.square(square)),
    name: (word) => this.name(word),
  };
  /** @type {Set<number>} */
  dug = new Set();
  /** @type {string[]} */
  wrongNames = [];

  /** @param {number} square */
  digOnce(square) {
    if (this.dug.has(square)) return uncoveringNothing("ignored", square);
    this.dug.add(square);
    return this.dig(square);
  }

  /** @type {(text: string) => Played} */
  name(text) {
    const named = this.offeredWords().filter((word) => spells(text, word.answer));
    if (named.length === 0) {
      this.wrongNames.push(bareLetters(text));
      return uncoveringNothing("missed");
    }
    const found = this.uncover(named.flatMap((word) => word.squares));
    return { ...found, effect: "named", square: found.uncovered[0] };
  }

  /** The hidden words that cross a showing one, and so may be named. */
  offeredWords() {
    const showing = new Set(
      this.puzzle.words.filter((word) => !this.hides(word)).flatMap((word) => word.squares),
    );
    return this.hiddenWords().filter((word) => word.squares.some((square) => showing.has(square)));
  }

  /** @param {string} move */
  asMeant(move) {
    const [verb, text] = firstWord(move);
    if (verb !== "name") return move;
    this.refuseIfWasted(text);
    if (this.offeredWords().some((word) => spells(text, word.answer))) return move;
    const said = bareLetters(text);
    const meant = this.offeredWords().find((word) => said !== "" && isAnAnswer(said, word));
    return meant ? `name ${meant.answer}` : move;
  }

  /** @param {string} text */
  refuseIfWasted(text) {
    const [said, word] = [bareLetters(text), text.trim().toUpperCase()];
    const { length } = this.puzzle.lettersOf(text);
    const isSaid = (/** @type {HiddenWord} */ each) =>
      spells(said, bareLetters(each.answer)) || isAnAnswer(said, each);
    const offered = this.offeredWords();
    if (said === "" || offered.some(isSaid)) return;
    if (this.puzzle.words.some((each) => !this.hides(each) && isSaid(each)))
      throw new Refusal(`${word} is already showing`);
    if (this.wrongNames.some((wrong) => spells(wrong, said)))
      throw new Refusal(`you have already tried ${word}`);
    if (offered.every(({ squares }) => squares.length !== length)) {
      throw new Refusal(`no clue that shows has ${counted(length, "letter")}`);
    }
  }

  /** @type {PageRules["snapshot"]} */
  snapshot(_, time) {
    const moves = this.dug.size + this.wrongNames.length;
    const [par, perfect] = this.puzzle.data.par;
    const snapshot = super.snapshot(moves, time);
    const over = moves - par;
    const result = over === 0 ? "on par" : `${Math.abs(over)} ${over > 0 ? "over" : "under"} par`;
    snapshot.ending?.remarks.push(
      `Par is ${par}, so that is ${result}.`,
      moves <= perfect ? PERFECT_GAME : `A perfect game takes ${counted(perfect, "move")}.`,
    );
    const lengths = this.hiddenWords().map(({ squares }) => squares.length);
    const clues = this.offeredWords().map(({ clue }) => clue);
    return { ...snapshot, hunt: { par, counts: this.counts(), lengths, clues, hint: null } };
  }
}

/** @type {(said: string, word: HiddenWord) => boolean} */
function isAnAnswer(said, { answers }) {
  return answers.some((answer) => spells(said, answer));
}

/** @param {string} text */
function bareLetters(text) {
  return lettersToType(text).join("");
}
