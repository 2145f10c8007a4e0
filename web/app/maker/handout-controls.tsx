// A control for each setting of a handout. A new setting does not compile until it has one, or is said to need none.

import { type ComponentChild } from "preact";
import { capabilities } from "../engine";
import { Choice, Select } from "../parts";
import { GameChoice, LanguageChoice, Text, Tick } from "./fields";
import { type Editing } from "./use-draft";

const GIVEN: [string, string][] = [
  ["", "None"],
  ["first", "The first of each word"],
  ["10%", "A tenth"],
  ["25%", "A quarter"],
  ["50%", "Half"],
];
const PAPERS: [Handout["paper"], string][] = [
  ["a4", "A4"],
  ["letter", "Letter"],
];

export function handoutControls(editing: Editing): Record<keyof Handout, ComponentChild> {
  const [{ handout }, change] = [editing.draft, editing.changeHandout];
  const { takesGuesses } = capabilities(handout.rules);
  const tick = (name: keyof Handout, label: string) => (
    <Tick label={label} value={handout[name] === true} onChange={(isOn) => change({ [name]: isOn })} />
  );
  return {
    rules: <GameChoice {...editing} />,
    // It follows the rules.
    sheet: null,
    language: <LanguageChoice {...editing} />,
    instructions: (
      <Text
        label="Instructions"
        lines={2}
        value={handout.instructions}
        onChange={(instructions) => change({ instructions })}
      />
    ),
    wordBank: tick("wordBank", "Word bank"),
    given: takesGuesses && (
      <Select
        label="Letters given"
        options={GIVEN}
        value={handout.given ?? ""}
        onChange={(given) => change({ given: given || null })}
      />
    ),
    lowerCase: tick("lowerCase", "Small letters, for young readers"),
    mayReveal: tick("mayReveal", takesGuesses ? "Let players reveal answers" : "Let players take hints"),
    paper: (
      <div class="field">
        Paper
        <Choice
          label="Paper"
          options={PAPERS}
          value={handout.paper}
          onChange={(paper) => change({ paper })}
        />
      </div>
    ),
    largePrint: tick("largePrint", "Large print"),
  };
}
