// The entry at the cursor: a word to type into it, the words that fit it, and a ban on the word that it has.

import { useState } from "preact/hooks";
import { counted } from "#board/words.js";
import { explain } from "../../notices";
import { adviser } from "../engine/helpers";
import { ScoredWords } from "./scored-words";
import { squareAt, withTyped, withoutFill } from "./squares";
import { type Filling } from "./use-filling";
import { type Grid } from "./use-grid";

interface Props {
  grid: Grid;
  filling: Filling;
}

export function EntryPanel({ grid, filling }: Props) {
  const { entry, survey, source } = grid;
  if (!entry || !survey)
    return (
      <p class="aside">{survey ? "No word goes this way through that square." : "Loading the dictionary…"}</p>
    );
  const isWhole = entry.squares.every((at) => squareAt(source.squares, at)?.letter);
  const put = async (word: string): Promise<void> => {
    const letters = await adviser.call((api) => api.lettersOf(word));
    if (letters.length > entry.squares.length) {
      throw new Error(
        `${letters.join("")} has ${letters.length} letters, and ${entry.name} has room for ${entry.squares.length}`,
      );
    }
    grid.edit(withTyped(source.squares, entry.squares.slice(0, letters.length), letters));
  };
  const score = survey.score === null ? "Not in the dictionary" : `Scores ${survey.score}`;
  const fitting = survey.count === 1 ? "1 word fits" : `${survey.count.toLocaleString("en")} words fit`;
  return (
    <>
      <div class="heading">
        <h2>
          {entry.name} <bdi class="spelt">{entry.answer.replaceAll("?", "·")}</bdi>
        </h2>
        <span class="aside" role="status">
          {isWhole ? score : fitting}
        </span>
      </div>
      {isWhole ? (
        <div class="pair">
          <button class="wide" onClick={() => banAndRefill(grid, filling, entry)}>
            Ban it and refill
          </button>
          <button onClick={() => grid.edit(withTyped(source.squares, entry.squares, []))}>Clear it</button>
        </div>
      ) : (
        <ul class="scored-words fitting" aria-label={`Words for ${entry.name}`}>
          <ScoredWords words={survey.words} onChoose={(word) => void put(word).catch(() => {})} />
        </ul>
      )}
      <WordForm
        key={entry.name}
        label={`Your own word for ${entry.name}`}
        length={entry.squares.length}
        put={put}
      />
    </>
  );
}

/** As little is changed as will do: the word and those that cross it, or else all that was not typed. */
function banAndRefill(grid: Grid, filling: Filling, entry: GridEntry): void {
  const isInEntry = (at: number): boolean => entry.squares.includes(at);
  const crossing = grid.survey?.entries.filter(({ squares }) => squares.some(isInEntry)) ?? [];
  const { squares } = grid.source;
  const isAllTyped = entry.squares.every((at) => squareAt(squares, at)?.isTyped);
  const without = isAllTyped ? withTyped(squares, entry.squares, []) : squares;
  const nearby = withoutFill(
    without,
    crossing.flatMap(({ squares }) => squares),
  );
  const banned = [...new Set([...grid.source.banned, entry.answer])];
  grid.change({ banned });
  filling.start([{ squares: nearby }, { squares: withoutFill(without) }], { banned });
}

/** A phone has no keys to type into the grid with, and an input method needs a field. */
function WordForm({
  label,
  length,
  put,
}: {
  label: string;
  length: number;
  put: (word: string) => Promise<void>;
}) {
  const [word, setWord] = useState("");
  const [problem, setProblem] = useState("");
  const submit = (event: Event): void => {
    event.preventDefault();
    setProblem("");
    put(word).then(
      () => setWord(""),
      (cause) => setProblem(explain(cause)),
    );
  };
  return (
    <>
      <form class="pair" onSubmit={submit}>
        <input
          class="wide"
          dir="auto"
          aria-label={label}
          placeholder={`Your own word (${counted(length, "letter")})`}
          autocapitalize="characters"
          autocomplete="off"
          value={word}
          onInput={(event) => setWord(event.currentTarget.value)}
        />
        <button disabled={word.trim() === ""}>Put it in</button>
      </form>
      {problem && (
        <p class="trouble" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
