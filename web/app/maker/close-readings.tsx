// Where a list can be read in two ways, shows the first rows of each, to pick from.

import { type Choices, type ListSource } from "../drafts/format";
import { useLatest } from "../use-latest";
import { readAgain } from "./advice";
import { type Editing } from "./use-draft";
import { type Reading } from "./use-reading";

const ROWS_SHOWN = 3;

/** What picks the reading that a note says was nearly as likely. */
export function otherReadingIn({ advice }: Warning): Choices | undefined {
  const setting = advice?.setting;
  const isOffered =
    (setting?.name === "separator" || setting?.name === "wordColumn") && setting.value !== null;
  return isOffered ? { [setting.name]: setting.value } : undefined;
}

/** What picks this reading and what picks the other, if there is one. */
export function closeReading(read?: ReadList): { own: Choices; other: Choices } | undefined {
  const other = read?.notes.map(otherReadingIn).find(Boolean);
  if (!read || !other) return undefined;
  const { separator, columns } = read.reading;
  const wordColumn = read.columns[columns[0]?.word]?.name;
  return { own: other.wordColumn ? { wordColumn } : { separator: separator ?? undefined }, other };
}

interface Props {
  editing: Editing;
  source: ListSource;
  reading: Reading;
}

export function CloseReadings({ editing, source, reading }: Props) {
  const close = closeReading(reading.read);
  const tried = useLatest(close && reading.read, (read) =>
    reading.tryWith(closeReading(read)?.other ?? {}),
  ).done;
  if (!close || !tried || tried.input !== reading.read) return null;
  const keep = (): void =>
    editing.change({ source: { ...source, choices: { ...source.choices, ...close.own } } });
  const takeOther = (): void => readAgain(editing, source, { ...source.choices, ...close.other });
  const own = tried.input.pairs;
  const other = tried.output.pairs;
  // The rows that are read alike would not help anyone to choose.
  const differs = own.findIndex(({ word, clue }, at) => word !== other[at]?.word || clue !== other[at].clue);
  const first = Math.max(0, Math.min(differs, own.length - ROWS_SHOWN, other.length - ROWS_SHOWN));
  return (
    <fieldset class="readings">
      <legend>Which is right? The answers are in bold.</legend>
      <Sample pairs={own.slice(first)} label="Keep this" onPick={keep} />
      <Sample pairs={other.slice(first)} label="Use this" onPick={takeOther} />
    </fieldset>
  );
}

function Sample({ pairs, label, onPick }: { pairs: ListPair[]; label: string; onPick: () => void }) {
  return (
    <div>
      <dl>
        {pairs.slice(0, ROWS_SHOWN).map(({ word, clue }, index) => (
          <div key={index} dir="auto">
            <dt>{word}</dt>
            <dd>{clue}</dd>
          </div>
        ))}
      </dl>
      <button onClick={onPick}>{label}</button>
    </div>
  );
}
