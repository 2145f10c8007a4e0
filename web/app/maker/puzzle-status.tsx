// What stands between a draft and a puzzle that can be handed out.

import { counted } from "#board/words.js";
import { type Draft } from "../drafts/format";
import { type StepName } from "./editor";
import { Trouble } from "./fields";
import { styleOf } from "./finishing";
import { bannedEntries } from "./grid/built";
import { uncluedEntries } from "./grid/grid-clues";
import { isFull } from "./grid/squares";
import { type StepProps } from "./step";

/** Why there is nothing to hand out yet, or that not every word is in it. */
export function PuzzleStatus({ editing, puzzle, goTo }: StepProps) {
  const { failure, progress, shown, leftOut } = puzzle;
  const missing = leftOut.reduce((count, { answers }) => count + answers.length, 0);
  const { source } = editing.draft;
  const pointer = (text: string, label: string, step: StepName = "Words") => (
    <div class="trouble mild">
      <p>{text}</p>
      <button onClick={() => goTo(step)}>{label}</button>
    </div>
  );
  if (failure) return <Trouble failure={failure} />;
  if (progress !== undefined) return <Progress share={progress} />;
  if (source.kind === "grid") {
    if (!isFull(source.squares)) return pointer("The grid is not full yet.", "Fill it", "Grid");
    const [banned] = bannedEntries(source);
    if (banned) return pointer(`You banned ${banned.answer}, and it is still in the grid.`, "See it", "Grid");
  } else if (!shown) return pointer("There are no words yet.", "Add some");
  const unclued = cluesToWrite(editing.draft, shown);
  return (
    <>
      {unclued > 0 &&
        pointer(
          `${counted(unclued, "clue")} to write.`,
          "Write them",
          source.kind === "grid" ? "Clues" : "Words",
        )}
      {missing > 0 && pointer(`${missing} of the words ${missing > 1 ? "are" : "is"} left out.`, "See why")}
    </>
  );
}

/** A file's entries may be meant to have no clue, and so may those of a criss-cross, which then has a word bank. */
function cluesToWrite(draft: Draft, shown?: Finished): number {
  const { source } = draft;
  if (source.kind === "grid") return source.hidesUnclued ? 0 : uncluedEntries(source).length;
  return styleOf(draft) && shown ? shown.words[0].filter(({ clue }) => !clue.trim()).length : 0;
}

export function Progress({ share, label = "Improving the grid…" }: { share: number; label?: string }) {
  return (
    <label class="searching aside">
      {label} <progress value={share} />
    </label>
  );
}
