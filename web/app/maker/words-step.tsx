// The step for words: the list as text or as a table, or a puzzle's clues, beside the grid.

import { type TargetedInputEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { counted } from "#board/words.js";
import { type ListSource, newDraft } from "../drafts/format";
import { explain, notify } from "../notices";
import { FilePicker } from "../parts";
import { THEMES } from "../themes";
import { CloseReadings, closeReading, otherReadingIn } from "./close-readings";
import { ClueTable } from "./clue-table";
import { WriteClues } from "./clues/write-clues";
import { type ClueSheet, writtenAs } from "./clues/writing";
import { buttonFor } from "./advice";
import { Remarks, Trouble } from "./fields";
import { GridPanel } from "./grid-panel";
import { isOnOtherLines, remarksOnOtherLines } from "./other-lines";
import { ReadingPanel } from "./reading-panel";
import { editedAsGrid, themeFilling } from "./starting";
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
  const editGrid = (): void => {
    editedAsGrid(editing.draft).then(editing.change, (cause) => notify("error", explain(cause)));
  };
  const bar = (
    <>
      {source.kind === "puzzle" && <button onClick={editGrid}>Edit the grid</button>}
      <button class="main wide" onClick={() => goTo("Print")}>
        Next: print or download
      </button>
    </>
  );
  return (
    <Step name="Words" bar={bar}>
      {source.kind === "list" ? (
        <ListPanel {...props} source={source} />
      ) : (
        <ClueTable editing={editing} entries={puzzle.entries} />
      )}
      <GridPanel editing={editing} puzzle={puzzle} limits={limits} />
      {source.kind === "list" && puzzle.entries.length > 0 && puzzle.progress === undefined && (
        <ClueTable editing={editing} entries={puzzle.entries} />
      )}
    </Step>
  );
}

function ListPanel({ editing, puzzle, reading, file, limits, source }: Props & { source: ListSource }) {
  const [wantsText, setWantsText] = useState(source.text === "" && source.rows.length === 0);
  const isEmpty = !file && source.text === "" && source.rows.length === 0;
  const hasText = isEmpty || (source.text !== "" && source.rowsAre !== "edited");
  // A list that cannot be read has no table, and must be mended as text.
  const showsText = hasText && (wantsText || isEmpty || reading.failure !== undefined);

  const close = closeReading(reading.read);
  const readingNotes = (reading.read?.notes ?? []).filter(
    (note) => !otherReadingIn(note) && !isOnOtherLines(note),
  );
  // The tools for writing clues name the words that have none.
  const ofWords = puzzle.notes.filter(({ advice }) => advice?.setting.name !== "clues");
  const notes = [...readingNotes, ...ofWords].map((note) => ({
    ...note,
    action: buttonFor(note.advice, editing),
  }));
  const linesInTable = new Set(showsText ? [] : source.rows.map((row) => row.line));
  // A row has room only for the button that mends it.
  const notesApart = notes.filter(({ line, action }) => action || line === null || !linesInTable.has(line));
  const remarks = [...remarksOnOtherLines(editing, source, reading), ...notesApart];

  // On a phone the grid comes first, unless there is a question to answer or there are clues to write.
  const isBare =
    source.rows.every(({ clue }) => clue === "") || source.rows.some((row) => writtenAs(editing.draft, row));
  const isAfterGrid = !showsText && !close && !isBare;
  const toCheck = remarks.length + notes.length - notesApart.length;
  const pane = useRef<HTMLElement>(null);
  // A button that has done its job goes, and the keyboard must not be sent back to the top.
  const focused = document.activeElement;
  useLayoutEffect(() => {
    if (focused?.matches("button") && !focused.isConnected) pane.current?.focus({ preventScroll: true });
  });

  const sheet: ClueSheet = {
    editing,
    rows: source.rows.filter(({ isUsed, word }) => isUsed && word !== ""),
    areRelated: true,
    withClues: ({ source }, clueFor) =>
      source.kind === "list"
        ? {
            source: {
              ...source,
              rows: source.rows.map((row) => (row.isUsed ? { ...row, clue: clueFor(row) } : row)),
              rowsAre: "edited",
            },
          }
        : {},
  };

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
    <>
      {isAfterGrid && toCheck > 0 && (
        <button class="chip to-check" onClick={() => pane.current?.scrollIntoView({ behavior: "smooth" })}>
          {counted(toCheck, "thing")} to check in the list ↓
        </button>
      )}
      <section ref={pane} tabIndex={-1} class={`card pane ${isAfterGrid ? "after-result" : ""}`}>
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
        {isEmpty && <OtherStarts editing={editing} limits={limits} />}
        <Trouble failure={reading.failure} />
        <WriteClues sheet={sheet} />
        {!isEmpty && <ReadingPanel editing={editing} source={source} read={reading.read} isFile={!!file} />}
        {close && <CloseReadings editing={editing} source={source} reading={reading} />}
        <Remarks remarks={remarks} />
        {!showsText && (
          <WordTable
            editing={editing}
            source={source}
            puzzle={puzzle}
            sheet={sheet}
            notes={notes.filter(({ action }) => !action)}
          />
        )}
      </section>
    </>
  );
}

function OtherStarts({ editing, limits }: Pick<Props, "editing" | "limits">) {
  const groups = [
    ["For classes", THEMES.filter(([name]) => !limits?.wittyThemes.includes(name))],
    ["For adults, with wordplay", THEMES.filter(([name]) => limits?.wittyThemes.includes(name))],
  ] as const;
  const [theme, setTheme] = useState(THEMES[0][0]);
  const useTheme = (): void => {
    themeFilling(theme).then(editing.change, (cause) => notify("error", explain(cause)));
  };
  return (
    <>
      <FilePicker class="button">Open a spreadsheet or a puzzle file</FilePicker>
      <div class="pair">
        <select aria-label="Theme" value={theme} onChange={(event) => setTheme(event.currentTarget.value)}>
          {groups.map(([label, themes]) => (
            <optgroup key={label} label={label}>
              {themes.map(([name, title]) => (
                <option key={name} value={name}>
                  {title}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
        <button onClick={useTheme}>Use this theme</button>
      </div>
      <p class="aside">
        To place each block and word yourself, <a href="#/build">build a grid</a>.
      </p>
      <p class="aside">Nothing leaves this device. The themes’ clues are model-written.</p>
    </>
  );
}
