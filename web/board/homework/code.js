// The code that a pupil hands in: how it is written, and how it is found in any text. docs/homework.md describes
// the format, and every version of it must always be read.

export const CODE_START = "XHUNT";
const VERSION = 1;
/** No vowels, so that it spells nothing, and no signs, which a chat would take for formatting. */
const DIGITS = "0123456789BCDFGHJKMNPQRSTVWXZ";
const BASE = BigInt(DIGITS.length);
const [LENGTH_DIGITS, CHECK_DIGITS] = [3, 6];
const LONGEST_NAME = 80;
/** More than the largest grid and the longest name need. */
const MOST_DIGITS = 1200;

/** @type {Mark[]} */
const MARKS = ["right", "checked", "revealed", "wrong", "empty", "given"];
/** @type {RulesName[]} */
const RULES = ["solve", "deduce", "hunt", "classic"];
const GIVEN = [null, "first", ...Array.from({ length: 100 }, (_, percent) => `${percent}%`)];

/** How many values each number has. One that is too large is written as the largest. */
export const RANGES = {
  puzzle: 2 ** 30,
  rules: 8,
  wordBank: 2,
  mayReveal: 2,
  given: GIVEN.length,
  handedInAt: 2 ** 33,
  browser: 2 ** 12,
  seconds: 2 ** 18,
  attempt: 2 ** 6,
  firstFigure: 2 ** 12,
  secondFigure: 2 ** 12,
  words: 2 ** 11,
};
const FIELDS = /** @type {(keyof RANGES)[]} */ (Object.keys(RANGES));

/**
 * FNV-1a, of 32 bits.
 * @param {string} text
 */
export function hashOf(text) {
  return new TextEncoder()
    .encode(text)
    .reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193) >>> 0, 0x811c9dc5);
}

/** @type {(value: bigint, width?: number) => string} */
function digitsOf(value, width = 1) {
  let digits = "";
  for (; value > 0n; value /= BASE) digits = DIGITS[Number(value % BASE)] + digits;
  return digits.padStart(width, "0");
}

/** @param {string} digits */
function valueOf(digits) {
  return [...digits].reduce((value, digit) => value * BASE + BigInt(DIGITS.indexOf(digit)), 0n);
}

/** @param {string} text */
function checkOf(text) {
  return digitsOf(BigInt(hashOf(text)), CHECK_DIGITS).slice(-CHECK_DIGITS);
}

/** @param {HandedIn} result */
export function writeCode(result) {
  const { name, marks, figures } = result;
  const numbers = {
    ...result,
    rules: RULES.indexOf(result.rules),
    given: GIVEN.indexOf(result.given),
    firstFigure: figures[0],
    secondFigure: figures[1],
    words: marks.length,
  };
  const nameBytes = new TextEncoder().encode([...name].slice(0, LONGEST_NAME).join(""));
  const parts = [
    ...FIELDS.map((field) => [
      Math.max(0, Math.min(Number(numbers[field]), RANGES[field] - 1)),
      RANGES[field],
    ]),
    ...marks.map((mark) => [MARKS.indexOf(mark), MARKS.length]),
    ...Array.from(nameBytes, (byte) => [byte, 256]),
  ];
  const body = digitsOf(
    parts.reduceRight((value, [part, range]) => value * BigInt(range) + BigInt(part), 0n),
  );
  const unchecked = `${CODE_START}${VERSION}${digitsOf(BigInt(body.length), LENGTH_DIGITS)}${body}`;
  return unchecked + checkOf(unchecked);
}

/**
 * @param {string} code Just the code, in capitals.
 * @returns {HandedIn | undefined} Nothing if it is damaged.
 */
export function readCode(code) {
  const [unchecked, check] = [code.slice(0, -CHECK_DIGITS), code.slice(-CHECK_DIGITS)];
  const [, body] =
    unchecked.match(`^${CODE_START}${VERSION}.{${LENGTH_DIGITS}}([${DIGITS}]{1,${MOST_DIGITS}})$`) ?? [];
  if (!body || checkOf(unchecked) !== check) return undefined;

  let rest = valueOf(body);
  const take = (/** @type {number} */ range) => {
    const part = Number(rest % BigInt(range));
    rest /= BigInt(range);
    return part;
  };
  const { rules, given, wordBank, mayReveal, firstFigure, secondFigure, words, ...plain } =
    /** @type {typeof RANGES} */ (Object.fromEntries(FIELDS.map((field) => [field, take(RANGES[field])])));
  const marks = Array.from({ length: words }, () => MARKS[take(MARKS.length)]);
  const nameBytes = [];
  while (rest > 0n) nameBytes.push(take(256));
  if (!RULES[rules]) return undefined;
  return {
    ...plain,
    // Controls could reorder or hide the text around the name.
    name: new TextDecoder()
      .decode(Uint8Array.from(nameBytes))
      .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ""),
    rules: RULES[rules],
    wordBank: wordBank === 1,
    mayReveal: mayReveal === 1,
    given: GIVEN[given],
    figures: [firstFigure, secondFigure],
    marks,
  };
}

/** What mail and chats put into a long word, to wrap it or to quote it. */
const BREAKS = String.raw`\s>=\u00ad\u200b-\u200f\u2060-`;
const START_OR_REMNANT = new RegExp(
  `${CODE_START}(\\d)|(?:(?!${CODE_START})[${DIGITS}]){40,${MOST_DIGITS}}`,
  "gi",
);
/** The digits, and then the rest of any word in which a stray character stopped them. */
const WHAT_FOLLOWS = new RegExp(`^([${DIGITS}${BREAKS}]*)\\S*`, "i");

/**
 * Every code in a text, in order, and whatever was once a code.
 * @param {string} text
 * @returns {FoundCode[]}
 */
export function findCodes(text) {
  /** @type {FoundCode[]} */
  const found = [];
  let end = 0;
  for (const { 0: start, 1: version, index } of text.matchAll(START_OR_REMNANT)) {
    // A long run of digits outside any code is one that has lost its start.
    if (!version) {
      if (index >= end) found.push({ index, problem: "damaged" });
      continue;
    }
    const after = text.slice(index + start.length, index + 2 * MOST_DIGITS);
    const [withStrays = "", follows = ""] = after.match(WHAT_FOLLOWS) ?? [];
    end = index + start.length + withStrays.length;
    const digits = follows.replace(new RegExp(`[${BREAKS}]`, "g"), "").toUpperCase();
    const length = LENGTH_DIGITS + Number(valueOf(digits.slice(0, LENGTH_DIGITS))) + CHECK_DIGITS;
    const code = CODE_START + version + digits.slice(0, length);
    const result = readCode(code);
    if (result) found.push({ index, code, result });
    else found.push({ index, problem: Number(version) > VERSION ? "newer" : "damaged" });
  }
  return found;
}
