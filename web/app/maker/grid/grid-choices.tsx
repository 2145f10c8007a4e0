// What is folded away beside a grid: its size and a pattern made to order, and the words that may fill it.

import { useState } from "preact/hooks";
import { FilePicker, Select } from "../../parts";
import { type KeptList, dictionary } from "../../storage/dictionary";
import { adviser } from "../engine/helpers";
import { Folded, Text, Tick, numbersFrom } from "../fields";
import { useLatest } from "../../use-latest";
import { emptySquares, resized } from "./squares";
import { type Grid } from "./use-grid";

const LEAST_SCORES = [0, 20, 25, 30, 40, 50, 60, 70];

export function PatternChoices({ grid, onBuild }: { grid: Grid; onBuild: (theme: string[]) => void }) {
  const { squares, theme } = grid.source;
  const [rows, cols] = [squares.length, squares[0].length];
  const [isOpenAtFirst] = useState(() => squares.flat().every((square) => square?.letter === ""));
  const limits = useLatest(true, () => adviser.call((api) => api.limits())).done?.output;
  const sides = numbersFrom(limits?.minSide ?? Math.min(rows, cols), limits?.maxSide ?? Math.max(rows, cols));
  return (
    <Folded label="Size and pattern" isOpenAtFirst={isOpenAtFirst}>
      <div class="pair">
        <Select
          label="Rows"
          options={sides}
          value={rows}
          onChange={(side) => grid.edit(resized(squares, side, rows === cols ? side : cols))}
        />
        <Select
          label="Columns"
          options={sides}
          value={cols}
          onChange={(side) => grid.edit(resized(squares, rows, side))}
        />
      </div>
      <Text
        label="Theme entries, one to a line (optional)"
        lines={3}
        value={theme}
        onChange={(theme) => grid.change({ theme })}
      />
      <div class="pair">
        <button class="wide" onClick={() => onBuild(theme.split("\n").filter((line) => line.trim()))}>
          Make a grid for me
        </button>
        <button onClick={() => grid.edit(emptySquares(rows, cols))}>Clear all</button>
      </div>
    </Folded>
  );
}

export function DictionaryChoices({ grid, list }: { grid: Grid; list?: KeptList }) {
  const { minScore, banned } = grid.source;
  return (
    <Folded label="Dictionary">
      {list ? (
        <>
          <div class="heading">
            <p>
              <bdi>{list.name}</bdi>, {list.count.toLocaleString("en")} words
            </p>
            <button class="quiet" onClick={() => dictionary.write()}>
              Remove
            </button>
          </div>
          <Tick
            label="Use the built-in words too"
            value={list.hasBuiltIn}
            onChange={(hasBuiltIn) => dictionary.write({ ...list, hasBuiltIn })}
          />
          <Tick
            label="Take accents off, so that É is E"
            value={list.foldsAccents}
            onChange={(foldsAccents) => dictionary.write({ ...list, foldsAccents })}
          />
        </>
      ) : (
        <p class="aside">
          The built-in English words are filtered for slurs and obscenities, with no guarantee, so read the
          grid before you hand it out. Larger lists, such as Spread the Wordlist and the Collaborative Word
          List, give livelier grids.
        </p>
      )}
      <FilePicker class="button" place="dictionary">
        Load a list of WORD;SCORE lines
      </FilePicker>
      <Select
        label="Least score"
        options={LEAST_SCORES.map((score) => [score, score === 0 ? "Any" : String(score)])}
        value={minScore}
        onChange={(minScore) => grid.change({ minScore })}
      />
      {banned.length > 0 && (
        <ul class="scored-words" aria-label="Banned words">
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
