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

/** A worksheet is of the kind that its game needs. */
const SHEETS: [NonNullable<Handout["sheet"]> | "", string][] = [
  ["", "A worksheet, for a class"],
  ["newspaper", "A newspaper’s page, for solvers"],
  ["manuscript", "A manuscript with answers, for an editor"],
];
const FOR_SCHOOL = [
  "rules",
  "instructions",
  "wordBank",
  "given",
  "message",
  "lowerCase",
  "homework",
] as const;

export const isForSchool = ({ sheet }: Handout): boolean => sheet !== "newspaper" && sheet !== "manuscript";

/** Unless the sheet is a worksheet, a school's settings show only while they are set. */
export function handoutControls(editing: Editing): Record<keyof Handout, ComponentChild> {
  const [controls, { handout }] = [allControls(editing), editing.draft];
  for (const name of isForSchool(handout) ? [] : FOR_SCHOOL)
    if (name === "rules" || !handout[name]) controls[name] = null;
  return controls;
}

function allControls(editing: Editing): Record<keyof Handout, ComponentChild> {
  const [{ handout }, change] = [editing.draft, editing.changeHandout];
  const { takesGuesses } = capabilities(handout.rules);
  const tick = (name: keyof Handout, label: string) => (
    <Tick label={label} value={handout[name] === true} onChange={(isOn) => change({ [name]: isOn })} />
  );
  return {
    rules: <GameChoice {...editing} />,
    sheet: (
      <Select
        label="Sheet"
        options={SHEETS}
        value={isForSchool(handout) ? "" : (handout.sheet ?? "")}
        onChange={(sheet) => change(sheet ? { sheet, rules: "solve" } : { sheet: null })}
      />
    ),
    contact: handout.sheet === "manuscript" && (
      <Text
        label="Your address and email, for the editor alone"
        lines={3}
        value={handout.contact}
        onChange={(contact) => change({ contact })}
      />
    ),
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
    message: takesGuesses && (
      <Text
        label="Secret message, spelt by shaded squares"
        value={handout.message}
        onChange={(message) => change({ message })}
      />
    ),
    lowerCase: tick("lowerCase", "Small letters, for young readers"),
    mayReveal: tick("mayReveal", takesGuesses ? "Let players reveal answers" : "Let players take hints"),
    homework: tick("homework", "Homework: pupils hand in their results"),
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
