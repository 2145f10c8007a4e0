// What the editor's steps have in common: two panes that scroll, and a bar of buttons that stays in view.

import { type ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { counted } from "#views/words.js";
import { type StepName } from "./editor";
import { Trouble } from "./fields";
import { isFull } from "./grid/squares";
import { type Editing } from "./use-draft";
import { type Puzzle } from "./use-puzzle";

export interface StepProps {
  editing: Editing;
  puzzle: Puzzle;
  goTo: (step: StepName) => void;
}

export function Step(props: { name: StepName; bar: ComponentChildren; children: ComponentChildren }) {
  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The button that led here has gone, and the keyboard must not be sent back to the top.
    if (document.activeElement === document.body) page.current?.focus();
  }, []);
  return (
    <>
      <div class="page maker" tabIndex={-1} role="region" aria-label={props.name} ref={page}>
        <div>{props.children}</div>
      </div>
      <div class="step-bar">{props.bar}</div>
    </>
  );
}

/** Why there is nothing to hand out yet, or that not every word is in it. */
export function PuzzleStatus({ editing, puzzle, goTo }: StepProps) {
  const { failure, progress, shown, leftOut } = puzzle;
  const missing = leftOut.reduce((count, { answers }) => count + answers.length, 0);
  const { source } = editing.draft;
  const toWords = (text: string, label: string, step: StepName = "Words") => (
    <div class="trouble mild">
      <p>{text}</p>
      <button onClick={() => goTo(step)}>{label}</button>
    </div>
  );
  if (failure) return <Trouble failure={failure} />;
  if (progress !== undefined) return <SearchProgress share={progress} />;
  if (source.kind === "grid") {
    if (!isFull(source.squares)) return toWords("The grid is not full yet.", "Fill it", "Grid");
    const unclued = puzzle.entries.filter(({ clue }) => !clue.trim()).length;
    return unclued > 0 ? toWords(`${counted(unclued, "clue")} to write.`, "Write them", "Clues") : null;
  }
  if (!shown) return toWords("There are no words yet.", "Add some");
  return missing > 0
    ? toWords(`${missing} of the words ${missing > 1 ? "are" : "is"} left out.`, "See why")
    : null;
}

export function SearchProgress({ share }: { share: number }) {
  return (
    <label class="searching aside">
      Improving the grid… <progress value={share} />
    </label>
  );
}
