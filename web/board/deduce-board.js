// Draws the board of deduce: what shows, the player's thinking, and the word that is being tried.

import { describeSquare } from "./board.js";
import { clashWithPencil, pencilledBeside } from "./draft.js";
import { MISS, classesBySquare, isLetter, lettersBySquare } from "./grid.js";

/** @import { Board } from "./board.js" */

/**
 * @param {Board} board
 * @param {Game} game
 * @param {{ cursor?: number, draft?: Placement, preview?: Preview, fresh: number[] }} extra
 */
export function drawDeduceBoard(board, game, { cursor, draft, preview, fresh }) {
  const { outline, snapshot } = game;
  const deduce = /** @type {DeduceSnapshot} */ (snapshot.deduce);
  const drafted = lettersBySquare(outline, draft ? [draft] : []);
  const pencilled = lettersBySquare(outline, pencilledBeside(game, draft));
  const greyed = new Set(deduce.greyed);
  const marksOf = classesBySquare({ "marked-empty": deduce.marks.empty, "marked-full": deduce.marks.full });
  const lessonSquare = deduce.lesson?.word && !draft ? [deduce.lesson.word.square] : [];
  const highlightsOf = classesBySquare({
    fresh,
    hinted: deduce.hint?.squares ?? lessonSquare,
    cursor: cursor === undefined || draft ? [] : [cursor],
  });
  const isMisfit = preview?.misfit ? preview.misfit.kind !== "length" : draft && clashWithPencil(game, draft);
  const counts = preview?.counts ?? deduce.counts;

  /** @type {(square: number) => string[]} */
  const textAndKind = (square) => {
    const [shown, tried, pencil] = [snapshot.shown[square], drafted.get(square), pencilled.get(square)];
    if (tried)
      return [tried, `draft${isMisfit ? " misfit" : ""}${isLetter(shown) || pencil ? " crossing" : ""}`];
    if (shown) return [shown, shown === MISS ? "miss" : "letter"];
    if (pencil) return [pencil, "pencilled"];
    return ["", (greyed.has(square) || snapshot.ending ? "pale" : "covered") + marksOf(square)];
  };
  board.draw((square) => {
    const [text, kind] = textAndKind(square);
    const contents = kind === "letter" ? text : `${kind} ${text}`.trim();
    const label = describeSquare(outline, square, contents, square === cursor ? counts : undefined);
    return { text, classes: `tile ${kind}${highlightsOf(square)}`, label };
  });
  board.drawCounts(counts, deduce.counts);
  board.drawCursor(cursor, draft ? [...drafted.keys()] : (deduce.hint?.squares ?? fresh));
}
