// Shares a window out between the board and the rest of a game. Lengths are in CSS pixels, unless
// they grow with the text. Nothing here depends on what is being said, so the board stays still.

/** @import { GameScreen } from "./screen.js" */

/** A page lower than this, as a phone's keyboard leaves it, shows only the board and its controls. */
const SHORT_HEIGHT = { tall: 440, wide: 260 };
const LEAST_WIDE_WIDTH = 560;
/** In a narrow window, the board leaves this share of the height for the rest, within these ems. */
const BELOW_BOARD = { share: 0.36, least: 13.75, most: 25 };
const LESSON_EMS = 3;
/** Rather than be cut off, it leaves only the controls, and this much for a message and a clue. */
const LEAST_OTHER_EMS = 5.5;
/** In a wide one, it leaves this share of the width. */
const BESIDE_BOARD = { share: 0.36, least: 290, most: 480 };
/** The padding and the gaps that game.css puts around the board: in a wide window, in ems. */
const AROUND_BOARD = { tall: { width: 8 }, wide: { width: 2.5, height: 1 } };

/** @type {(all: number, kept: typeof BELOW_BOARD) => number} */
function leftAfter(all, { share, least, most }) {
  return all - Math.min(Math.max(all * share, least), most);
}

/** @param {GameScreen} screen */
export function layOut({ element, bar, dock, controls, view, game, extras }) {
  const { clientWidth: width, clientHeight: height } = element;
  const shape = width >= LEAST_WIDE_WIDTH && width > height ? "wide" : "tall";
  element.dataset.shape = shape;
  const isShort = element.classList.toggle("short", document.body.clientHeight < SHORT_HEIGHT[shape]);
  document.body.classList.toggle("above-keyboard", isShort && document.activeElement === view.field);

  const { viewport } = view.board;
  const em = parseFloat(getComputedStyle(element).fontSize);
  const scale = extras.scale?.() ?? 1;
  viewport.setScale(scale);
  if (shape === "wide") {
    const beside = { ...BESIDE_BOARD, most: BESIDE_BOARD.most * scale };
    viewport.fit(
      leftAfter(width, beside) - AROUND_BOARD.wide.width * em,
      height - AROUND_BOARD.wide.height * em,
    );
  } else {
    const { share, least, most } = BELOW_BOARD;
    const lesson = game.snapshot.deduce?.lesson ? LESSON_EMS * em : 0;
    const ample =
      leftAfter(height, { share, least: least * em, most: most * em }) - lesson - bar.offsetHeight;
    const isDone = game.snapshot.ending !== null;
    const others = isDone ? dock.offsetHeight : controls.offsetHeight + LEAST_OTHER_EMS * em;
    const room = height - bar.offsetHeight - others;
    viewport.fit(width - AROUND_BOARD.tall.width, Math.min(ample, room), room, isDone);
  }
}
