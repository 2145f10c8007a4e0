// The worker that looks over grids and fills them, with bindings/wasm/fill.

import { expose } from "comlink";
import init, * as wasm from "../../../engine/crosshunt_wasm_fill.js";
import { refuseIfLarger } from "../../files";
import { inSteps, startable } from "../../workers/worker";

export interface OwnList {
  /** Another file has another, so that a worker knows what it has already read. */
  id: string;
  file: Blob;
  hasBuiltIn: boolean;
  foldsAccents: boolean;
}

export type Settings = FillSettings & { ownList?: OwnList };

let loaded: { key: string; words: wasm.Words; facts?: ListFacts } | undefined;

async function load(list?: OwnList): Promise<NonNullable<typeof loaded>> {
  const key = list ? `${list.id} ${list.hasBuiltIn} ${list.foldsAccents}` : "";
  if (loaded?.key === key) return loaded;
  if (list) refuseIfLarger(list.file, wasm.limits().maxBytes);
  const bytes = list && new Uint8Array(await list.file.arrayBuffer());
  loaded?.words.free();
  loaded = undefined;
  const words = new wasm.Words(list?.foldsAccents ?? false);
  if (list?.hasBuiltIn !== false) words.addBuiltIn();
  return (loaded = { key, words, facts: bytes && words.add(bytes) });
}

const api = {
  ...startable(init),
  limits: wasm.limits,
  lettersOf: wasm.lettersOf,
  fullGrid: wasm.fullGrid,
  checkList: async (list: OwnList): Promise<ListFacts | undefined> => (await load(list)).facts,

  async survey(
    settings: Settings,
    letters: Letters,
    { square, direction }: Spot,
    most: number,
  ): Promise<Survey> {
    return (await load(settings.ownList)).words.survey(settings, letters, square, direction, most);
  },

  async fill(
    settings: Settings,
    task: FillTask,
    effort: number,
    onProgress?: (share: number) => void,
  ): Promise<Filled> {
    return (await load(settings.ownList)).words.fill(settings, task, effort, inSteps(onProgress));
  },
};

export type FillApi = typeof api;
expose(api);
