// The view of each rule set. Only that of the front page comes with the app.

import { DeduceView } from "#board/deduce.js";
import { fetched } from "./fetching";

export const VIEWS: Record<RulesName, () => Promise<ViewClass>> = {
  deduce: async () => DeduceView,
  classic: async () => (await fetched(import("#board/dig.js"))).DigView,
  hunt: async () => (await fetched(import("#board/hunt.js"))).HuntView,
  solve: async () => (await fetched(import("#board/solve.js"))).SolveView,
};
