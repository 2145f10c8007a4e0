// The worker that looks over grids and fills them. It gives the JSON of bindings/wasm/fill its types.

import { expose } from "comlink";
import init, * as wasm from "../../../engine/crosshunt_wasm_fill.js";
import { refuseIfLarger } from "../../files";
import { inSteps, startable } from "./worker";

/** Rows in which a block is `null` and an empty square is `""`. */
export type Letters = (string | null)[][];
export type Place = [row: number, col: number];

export interface Limits {
  maxBytes: number;
  minSide: number;
  maxSide: number;
}

export interface OwnList {
  /** Another file has another, so that a worker knows what it has already read. */
  id: string;
  file: Blob;
  hasBuiltIn: boolean;
  foldsAccents: boolean;
}

export interface ListFacts {
  count: number;
  doubt: string | null;
}

export interface Settings {
  ownList?: OwnList;
  seed: number;
  minScore: number;
  banned: string[];
}

export interface Scored {
  answer: string;
  score: number;
}

export interface GridTrouble {
  message: string;
  entries: string[];
}

export interface GridEntry {
  name: string;
  number: number;
  squares: Place[];
  /** With `?` for each empty square. */
  answer: string;
  /** It is whole, and no word of the dictionary. */
  isUnlisted: boolean;
}

export interface Survey {
  entries: GridEntry[];
  /** The name of the entry at the cursor, and its score if it is a word of the dictionary. */
  current: string | null;
  score: number | null;
  /** The best that fit there, and how many do in all. */
  words: Scored[];
  count: number;
  /** The answers that stand more than once. */
  repeats: string[];
  trouble: GridTrouble | null;
  isRightToLeft: boolean;
}

export type Task = { letters: Letters } | { size: Place; theme: string[] };

export interface Filled {
  outcome: "filled" | "impossible" | "gave up";
  /** The grid before it was filled, and after. */
  given: Letters;
  letters: Letters;
  trouble: GridTrouble | null;
  weakest: Scored[];
  meanScore: number | null;
}

export interface Board {
  ipuz: string;
  entries: { name: string; answer: string }[];
}

const limits = (): Limits => JSON.parse(wasm.limits());

let loaded: { key: string; words: wasm.Words; facts?: ListFacts } | undefined;

async function load(list?: OwnList): Promise<NonNullable<typeof loaded>> {
  const key = list ? `${list.id} ${list.hasBuiltIn} ${list.foldsAccents}` : "";
  if (loaded?.key === key) return loaded;
  if (list) refuseIfLarger(list.file, limits().maxBytes);
  const bytes = list && new Uint8Array(await list.file.arrayBuffer());
  loaded?.words.free();
  loaded = undefined;
  const words = new wasm.Words(list?.foldsAccents ?? false);
  if (list?.hasBuiltIn !== false) words.addBuiltIn();
  return (loaded = { key, words, facts: bytes && JSON.parse(words.add(bytes)) });
}

const api = {
  ...startable(init),
  limits,
  lettersOf: wasm.lettersOf,
  board: (letters: Letters): Board => JSON.parse(wasm.board(JSON.stringify(letters))),
  checkList: async (list: OwnList): Promise<ListFacts | undefined> => (await load(list)).facts,

  async survey(
    settings: Settings,
    letters: Letters,
    cursor: [...Place, isDown: boolean],
    most: number,
  ): Promise<Survey> {
    const { words } = await load(settings.ownList);
    return JSON.parse(
      words.survey(JSON.stringify(settings), JSON.stringify(letters), JSON.stringify(cursor), most),
    );
  },

  async fill(
    settings: Settings,
    task: Task,
    effort: number,
    onProgress?: (share: number) => void,
  ): Promise<Filled> {
    const { words } = await load(settings.ownList);
    return JSON.parse(
      words.fill(JSON.stringify(settings), JSON.stringify(task), effort, inSteps(onProgress)),
    );
  },
};

export type FillApi = typeof api;
expose(api);
