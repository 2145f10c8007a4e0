// The drafts in this browser, to open, copy and delete.

import { useEffect, useState } from "preact/hooks";
import { confirmFirst } from "#board/dialog.js";
import { counted } from "#board/words.js";
import { dateText, dayName } from "../dates";
import { type Draft, checkedDraft, newId } from "../drafts/format";
import { Page } from "../frame";
import { explain, notify } from "../notices";
import { FilePicker, RULES_NAMES } from "../parts";
import { go } from "../routes";
import { Unread } from "../screens/unread";
import { download } from "../sharing";
import { addDraft, deleteDraft, storedDrafts } from "../storage/drafts";
import { BookletBar } from "./booklet";
import { entriesOf } from "./grid/entries";
import { KeepACopy } from "./keep-a-copy";

/** One that cannot be opened has a problem, and is kept as it was found. */
type Listed = { id: string; draft: Draft } | { id: string; stored: unknown; problem: string };

async function listDrafts(): Promise<{ listed: Listed[]; isWhole: boolean }> {
  const { drafts, isWhole } = await storedDrafts();
  const listed = [...drafts].map(([id, stored]): Listed => {
    try {
      return { id, draft: checkedDraft(stored) };
    } catch (cause) {
      return { id, stored, problem: explain(cause) };
    }
  });
  const changed = (item: Listed): string => ("draft" in item ? item.draft.changed : "");
  return { listed: listed.sort((a, b) => changed(b).localeCompare(changed(a))), isWhole };
}

function wordsOf({ source }: Draft): string[] {
  if (source.kind === "puzzle") return source.entries.map(({ answer }) => answer);
  if (source.kind === "grid") {
    return entriesOf(source.squares).flatMap(({ answer, isWhole }) => (isWhole ? [answer] : []));
  }
  // Its tab was closed before the last keys had been read.
  if (source.rowsAre === "outdated" && source.text)
    return source.text.split("\n").filter((line) => line.trim());
  return source.rows.filter((row) => row.isUsed && row.word).map(({ word }) => word);
}

function nameOf(draft: Draft): string {
  const name = (draft.title || wordsOf(draft).slice(0, 3).join(", ") || "Untitled").slice(0, 80);
  return draft.copyNumber ? `${name} (copy${draft.copyNumber > 1 ? ` ${draft.copyNumber}` : ""})` : name;
}

export function MyPuzzles() {
  const [{ listed, isWhole }, setStored] = useState<{ listed?: Listed[]; isWhole: boolean }>({
    isWhole: true,
  });
  const drafts = listed?.flatMap((item) => ("draft" in item ? [item.draft] : [])) ?? [];
  /** The ids of the drafts for a booklet, while one is being put together. */
  const [ticked, setTicked] = useState<string[]>();
  const refresh = (): Promise<void> => listDrafts().then(setStored);
  useEffect(() => void refresh(), []);
  const andRefresh = (work: Promise<unknown>): void => {
    work.catch((cause) => notify("error", explain(cause))).finally(refresh);
  };

  const copy = (draft: Draft): void => {
    // A copy is for another class or another week, so it has none of these pupils.
    const made = {
      ...draft,
      id: newId(),
      changed: new Date().toISOString(),
      copyNumber: 1,
      results: undefined,
      history: undefined,
    };
    while (drafts.some((other) => nameOf(other) === nameOf(made))) made.copyNumber += 1;
    addDraft(made);
    void refresh();
  };
  const remove = (item: Listed, name: string): void => {
    const lost = "draft" in item && item.draft.results?.codes.length ? "It and its pupils’ results" : "It";
    confirmFirst(`Delete “${name}”?`, `${lost} cannot be brought back. Links to it go on working.`, {
      label: "Delete it",
      run: () => andRefresh(deleteDraft(item.id)),
    });
  };

  const describe = (item: Listed) => {
    const name = "draft" in item ? nameOf(item.draft) : "A puzzle that cannot be opened";
    const removing = (
      <button class="quiet" aria-label={`Delete ${name}`} onClick={() => remove(item, name)}>
        Delete
      </button>
    );
    if (!("draft" in item)) {
      return (
        <li key={item.id}>
          <p class="row-link">
            <span>
              <b>{name}</b> <span class="aside">{item.problem}</span>
            </span>
          </p>
          <button class="quiet" onClick={() => download(`${item.id}.json`, JSON.stringify(item.stored))}>
            Download
          </button>
          {removing}
        </li>
      );
    }
    const { draft } = item;
    const facts = [
      RULES_NAMES[draft.handout.rules],
      draft.source.kind === "grid"
        ? `${draft.source.squares.length}×${draft.source.squares[0].length}`
        : counted(wordsOf(draft).length, "word"),
      ...(draft.results?.codes.length ? [counted(draft.results.codes.length, "result")] : []),
      dayName(dateText(new Date(draft.changed))),
      new Date(draft.changed).toLocaleTimeString("en-GB", { timeStyle: "short" }),
    ];
    const about = (
      <span>
        <b dir="auto">{name}</b> <span class="aside">{facts.join(" · ")}</span>
      </span>
    );
    if (ticked) {
      const place = ticked.indexOf(item.id);
      return (
        <li key={item.id}>
          <label class="row-link ticking">
            <input
              type="checkbox"
              checked={place >= 0}
              onChange={() => setTicked(place < 0 ? [...ticked, item.id] : ticked.toSpliced(place, 1))}
            />
            {about}
            <b>{place >= 0 && place + 1}</b>
          </label>
        </li>
      );
    }
    return (
      <li key={item.id}>
        <a class="row-link" href={`#/make/${item.id}`}>
          {about}
        </a>
        <button class="quiet" aria-label={`Copy ${name}`} onClick={() => copy(draft)}>
          Copy
        </button>
        {removing}
      </li>
    );
  };

  return (
    <Page title="My puzzles">
      <div class="starts">
        <button class="main" onClick={() => go("make")}>
          Make a crossword
        </button>
        <FilePicker class="button">Open a file</FilePicker>
      </div>
      {!isWhole && <Unread what="puzzles" onRetry={refresh} />}
      {isWhole && listed?.length === 0 && (
        <p class="aside small-print">The puzzles that you make are kept here.</p>
      )}
      {!ticked && drafts.length > 1 && (
        <button class="quiet" onClick={() => setTicked([])}>
          Print several as a booklet
        </button>
      )}
      {ticked && (
        <BookletBar
          ticked={ticked
            .flatMap((id) => drafts.filter((draft) => draft.id === id))
            .map((draft) => [draft, nameOf(draft)])}
          onEnd={() => setTicked(undefined)}
        />
      )}
      {listed && listed.length > 0 && <ul class="card rows with-buttons drafts">{listed.map(describe)}</ul>}
      <KeepACopy drafts={drafts} />
    </Page>
  );
}
