// A game that hides its words, in front of a class: the usual view, large enough to call out squares from.

import { HandedPuzzle } from "../../engine";
import { EngineGame } from "../../game";
import { prepare } from "../../puzzles";
import { Table } from "../../screens/table";
import { useLatest } from "../../use-latest";
import { VIEWS } from "../../views";
import { Trouble } from "../fields";
import { linkTexts } from "../links";
import { type PresentedProps, gamesOfClass } from "./progress";

/** The shorter side of a window, in CSS pixels, in which the board has its usual sizes. */
const USUAL_SIDE = 430;

const EXTRAS: Extras = {
  menu: () => [],
  ending: () => [],
  scale: () => Math.max(1, Math.min(innerWidth, innerHeight) / USUAL_SIDE),
};

class GameOfClass extends EngineGame {
  /** No other tab has it. */
  catchUp(): boolean {
    return false;
  }
}

export function PresentedGame({ puzzle, storageKey }: PresentedProps) {
  const { done, failure } = useLatest(puzzle, async ({ puzzles, handout }) => {
    // The teacher may always give a hint.
    const settings = { ...handout, mayReveal: true, homework: false, instructions: "" };
    const [text] = await linkTexts({ puzzles: puzzles.slice(0, 1), handout: settings });
    const handed = HandedPuzzle.fromLink(handout.rules, text);
    const [View] = await Promise.all([VIEWS[handout.rules](), prepare(handed)]);
    return { game: new GameOfClass(gamesOfClass(storageKey).openHanded(handed, storageKey, false)), View };
  });
  if (failure) return <Trouble failure={failure} />;
  return done ? <Table {...done.output} extras={EXTRAS} /> : <p class="loading">Setting the board…</p>;
}
