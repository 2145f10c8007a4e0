// Undo and redo for a grid. They are stored in its draft, so they cover every change to it and outlast a reload.

import { type Operation, applyPatch, compare, getValueByPointer } from "fast-json-patch";
import { type Draft, checkedDraft } from "../drafts/format";

type History = NonNullable<Draft["history"]>;
type Step = History["undo"][number];
export type Way = keyof History;

/** In characters, for the whole history is stored again at each key. It is thousands of letters, or 40 whole fills. */
const MOST_STORED = 500_000;
/** Typing in one of these is one step for as long as nothing else changes. */
const TYPED_TEXT =
  /\/(text|enumeration|explanation|theme|title|author|copyright|notes|contact|instructions|message)$/;

/** Pupils' results and the filler's seed are not the author's changes. */
function undoable({ source, title, author, handout, hasQrCode, suggested }: Draft): Partial<Draft> {
  return { source, title, author, handout, hasQrCode, suggested };
}

const stepBetween = (from: Draft, to: Draft): Step => compare(undoable(from), undoable(to)) as Step;

/** Throws if the step does not suit the draft. */
function after(step: Step, draft: Draft): Draft {
  const { newDocument } = applyPatch(undoable(draft), step as Operation[], true, false);
  return checkedDraft({ ...draft, suggested: undefined, history: undefined, ...newDocument });
}

/** One more letter or one fewer, in the text that the last step changed. Typing over a selection is a step of its own. */
function isMoreTyping(last: Step, step: Step, now: Draft): boolean {
  const { path, value: before } = step[0];
  if (
    step.length > 1 ||
    last.length > 1 ||
    !TYPED_TEXT.test(path) ||
    !`${path}/`.startsWith(`${last[0].path}/`)
  )
    return false;
  return Math.abs(String(getValueByPointer(now, path)).length - String(before).length) <= 1;
}

/** The history once a change has been made, as a step of its own unless it is the end of the last. */
export function recorded(before: Draft, now: Draft, endsLastStep: boolean): History | undefined {
  const step = before.source.kind === "grid" ? stepBetween(now, before) : [];
  if (step.length === 0) return before.history;
  const { undo = [], redo = [] } = before.history ?? {};
  const last = redo.length === 0 ? undo.at(-1) : undefined;
  if (last && isMoreTyping(last, step, now)) return before.history;
  const steps =
    last && endsLastStep ? [...undo.slice(0, -1), stepBetween(now, after(last, before))] : [...undo, step];
  let size = 0;
  const tooOld = steps.findLastIndex((step) => (size += JSON.stringify(step).length) > MOST_STORED);
  return { undo: steps.slice(Math.min(tooOld + 1, steps.length - 1)), redo: [] };
}

/** The fields of a draft after one step back or on. */
export function stepped(draft: Draft, way: Way): Partial<Draft> {
  const { history } = draft;
  const step = history?.[way].at(-1);
  if (!history || !step) return {};
  const next = after(step, draft);
  const otherWay = way === "undo" ? "redo" : "undo";
  return {
    ...undoable(next),
    history: {
      ...history,
      [way]: history[way].slice(0, -1),
      [otherWay]: [...history[otherWay], stepBetween(next, draft)],
    },
  };
}
