// The dictionaries' part of an export, and how an import adds it to those that are here.

import * as v from "valibot";
import { localStore, unlessItFails } from "#board/storage.js";
import { counted } from "#board/words.js";
import { dictionaries } from "./dictionaries";
import { type Dictionaries, type WordList } from "./dictionary-records";
import { type PersonalWord, TOP_SCORE, lettersOf, rescored } from "./personal-words";

const LIST_FACTS = {
  id: v.string(),
  name: v.string(),
  count: v.number(),
  /** The file's bytes, since its encoding is not known here. */
  base64: v.string(),
};
const SWITCHES = { hasBuiltIn: v.boolean(), foldsAccents: v.boolean() };

const ExportedList = v.object({ ...LIST_FACTS, isOn: v.boolean() });
const ExportedWord = v.object({
  word: v.pipe(
    v.string(),
    v.check((word) => lettersOf(word) !== ""),
  ),
  score: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(TOP_SCORE)),
});
/** Its lists and words are checked one by one, so that damage to one loses no other. */
const Exported = v.object({ ...SWITCHES, lists: v.array(v.unknown()), personal: v.array(v.unknown()) });
const ExportedSoleList = v.object({ ...LIST_FACTS, ...SWITCHES });

async function base64Of(file: Blob): Promise<string> {
  const address = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    [reader.onload, reader.onerror] = [() => resolve(reader.result as string), reject];
    reader.readAsDataURL(file);
  });
  return address.slice(address.indexOf(",") + 1);
}

/** It leaves out the lists that would take more than `room` characters in all, and says so. */
export async function exportedDictionaries(
  room: number,
  leftOut: string[],
): Promise<v.InferOutput<typeof Exported> | undefined> {
  const all = dictionaries.now();
  if (all.lists.length + all.personal.length === 0) return undefined;
  const lists: v.InferOutput<typeof ExportedList>[] = [];
  for (const { file, ...facts } of all.lists) {
    const base64 = await base64Of(file).catch(() => undefined);
    if (base64 === undefined) leftOut.push(`it lacks ${facts.name}, which could not be read`);
    else if (base64.length > room)
      leftOut.push(`it lacks ${facts.name}, with which it could not be imported`);
    else {
      lists.push({ ...facts, base64 });
      room -= base64.length;
    }
  }
  return { ...all, lists };
}

/** The `dictionary` of an export from a release with room for only one list, as `dictionaries` would have it. */
export function fromSoleList(data: unknown): unknown {
  return v.is(ExportedSoleList, data) ? { ...data, lists: [{ ...data, isOn: true }], personal: [] } : data;
}

/** What is here stands: its lists stay on top, and its words keep their scores. */
export async function importDictionaries(data: unknown, report: Transfer): Promise<void> {
  if (!v.is(Exported, data))
    return void report.leftOut.push("its dictionaries were left out: they are damaged");
  if (!(await dictionaries.refresh()) && localStore.isAllowed())
    return void report.leftOut.push(
      "its dictionaries were left out: this browser’s storage could not be read",
    );

  for (const [index, each] of data.lists.entries()) {
    const list = listFrom(each);
    if (!list) report.leftOut.push(`dictionary ${index + 1} was left out: it is damaged`);
    else if (await isHere(list)) report.text += ` The dictionary ${list.name} is already here.`;
    else {
      dictionaries.change((old) => withListBelow(old, list, data));
      report.text += ` Added the dictionary ${list.name}.`;
    }
  }
  const words = data.personal.filter((word) => v.is(ExportedWord, word));
  const damaged = data.personal.length - words.length;
  if (damaged > 0) report.leftOut.push(`damage left out ${counted(damaged, "personal word")}`);
  if (words.length > 0) importWords(words, report);
}

function listFrom(data: unknown): WordList | undefined {
  if (!v.is(ExportedList, data)) return undefined;
  const { id, name, count, isOn, base64 } = data;
  const characters = unlessItFails(() => atob(base64));
  if (characters === undefined) return undefined;
  const bytes = new Uint8Array(characters.length).map((_, index) => characters.charCodeAt(index));
  return { id, name, count, isOn, file: new Blob([bytes]) };
}

/** The same file may have been loaded in both browsers. */
async function isHere({ id, file }: WordList): Promise<boolean> {
  for (const here of dictionaries.now().lists) {
    if (here.id === id) return true;
    if (here.file.size === file.size && (await base64Of(here.file)) === (await base64Of(file))) return true;
  }
  return false;
}

/** One that differs from its namesake is kept beside it. The first list brings its switches with it. */
function withListBelow(
  old: Dictionaries,
  list: WordList,
  switches: Pick<Dictionaries, keyof typeof SWITCHES>,
): Dictionaries {
  if (old.lists.some(({ id }) => id === list.id)) return old;
  let name = list.name;
  for (let copy = 2; old.lists.some((here) => here.name === name); copy += 1) name = `${list.name} (${copy})`;
  const { hasBuiltIn, foldsAccents } = old.lists.length === 0 ? switches : old;
  return { ...old, hasBuiltIn, foldsAccents, lists: [...old.lists, { ...list, name }] };
}

function importWords(words: PersonalWord[], report: Transfer): void {
  const scores = new Map(dictionaries.now().personal.map(({ word, score }) => [lettersOf(word), score]));
  const fresh = words.filter(({ word }) => !scores.has(lettersOf(word)));
  const differing = words.filter(({ word, score }) => (scores.get(lettersOf(word)) ?? score) !== score);
  if (fresh.length > 0)
    dictionaries.change((old) => ({ ...old, personal: rescored([], [...fresh, ...old.personal]) }));
  const rest = differing.length > 0 ? `; kept this browser’s score for ${differing.length}` : "";
  report.text += ` Added ${fresh.length} of ${counted(words.length, "personal word")}${rest}.`;
}
