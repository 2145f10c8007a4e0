// Small things that the views do with text.

export const DIRECTION_NAMES = ["Across", "Down"];

/**
 * The views' own texts in another language, by their English. Only a puzzle for a class has any.
 * @type {Map<string, string>}
 */
export const translations = new Map();

/**
 * One of the views' own texts in the page's language, with the values in place of {0} and {1}.
 * @type {(english: string, ...values: (string | number)[]) => string}
 */
export function translated(english, ...values) {
  const text = translations.get(english) ?? english;
  return text.replace(/\{(\d)\}/g, (whole, index) => String(values[index] ?? whole));
}

/**
 * One of an engine's sentences in the page's language, if it has the shape of a text that is translated.
 * @param {string} sentence
 */
export function retranslated(sentence) {
  for (const english of translations.keys()) {
    const shape = english.replace(/[.?*+()[\]\\^$|]/g, "\\$&").replace(/\{\d\}/g, "([^,]+)");
    const values = sentence.match(new RegExp(`^${shape}$`));
    if (values) return translated(english, ...values.slice(1));
  }
  return sentence;
}

const collator = new Intl.Collator("en", { sensitivity: "base" });

/**
 * Whatever their case, their accents or their form.
 * @type {(one: string, other: string) => boolean}
 */
export function isSameLetter(one, other) {
  return collator.compare(one, other) === 0;
}

const segmenter = Intl.Segmenter && new Intl.Segmenter();

/** A vowel or tone sign that Unicode's graphemes leave out. It follows signs.rs, which gives the reasons. */
export const SIGN =
  /[\u102B\u102C\u1038\u1062-\u1064\u1067-\u106D\u1083\u1087-\u108C\u108F\u109A-\u109C\u1A61\u1A63\u1A64\uAA7B\uAA7D\u{11720}\u{11721}]/u;
/** Firefox has no segmenter before version 125. A letter with its marks is right for all but a few scripts. */
const WITH_MARKS = new RegExp(`.(?:(?!${SIGN.source})[\\p{M}\\u200C\\u200D])*`, "gsu");

/**
 * The parts of a text that each fill one square.
 * @param {string} text
 */
export function graphemes(text, areSignsApart = false) {
  const parts = segmenter ? [...segmenter.segment(text)].map((part) => part.segment) : text.match(WITH_MARKS);
  /** @type {string[]} */
  const squares = [];
  for (const part of parts ?? []) {
    const last = squares.at(-1) ?? "";
    const isSign = !areSignsApart && part.search(SIGN) === 0 && /^\p{Alphabetic}/u.test(last);
    // Before Unicode 17, a segmenter parts the stacked consonants of Myanmar and Khmer.
    const isStacked = /[\u1039\u17D2]$/.test(last) && /^[\u1000-\u102A\u1780-\u17B3]/.test(part);
    squares.push(isSign || isStacked ? squares.pop() + part : part);
  }
  return squares;
}

/**
 * Whether a square's text is several letters, and so needs smaller type.
 * @param {string} text
 */
export function isRebus(text) {
  // Counting graphemes is slow, and most texts are one code unit.
  return text.length > 1 && graphemes(text).length > 1;
}

/** @type {(count: number, noun: string) => string} */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * A text as it is drawn. A browser can take minutes over a very long one, or over a pile of accents on one letter.
 * @param {string} text
 */
export function drawable(text) {
  const LONGEST = 5000;
  const start = text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
  return start.replace(/([\p{M}\p{Cf}]{30})[\p{M}\p{Cf}]+/gu, "$1");
}

/**
 * An engine's error, which has no capital and no full stop, as a sentence.
 * @param {string} text
 */
export function sentence(text) {
  return `${text.charAt(0).toUpperCase()}${text.slice(1).replace(/\.$/, "")}.`;
}

/**
 * What a dig or a name uncovered, such as "CAT and TOY".
 * @param {Played} outcome
 */
export function wordsFound({ words, uncovered }) {
  return words.length > 0 ? words.join(" and ") : counted(uncovered.length, "letter");
}
