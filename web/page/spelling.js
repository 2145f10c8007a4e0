// How answers are compared. It follows text.rs, which gives the reasons.

import { graphemes } from "../board/words.js";

const ACCENTS = /[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u0652\u0670]/g;
const ACCENTS_AND_STROKES = new RegExp(`${ACCENTS.source}|[ØŁĐĦ]`, "g");
/** @type {Record<string, string>} */
const PLAIN_LETTERS = { Ø: "O", Ł: "L", Đ: "D", Ħ: "H", Æ: "AE", Œ: "OE", Й: "Й" };

/** @param {string} text */
export function plainCapitals(text) {
  const plain = (/** @type {string} */ letter) =>
    PLAIN_LETTERS[letter] ?? letter.normalize("NFD").replace(ACCENTS, "");
  return [...text.toUpperCase().normalize()].map(plain).join("").normalize();
}

/** @param {string} text */
export function comparable(text) {
  return plainCapitals(text).replace(/[\s\-'’]/g, "");
}

/** @type {(guess: string, answer: string) => boolean} */
export function isLike(guess, answer) {
  return comparable(guess) === comparable(answer);
}

/**
 * An accent may be left off, but not added or changed.
 * @type {(guess: string, answer: string) => boolean}
 */
export function spells(guess, answer) {
  if (!isLike(guess, answer)) return false;
  const right = accentsOfEachLetter(answer);
  return accentsOfEachLetter(guess).every((typed, index) =>
    typed.every((accent) => right[index].includes(accent)),
  );
}

/** @type {(text: string) => string[][]} */
function accentsOfEachLetter(text) {
  return graphemes(text.toUpperCase().normalize()).flatMap((letter) => {
    const accents = /[ΆΈΉΊΌΎΏЁ]/.test(letter) ? [] : letter.normalize("NFD").match(ACCENTS_AND_STROKES);
    return graphemes(comparable(letter)).map(() => [...(accents ?? [])]);
  });
}

/**
 * The letters and digits of a typed word, in capitals and one for each square.
 * @param {string} text
 */
export function lettersToType(text, areSignsApart = false) {
  return graphemes(text.toUpperCase().normalize(), areSignsApart).filter((letter) =>
    /^[\p{Alphabetic}\p{Number}]/u.test(letter),
  );
}

/**
 * The text with all its Hebrew letters in their ordinary forms, and with all in their final ones.
 * @param {string} text
 */
export function otherForms(text) {
  const shifted = (/** @type {number} */ steps) => (/** @type {string} */ letter) =>
    String.fromCharCode(letter.charCodeAt(0) + steps);
  const forms = [text.replace(/[ךםןףץ]/g, shifted(1)), text.replace(/[כמנפצ]/g, shifted(-1))];
  return forms.filter((form) => form !== text);
}
