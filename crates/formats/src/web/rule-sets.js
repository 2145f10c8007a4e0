// The rule sets that the page can play. What each allows, such as undo, comes with the puzzle.

import { DigView } from "./dig.js";
import { HuntView } from "./hunt.js";
import { check, dig, digOnce, isAllRight, isAllUncovered, nameWord, reveal, write } from "./rules.js";
import { SolveView } from "./solve.js";

/** @type {Record<string, RuleSet>} */
const RULE_SETS = {
  classic: { moves: { dig }, isDone: isAllUncovered, View: DigView },
  hunt: { moves: { dig: digOnce, name: nameWord }, isDone: isAllUncovered, View: HuntView },
  solve: { moves: { write, check, reveal }, isDone: isAllRight, View: SolveView },
};

/** @type {(name: string) => RuleSet | undefined} */
export function ruleSetNamed(name) {
  return Object.hasOwn(RULE_SETS, name) ? RULE_SETS[name] : undefined;
}
