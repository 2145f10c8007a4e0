// The worker that reads lists and lays them out, with bindings/wasm/layout.

import { expose } from "comlink";
import init, * as wasm from "../../../engine/crosshunt_wasm_layout.js";
import { USUAL_LAYOUT } from "../../drafts/usual-layout";
import { refuseIfLarger } from "../../files";
import { qrCode } from "#board/qr-code.js";
import { inSteps, startable } from "../../workers/worker";

async function bytesOf(source: Blob | string): Promise<Uint8Array> {
  refuseIfLarger(new Blob([source]), wasm.limits().maxBytes);
  // A blob is slow to read, even if it is small.
  return source instanceof Blob
    ? new Uint8Array(await source.arrayBuffer())
    : new TextEncoder().encode(source);
}

const api = {
  ...startable(init),
  qrCode,
  limits: wasm.limits,
  readTheme: wasm.readTheme,
  checkList: wasm.checkList,
  giveaways: wasm.giveaways,
  finish: wasm.finish,
  link: wasm.link,
  openPuzzle: async (file: Blob): Promise<OpenedPuzzle> => wasm.openPuzzle(await bytesOf(file)),
  textOfFile: async (file: Blob): Promise<string> => wasm.textOfFile(await bytesOf(file)),

  async readList(source: Blob | string, choices: ReadingChoices): Promise<ReadList> {
    return wasm.readList(await bytesOf(source), choices);
  },

  layOut(search: Search, unlike: string[], effort: number, onProgress?: (share: number) => void): string[] {
    return wasm.layOut(search, unlike, effort, inSteps(onProgress));
  },

  /** A browser compiles each function when it is first run, so a small puzzle now makes the first real one quicker. */
  async warmUp(): Promise<void> {
    const text = "tiger: A cat\notter: A swimmer\nhorse: A mount\nzebra\nparrot\nsnake";
    const list = { pairs: (await api.readList(text, {})).pairs, language: null, foldsAccents: false };
    const search: Search = { ...USUAL_LAYOUT, list, rules: "solve" };
    api.checkList(list);
    const boards = api.layOut(search, [], 0.2);
    api.finish({ boards, texts: { search }, title: "", author: "", handout: {} });
  },
};

export type LayoutApi = typeof api;
expose(api);
