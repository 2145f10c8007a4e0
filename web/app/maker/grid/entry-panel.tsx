// The entry at the cursor: the words that fit it, one of the author's own, and what can be done with the word that it has.

import { useMemo, useState } from "preact/hooks";
import { counted } from "#board/words.js";
import { explain } from "../../notices";
import { useLatest } from "../../use-latest";
import { personalWordFor, setPersonalScore } from "../dictionaries/use-dictionaries";
import { adviser } from "../engine/helpers";
import { shownAnswer, spellingOf } from "./built";
import { type EntryInHand, ban, clear, putWord } from "./entry-changes";
import { OfferList } from "./offer-list";
import { withLocks } from "./squares";
import { useOffers } from "./use-offers";

const SCORES = [10, 20, 30, 40, 50, 60, 70, 80, 90, 100];

export function EntryPanel(props: EntryInHand) {
  const { grid, filling, entry } = props;
  // A phone has no keys to type into the grid with, and an input method needs a field.
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");
  const offers = useOffers(grid, entry, typed, filling.work !== undefined);
  const put = (written: string): void => {
    setProblem("");
    putWord(props, written).then(
      () => setTyped(""),
      (cause) => setProblem(explain(cause)),
    );
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    put(typed.trim());
  };
  const fitting = offers?.fitting === 1 ? "1 word fits" : `${offers?.fitting.toLocaleString("en")} words fit`;
  return (
    <>
      <div class="heading">
        <h2>
          {entry.name} <bdi class="spelt">{shownAnswer(grid.source, entry)}</bdi>
        </h2>
        {entry.isWhole ? (
          <Score {...props} />
        ) : (
          <span class="aside" role="status">
            {offers ? fitting : "Loading the dictionary…"}
          </span>
        )}
      </div>
      <form class="pair" data-own-undo onSubmit={submit}>
        <input
          class="wide"
          dir="auto"
          aria-label={`Your own word for ${entry.name}`}
          placeholder={`Type a word (${counted(entry.squares.length, "letter")})`}
          autocapitalize="characters"
          autocomplete="off"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button disabled={typed.trim() === "" || /[?*]/.test(typed)}>Put it in</button>
      </form>
      {problem && (
        <p class="trouble" role="alert">
          {problem}
        </p>
      )}
      <OfferList
        label={`Words for ${entry.name}`}
        offers={offers}
        onChoose={({ phrase, answer }) => put(phrase ?? answer)}
      />
      {entry.isWhole && (
        <div class="button-row">
          <button
            onClick={() =>
              grid.change({ squares: withLocks(grid.source.squares, entry.squares, !entry.isLocked) })
            }
          >
            {entry.isLocked ? "Unlock" : "Lock"}
          </button>
          <button onClick={() => clear(props)}>Clear it</button>
          <button onClick={() => ban(props)}>Ban it and refill</button>
        </div>
      )}
    </>
  );
}

/** Its score, which can be changed for every grid. */
function Score(props: EntryInHand) {
  const { grid, entry } = props;
  const { settings } = grid;
  const question = useMemo(() => settings && { settings, answer: entry.answer }, [settings, entry.answer]);
  const score = useLatest(question, ({ settings, answer }) =>
    adviser.call((api) => api.score(settings, answer)),
  );
  const own = settings && personalWordFor(settings.dictionaries, entry.answer);
  const choose = (value: string): void => {
    setPersonalScore(
      own?.word ?? spellingOf(grid.source, entry) ?? entry.answer,
      value === "listed" ? undefined : Number(value),
    );
    if (value === "0") ban(props);
  };
  if (!score.done) return null;
  const { output } = score.done;
  const unscored = own ? "Banned" : "Not listed";
  return (
    <select
      class="score"
      aria-label={`Score of ${entry.answer}`}
      value=""
      onChange={(event) => choose(event.currentTarget.value)}
    >
      <option value="">{output === undefined ? unscored : `Scores ${output}`}</option>
      <optgroup label="In my dictionary, for every grid">
        {SCORES.map((score) => (
          <option key={score} value={score}>
            Give it {score}
          </option>
        ))}
        <option value="0">Ban it</option>
        {own && <option value="listed">Forget my score</option>}
      </optgroup>
    </select>
  );
}
