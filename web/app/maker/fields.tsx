// The controls that the maker's forms are made of.

import { type ComponentChildren } from "preact";
import { range } from "#board/grid.js";
import { sentence } from "#board/words.js";
import { LANGUAGES, languageName } from "../languages";
import { explain } from "../notices";
import { type Field, Select, asOptions, rulesOptions } from "../parts";
import { type Editing } from "./use-draft";
import { type Failure } from "../use-latest";

export function Tick({ label, value, onChange }: Field<boolean>) {
  return (
    <label class="tick">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

export function Text({ label, value, onChange, lines }: Field<string> & { lines?: number }) {
  const onInput = ({ currentTarget }: { currentTarget: { value: string } }) => onChange(currentTarget.value);
  return (
    <label class="field">
      {label}
      {lines ? (
        <textarea dir="auto" rows={lines} value={value} onInput={onInput} />
      ) : (
        <input dir="auto" value={value} onInput={onInput} />
      )}
    </label>
  );
}

export function numbersFrom(first: number, last: number): [number, string][] {
  return asOptions(range(last - first + 1).map((index) => first + index));
}

/** Choices that few people need. */
export function Folded(props: { label: string; isOpenAtFirst?: boolean; children: ComponentChildren }) {
  const { label, isOpenAtFirst, children } = props;
  return (
    <details open={isOpenAtFirst}>
      <summary>{label}</summary>
      <div class="fields">{children}</div>
    </details>
  );
}

export function Trouble({ failure }: { failure?: Failure }) {
  if (!failure) return null;
  const help = failure.remedy ?? ((failure.cause as Error).name === "PassingError" && "Try again");
  return (
    <div class="trouble">
      <p role="alert" dir="auto">
        {explain(failure.cause)}
      </p>
      {help && <button onClick={failure.retry}>{help}</button>}
    </div>
  );
}

export interface Remark {
  text: string;
  action?: Action;
}

export function Remarks({ remarks }: { remarks: Remark[] }) {
  /** A long list of them would hide the result. */
  const MOST = 8;
  const more: Remark[] = remarks.length > MOST ? [{ text: `and ${remarks.length - MOST} more` }] : [];
  if (remarks.length === 0) return null;
  return (
    <ul class="remarks">
      {[...remarks.slice(0, MOST), ...more].map(({ text, action }) => (
        <li key={text}>
          {sentence(text)}{" "}
          {action && (
            <button class="chip" onClick={action.run}>
              {action.label}
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}

const GAMES: Record<RulesName, string> = {
  solve: "A numbered grid and its clues.",
  deduce: "Clues, and counts at the edges, settle where the words lie.",
  hunt: "Dig up hidden words in few moves. On paper, for pairs.",
  classic: "Hidden words score 5 points a letter. It prints as Hunt.",
};

export function GameChoice({ draft, changeHandout }: Editing) {
  const { rules } = draft.handout;
  // Classic is there only for a draft that has it already.
  const options = rulesOptions(GAMES).filter(([name]) => name !== "classic" || name === rules);
  return (
    <div class="games" role="group" aria-label="Game, on paper and online">
      {options.map(([name, label]) => (
        <button
          key={name}
          aria-pressed={name === rules}
          onClick={() => changeHandout({ rules: name, sheet: null })}
        >
          <b>{label}</b> {GAMES[name]}
        </button>
      ))}
    </div>
  );
}

export function LanguageChoice({ draft, changeHandout }: Editing) {
  const language = draft.handout.language ?? "";
  // British English has spellings of its own for a grid's words, and a puzzle file may be in any language.
  const tags = new Set([...LANGUAGES, "en-GB", language].filter(Boolean));
  const others = [...tags].map((tag): [string, string] => [tag, languageName(tag)]);
  others.sort(([, a], [, b]) => a.localeCompare(b));
  return (
    <Select
      label="Language"
      options={[["", "English"], ...others]}
      value={language}
      onChange={(language) => changeHandout({ language: language || null })}
    />
  );
}
