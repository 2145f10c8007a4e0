// Reminds an author, without getting in the way, that a browser is no place for the only copy.

import { counted } from "#board/words.js";
import { type Draft } from "../drafts/format";
import { hasChangedSinceExport } from "../storage/transfer";

export function KeepACopy({ drafts }: { drafts: Draft[] }) {
  const count = drafts.filter(hasChangedSinceExport).length;
  if (count === 0) return null;
  const which =
    drafts.length === 1
      ? "This puzzle is"
      : `What you have changed since your last export, in ${counted(count, "puzzle")}, is`;
  return (
    <p class="aside small-print">
      {which} in this browser alone, and browsers sometimes clear their storage.{" "}
      <a href="#/saves">Export a copy</a>
    </p>
  );
}
