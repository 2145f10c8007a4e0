// The view of each rule set.

import { DeduceView } from "./deduce.js";
import { DigView } from "./dig.js";
import { HuntView } from "./hunt.js";
import { SolveView } from "./solve.js";

/** @type {Record<RulesName, ViewClass>} */
export const VIEWS = { classic: DigView, hunt: HuntView, solve: SolveView, deduce: DeduceView };
