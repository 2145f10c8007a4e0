// The grid with its answers, the way to another layout, and the settings of the search.

import { classesBySquare } from "#board/grid.js";
import { counted } from "#board/words.js";
import { capabilities } from "../engine";
import { Choice, Select, asOptions } from "../parts";
import { BoardView } from "./board-view";
import { Folded, Tick, Trouble, numbersFrom } from "./fields";
import { styleOf } from "./finishing";
import { KeepChoice, LeftOutWords } from "./left-out";
import { Progress } from "./puzzle-status";
import { type Editing } from "./use-draft";
import { type Puzzle } from "./use-puzzle";

const STYLES: [GridStyle | "", string][] = [
  ["", "Criss-cross"],
  ["lattice", "British grid"],
  ["dense", "American grid"],
];
/** The usual sides of a newspaper's grid. */
const SIDES_WITH_A_STYLE = [7, 9, 11, 13, 15, 17, 19, 21];

export function GridPanel({
  editing,
  puzzle,
  limits,
}: {
  editing: Editing;
  puzzle: Puzzle;
  limits?: ListLimits;
}) {
  const { shown, progress, failure } = puzzle;
  const { source, layout, handout } = editing.draft;
  const words = shown?.outline.crossword?.words.length ?? 0;
  const ofList = styleOf(editing.draft) ? `, ${words - puzzle.entries.length} of them yours,` : "";
  const isBegun = shown !== undefined || failure !== undefined || progress !== undefined;
  const chooseStyle = (style: GridStyle | ""): void => {
    // The other words are spelt as their author spells them.
    if (style && !handout.language && /^en-(?!US)/.test(navigator.language))
      editing.changeHandout({ language: navigator.language });
    editing.changeLayout({ style: style || undefined, size: null });
  };
  return (
    <section class="card pane result" aria-label="Grid" aria-busy={isBegun && !puzzle.ready && !failure}>
      {!isBegun && <p class="aside empty">Your grid appears here as you type.</p>}
      {isBegun && source.kind === "list" && capabilities(handout.rules).takesGuesses && (
        <Choice label="Kind of grid" options={STYLES} value={layout.style ?? ""} onChange={chooseStyle} />
      )}
      {shown && <Grid puzzle={shown} />}
      <Trouble failure={failure} />
      {progress === undefined ? (
        <p class="aside figures-line" role="status">
          {shown &&
            `${counted(words, "word")}${ofList} on ${shown.outline.rows}×${shown.outline.cols} squares`}
          {shown && source.kind === "list" && `, layout ${layout.seed}`}
        </p>
      ) : (
        <Progress
          share={progress}
          label={puzzle.settle && `${words - puzzle.entries.length} of your words so far…`}
        />
      )}
      {puzzle.settle && <button onClick={puzzle.settle}>Use this one</button>}
      {isBegun && source.kind === "list" && (
        <>
          <div class="pair">
            <button
              disabled={layout.seed <= 1}
              onClick={() => editing.changeLayout({ seed: layout.seed - 1 })}
            >
              Go back
            </button>
            <button class="wide" onClick={() => editing.changeLayout({ seed: layout.seed + 1 })}>
              Try another layout
            </button>
          </div>
          <LeftOutWords editing={editing} puzzle={puzzle} />
          {styleOf(editing.draft) && <KeepChoice editing={editing} answers={puzzle.answers} />}
          {limits && <LayoutChoices editing={editing} limits={limits} shown={shown} />}
        </>
      )}
    </section>
  );
}

function Grid({ puzzle: { outline, letters, given } }: { puzzle: Finished }) {
  const { words, looks, isFreeForm } = outline.crossword as Crossword;
  const looksOf = classesBySquare({ ...looks, given });
  const lookOf = (square: number): Look => ({
    text: letters[square],
    classes: `box${letters[square] ? "" : " block"}${looksOf(square)}`,
    label: "",
  });
  return (
    <BoardView
      class="made-grid"
      role="img"
      aria-label={`The grid, with ${counted(words.length, "word")}`}
      shape={outline}
      kind={isFreeForm ? "boxes free-form" : "boxes"}
      words={words}
      lookOf={lookOf}
    />
  );
}

function LayoutChoices({
  editing,
  limits,
  shown,
}: {
  editing: Editing;
  limits: ListLimits;
  shown?: Finished;
}) {
  const { draft, changeLayout } = editing;
  const { size, pieces, level } = draft.layout;
  const { takesGuesses, hasLevels } = capabilities(draft.handout.rules);
  // A draft keeps a smaller size that it already has.
  const style = styleOf(draft);
  const sides = style
    ? asOptions(SIDES_WITH_A_STYLE)
    : numbersFrom(Math.min(limits.minSide, ...(size ?? [])), limits.maxSide);
  const present = (side = 0): number =>
    (sides.find(([option]) => option >= side) ?? sides[sides.length - 1])[0];
  const presentSize: [number, number] = [present(shown?.outline.rows), present(shown?.outline.cols)];
  return (
    <Folded label="Size and shape">
      <Tick
        label="Fit a board of a set size"
        value={size !== null}
        onChange={(isSet) => changeLayout({ size: isSet ? presentSize : null })}
      />
      {size && (
        <div class="pair">
          <Select
            label="Rows"
            options={sides}
            value={size[0]}
            onChange={(rows) => changeLayout({ size: [rows, size[1]] })}
          />
          <Select
            label="Columns"
            options={sides}
            value={size[1]}
            onChange={(cols) => changeLayout({ size: [size[0], cols] })}
          />
        </div>
      )}
      {takesGuesses && !style && (
        <Tick label="Allow separate pieces" value={pieces} onChange={(pieces) => changeLayout({ pieces })} />
      )}
      {hasLevels && (
        <Select
          label="Level, from easy to hard"
          options={asOptions(limits.levels)}
          value={level ?? limits.usualLevel}
          onChange={(level) => changeLayout({ level })}
        />
      )}
    </Folded>
  );
}
