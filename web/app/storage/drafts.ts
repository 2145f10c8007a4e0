// The drafts in this browser. Each change is written to local storage as it is made, and moves on to their database.

import { localStore, unlessItFails } from "#board/storage.js";
import { type Draft, checkedDraft, newId } from "../drafts/format";
import { PassingError } from "../fetching";
import { Database, type Shelf } from "./database";
import { keeper } from "./keeper";

/** A stored draft may be damaged or from a newer version, so nothing in it is certain. */
type Stored = Partial<Draft> & { writer?: string };

/** A draft on its way to the database. */
interface Change {
  draft: Draft;
  /** One editing of a draft in one tab. It may replace what it wrote itself, and the state that it began from. */
  writer: string;
  began: string;
}

const WAITING = "crosshunt/draft/";
const DRAFTS = new Database<Stored>("crosshunt-drafts", "drafts");

/** By writer: who must hear that their draft has been stored under another id. */
const forkListeners = new Map<string, (id: string) => void>();

const stateOf = ({ revision, changed }: Stored): string => `${revision} ${changed}`;

/** What two drafts have alike if one is only the other again. One that cannot be opened has none. */
export function contentsOf(data: unknown): string | undefined {
  return unlessItFails(() =>
    JSON.stringify(checkedDraft({ ...checkedDraft(data), id: "any", copyNumber: 0 })),
  );
}

export function asCopy(draft: Draft, id: string): Draft {
  return { ...draft, id, copyNumber: (draft.copyNumber ?? 0) + 1 };
}

function changesIn(waiting: [string, string][]): Change[] {
  const changes = waiting.flatMap(([, text]): Change[] => unlessItFails(() => [JSON.parse(text)]) ?? []);
  return changes.filter((change) => change?.draft).sort((a, b) => a.draft.revision - b.draft.revision);
}

/** Stores a change, as a copy if anybody else has changed the draft meanwhile. It gives the id that was used. */
async function place(shelf: Shelf<Stored>, { draft, writer, began }: Change): Promise<string> {
  for (let id = draft.id, copies = 0; ; id = writer + "x".repeat(copies++)) {
    const old = await shelf.get(id);
    const isOwn = old?.writer === writer;
    if (old && !isOwn && stateOf(old) !== began && contentsOf(old) !== contentsOf(draft)) continue;
    const placed = id === draft.id ? draft : asCopy(draft, id);
    if (!isOwn || Number(old.revision) <= draft.revision) shelf.set(id, { ...placed, writer });
    return id;
  }
}

keeper.add({
  isUnsaved: () => keeper.refused(WAITING).length > 0,
  store: () =>
    keeper.moveOn(WAITING, async (waiting) => {
      const changes = changesIn(waiting);
      const ids = await DRAFTS.change(async (shelf) => {
        const ids = [];
        for (const change of changes) ids.push(await place(shelf, change));
        return ids;
      });
      for (const [index, { draft, writer }] of changes.entries()) {
        if (ids[index] !== draft.id) forkListeners.get(writer)?.(ids[index]);
      }
    }),
});

/** Gives the function that saves each change to a draft, and another that ends the editing. */
export function editDraft(first: Draft | undefined, onFork?: (id: string) => void) {
  const [writer, began] = [newId(), first ? stateOf(first) : ""];
  if (onFork) forkListeners.set(writer, onFork);
  const save = (draft: Draft): void => {
    localStore.write(WAITING + writer, JSON.stringify({ draft, writer, began } satisfies Change));
    void keeper.settle();
  };
  return { save, end: (): void => void forkListeners.delete(writer) };
}

/** It replaces no other draft. */
export function addDraft(draft: Draft): void {
  editDraft(undefined).save(draft);
}

export interface StoredDrafts {
  /** By id, whether or not they can be opened. */
  drafts: Map<string, unknown>;
  /** If not, the database cannot be read, and these are only the drafts that are on their way to it. */
  isWhole: boolean;
}

export async function storedDrafts(): Promise<StoredDrafts> {
  await keeper.settle();
  const changes = changesIn(keeper.waiting(WAITING));
  const stored = await DRAFTS.read().catch(() => undefined);
  const drafts = stored ?? new Map<string, Stored>();
  for (const change of changes) await place(drafts, change);
  for (const draft of drafts.values()) delete draft?.writer;
  return { drafts, isWhole: stored !== undefined };
}

/** Those that this version can open. */
export async function readableDrafts(): Promise<Draft[]> {
  return [...(await storedDrafts()).drafts.values()].flatMap(
    (stored) => unlessItFails(() => checkedDraft(stored)) ?? [],
  );
}

export async function loadDraft(id: string): Promise<Draft> {
  const { drafts, isWhole } = await storedDrafts();
  if (drafts.has(id)) return checkedDraft(drafts.get(id));
  if (isWhole) throw new Error("that puzzle is not saved in this browser");
  throw new PassingError("your puzzles cannot be read just now");
}

/** Fails unless the draft has gone for good. */
export async function deleteDraft(id: string): Promise<void> {
  await keeper.settle();
  // Where storage is blocked, all the drafts are in memory.
  if (localStore.isAllowed()) await DRAFTS.change(async (shelf) => shelf.delete(id));
  for (const { draft, writer } of changesIn(keeper.waiting(WAITING))) {
    if ([draft.id, writer].includes(id)) localStore.remove(WAITING + writer);
  }
  await keeper.settle();
}
