// Export and import. The engine's file has the games, and the app adds its drafts, its dictionaries and its settings.

import * as v from "valibot";
import { SETTINGS, setSetting, setting } from "#board/settings.js";
import { localStore } from "#board/storage.js";
import { counted } from "#board/words.js";
import { checkedDraft } from "../drafts/format";
import { games, maxImportBytes } from "../engine";
import { refuseIfLarger } from "../files";
import { dictionaries } from "./dictionaries";
import { exportedDictionaries, fromSoleList, importDictionaries } from "./dictionary-transfer";
import { addDraft, contentsOf, storedDrafts } from "./drafts";
import { keeper } from "./keeper";
import { saves } from "./saves";

/** When the drafts were last exported, as a draft has the time of its last change. */
const LAST_EXPORT = "crosshunt/exported";

/** Bytes enough for the keys around the dictionaries in an export. */
const SLACK = 10_000;

const Settings = v.pipe(v.record(v.string(), v.pipe(v.string(), v.maxLength(10_000))), v.maxEntries(100));

export function hasChangedSinceExport({ changed }: { changed: string }): boolean {
  return changed > (localStore.read(LAST_EXPORT) ?? "");
}

export async function exportAll(): Promise<Transfer> {
  const now = new Date().toISOString();
  await saves.refresh();
  const { drafts, isWhole } = await storedDrafts();
  const hasDictionaries = await dictionaries.refresh();
  const { text, leftOut } = games.exportAll();

  const unread = [!saves.isWhole() && "games", !isWhole && "puzzles", !hasDictionaries && "dictionaries"];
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
  const ours = { drafts: [...drafts.values()], settings };
  const room = maxImportBytes() - new Blob([text, JSON.stringify([ours, dictionaries.now()])]).size - SLACK;
  const added = JSON.stringify({ ...ours, dictionaries: await exportedDictionaries(room, leftOut) });
  return { text: `${text.slice(0, -1)},${added.slice(1)}`, leftOut };
}

export async function importAll(file: File): Promise<Transfer> {
  refuseIfLarger(file, maxImportBytes());
  const contents = await file.text();
  await saves.refresh();
  const report = games.importAll(contents);
  const {
    drafts = [],
    dictionary,
    dictionaries: lists = fromSoleList(dictionary),
    settings,
  } = JSON.parse(contents);
  if (drafts.length > 0) await importDrafts(drafts, report);
  if (lists) await importDictionaries(lists, report);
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
