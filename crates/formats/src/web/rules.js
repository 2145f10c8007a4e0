// Applies moves, written as the engine writes them. Tests replay the engine's games against this.

/**
 * @param {Puzzle} puzzle
 * @returns {State}
 */
export function opening(puzzle) {
  const shown = puzzle.squares.map((square) => (square.isGiven ? (square.letter ?? "") : ""));
  return { shown, marks: shown.map(() => ""), chosen: new Set(), fresh: [], moves: 0, message: "" };
}

/**
 * @param {Puzzle} puzzle
 * @param {number} square
 */
export function coordinate(puzzle, square) {
  return puzzle.labels[Math.floor(square / puzzle.cols)] + puzzle.labels[square % puzzle.cols];
}

/**
 * Changes the state by one move. Throws if the text is not a move on this puzzle.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {string} move
 */
export function apply(puzzle, state, move) {
  const [verb, ...rest] = move.split(" ");
  const squareAt = (/** @type {string} */ text) => {
    const square = puzzle.squares.findIndex((_, index) => coordinate(puzzle, index) === text);
    if (square < 0) throw new Error(`${text} is not a square`);
    return square;
  };
  state.fresh = [];
  if (verb === "dig") return dig(puzzle, state, squareAt(rest[0]));
  if (verb === "name") return name(puzzle, state, rest.join(" "));
  state.moves += 1;
  state.message = "";
  if (verb === "write") {
    const square = squareAt(rest[0]);
    [state.shown[square], state.marks[square]] = [rest.slice(1).join(" "), ""];
    return;
  }
  const whole = rest[0] === "grid" ? [...puzzle.squares.keys()] : undefined;
  const scope = whole ?? puzzle.words.find((word) => word.id === rest[0])?.squares ?? [squareAt(rest[1])];
  const open = scope.filter((square) => isOpen(puzzle, state, square));
  if (verb === "check") return check(puzzle, state, open);
  if (verb === "reveal") return reveal(puzzle, state, open);
  throw new Error(`${verb} is not a move`);
}

/** @type {(puzzle: Puzzle, state: State, square: number) => void} */
function dig(puzzle, state, square) {
  if (puzzle.rules === "hunt" && state.chosen.has(square)) {
    state.message = `${coordinate(puzzle, square)} was already chosen.`;
    return;
  }
  const { letter, words = [], message = "" } = puzzle.squares[square];
  state.chosen.add(square);
  state.moves += 1;
  state.message = message;
  if (letter === undefined) state.shown[square] = "~";
  else uncover(puzzle, state, [square, ...words.flatMap((word) => puzzle.words[word].squares)]);
}

/** @type {(puzzle: Puzzle, state: State, text: string) => void} */
function name(puzzle, state, text) {
  const named = offered(puzzle, state).filter((word) => word.name === comparable(puzzle, text));
  const squares = named.flatMap((word) => word.squares);
  uncover(puzzle, state, squares);
  state.moves += named.length > 0 ? 0 : 1;
  state.message = named.length > 0 ? `Yes: ${text}.` : `${text} fits no clue, and costs a move.`;
}

/** @type {(puzzle: Puzzle, state: State, squares: number[]) => void} */
function uncover(puzzle, state, squares) {
  state.fresh = [...new Set(squares)].filter((square) => state.shown[square] === "");
  for (const square of state.fresh) state.shown[square] = puzzle.squares[square].letter ?? "";
}

/** @type {(puzzle: Puzzle, state: State, squares: number[]) => void} */
function check(puzzle, state, squares) {
  const filled = squares.filter((square) => state.shown[square] !== "");
  for (const square of filled) state.marks[square] = isRight(puzzle, state, square) ? "right" : "wrong";
  const wrong = filled.filter((square) => state.marks[square] === "wrong").length;
  state.message = `Checked: ${filled.length - wrong} right, ${wrong} wrong.`;
}

/** @type {(puzzle: Puzzle, state: State, squares: number[]) => void} */
function reveal(puzzle, state, squares) {
  for (const square of squares) {
    state.marks[square] = isRight(puzzle, state, square) ? "right" : "revealed";
    state.shown[square] = puzzle.squares[square].letter ?? "";
  }
  state.message = `Revealed ${squares.map((square) => state.shown[square]).join(" ")}.`;
}

/** @type {(puzzle: Puzzle, text: string) => string} */
function comparable(puzzle, text) {
  return [...text.toUpperCase().normalize()].map((capital) => puzzle.folds[capital] ?? capital).join("");
}

/** @type {(puzzle: Puzzle, state: State, square: number) => boolean} */
function isRight(puzzle, state, square) {
  return puzzle.squares[square].right?.includes(comparable(puzzle, state.shown[square])) ?? true;
}

/** Whether a solver may write in a square. @type {(puzzle: Puzzle, state: State, square: number) => boolean} */
export function isOpen(puzzle, state, square) {
  const { letter, isGiven } = puzzle.squares[square];
  return letter !== undefined && !isGiven && state.marks[square] !== "revealed";
}

/** Whether a square has a letter that does not show. @type {(puzzle: Puzzle, state: State, square: number) => boolean} */
export function isBlank(puzzle, state, square) {
  return puzzle.squares[square].letter !== undefined && state.shown[square] === "";
}

/** The words with a letter that does not show. @type {(puzzle: Puzzle, state: State) => Word[]} */
export function unfinished(puzzle, state) {
  return puzzle.words.filter((word) => word.squares.some((square) => isBlank(puzzle, state, square)));
}

/** The hidden words that cross a showing one. @type {(puzzle: Puzzle, state: State) => Word[]} */
export function offered(puzzle, state) {
  const hidden = new Set(unfinished(puzzle, state));
  const isInShowingWord = (/** @type {number} */ square) =>
    puzzle.squares[square].words?.some((word) => !hidden.has(puzzle.words[word]));
  return [...hidden].filter((word) => word.squares.some(isInShowingWord));
}

/** @type {(puzzle: Puzzle, state: State) => number} */
export function score(puzzle, state) {
  return (
    puzzle.points *
    state.shown.filter((shown, square) => shown !== "" && isOpen(puzzle, state, square)).length
  );
}

/** @type {(puzzle: Puzzle, state: State) => boolean} */
export function isDone(puzzle, state) {
  const isSettled = (/** @type {number} */ square) =>
    puzzle.rules === "solve" ? isRight(puzzle, state, square) : !isBlank(puzzle, state, square);
  return [...puzzle.squares.keys()].every(isSettled);
}
