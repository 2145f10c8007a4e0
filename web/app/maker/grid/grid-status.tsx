// The lines under a grid: how its fill is going, or what is wrong with it.

import { counted, sentence } from "#board/words.js";
import { Progress } from "../puzzle-status";
import { type Filling } from "./use-filling";
import { type Grid } from "./use-grid";

const MOST_NAMED = 8;

interface Props {
  grid: Grid;
  filling: Filling;
  trouble?: GridTrouble | null;
}

export function GridStatus({ grid, filling: { work, result }, trouble }: Props) {
  const { survey } = grid;
  if (work)
    return <Progress share={work.share} label={work.isImproving ? "Improving the words…" : "Filling…"} />;
  if (trouble) {
    const verdict = result?.outcome === "gave up" ? "no fill was found" : "this cannot be filled";
    return (
      <p class="trouble" role="status">
        {sentence(`${verdict}: ${trouble.message}`)} {likelyCause(grid)}
      </p>
    );
  }
  const unlisted = survey?.entries.filter(({ isUnlisted }) => isUnlisted).map(({ answer }) => answer);
  return (
    <div class="aside grid-figures" role="status">
      <p>
        {survey && counted(survey.entries.length, "word")}
        {result?.meanScore && `, mean score ${result.meanScore.toFixed(1)}`}
      </p>
      <Named label="More than once in the grid" answers={survey?.repeats} />
      <Named label="Not in the dictionary" answers={unlisted} />
    </div>
  );
}

function likelyCause({ settings: { ownList }, source }: Grid): string {
  if (ownList?.hasBuiltIn === false) return "Only your own list is in use: see Dictionary.";
  const isBlank = source.squares.flat().every((square) => square?.letter === "");
  return isBlank ? "Add some blocks, or choose “Make a grid for me”." : "";
}

function Named({ label, answers = [] }: { label: string; answers?: string[] }) {
  if (answers.length === 0) return null;
  const more = answers.length > MOST_NAMED ? ` and ${answers.length - MOST_NAMED} more` : "";
  return <p>{`${label}: ${answers.slice(0, MOST_NAMED).join(", ")}${more}.`}</p>;
}
