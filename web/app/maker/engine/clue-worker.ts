// The worker that writes clues, with bindings/wasm/clues.

import { expose } from "comlink";
import init, * as wasm from "../../../engine/crosshunt_wasm_clues.js";
import { startable } from "../../workers/worker";
import { clueData } from "./clue-data";

export interface Written {
  found: Suggested[];
  /** Why there are fewer than there might be. */
  lacks?: "english" | "wordnet";
}

let clues: wasm.Clues | undefined;
let hasWordNet = false;

/** Without a connection, the built-in clues still serve. */
async function addWordNet(to: wasm.Clues): Promise<void> {
  const pack = hasWordNet ? undefined : await clueData("definitions").catch(() => undefined);
  if (pack && !hasWordNet) to.addWordNet(pack);
  hasWordNet ||= pack !== undefined;
}

const api = {
  ...startable(init),
  searchPictures: wasm.searchPictures,

  async suggest(request: ClueRequest): Promise<Written> {
    clues ??= new wasm.Clues();
    if (request.kind !== "definitions") return { found: clues.suggest(request) };
    if (!wasm.isEnglish(request)) return { found: clues.suggest(request), lacks: "english" };
    await addWordNet(clues);
    return { found: clues.suggest(request), lacks: hasWordNet ? undefined : "wordnet" };
  },
};

export type ClueApi = typeof api;
expose(api);
