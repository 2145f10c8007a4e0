// Export and import. The engine's file has the games, and the app adds its drafts, its dictionary and its settings.

import * as v from "valibot";
import { SETTINGS, setSetting, setting } from "#board/settings.js";
import { localStore, unlessItFails } from "#board/storage.js";
import { counted } from "#board/words.js";
import { checkedDraft } from "../drafts/format";
import { games, maxImportBytes } from "../engine";
import { refuseIfLarger } from "../files";
import { dictionary } from "./dictionary";
import { addDraft, contentsOf, storedDrafts } from "./drafts";
import { keeper } from "./keeper";
import { saves } from "./saves";

/** When the drafts were last exported, as a draft has the time of its last change. */
const LAST_EXPORT = "crosshunt/exported";

const ExportedList = v.object({
  id: v.string(),
  name: v.string(),
  count: v.number(),
  hasBuiltIn: v.boolean(),
  foldsAccents: v.boolean(),
  /** The file's bytes, since its encoding is not known here. */
  base64: v.string(),
});

const Settings = v.pipe(v.record(v.string(), v.pipe(v.string(), v.maxLength(10_000))), v.maxEntries(100));

export function hasChangedSinceExport({ changed }: { changed: string }): boolean {
  return changed > (localStore.read(LAST_EXPORT) ?? "");
}

export async function exportAll(): Promise<Transfer> {
  const now = new Date().toISOString();
  await saves.refresh();
  const { drafts, isWhole } = await storedDrafts();
  const list = await exportedList().catch(() => null);
  const { text, leftOut } = games.exportAll();

  const unread = [!saves.isWhole() && "games", !isWhole && "puzzles", list === null && "dictionary"];
  const lacks = unread.filter((kind) => kind !== false);
  if (lacks.length > 0) {
    const kinds = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(lacks);
    leftOut.unshift(`it may lack your ${kinds}, since this browser’s storage could not be read`);
  }
  const damaged = saves.names("damaged").length;
  if (damaged > 0) leftOut.push(`it lacks ${counted(damaged, "damaged game")}, which you can download below`);
  if (isWhole) localStore.write(LAST_EXPORT, now);

  const settings = Object.fromEntries(
    keeper.waiting(SETTINGS).map(([key, value]) => [key.slice(SETTINGS.length), value]),
  );
  const ours = JSON.stringify({ drafts: [...drafts.values()], dictionary: list ?? undefined, settings });
  return { text: `${text.slice(0, -1)},${ours.slice(1)}`, leftOut };
}

async function exportedList(): Promise<v.InferOutput<typeof ExportedList> | undefined> {
  const list = await dictionary.read();
  if (!list) return undefined;
  const { file, ...facts } = list;
  const address = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    [reader.onload, reader.onerror] = [() => resolve(reader.result as string), reject];
    reader.readAsDataURL(file);
  });
  return { ...facts, base64: address.slice(address.indexOf(",") + 1) };
}

export async function importAll(file: File): Promise<Transfer> {
  refuseIfLarger(file, maxImportBytes());
  const contents = await file.text();
  await saves.refresh();
  const report = games.importAll(contents);
  const { drafts = [], dictionary: list, settings } = JSON.parse(contents);
  if (drafts.length > 0) await importDrafts(drafts, report);
  if (list) await importList(list, report);
  // What has been chosen here stands.
  for (const [name, value] of Object.entries(v.is(Settings, settings) ? settings : {}))
    if (setting(name) === undefined) setSetting(name, value);
  await keeper.settle();
  if (keeper.isUnsaved())
    report.leftOut.unshift(
      "not all of it could be saved, so keep the file, and delete some games to make room",
    );
  return report;
}

/** One that differs from its namesake here is kept beside it. */
async function importDrafts(drafts: unknown[], report: Transfer): Promise<void> {
  const known = new Set([...(await storedDrafts()).drafts.values()].map(contentsOf));
  let [added, alreadyHere] = [0, 0];
  for (const [index, data] of drafts.entries()) {
    try {
      const draft = checkedDraft(data);
      if (known.has(contentsOf(draft))) alreadyHere += 1;
      else {
        known.add(contentsOf(draft));
        addDraft(draft);
        added += 1;
      }
    } catch (cause) {
      report.leftOut.push(`puzzle ${index + 1} was left out: ${(cause as Error).message}`);
    }
  }
  const rest = alreadyHere > 0 ? `; ${alreadyHere} already here` : "";
  report.text += ` Added ${added} of ${counted(drafts.length, "puzzle")} to My puzzles${rest}.`;
}

async function importList(data: unknown, report: Transfer): Promise<void> {
  const leaveOut = (reason: string): void =>
    void report.leftOut.push(`its dictionary was left out: ${reason}`);
  if (!v.is(ExportedList, data)) return leaveOut("it is damaged");
  const { base64, ...facts } = data;
  const own = await dictionary.read().catch(() => null);
  if (own === null && localStore.isAllowed()) return leaveOut("this browser’s storage could not be read");
  if (own?.id === facts.id) return void (report.text += " Its dictionary is already here.");
  if (own) return leaveOut(`to use it, remove ${own.name} in Build a grid, and import the file again`);

  const characters = unlessItFails(() => atob(base64));
  if (characters === undefined) return leaveOut("it is damaged");
  const bytes = new Uint8Array(characters.length).map((_, index) => characters.charCodeAt(index));
  dictionary.write({ ...facts, file: new Blob([bytes]) });
  report.text += ` Added the dictionary ${facts.name}.`;
}
