// The drafts in this browser, in IndexedDB. What the browser refuses is kept in memory.

import { createStore, del, entries, get, update } from "idb-keyval";
import { type Draft, checkedDraft, newId } from "./format";

const STORE = createStore("crosshunt-drafts", "drafts");

const refused = new Map<string, Draft>();

/** Where storage is blocked, all the drafts are in memory. */
function unlessBlocked<Result>(useStorage: () => Promise<Result>): Promise<Result | undefined> {
  return Promise.resolve()
    .then(useStorage)
    .catch(() => undefined);
}

/** Everything that is stored, whether or not it can be opened. */
export async function storedDrafts(): Promise<Map<string, unknown>> {
  const stored = await unlessBlocked(() => entries<string, unknown>(STORE));
  return new Map([...(stored ?? []), ...refused]);
}

export async function loadDraft(id: string): Promise<Draft> {
  const stored = refused.get(id) ?? (await unlessBlocked(() => get<unknown>(id, STORE)));
  if (stored === undefined) throw new Error("that puzzle is not saved in this browser");
  return checkedDraft(stored);
}

/** Stores a draft over this revision of it. If another tab has stored a different one, nothing is written. */
export async function saveDraft(draft: Draft, revision?: number): Promise<"saved" | "overtaken" | "refused"> {
  try {
    let kept = draft;
    await update<Draft>(draft.id, (old) => (kept = old && old.revision !== revision ? old : draft), STORE);
    refused.delete(draft.id);
    return kept === draft ? "saved" : "overtaken";
  } catch {
    refused.set(draft.id, draft);
    return "refused";
  }
}

export async function deleteDraft(id: string): Promise<void> {
  // A draft that was refused may have an earlier revision stored, or else storage is blocked.
  await (refused.delete(id) ? unlessBlocked(() => del(id, STORE)) : del(id, STORE));
}

/** Adds the drafts of an export, as JSON. One that differs from its namesake here is kept beside it. */
export async function importDrafts(texts: string[]): Promise<{ added: number; leftOut: string[] }> {
  const here = await storedDrafts();
  const contents = (data: unknown): string => {
    try {
      return JSON.stringify({ ...checkedDraft(data), id: "" });
    } catch {
      return "";
    }
  };
  const known = new Set([...here.values()].map(contents));
  const report = { added: 0, leftOut: [] as string[] };
  for (const [index, text] of texts.entries()) {
    try {
      const draft = checkedDraft(JSON.parse(text));
      if (known.has(contents(draft))) continue;
      known.add(contents(draft));
      if (here.has(draft.id)) draft.id = newId();
      here.set(draft.id, draft);
      if ((await saveDraft(draft)) !== "saved") throw new Error("storage is blocked or full");
      report.added += 1;
    } catch (cause) {
      report.leftOut.push(`puzzle ${index + 1} was left out: ${(cause as Error).message}`);
    }
  }
  return report;
}
