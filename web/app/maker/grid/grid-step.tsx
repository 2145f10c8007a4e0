// The first step of building a grid: its squares, beside the entry at the cursor and the settings.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type GridSource } from "../../drafts/format";
import { Choice, IconButton } from "../../parts";
import { Tick, Trouble } from "../fields";
import { Step, type StepProps } from "../step";
import { EntryPanel } from "./entry-panel";
import { DictionaryChoices, PatternChoices } from "./grid-choices";
import { GridEditor } from "./grid-editor";
import { GridStatus } from "./grid-status";
import "./grid.css";
import { useOwnList } from "./own-list";
import { ScoredWords } from "./scored-words";
import { isFull, squareAt, withoutFill } from "./squares";
import { type Attempt, useFilling } from "./use-filling";
import { type Grid, useGrid } from "./use-grid";

export function GridStep({ editing, goTo, source }: StepProps & { source: GridSource }) {
  const list = useOwnList();
  const grid = useGrid(editing, source, list);
  const filling = useFilling(grid);
  const [tool, setTool] = useState<"letters" | "blocks">("letters");
  const { squares } = source;
  const hasFill = squares.flat().some((square) => square?.letter && !square.isTyped);
  const trouble = filling.result?.trouble ?? grid.survey?.trouble;
  // A word that was typed whole is meant, but one that typing has spoilt is not.
  const spoilt = grid.survey?.entries.filter(
    (entry) => entry.isUnlisted && entry.squares.some((at) => !squareAt(squares, at)?.isTyped),
  );
  const troubled = [...(trouble?.entries ?? []), ...(spoilt ?? []).map(({ name }) => name)];

  const pane = useRef<HTMLElement>(null);
  const isFilling = filling.work !== undefined;
  useLayoutEffect(() => void (isFilling && pane.current?.scrollIntoView({ block: "nearest" })), [isFilling]);
  const startAfresh = (attempt: Attempt): void => {
    const seed = grid.settings.seed + 1;
    editing.changeLayout({ seed });
    filling.start([attempt], { seed });
  };
  const bar = (
    <>
      {filling.work ? (
        <button onClick={filling.stop}>Stop</button>
      ) : (
        <button disabled={!hasFill} onClick={() => startAfresh({ squares: withoutFill(squares) })}>
          Fill all again
        </button>
      )}
      {isFull(squares) ? (
        <button class="main" onClick={() => goTo("Clues")}>
          Next: clues
        </button>
      ) : (
        <button class="main" onClick={() => filling.start([{ squares }])}>
          Fill the rest
        </button>
      )}
    </>
  );
  return (
    <Step name="Grid" bar={bar}>
      <section class="card pane building" aria-label="Blocks and letters" ref={pane}>
        <div class="grid-tools">
          <Choice
            label="A tap is for"
            options={[
              ["letters", "Letters"],
              ["blocks", "Blocks"],
            ]}
            value={tool}
            onChange={setTool}
          />
          <Tick
            label="Symmetry"
            value={source.isSymmetric}
            onChange={(isSymmetric) => grid.change({ isSymmetric })}
          />
          <IconButton icon="undo" label="Undo" disabled={!grid.undo} onClick={() => grid.undo?.()} />
        </div>
        <GridEditor grid={grid} troubled={troubled} setsBlocks={tool === "blocks"} />
        <Trouble failure={filling.failure ?? grid.failure} />
        <GridStatus grid={grid} filling={filling} trouble={trouble} />
      </section>
      <section class="card pane" aria-label="Words">
        <EntryPanel grid={grid} filling={filling} />
        <Weakest grid={grid} fill={filling.result} />
        <PatternChoices
          grid={grid}
          onBuild={(theme) => startAfresh({ size: [squares.length, squares[0].length], theme })}
        />
        <DictionaryChoices grid={grid} list={list} />
        <p class="aside keys">
          In the grid, type letters, a full stop for a block, and Space to turn. Typed letters are bold, and
          are kept when the grid is filled again.
        </p>
      </section>
    </Step>
  );
}

function Weakest({ grid, fill }: { grid: Grid; fill?: Filled }) {
  const select = (word: string): void => {
    const entry = grid.survey?.entries.find(({ answer }) => answer === word);
    if (entry) grid.setCursor({ square: entry.squares[0], direction: entry.direction });
  };
  if (!fill?.weakest.length) return null;
  return (
    <ul class="scored-words" aria-label="Weakest words">
      <li class="aside">Weakest</li>
      <ScoredWords words={fill.weakest} onChoose={select} />
    </ul>
  );
}
