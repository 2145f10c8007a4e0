// How a constructor's dictionaries lie in their database. docs/app.md describes the records.

import { type Shelf } from "./database";
import { type PersonalWord } from "./personal-words";

export interface WordList {
  /** Another file has another, so that a worker knows what it has already read. */
  id: string;
  name: string;
  count: number;
  isOn: boolean;
  file: Blob;
}

/** All the words that may fill a grid. A personal word's score wins, and a built-in word's loses. */
export interface Dictionaries {
  personal: PersonalWord[];
  /** An earlier list's score wins over a later one's. */
  lists: WordList[];
  hasBuiltIn: boolean;
  foldsAccents: boolean;
}

/** What releases with room for only one list stored and exported, beside its file. */
export type SoleList = Pick<WordList, "id" | "name" | "count"> & Omit<Dictionaries, "personal" | "lists">;

type Choices = Omit<Dictionaries, "personal" | "lists"> & { lists: Omit<WordList, "file">[] };

export const BUILT_IN_ONLY: Dictionaries = { personal: [], lists: [], hasBuiltIn: true, foldsAccents: false };

const CHOICES = "choices";
const PERSONAL = "personal";
const SOLE_LIST = "own";
/** Each file has a record to itself, so that no other change copies it. */
const FILE = "file/";

const soleListOn = async (shelf: Shelf<unknown>) =>
  (await shelf.get(SOLE_LIST)) as (SoleList & { file: Blob }) | undefined;

export async function readRecords(shelf: Shelf<unknown>): Promise<Dictionaries> {
  const sole = await soleListOn(shelf);
  const choices = (await shelf.get(CHOICES)) as Choices | undefined;
  const lists: WordList[] = [];
  // It stays in its record, since a copy might not fit.
  if (sole && !choices?.lists.some(({ id }) => id === sole.id))
    lists.push({ id: sole.id, name: sole.name, count: sole.count, isOn: true, file: sole.file });
  for (const list of choices?.lists ?? []) {
    const file = list.id === sole?.id ? sole.file : await shelf.get(FILE + list.id);
    if (file instanceof Blob) lists.push({ ...list, file });
  }
  const { hasBuiltIn, foldsAccents } = choices ?? sole ?? BUILT_IN_ONLY;
  const personal = ((await shelf.get(PERSONAL)) ?? []) as PersonalWord[];
  return { personal, lists, hasBuiltIn, foldsAccents };
}

export async function writeRecords(
  shelf: Shelf<unknown>,
  old: Dictionaries,
  next: Dictionaries,
): Promise<void> {
  const sole = await soleListOn(shelf);
  const has = ({ lists }: Dictionaries, id: string): boolean => lists.some((list) => list.id === id);
  for (const { id } of old.lists) if (!has(next, id)) shelf.delete(id === sole?.id ? SOLE_LIST : FILE + id);
  for (const { id, file } of next.lists) if (!has(old, id)) shelf.set(FILE + id, file);
  if (next.personal !== old.personal) shelf.set(PERSONAL, next.personal);
  const lists = next.lists.map(({ id, name, count, isOn }) => ({ id, name, count, isOn }));
  shelf.set(CHOICES, {
    lists,
    hasBuiltIn: next.hasBuiltIn,
    foldsAccents: next.foldsAccents,
  } satisfies Choices);
}
