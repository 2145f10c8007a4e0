// The worker that looks over grids and fills them, with bindings/wasm/fill.

import { expose } from "comlink";
import init, * as wasm from "../../../engine/crosshunt_wasm_fill.js";
import { type Dictionaries } from "../../storage/dictionary-records";
import { asLines } from "../../storage/personal-words";
import { inSteps, startable } from "../../workers/worker";
import { type WordSources, checkList, wordsFor } from "./word-lists";

export type Settings = FillSettings & WordSources;
type Question = EntryQuestion & { settings: Settings };

const api = {
  ...startable(init),
  limits: wasm.limits,
  lettersOf: wasm.lettersOf,
  toIpuz: wasm.toIpuz,
  fromIpuz: wasm.fromIpuz,
  checkList,

  /** `onBetter` gets each grid that holds more of the words, as ipuz. */
  gridAround(
    request: GridRequest,
    dictionaries: Dictionaries,
    onProgress: (share: number) => void,
    onBetter: (ipuz: string) => void,
  ): string {
    const watcher = { ...inSteps(onProgress), show: (ipuz: string) => onBetter(ipuz) };
    return wasm.gridAround(request, asLines(dictionaries.personal), watcher);
  },

  async score(sources: WordSources, word: string): Promise<number | undefined> {
    return (await wordsFor(sources)).score(word);
  },

  async survey(settings: Settings, puzzle: BuiltPuzzle): Promise<GridSurvey> {
    return (await wordsFor(settings)).survey(settings, puzzle);
  },

  async offers(question: Question, filter: string, most: number): Promise<Offers> {
    return (await wordsFor(question.settings)).offers(question, filter, most);
  },

  async tryOffers(question: Question, answers: string[], effort: number): Promise<FillOutcome[]> {
    return (await wordsFor(question.settings)).tryOffers(question, answers, effort);
  },

  async fill(
    settings: Settings,
    task: FillTask,
    effort: number,
    onProgress: (share: number) => void,
    onFirstFill: (fill: Filled) => void,
  ): Promise<Filled> {
    const watcher = { ...inSteps(onProgress), show: (fill: Filled) => onFirstFill(fill) };
    return (await wordsFor(settings)).fill(settings, task, effort, watcher);
  },
};

export type FillApi = typeof api;
expose(api);
