// Asks what a new board is to be, and starts it.

import { useState } from "preact/hooks";
import { capabilities } from "../engine";
import { CannotOpen, Page, Waiting } from "../frame";
import { explain, notify } from "../notices";
import { Choice, Select, asOptions, rulesOptions } from "../parts";
import { limits, playNewBoard } from "../puzzles";
import { THEMES } from "../themes";
import { useLatest } from "../use-latest";

const PITCHES: Record<RulesName, string> = {
  deduce: "Every clue, but no grid. The counts at the edges settle where each word lies.",
  hunt: "Dig up the words in few moves, helped by counts and clues.",
  classic: "Pick squares. A hit uncovers the words through it, at 5 points a letter.",
  solve: "An ordinary crossword, with numbered clues.",
};
const ALL_RULES = Object.keys(PITCHES) as RulesName[];

export function NewBoard({ rules }: { rules?: string }) {
  const { done, failure } = useLatest(true, limits);
  if (failure) return <CannotOpen reason={explain(failure.cause)} />;
  if (!done) return <Waiting title="New board" text="Loading…" />;
  return (
    <Page title="New board">
      <Form limits={done.output} firstRules={ALL_RULES.find((name) => name === rules) ?? "deduce"} />
    </Page>
  );
}

function Form({ limits, firstRules }: { limits: BoardLimits; firstRules: RulesName }) {
  const [rules, setRules] = useState(firstRules);
  const [theme, setTheme] = useState("");
  const [level, setLevel] = useState(limits.usualLevel);
  const [size, setSize] = useState({ rows: limits.usualSide, cols: limits.usualSide });
  const [isMaking, setIsMaking] = useState(false);
  const { hasLevels } = capabilities(rules);

  const start = (event: Event): void => {
    event.preventDefault();
    setIsMaking(true);
    playNewBoard({ rules, level, size: hasLevels ? undefined : size }, theme).catch((cause) => {
      notify("error", explain(cause));
      setIsMaking(false);
    });
  };
  const side = (label: string, key: "rows" | "cols") => (
    <Select
      label={label}
      options={asOptions(limits.sides)}
      value={size[key]}
      onChange={(chosen) => setSize({ ...size, [key]: chosen })}
    />
  );

  return (
    <form class="card form" onSubmit={start}>
      <Choice label="Game" options={rulesOptions(PITCHES)} value={rules} onChange={setRules} />
      <p class="aside">{PITCHES[rules]}</p>
      <Select label="Theme" options={[["", "Surprise me"], ...THEMES]} value={theme} onChange={setTheme} />
      {hasLevels ? (
        <div class="field">
          Level, from easy to hard
          <Choice label="Level" options={asOptions(limits.levels)} value={level} onChange={setLevel} />
        </div>
      ) : (
        <div class="pair">
          {side("Rows", "rows")}
          {side("Columns", "cols")}
        </div>
      )}
      <button class="main" disabled={isMaking}>
        {isMaking ? "Making the board…" : "Play"}
      </button>
    </form>
  );
}
