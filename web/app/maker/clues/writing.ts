// Writes the clues that a draft lacks, for a list and for a grid alike, and keeps track of those not yet accepted.

import { type Draft } from "../../drafts/format";
import { readableDrafts } from "../../storage/drafts";
import { type Written } from "../engine/clue-worker";
import { clueWriter } from "../engine/helpers";
import { type Editing } from "../use-draft";

export type ClueKind = ClueRequest["kind"];

/** A word and its clue, whether it is a row of a list or an entry of a grid. */
export interface Clued {
  word: string;
  clue: string;
}

/** A table of clues, as the tools for writing them see it. */
export interface ClueSheet {
  editing: Editing;
  /** The words that are in use. */
  rows: Clued[];
  /** Whether they are of one subject, which settles their senses. A filler's words are not. */
  areRelated: boolean;
  /** The fields of a draft once each word has the clue that `clueFor` gives it. */
  withClues: (draft: Draft, clueFor: (row: Clued) => string) => Partial<Draft>;
}

/** What is known of a clue that stands as it was written. Editing it makes it the author's own. */
export function writtenAs({ suggested }: Draft, row: Clued): { isAccepted: boolean } | undefined {
  return row.clue === ""
    ? undefined
    : suggested?.clues.find(({ word, clue }) => word === row.word && clue === row.clue);
}

export function isSuggested(draft: Draft, row: Clued): boolean {
  return writtenAs(draft, row)?.isAccepted === false;
}

/** One clue, which may be another than was suggested, or else all of them. */
export function accept({ change }: Editing, row?: Clued): void {
  change(({ suggested }) => {
    if (!suggested) return {};
    const clues = row
      ? [
          ...suggested.clues.filter(({ word }) => word !== row.word),
          { word: row.word, clue: row.clue, isAccepted: true },
        ]
      : suggested.clues.map((written) => ({ ...written, isAccepted: true }));
    return { suggested: { ...suggested, clues } };
  });
}

/** The author's own earlier clues come before any that is suggested. */
export async function suggestionsFor(
  { editing: { draft }, rows, areRelated }: Omit<ClueSheet, "withClues">,
  kind: ClueKind,
): Promise<Written> {
  const words = rows.map(({ word }) => word);
  // The words around a list are English, whatever the language of its sheet.
  const language = draft.source.kind === "list" && !areRelated ? "en" : draft.handout.language;
  const request = { kind, words, language, areRelated };
  const [written, own] = await Promise.all([
    clueWriter.call((api) => api.suggest(request)),
    ownClues(draft.id, kind),
  ]);
  const found = written.found.map((found, index): Suggested => {
    const earlier = own.get(words[index].toLowerCase()) ?? [];
    return { best: earlier[0] ?? found.best, clues: [...new Set([...earlier, ...found.clues])] };
  });
  return { ...written, found };
}

/** Replaces the clues that are missing or only suggested, and if the kind is another, those that were accepted too. */
export async function writeClues(sheet: ClueSheet, kind: ClueKind): Promise<Written["lacks"]> {
  const { found, lacks } = await suggestionsFor(sheet, kind);
  const best = new Map(sheet.rows.map(({ word }, index) => [word, found[index].best]));
  // The author may have typed while the definitions were on their way.
  sheet.editing.change((draft) => {
    const isSameKind = draft.suggested?.kind === kind;
    const written = new Map(draft.suggested?.clues.map((it) => [it.word, it]));
    let hasChanged = false;
    const changed = sheet.withClues(draft, (row) => {
      const earlier = writtenAs(draft, row);
      const clue = best.get(row.word);
      const isOpen = row.clue === "" || (earlier && !(earlier.isAccepted && isSameKind));
      // An earlier suggestion of another kind is better than none.
      if (!isOpen || !clue) return row.clue;
      written.set(row.word, { word: row.word, clue, isAccepted: false });
      hasChanged = true;
      return clue;
    });
    return { ...(hasChanged ? changed : {}), suggested: { kind, clues: [...written.values()] } };
  });
  return lacks;
}

/** By word, the latest first: the definitions or the pictures that the author wrote or accepted in other drafts. */
async function ownClues(exceptId: string, kind: ClueKind): Promise<Map<string, string[]>> {
  const own = new Map<string, string[]>();
  if (kind !== "definitions" && kind !== "pictures") return own;
  const drafts = await readableDrafts();
  for (const draft of drafts.sort((a, b) => b.changed.localeCompare(a.changed))) {
    if (draft.id === exceptId) continue;
    for (const row of cluesIn(draft).filter((row) => kindOf(row) === kind && !isSuggested(draft, row))) {
      own.set(row.word.toLowerCase(), [...(own.get(row.word.toLowerCase()) ?? []), row.clue]);
    }
  }
  return own;
}

/** A puzzle file's clues are somebody else's, and so are a theme's, which has no text and no file. */
function cluesIn({ source }: Draft): Clued[] {
  if (source.kind === "grid") return source.clues.map(({ answer, text }) => ({ word: answer, clue: text }));
  const isOwn =
    source.kind === "list" && (source.text !== "" || source.fileName !== undefined || source.title === "");
  return isOwn ? source.rows : [];
}

/** A clue of one word may be a translation, a jumble or a word with gaps, so it is not taken for a definition. */
function kindOf({ clue }: Clued): ClueKind | undefined {
  if (/^[^\p{L}\p{N}]+$/u.test(clue) && /\p{Extended_Pictographic}/u.test(clue)) return "pictures";
  return /\p{L}{2}.* .*\p{L}{2}/u.test(clue) && !clue.endsWith("…)") ? "definitions" : undefined;
}
