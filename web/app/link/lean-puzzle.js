// Version 2 of what a link holds: an ipuz document as its places, answers and clues, and then whatever else it
// has. docs/app.md describes the format. What `expanded` makes of a text must never change.

/** @typedef {any} Json */
/** @typedef {{ start: number, isDown: boolean, answer: string, clue: string, enumeration: string }} LeanWord */

const LARGEST_SIDE = 35;
const RIGHT_TO_LEFT = "crosshunt:right-to-left";

/**
 * The lines of the lean form, of the compact ipuz that the engine writes.
 * @param {string} ipuz
 */
export function toLean(ipuz) {
  const document = withCluesAsObjects(JSON.parse(ipuz));
  const { width, height } = document.dimensions;
  const isRightToLeft = document[RIGHT_TO_LEFT] === true;
  const [cells, solution] = [document.puzzle, document.solution].map((rows) =>
    rows.flatMap((/** @type {Json[]} */ row) => (isRightToLeft ? [...row].reverse() : row)),
  );
  const letters = solution.map((/** @type {Json} */ cell) =>
    cell === document.block ? null : [cell].flat()[0],
  );
  const labels = cells.map((/** @type {Json} */ cell) => cell?.cell ?? cell);

  /** @type {(clue: Json, isDown: boolean) => LeanWord} */
  const leanWord = ({ number, clue, answer, enumeration = "" }, isDown) => {
    const start = labels.indexOf(number);
    const own = [];
    for (const square of lineFrom(start, isDown, width, height)) {
      if (!letters[square]) break;
      own.push(letters[square]);
    }
    return { start, isDown, answer: answerText(own, answer), clue: oneField(clue), enumeration };
  };
  const { Across, Down } = document.clues;
  const words = [
    ...Across.map((/** @type {Json} */ clue) => leanWord(clue, false)),
    ...Down.map((/** @type {Json} */ clue) => leanWord(clue, true)),
  ].sort((a, b) => a.start - b.start);
  const given = [...cells.keys()].filter((square) => cells[square]?.value !== undefined);

  const lines = [
    [height, width, Number(isRightToLeft)].join(" "),
    gapsOf(words.map(({ start }) => start))
      .map((gap, index) => gap + (words[index].isDown ? "d" : "a"))
      .join(""),
    gapsOf(given).join(" "),
    words
      .map(({ enumeration }) => enumeration)
      .join("\t")
      .trimEnd(),
    words.map(({ answer }) => answer).join("\t"),
    words.map(({ clue }) => clue).join("\t"),
  ];
  return [...lines, JSON.stringify(differences(expanded(lines), document) ?? {})].join("\n");
}

/**
 * The ipuz again. It throws if the text is damaged.
 * @param {string} text
 */
export function fromLean(text) {
  const lines = text.split("\n");
  return JSON.stringify(withDifferences(expanded(lines), JSON.parse(lines[6])));
}

/** @type {(document: Json) => Json} */
export function withCluesAsObjects(document) {
  const asObject = (/** @type {Json} */ clue) =>
    Array.isArray(clue) ? { number: clue[0], clue: clue[1] } : clue;
  const { Across, Down } = document.clues;
  return { ...document, clues: { Across: Across.map(asObject), Down: Down.map(asObject) } };
}

/**
 * The usual document that has these words.
 * @type {(lines: string[]) => Json}
 */
function expanded([size, places, gapsOfGiven, ...columns]) {
  const [height, width, isRightToLeft] = size.split(" ").map(Number);
  if (!(height <= LARGEST_SIDE && width <= LARGEST_SIDE)) throw new Error("the board is too large");
  const [enumerations, answers, texts] = columns.slice(0, 3).map((line) => line.split("\t"));
  /** @type {Json[][]} */
  const [solution, cells] = ["#", 0].map((empty) => Array(width * height).fill(empty));
  /** @type {Record<string, Json[]>} */
  const clues = { Across: [], Down: [] };
  const asDrawn = (/** @type {number} */ square) => [
    width - (square % width),
    Math.floor(square / width) + 1,
  ];

  let [start, number] = [0, 0];
  for (const [index, [, gap, way]] of [...places.matchAll(/(\d{1,4})([ad])/g)].entries()) {
    start += Number(gap);
    if (index >= 2 * cells.length || start >= cells.length) throw new Error("a word is off the board");
    cells[start] ||= number += 1;
    const letters = lettersOf(answers[index]);
    const squares = lineFrom(start, way === "d", width, height).slice(0, letters.length);
    squares.forEach((square, place) => (solution[square] = letters[place]));
    clues[way === "d" ? "Down" : "Across"].push({
      number,
      clue: texts[index],
      ...(isSpelling(answers[index]) && { answer: answers[index] }),
      ...(enumerations[index] && { enumeration: enumerations[index] }),
      ...(isRightToLeft && { cells: squares.map(asDrawn) }),
    });
  }
  let square = 0;
  for (const gap of gapsOfGiven.split(" ", cells.length).filter(Boolean)) {
    square += Number(gap);
    if (square in cells) cells[square] = { cell: cells[square], value: solution[square] };
  }

  const rowsOf = (/** @type {Json[]} */ all) =>
    Array.from({ length: height }, (_, row) => all.slice(row * width, (row + 1) * width)).map((row) =>
      isRightToLeft ? row.reverse() : row,
    );
  return {
    version: "http://ipuz.org/v2",
    kind: ["http://ipuz.org/crossword#1"],
    origin: "Crosshunt",
    dimensions: { width, height },
    block: "#",
    empty: 0,
    // Blocks are the squares that no word runs through.
    puzzle: rowsOf(cells.map((cell, at) => (solution[at] === "#" ? "#" : cell))),
    solution: rowsOf(solution),
    clues,
    ...(isRightToLeft && { [RIGHT_TO_LEFT]: true }),
    ...(enumerations.some(Boolean) && { showenumerations: true }),
  };
}

/** @type {(start: number, isDown: boolean, width: number, height: number) => number[]} */
function lineFrom(start, isDown, width, height) {
  const length = isDown ? height - Math.floor(start / width) : width - (start % width);
  return Array.from({ length }, (_, steps) => start + steps * (isDown ? width : 1));
}

/** @param {number[]} squares */
function gapsOf(squares) {
  return squares.map((square, index) => square - (squares[index - 1] ?? 0));
}

/**
 * Graphemes differ between browsers, so squares that are not one character each have a bar between them.
 * @param {string} answer
 */
function lettersOf(answer) {
  return answer.includes("|") ? answer.split("|") : [...answer.toUpperCase().replace(/[ '’-]/g, "")];
}

/** @param {string} answer */
function isSpelling(answer) {
  return !answer.includes("|") && lettersOf(answer).join("") !== answer;
}

/** @type {(letters: string[], spelling?: string) => string} */
function answerText(letters, spelling) {
  const spells = (/** @type {string} */ text) => lettersOf(text).join("|") === letters.join("|");
  if (spelling && isSpelling(spelling) && spells(spelling)) return oneField(spelling);
  const plain = letters.join("");
  return oneField(spells(plain) && !isSpelling(plain) ? plain : letters.join("|"));
}

/** @param {string} text */
function oneField(text) {
  return text.replace(/[\t\n]/g, " ");
}

/** @param {Json} value */
function hasParts(value) {
  return typeof value === "object" && value !== null;
}

/**
 * What must be changed in `usual` to give `actual`, by key or by index. A list or a plain value replaces the whole.
 * @type {(usual: Json, actual: Json) => Json}
 */
function differences(usual, actual) {
  if (!hasParts(usual) || !hasParts(actual) || usual.length !== actual.length)
    return usual === actual ? undefined : actual;
  const changes = Object.keys(actual).map((key) => [key, differences(usual[key], actual[key])]);
  const made = changes.filter(([, change]) => change !== undefined);
  return made.length > 0 ? Object.fromEntries(made) : undefined;
}

/** @type {(usual: Json, changes: Json) => Json} */
function withDifferences(usual, changes) {
  if (changes === undefined) return usual;
  if (!hasParts(usual) || !hasParts(changes) || Array.isArray(changes)) return changes;
  if (Array.isArray(usual)) return usual.map((part, index) => withDifferences(part, changes[index]));
  const changed = Object.keys(changes).map((key) => [key, withDifferences(usual[key], changes[key])]);
  return { ...usual, ...Object.fromEntries(changed) };
}
