// The worker that reads lists and lays them out. It gives the JSON of bindings/wasm/layout its types.

import { expose } from "comlink";
import init, * as wasm from "../../../engine/crosshunt_wasm_layout.js";
import { type Choices, type Draft, type Made, type PuzzleSource } from "../../drafts/format";
import { refuseIfLarger } from "../../files";
import { qrCode } from "./qr-code";
import { inSteps, startable } from "./worker";

export interface Limits {
  maxBytes: number;
  maxCopies: number;
  minSide: number;
  maxSide: number;
  levels: number[];
  usualLevel: number;
  puzzleExtensions: string[];
}

export interface Pair {
  line: number;
  word: string;
  clue: string;
}

export interface Note {
  line: number | null;
  text: string;
}

export interface ReadList {
  title: string;
  pairs: Pair[];
  reading: {
    encoding: string | null;
    sheet: string | null;
    separator: string | null;
    title_line: number | null;
    header_line: number | null;
    columns: { word: number; clue: number | null }[];
  };
  summary: string;
  notes: Note[];
  sheets: string[];
  columns: { name: string; heading: string | null; values: string[] }[];
}

export interface List {
  pairs: Pair[];
  language: string | null;
  foldsAccents: boolean;
}

export type Search = Draft["layout"] & { list: List; rules: RulesName; unlike: string[] };
export type Found = Omit<Made, "from">;

export interface OpenedPuzzle extends Omit<PuzzleSource, "kind"> {
  title: string;
  author: string;
  language: string | null;
  warnings: string[];
}

export interface Finishing {
  boards: string[];
  texts: { list: List } | { clues: string[] };
  title: string;
  author: string;
  /** A setting that is left out is the default. */
  handout: Partial<Handout>;
}

export interface Square {
  letter: string;
  number: number | null;
  isGiven: boolean;
}

export interface Finished {
  /** As ipuz, one for each copy. */
  puzzles: string[];
  rules: RulesName;
  /** For each, the text to pack into a link. */
  links: string[];
  /** The words and the squares of the first. */
  words: number;
  squares: (Square | null)[][];
}

const limits = (): Limits => JSON.parse(wasm.limits());

async function bytesOf(file: Blob): Promise<Uint8Array> {
  refuseIfLarger(file, limits().maxBytes);
  return new Uint8Array(await file.arrayBuffer());
}

const api = {
  ...startable(init),
  limits,
  qrCode,

  async readList(source: Blob | string, choices: Choices): Promise<ReadList> {
    return JSON.parse(wasm.readList(await bytesOf(new Blob([source])), JSON.stringify(choices)));
  },

  readTheme: (file: string): { title: string; pairs: Pair[] } => JSON.parse(wasm.readTheme(file)),

  checkList: (list: List): { answers: string[]; notes: Note[] } =>
    JSON.parse(wasm.checkList(JSON.stringify(list))),

  layOut(search: Search, effort: number, onProgress?: (share: number) => void): Found {
    return JSON.parse(wasm.layOut(JSON.stringify(search), effort, inSteps(onProgress)));
  },

  openPuzzle: async (file: Blob): Promise<OpenedPuzzle> => JSON.parse(wasm.openPuzzle(await bytesOf(file))),

  /** A browser compiles each function when it is first run, so a small puzzle now makes the first real one quicker. */
  async warmUp(): Promise<void> {
    const { pairs } = await api.readList(
      "tiger: A cat\notter: A swimmer\nhorse: A mount\nzebra\nparrot\nsnake",
      {},
    );
    const list = { pairs, language: null, foldsAccents: false };
    const settings = {
      seed: 1,
      size: null,
      pieces: false,
      keep: [],
      level: null,
      copies: 1,
      foldsAccents: false,
    };
    api.checkList(list);
    const { boards } = api.layOut({ ...settings, list, rules: "solve", unlike: [] }, 0.2);
    api.finish({ boards, texts: { list }, title: "", author: "", handout: {} });
  },

  finish: (finishing: Finishing): Finished => JSON.parse(wasm.finish(JSON.stringify(finishing))),
};

export type LayoutApi = typeof api;
expose(api);
