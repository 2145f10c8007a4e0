// The drafts in this browser, in IndexedDB. What the browser refuses is kept in memory.

import { type IDBPDatabase, openDB } from "idb";
import { type Draft, checkedDraft, newId } from "./format";

const STORE = "drafts";

const refused = new Map<string, Draft>();
let opening: Promise<IDBPDatabase> | undefined;

async function database(): Promise<IDBPDatabase> {
  opening ??= openDB("crosshunt-drafts", 1, { upgrade: (made) => made.createObjectStore(STORE) });
  return opening;
}

/** Everything that is stored, whether or not it can be opened. */
export async function storedDrafts(): Promise<Map<string, unknown>> {
  const stored = new Map<string, unknown>();
  try {
    const { store } = (await database()).transaction(STORE);
    const [ids, drafts] = await Promise.all([store.getAllKeys(), store.getAll()]);
    ids.forEach((id, index) => stored.set(String(id), drafts[index]));
  } catch {
    // Storage is blocked, so all the drafts are in memory.
  }
  return new Map([...stored, ...refused]);
}

export async function loadDraft(id: string): Promise<Draft> {
  const stored: unknown =
    refused.get(id) ??
    (await database()
      .then((opened) => opened.get(STORE, id))
      .catch(() => undefined));
  if (stored === undefined) throw new Error("that puzzle is not saved in this browser");
  return checkedDraft(stored);
}

/** Stores a draft over this revision of it. If another tab has stored a different one, nothing is written. */
export async function saveDraft(draft: Draft, revision?: number): Promise<"saved" | "overtaken" | "refused"> {
  try {
    const { store, done } = (await database()).transaction(STORE, "readwrite");
    const replace = async (): Promise<boolean> => {
      const stored: Partial<Draft> | undefined = await store.get(draft.id);
      if (stored && stored.revision !== revision) return false;
      await store.put(draft, draft.id);
      return true;
    };
    const [isReplaced] = await Promise.all([replace(), done]);
    refused.delete(draft.id);
    return isReplaced ? "saved" : "overtaken";
  } catch {
    refused.set(draft.id, draft);
    return "refused";
  }
}

export async function deleteDraft(id: string): Promise<void> {
  refused.delete(id);
  const opened = await database().catch(() => undefined);
  await opened?.delete(STORE, id);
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
