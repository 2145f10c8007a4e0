// What is folded away beside a grid: its size and its pattern, the words that may fill it, and its files.

import { useState } from "preact/hooks";
import { usualHandout } from "../../engine";
import { explain, notify } from "../../notices";
import { FilePicker, Select } from "../../parts";
import { useLatest } from "../../use-latest";
import { DictionaryList } from "../dictionaries/dictionary-list";
import { type Download, PUZZLE_FILES, downloadAs } from "../downloads";
import { adviser } from "../engine/helpers";
import { Folded, LanguageChoice, Text, Tick, numbersFrom } from "../fields";
import { type Editing } from "../use-draft";
import { bannedEntries, builtPuzzle } from "./built";
import { building } from "./jobs";
import { someOf } from "./losses";
import { emptySquares, hasFill, latticeSquares, resized, withoutFill } from "./squares";
import { type Filling } from "./use-filling";
import { type Grid, askIfCostly } from "./use-grid";

const LEAST_SCORES = [0, 20, 25, 30, 40, 50, 60, 70];
const SYMMETRIES: [GridSymmetry, string][] = [
  ["rotational", "Rotational"],
  ["mirror", "Mirror"],
  ["none", "None"],
];
const STYLES: [GridStyle, string][] = [
  ["dense", "American"],
  ["lattice", "British lattice"],
];

export function PatternChoices({ grid, filling }: { grid: Grid; filling: Filling }) {
  const { squares, theme, style, symmetry } = grid.source;
  const [rows, cols] = [squares.length, squares[0].length];
  const blankOf = (style: GridStyle) => (style === "lattice" ? latticeSquares : emptySquares);
  const symbols = (of: typeof squares): string => String(of.flat().map((square) => square?.letter ?? "#"));
  const isBlank = symbols(squares) === symbols(blankOf(style)(rows, cols));
  const hasRebus = /\[.*\]/.test(theme);
  const [isOpenAtFirst] = useState(isBlank);
  const limits = useLatest(true, () => adviser.call((api) => api.limits())).done?.output;
  const sides = numbersFrom(
    Math.min(limits?.minSide ?? rows, rows, cols),
    limits?.maxSide ?? Math.max(rows, cols),
  );
  const resize = (rows: number, cols: number): void =>
    grid.changeAsking("Change the size?", {
      squares: isBlank ? blankOf(style)(rows, cols) : resized(squares, rows, cols),
    });
  // A grid that has been begun keeps its squares, and the style is then for the next pattern.
  const restyle = (style: GridStyle): void =>
    grid.changeAsking("Change the style?", {
      style,
      enumerations: style === "lattice" ? "all" : "phrases",
      squares: isBlank ? blankOf(style)(rows, cols) : squares,
    });
  return (
    <Folded label="Size and pattern" isOpenAtFirst={isOpenAtFirst}>
      <div class="pair">
        <Select
          label="Rows"
          options={sides}
          value={rows}
          onChange={(side) => resize(side, rows === cols ? side : cols)}
        />
        <Select label="Columns" options={sides} value={cols} onChange={(side) => resize(rows, side)} />
      </div>
      <div class="pair">
        <Select label="Style" options={STYLES} value={style} onChange={restyle} />
        <Select
          label="Symmetry"
          options={SYMMETRIES}
          value={symmetry}
          onChange={(symmetry) => grid.change({ symmetry })}
        />
      </div>
      <Text
        label="Theme entries, one to a line (optional)"
        lines={3}
        value={theme}
        onChange={(theme) => grid.change({ theme })}
      />
      {hasRebus && (
        <p class="remarks" role="alert">
          No pattern can be made around a rebus. Give it one letter here, and put its word in once there is a
          pattern.
        </p>
      )}
      <div class="button-row">
        <button disabled={hasRebus} onClick={() => filling.start(building, true)}>
          Make a grid for me
        </button>
        {hasFill(squares) && (
          <button onClick={() => grid.changeAsking("Clear the fill?", { squares: withoutFill(squares) })}>
            Clear the fill
          </button>
        )}
        <button
          onClick={() =>
            grid.changeAsking("Clear the grid?", { squares: blankOf(style)(rows, cols), voids: [] })
          }
        >
          Clear all
        </button>
      </div>
    </Folded>
  );
}

export function DictionaryChoices({ editing, grid }: { editing: Editing; grid: Grid }) {
  const { minScore, banned, allowsForms } = grid.source;
  return (
    <Folded label="Dictionaries">
      <div class="fields" data-own-undo>
        <DictionaryList />
      </div>
      <div class="pair">
        <Select
          label="Least score"
          options={LEAST_SCORES.map((score) => [score, score === 0 ? "Any" : String(score)])}
          value={minScore}
          onChange={(minScore) => grid.change({ minScore })}
        />
        <LanguageChoice {...editing} />
      </div>
      <Tick
        label="Allow two forms of a word, such as AREA and AREAS"
        value={allowsForms}
        onChange={(allowsForms) => grid.change({ allowsForms })}
      />
      {banned.length > 0 && (
        <ul class="chips" aria-label="Banned in this grid">
          {banned.map((word) => (
            <li key={word}>
              <button
                class="chip"
                onClick={() => grid.change({ banned: banned.filter((other) => other !== word) })}
              >
                Allow {word} again
              </button>
            </li>
          ))}
        </ul>
      )}
    </Folded>
  );
}

export function FileChoices({ editing: { draft }, grid: { source } }: { editing: Editing; grid: Grid }) {
  const download = async (kind: Download): Promise<void> => {
    const ipuz = await adviser.call((api) => api.toIpuz(builtPuzzle(draft, source)));
    const handout = { ...usualHandout("en"), language: draft.handout.language };
    await downloadAs({ handout, isKey: false, puzzles: [ipuz], links: [] }, kind, draft.title);
  };
  const banned = bannedEntries(source).map(({ answer }) => answer);
  const askAndDownload = (kind: Download): void =>
    askIfCostly(
      "Download it?",
      banned.length > 0 ? `You banned ${someOf(banned)}, and it is still in the grid.` : undefined,
      () => {
        download(kind).catch((cause) => notify("download", explain(cause)));
      },
    );
  return (
    <Folded label="Open or download a file">
      <FilePicker class="button">Open a puzzle file, finished or not</FilePicker>
      <div class="button-row" role="group" aria-label="Download it as it is now">
        {PUZZLE_FILES.map((kind) => (
          <button key={kind.ending} onClick={() => askAndDownload(kind)}>
            Download {kind.ending}
          </button>
        ))}
      </div>
    </Folded>
  );
}
