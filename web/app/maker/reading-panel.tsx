// Says how a list was read, and lets its author overrule that.

import { sentence } from "#board/words.js";
import { type Choices, type ListSource } from "../drafts/format";
import { FilePicker, Select, asOptions } from "../parts";
import { readAgain } from "./advice";
import { Folded, LanguageChoice, Tick } from "./fields";
import { type Editing } from "./use-draft";

/** By the names that the engine knows them by. */
const SEPARATORS: [string, string][] = [
  ["tab", "Tab"],
  [",", "Comma"],
  [";", "Semicolon"],
  [":", "Colon"],
  [" - ", "Dash"],
  ["=", "Equals sign"],
  ["|", "Bar"],
  ["space", "The first space"],
  ["spaces", "Several spaces"],
  ["every-space", "Every space: words only"],
  ["brackets", "The word is in brackets"],
  ["part-of-speech", "A part of speech"],
  ["newline", "Each is on a line of its own"],
  ["labels", "Labels, such as Q: and A:"],
  ["key", "The answers are in a numbered key"],
  ["series", "The words are in a sentence"],
  ["none", "None: words only"],
];
const ENCODINGS = [
  ...["UTF-8", "macintosh", "Shift_JIS", "GBK", "Big5", "EUC-KR", "windows-874"],
  ...[0, 1, 2, 3, 4, 5, 6, 7, 8].map((last) => `windows-125${last}`),
];

interface Props {
  editing: Editing;
  source: ListSource;
  read?: ReadList;
  isFile: boolean;
}

type Choose = (choices: Choices) => void;

export function ReadingPanel({ editing, source, read, isFile }: Props) {
  const { draft, change, changeLayout } = editing;
  const readWith = (choices: Choices): void => readAgain(editing, source, choices);
  const choose: Choose = (choices) => readWith({ ...source.choices, ...choices });

  const [columns, ...otherColumns] = read?.reading.columns ?? [];
  const swap = (): void => {
    if (source.rowsAre !== "edited" && columns && columns.clue !== null && otherColumns.length === 0) {
      return choose({
        wordColumn: read?.columns[columns.clue]?.name,
        clueColumn: read?.columns[columns.word]?.name,
      });
    }
    const rows = source.rows.map((row) => ({ ...row, word: row.clue, clue: row.word }));
    change({ source: { ...source, rows, rowsAre: "edited" } });
  };

  return (
    <>
      {read && read.sheets.length > 1 && (
        <Select
          label="Sheet"
          options={asOptions(read.sheets)}
          value={read.reading.sheet ?? ""}
          onChange={(sheet) => readWith({ sheet })}
        />
      )}
      {source.rows.some((row) => row.clue) && (
        <button class="chip swap" onClick={swap}>
          Swap words and clues
        </button>
      )}
      <Folded label="How the list is read">
        {source.fileName && !isFile && (
          <>
            <p class="aside">
              Only these rows were kept of <bdi>{source.fileName}</bdi>. To choose another sheet or other
              columns, open the file again. That starts a new puzzle, and leaves this one as it is.
            </p>
            <FilePicker class="button">Open the file again</FilePicker>
          </>
        )}
        {read && source.rowsAre !== "edited" && <p class="aside">{sentence(read.summary)}</p>}
        {read && (
          <FileChoices
            read={read}
            choices={source.choices}
            isFile={isFile}
            choose={choose}
            readWith={readWith}
          />
        )}
        {read && read.columns.length > 1 && (
          <ColumnChoices read={read} choices={source.choices} choose={choose} />
        )}
        <LanguageChoice {...editing} />
        <Tick
          label="Take accents off, so that É is E"
          value={draft.layout.foldsAccents}
          onChange={(foldsAccents) => changeLayout({ foldsAccents })}
        />
      </Folded>
    </>
  );
}

interface ChoicesProps {
  read: ReadList;
  choices: Choices;
  choose: Choose;
}

function FileChoices({
  read,
  choices,
  isFile,
  choose,
  readWith,
}: ChoicesProps & { isFile: boolean; readWith: Choose }) {
  const { separator, encoding, title_line, header_line } = read.reading;
  const including = (value: string, options: [string, string][]): [string, string][] =>
    options.some(([option]) => option === value) ? options : [...options, [value, value]];
  return (
    <>
      {separator !== null && (
        <Select
          label="Between a word and its clue"
          options={including(separator, SEPARATORS)}
          value={separator}
          // Another separator makes other columns.
          onChange={(separator) => readWith({ sheet: choices.sheet, encoding: choices.encoding, separator })}
        />
      )}
      {isFile && encoding !== null && (
        <Select
          label="Encoding, if letters look wrong"
          options={including(encoding, asOptions(ENCODINGS))}
          value={encoding}
          onChange={(encoding) => choose({ encoding })}
        />
      )}
      <Tick
        label="The first line is a title"
        value={choices.titleRow ?? title_line !== null}
        onChange={(titleRow) => choose({ titleRow })}
      />
      <Tick
        label="There is a row of headings"
        value={choices.header ?? header_line !== null}
        onChange={(header) => choose({ header })}
      />
      <Tick
        label="Keep articles, endings and parts of speech"
        value={choices.keepsTrimmings ?? false}
        onChange={(keepsTrimmings) => choose({ keepsTrimmings })}
      />
    </>
  );
}

function ColumnChoices({ read, choices, choose }: ChoicesProps) {
  const columns = read.columns.map(({ name, heading, values }): [string, string] => [
    name,
    `${name}: ${(heading ?? values[0] ?? "empty").slice(0, 40)}`,
  ]);
  const [first, ...others] = read.reading.columns;
  const isEveryCell = others.length > 0 && first.clue === null;
  const word = isEveryCell ? "all" : (read.columns[first?.word]?.name ?? "");
  const clue = read.columns[first?.clue ?? -1]?.name ?? "none";
  // Choosing the other's column swaps the two.
  const chooseWord = (wordColumn: string): void =>
    choose({ wordColumn, clueColumn: wordColumn === clue ? word : clue });
  const chooseClue = (clueColumn: string): void => {
    const other = clueColumn === word ? clue : word;
    choose({ clueColumn, wordColumn: other === "none" || other === "all" ? undefined : other });
  };

  const [filtered, value] = choices.filter ?? ["", ""];
  const valuesOf = (name: string): string[] =>
    read.columns.find((column) => column.name === name)?.values ?? [];
  return (
    <>
      <div class="pair">
        <Select
          label="Words in"
          options={[...columns, ["all", "Every cell"]]}
          value={word}
          onChange={chooseWord}
        />
        <Select
          label="Clues in"
          options={[...columns, ["none", "No clues"]]}
          value={clue}
          onChange={chooseClue}
        />
      </div>
      <div class="pair">
        <Select
          label="Use rows by"
          options={[["", "Use them all"], ...columns]}
          value={filtered}
          onChange={(name) => choose({ filter: name ? [name, valuesOf(name)[0] ?? ""] : undefined })}
        />
        {filtered && (
          <Select
            label="With the value"
            options={valuesOf(filtered).map((text) => [text, text.slice(0, 40)])}
            value={value}
            onChange={(value) => choose({ filter: [filtered, value] })}
          />
        )}
      </div>
    </>
  );
}
