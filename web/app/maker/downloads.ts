// The files that a puzzle can be downloaded as.

import { sentence } from "#board/words.js";
import { notify } from "../notices";
import { download } from "../sharing";
import { printer } from "./engine/helpers";
import { type Job } from "./engine/print-worker";

export interface Download {
  label: string;
  /** What follows the title in the file's name. Its extension picks the format. */
  ending: string;
  type: string;
  isGridAlone?: boolean;
}

export const PDF: Download = { label: "PDF", ending: ".pdf", type: "application/pdf" };
export const WORD: Download = {
  label: "Word",
  ending: ".docx",
  type: "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
};
/** With any other type, a phone adds an extension of its own. */
const BYTES = "application/octet-stream";
export const PUZZLE_FILES: Download[] = [
  { label: "For crossword apps (.ipuz)", ending: ".ipuz", type: BYTES },
  { label: "For Across Lite (.puz)", ending: ".puz", type: BYTES },
  { label: "As plain text (.xd)", ending: ".xd", type: BYTES },
];
export const MORE_DOWNLOADS: Download[] = [
  { label: "A picture with the clues (.png)", ending: ".png", type: "image/png" },
  { label: "A picture of the grid (.png)", ending: " grid.png", type: "image/png", isGridAlone: true },
  { label: "A page to play offline (.html)", ending: ".html", type: "text/html" },
  ...PUZZLE_FILES,
];

/** What the answers can be downloaded as. Each is named so that it is not mistaken for the pupils' file. */
export const KEY_DOWNLOADS: Download[] = [
  { ...PDF, label: "The key as a PDF", ending: "-key.pdf" },
  { ...WORD, label: "The key for Word", ending: "-key.docx" },
  { label: "A picture of the solved grid (.png)", ending: "-key.png", type: "image/png", isGridAlone: true },
];

/** On paper a manuscript has the answers, so its name says what it is. */
export function asManuscript(kind: Download): Download {
  return /\.(pdf|docx|png)$/.test(kind.ending) ? { ...kind, ending: `-manuscript${kind.ending}` } : kind;
}

export function fileName(title: string, ending: string): string {
  const words = title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["Crossword"];
  return [...words.join(" ")].slice(0, 60).join("") + ending;
}

export async function downloadAs(
  job: Job,
  { ending, type, isGridAlone }: Download,
  title: string,
): Promise<void> {
  const name = fileName(title, ending);
  const { file, warnings } = await printer.call((api) => api.write(job, name, !isGridAlone));
  download(name, new Blob([file], { type }));
  if (warnings.length > 0) notify("download", `${name}: ${warnings.map(sentence).join(" ")}`);
}
