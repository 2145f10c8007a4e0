// The view of each rule set.

import { DeduceView } from "../board/deduce.js";
import { DigView } from "../board/dig.js";
import { HuntView } from "../board/hunt.js";
import { SolveView } from "../board/solve.js";

/** @type {Record<RulesName, ViewClass>} */
export const VIEWS = { classic: DigView, hunt: HuntView, solve: SolveView, deduce: DeduceView };
