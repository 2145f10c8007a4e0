// The controls that add, rescore, ban and forget personal words. One field both finds a word and adds it.

import { useMemo, useState } from "preact/hooks";
import { IconButton } from "../../parts";
import { download } from "../../sharing";
import { TOP_SCORE, asLines, lettersOf } from "../../storage/personal-words";
import { Folded, Text } from "../fields";
import { type Dictionaries, type PersonalWord, personalWordFor, setPersonalScore } from "./use-dictionaries";

const USUAL_SCORE = "50";
const SHOWN_AT_FIRST = 8;
const SHOWN_AT_A_TIME = 100;
const SCORE_FIELD = { type: "number", inputMode: "numeric", min: 0, max: TOP_SCORE, required: true } as const;

export function PersonalWords({ dictionaries }: { dictionaries: Dictionaries }) {
  const { personal } = dictionaries;
  const [written, setWritten] = useState("");
  const [score, setScore] = useState(USUAL_SCORE);
  const [most, setMost] = useState(SHOWN_AT_FIRST);
  /** The last that was given here. It leads the list, which may be too long to show it in its place. */
  const [latest, setLatest] = useState("");

  const sorted = useMemo(
    () =>
      personal
        .map((each) => ({ ...each, letters: lettersOf(each.word) }))
        .sort((a, b) => (a.letters < b.letters ? -1 : 1)),
    [personal],
  );
  const sought = lettersOf(written);
  const isFirst = ({ letters }: { letters: string }): number => Number(letters === (sought || latest));
  const found = sorted
    .filter(({ letters }) => letters.includes(sought))
    .sort((a, b) => isFirst(b) - isFirst(a));

  const give = (score: number): void => {
    setPersonalScore(written, score);
    setLatest(sought);
    setWritten("");
  };
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    give(Number(score));
  };
  const count = personal.length > 0 ? ` (${personal.length.toLocaleString("en")})` : "";
  return (
    <Folded label={`Personal words${count}`}>
      <p class="aside">They count in every grid, whatever the lists say. A score of 0 bans a word.</p>
      <form class="fields" onSubmit={onSubmit}>
        <div class="pair">
          <Text label="Word to add or find" value={written} onChange={setWritten} />
          <label class="field score">
            Score
            <input {...SCORE_FIELD} value={score} onInput={(event) => setScore(event.currentTarget.value)} />
          </label>
        </div>
        <div class="pair">
          <button class="wide" disabled={!sought}>
            {personalWordFor(dictionaries, written) ? "Rescore it" : "Add it"}
          </button>
          <button type="button" class="wide" disabled={!sought} onClick={() => give(0)}>
            Ban it
          </button>
        </div>
      </form>
      {found.length > 0 && (
        <ul aria-label="Personal words">
          {found.slice(0, most).map(({ letters, word, score }) => (
            <WordRow key={letters} word={word} score={score} />
          ))}
        </ul>
      )}
      {found.length > most && (
        <button class="quiet" onClick={() => setMost(most + SHOWN_AT_A_TIME)}>
          Show more of the {found.length.toLocaleString("en")}
        </button>
      )}
      {personal.length > 0 && (
        <button onClick={() => download("personal.dict", new Blob([asLines(personal)]))}>
          Download them (.dict)
        </button>
      )}
    </Folded>
  );
}

function WordRow({ word, score }: PersonalWord) {
  /** Until it is entered, so that drawing the list again does not undo it. */
  const [typed, setTyped] = useState<string>();
  const enter = ({ currentTarget: field }: { currentTarget: HTMLInputElement }): void => {
    if (field.validity.valid) setPersonalScore(word, field.valueAsNumber);
    setTyped(undefined);
  };
  return (
    <li>
      <span>
        <bdi>{word}</bdi>
        {score === 0 && <span class="aside">, banned</span>}
      </span>
      <input
        {...SCORE_FIELD}
        class="score"
        aria-label={`Score of ${word}`}
        value={typed ?? score}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onChange={enter}
      />
      <IconButton icon="close" label={`Forget ${word}`} onClick={() => setPersonalScore(word, undefined)} />
    </li>
  );
}
