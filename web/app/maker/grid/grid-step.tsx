// The first step of building a grid: its squares, beside the entry at the cursor, the report and the settings.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { Choice } from "../../parts";
import { Credits } from "../credits";
import { Folded } from "../fields";
import { Step, type StepProps } from "../step";
import { UndoButtons } from "../undoing";
import { EntryPanel } from "./entry-panel";
import { GridBar } from "./grid-bar";
import { DictionaryChoices, FileChoices, PatternChoices } from "./grid-choices";
import { GridEditor, type Tool } from "./grid-editor";
import { GridStatus } from "./grid-status";
import "./grid.css";
import { MarkChoices } from "./marks";
import { Report } from "./report";
import { type Filling } from "./use-filling";
import { type Grid } from "./use-grid";

const TOOLS: [Tool, string][] = [
  ["letters", "Letters"],
  ["blocks", "Blocks"],
  ["select", "Select"],
];

export function GridStep({ editing, goTo, grid, filling }: StepProps & { grid: Grid; filling: Filling }) {
  const { entry, selection, cursor } = grid;
  const [tool, setTool] = useState<Tool>("letters");
  const chooseTool = (tool: Tool): void => {
    setTool(tool);
    grid.setCursor({ square: cursor.square, direction: cursor.direction });
  };

  const pane = useRef<HTMLElement>(null);
  const showGrid = (): void => pane.current?.scrollIntoView({ block: "nearest" });
  const isFilling = filling.work !== undefined;
  useLayoutEffect(() => void (isFilling && pane.current?.closest(".page")?.scrollTo(0, 0)), [isFilling]);

  const advice = (): string | undefined => {
    if (filling.proposal) return "The green letters are only proposed, until you keep them.";
    if (selection && (selection.length > 1 || tool !== "select"))
      return "A fill of these squares changes no other, and no locked letter. Choose Letters to go back to the whole grid.";
    if (tool === "select")
      return selection ? "Now tap the opposite corner." : "Tap one corner of the part to work on.";
    return entry ? undefined : "No word goes this way through that square.";
  };
  return (
    <Step
      name="Grid"
      note={<GridStatus grid={grid} filling={filling} />}
      bar={<GridBar grid={grid} filling={filling} onDone={() => goTo("Clues")} />}
    >
      <section class="card pane building" aria-label="Blocks and letters" ref={pane}>
        <div class="grid-tools">
          <Choice label="A tap is for" options={TOOLS} value={tool} onChange={chooseTool} />
          <UndoButtons editing={editing} shown="Grid" />
        </div>
        <GridEditor
          grid={grid}
          tool={tool}
          proposed={filling.proposal?.squares}
          trouble={filling.result?.trouble ?? grid.survey?.trouble}
        />
      </section>
      <section class="card pane" aria-label="Words">
        <div class="pane">
          {entry && !advice() ? (
            <EntryPanel key={entry.place} grid={grid} filling={filling} entry={entry} />
          ) : (
            <p class="aside">{advice()}</p>
          )}
        </div>
        {!filling.proposal && (
          <Report grid={grid} wantsClues={false} meanScore={filling.result?.meanScore} onFollow={showGrid} />
        )}
        <PatternChoices grid={grid} filling={filling} />
        <MarkChoices grid={grid} />
        <DictionaryChoices editing={editing} grid={grid} />
        <Folded label="Title and credits">
          <Credits editing={editing} />
        </Folded>
        <FileChoices editing={editing} grid={grid} />
        <p class="aside">
          Bold letters are locked, and no fill changes them. A word with a tick leaves the grid fillable.
          Typing searches the words, with ? for any letter and * for any few. An orange square has few letters
          left.{" "}
          <span class="keys">
            In the grid, type letters, a full stop for a block, and Space to turn. Drag to select.
          </span>
        </p>
      </section>
    </Step>
  );
}
