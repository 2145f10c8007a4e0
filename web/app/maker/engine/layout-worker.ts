// The worker that reads lists and lays them out, with bindings/wasm/layout.

import { expose } from "comlink";
import init, * as wasm from "../../../engine/crosshunt_wasm_layout.js";
import { refuseIfLarger } from "../../files";
import { qrCode } from "./qr-code";
import { inSteps, startable } from "./worker";

async function bytesOf(file: Blob): Promise<Uint8Array> {
  refuseIfLarger(file, wasm.limits().maxBytes);
  return new Uint8Array(await file.arrayBuffer());
}

const api = {
  ...startable(init),
  qrCode,
  limits: wasm.limits,
  readTheme: wasm.readTheme,
  checkList: wasm.checkList,
  finish: wasm.finish,
  openPuzzle: async (file: Blob): Promise<OpenedPuzzle> => wasm.openPuzzle(await bytesOf(file)),

  async readList(source: Blob | string, choices: ReadingChoices): Promise<ReadList> {
    return wasm.readList(await bytesOf(new Blob([source])), choices);
  },

  layOut(search: Search, unlike: string[], effort: number, onProgress?: (share: number) => void): string[] {
    return wasm.layOut(search, unlike, effort, inSteps(onProgress));
  },

  /** A browser compiles each function when it is first run, so a small puzzle now makes the first real one quicker. */
  async warmUp(): Promise<void> {
    const { pairs } = await api.readList(
      "tiger: A cat\notter: A swimmer\nhorse: A mount\nzebra\nparrot\nsnake",
      {},
    );
    const list = { pairs, language: null, foldsAccents: false };
    const search: Search = {
      list,
      rules: "solve",
      seed: 1,
      size: null,
      pieces: false,
      keep: [],
      level: null,
      copies: 1,
    };
    api.checkList(list);
    api.finish({
      boards: api.layOut(search, [], 0.2),
      texts: { search },
      title: "",
      author: "",
      handout: {},
    });
  },
};

export type LayoutApi = typeof api;
expose(api);
