// The step for words: the list as text or as a table, or a puzzle's clues, beside the grid.

import { type TargetedInputEvent } from "preact";
import { useState } from "preact/hooks";
import { type ListSource, newDraft } from "../drafts/format";
import { explain, notify } from "../notices";
import { FilePicker } from "../parts";
import { THEMES } from "../themes";
import { ClueTable } from "./clue-table";
import { buttonFor } from "./advice";
import { Remarks, Trouble } from "./fields";
import { GridPanel } from "./grid-panel";
import { ReadingPanel } from "./reading-panel";
import { themeFilling } from "./starting";
import { PuzzleStatus } from "./puzzle-status";
import { Step, type StepProps } from "./step";
import { type Reading } from "./use-reading";
import { WordTable } from "./word-table";

const EXAMPLE = `tiger: Big striped cat
ice cream: Cold and sweet
otter: It floats on its back`;

interface Props extends StepProps {
  reading: Reading;
  file?: File;
  limits?: ListLimits;
}

export function WordsStep(props: Props) {
  const { editing, puzzle, goTo, limits } = props;
  const { source } = editing.draft;
  const bar = (
    <button class="main" onClick={() => goTo("Print")}>
      Next: print or download
    </button>
  );
  const name = source.kind === "grid" ? "Clues" : "Words";
  if (source.kind === "grid" && !puzzle.shown) {
    return (
      <Step name={name} bar={bar}>
        <PuzzleStatus {...props} />
      </Step>
    );
  }
  return (
    <Step name={name} bar={bar}>
      {source.kind === "list" ? (
        <ListPanel {...props} source={source} />
      ) : (
        <ClueTable editing={editing} source={source} entries={puzzle.entries} />
      )}
      <GridPanel editing={editing} puzzle={puzzle} limits={limits} />
    </Step>
  );
}

function ListPanel({ editing, puzzle, reading, file, source }: Props & { source: ListSource }) {
  const [wantsText, setWantsText] = useState(source.rows.length === 0);
  const isEmpty = !file && source.text === "" && source.rows.length === 0;
  const hasText = isEmpty || (source.text !== "" && source.rowsAre !== "edited");
  // A list that cannot be read has no table, and must be mended as text.
  const showsText = hasText && (wantsText || isEmpty || reading.failure !== undefined);

  const readingNotes = source.rowsAre === "edited" ? [] : (reading.read?.notes ?? []);
  const notes = [...readingNotes, ...puzzle.notes].map((note) => ({
    ...note,
    action: buttonFor(note.advice, editing),
  }));
  const linesInTable = new Set(showsText ? [] : source.rows.map((row) => row.line));
  // A row has no room for a button.
  const notesApart = notes.filter(({ line, action }) => action || line === null || !linesInTable.has(line));

  const type = ({ currentTarget }: TargetedInputEvent<HTMLTextAreaElement>): void => {
    const text = currentTarget.value;
    if (text !== "") editing.change({ source: { ...source, text, rowsAre: "outdated" } });
    // What was said of a list that has been cleared away would misread the next.
    else
      editing.change(({ title }) => ({
        source: newDraft().source,
        title: title === source.title ? "" : title,
      }));
    setWantsText(true);
  };
  // A pasted list goes straight to the table. A browser takes seconds to lay out thousands of lines as text.
  const paste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text/plain").replace(/\r\n?/g, "\n") ?? "";
    if (!isEmpty || !text.includes("\n")) return;
    event.preventDefault();
    editing.change({ source: { ...source, text, rowsAre: "outdated" } });
    setWantsText(false);
  };

  return (
    <section class={`card pane ${showsText ? "" : "after-result"}`}>
      <div class="heading">
        <h2>{source.fileName ?? "Words and clues"}</h2>
        {hasText && !isEmpty && !reading.failure && (
          <button class="quiet" onClick={() => setWantsText(!showsText)}>
            {showsText ? "Show as a table" : "Edit as text"}
          </button>
        )}
      </div>
      {showsText && (
        <label class="field plain">
          <span class="aside">Paste or type your list, one word to a line. Clues are optional.</span>
          <textarea
            class="list"
            dir="auto"
            rows={7}
            autocapitalize="none"
            placeholder={EXAMPLE}
            value={source.text}
            onInput={type}
            onPaste={paste}
          />
        </label>
      )}
      {isEmpty && <OtherStarts editing={editing} />}
      <Trouble failure={reading.failure} />
      {!isEmpty && <ReadingPanel editing={editing} source={source} read={reading.read} isFile={!!file} />}
      <Remarks remarks={notesApart} />
      {!showsText && (
        <WordTable
          editing={editing}
          source={source}
          puzzle={puzzle}
          notes={notes.filter(({ action }) => !action)}
        />
      )}
    </section>
  );
}

function OtherStarts({ editing }: Pick<StepProps, "editing">) {
  const [theme, setTheme] = useState(THEMES[0][0]);
  const useTheme = (): void => {
    themeFilling(theme).then(editing.change, (cause) => notify("error", explain(cause)));
  };
  return (
    <>
      <FilePicker class="button">Open a spreadsheet or a puzzle file</FilePicker>
      <div class="pair">
        <select aria-label="Theme" value={theme} onChange={(event) => setTheme(event.currentTarget.value)}>
          {THEMES.map(([name, title]) => (
            <option key={name} value={name}>
              {title}
            </option>
          ))}
        </select>
        <button onClick={useTheme}>Use this theme</button>
      </div>
      <p class="aside">
        For a newspaper-style crossword, <a href="#/build">build a grid</a>.
      </p>
      <p class="aside">Nothing leaves this device. The themes’ clues are model-written.</p>
    </>
  );
}
