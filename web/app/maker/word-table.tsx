// The list as a table that can be edited, with each problem beside its row.

import { useState } from "preact/hooks";
import { sentence } from "#board/words.js";
import { type ListSource, type Row } from "../drafts/format";
import { explain, notify } from "../notices";
import { IconButton } from "../parts";
import { Cell } from "./cell";
import { ClueTools } from "./clues/clue-tools";
import { type ClueSheet, isSuggested, writtenAs } from "./clues/writing";
import { reader } from "./engine/helpers";
import { type Editing } from "./use-draft";
import { type Puzzle } from "./use-puzzle";

/** Drawing thousands of rows would hold up every key. */
const ROWS_AT_A_TIME = 60;
/** Of the notes on rows that are pasted in. */
const MOST_TOLD = 3;

interface Props {
  editing: Editing;
  source: ListSource;
  puzzle: Puzzle;
  sheet: ClueSheet;
  notes: Warning[];
}

export function WordTable({ editing, source, puzzle, sheet, notes }: Props) {
  const { rows } = source;
  const [mostShown, setMostShown] = useState(ROWS_AT_A_TIME);
  const lineAfter = (rows: Row[]): number => rows.reduce((last, row) => Math.max(last, row.line), 0) + 1;

  /** Ticks are no edit, since reading the list again keeps them. */
  const setRows = (change: (rows: Row[]) => Row[], isEdit = true): void =>
    editing.change(({ source }) =>
      source.kind === "list"
        ? { source: { ...source, rows: change(source.rows), rowsAre: isEdit ? "edited" : source.rowsAre } }
        : {},
    );
  const pasteAt = async (index: number, text: string): Promise<void> => {
    try {
      const { pairs, notes } = await reader.call((api) => api.readList(text, { titleRow: false }));
      if (notes.length > 0)
        notify(
          "file",
          notes
            .slice(0, MOST_TOLD)
            .map(({ text }) => sentence(text))
            .join(" "),
        );
      setRows((rows) => {
        const first = lineAfter(rows);
        return rows.toSpliced(
          index,
          0,
          ...pairs.map((pair, at) => ({ ...pair, line: first + at, isUsed: true })),
        );
      });
      setMostShown((most) => most + Math.min(pairs.length, ROWS_AT_A_TIME));
    } catch (cause) {
      notify("error", explain(cause, "Cannot read what was pasted"));
    }
  };

  const reasons = new Map(
    puzzle.leftOut.flatMap(({ answers, reason }) => answers.map((word) => [word, reason])),
  );
  const reasonFor = (row: Row): string | undefined =>
    row.isUsed ? reasons.get(puzzle.answers.get(row.word) ?? "") : undefined;
  const doubted = new Set(puzzle.doubts.map(({ note }) => note.text));
  // A line may have given several rows.
  const notesOn = (row: Row, index: number): string[] =>
    row.isUsed && rows[index - 1]?.line !== row.line
      ? notes.filter(({ line, text }) => line === row.line && !doubted.has(text)).map(({ text }) => text)
      : [];

  const doubts = new Map(puzzle.doubts.map((doubt) => [keyOf(doubt.pair), doubt]));

  const isAllShown = rows.length <= mostShown;
  // The last row is blank, and becomes a row of the list when it is typed in.
  const blank = { line: lineAfter(rows), word: "", clue: "", isUsed: true };
  const shown = isAllShown ? [...rows, blank] : rows.slice(0, mostShown);
  const used = rows.filter((row) => row.isUsed).length;
  // A phrase may wrap between its words, but a word should not. Capitals are wider.
  const widthOf = (word: string): number => word.length * (word === word.toLowerCase() ? 0.9 : 1);
  const longest = Math.max(
    ...shown
      .flatMap(({ word }) => word.split(/[\s-]/))
      .map(widthOf)
      .filter(Boolean),
    0,
  );
  return (
    <>
      <table class="words">
        <thead>
          <tr>
            <th>
              <label class="use">
                <input
                  type="checkbox"
                  aria-label="Use every row"
                  checked={used === rows.length}
                  indeterminate={used > 0 && used < rows.length}
                  onChange={() =>
                    setRows((all) => all.map((row) => ({ ...row, isUsed: used < all.length })), false)
                  }
                />
                <span class="unseen">Use</span>
              </label>
            </th>
            <th style={{ "--longest": longest }}>Word</th>
            <th>Clue</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((row, index) => (
            <WordRow
              key={index}
              row={row}
              sheet={sheet}

              index={index}
              isBlank={row === blank}
              reasonLeftOut={reasonFor(row)}
              notes={notesOn(row, index)}
              doubt={row.isUsed ? doubts.get(keyOf(row)) : undefined}
              onChange={(fields) => {
                if (row === blank) setMostShown(Math.max(mostShown, index + 1));
                setRows(
                  (all) => all.toSpliced(index, 1, { ...row, ...all[index], ...fields }),
                  !("isUsed" in fields),
                );
              }}
              onRemove={() => setRows((all) => all.toSpliced(index, 1))}
              onPasteList={(text) => void pasteAt(row === blank ? index : index + 1, text)}
            />
          ))}
        </tbody>
      </table>
      {!isAllShown && (
        <button onClick={() => setMostShown(mostShown + ROWS_AT_A_TIME)}>
          Show more of the {rows.length.toLocaleString("en")} rows
        </button>
      )}
    </>
  );
}

function keyOf({ line, word, clue }: ListPair): string {
  return JSON.stringify([line, word.trim(), clue.trim()]);
}

interface RowProps {
  row: Row;
  sheet: ClueSheet;
  index: number;
  isBlank: boolean;
  reasonLeftOut?: string;
  notes: string[];
  doubt?: Doubt;
  onChange: (fields: Partial<Row>) => void;
  onRemove: () => void;
  onPasteList: (text: string) => void;
}

function WordRow(props: RowProps) {
  const { row, sheet, index, isBlank, reasonLeftOut, doubt, onChange, onRemove, onPasteList } = props;
  const notes = [...(doubt ? [doubt.note.text] : []), ...props.notes];
  const problemsId = reasonLeftOut || notes.length > 0 ? `problems-${index}` : undefined;
  return (
    <tr class={row.isUsed ? (doubt ? "doubtful" : "") : "unused"}>
      <td>
        {!isBlank && (
          <label class="use">
            <input
              type="checkbox"
              aria-label={`Use line ${row.line}`}
              checked={row.isUsed}
              onChange={(event) => onChange({ isUsed: event.currentTarget.checked })}
            />
            {row.line}
          </label>
        )}
      </td>
      <td>
        <Cell
          column="word"
          label={`Word on line ${row.line}`}
          value={row.word}
          placeholder={isBlank ? "Add…" : undefined}
          describedBy={problemsId}
          // A clue that was written for one word is none for another.
          onChange={(word) => onChange(writtenAs(sheet.editing.draft, row) ? { word, clue: "" } : { word })}
          onPasteList={onPasteList}
        />
      </td>
      <td>
        <ClueTools sheet={sheet} row={row} isUsed={row.isUsed} onChange={(clue) => onChange({ clue })}>
          <Cell
            column="clue"
            label={`Clue on line ${row.line}`}
            value={row.clue}
            isSuggested={isSuggested(sheet.editing.draft, row)}
            onChange={(clue) => onChange({ clue })}
          />
          {!row.isUsed && <IconButton icon="close" label={`Remove line ${row.line}`} onClick={onRemove} />}
        </ClueTools>
        {problemsId && (
          <p class="row-problems" id={problemsId}>
            {reasonLeftOut && <b>Left out: {reasonLeftOut}. </b>}
            {notes.map(sentence).join(" ")}{" "}
            {doubt && (
              <button class="chip" onClick={() => onChange(doubt.mended ?? { isUsed: false })}>
                {doubt.mend}
              </button>
            )}
          </p>
        )}
      </td>
    </tr>
  );
}
