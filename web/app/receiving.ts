// Decides what a file is, wherever it was chosen or dropped, and sends it where it belongs.

import { fetched } from "./fetching";
import { hasExtension } from "./files";
import { explain, notify } from "./notices";
import { limits, playFile } from "./puzzles";
import { type Place, goWithFile } from "./routes";

type Kind = "export" | "dictionary" | "list" | "puzzle" | "puzzle or list";

const SAMPLE_BYTES = 16_384;
/** Nobody's list of words with numbers for clues, such as dates, is this long. */
const LINES_OF_ANY_DICTIONARY = 300;

export async function receiveFile(file: File, place: Place): Promise<void> {
  try {
    const kind = await kindOf(file, place);
    if (kind === "export") goWithFile("saves", file);
    else if (kind === "dictionary")
      await (await fetched(import("./maker/maker"))).takeDictionary(file, place);
    else if (kind === "puzzle" && place === "grid") goWithFile("build", file);
    // The maker opens both, and tells them apart.
    else if (kind === "list" || !["games", "import"].includes(place)) goWithFile("make", file);
    else if (kind === "puzzle") await playFile(file);
    else await playFile(file).catch(() => goWithFile("make", file));
  } catch (cause) {
    notify("file", explain(cause, `Cannot open ${file.name}`));
  }
}

/** Where the contents could be of two kinds, the place settles it. */
async function kindOf(file: File, place: Place): Promise<Kind> {
  const start = (await file.slice(0, SAMPLE_BYTES).text()).trimStart();
  const isJson = /^\{\s*("|$)/.test(start);
  if (isJson && /"crosshunt_export"|"moves"\s*:/.test(start)) return "export";
  if (isJson) return place === "import" && !start.includes("ipuz.org") ? "export" : "puzzle";

  const lines = start.split(/[\r\n]+/).filter((line) => line.trim() && !line.startsWith("#"));
  const scored = lines.filter((line) => /^[^;,\t]+[;,\t]\s*-?\d+\s*($|[;,\t])/.test(line));
  const isScored = scored.length > 0.9 * lines.length;
  // Puzzles come zipped too.
  const isPacked =
    hasExtension(file, ["gz", "dict.zip"]) || (place === "grid" && hasExtension(file, ["zip"]));
  if (isPacked || hasExtension(file, ["dict", "dic"])) return "dictionary";
  const isAsConstructorsWrite = lines.length > 0 && lines.every((line) => /^[A-Z]+;\d{2,3}\s*$/.test(line));
  if (isScored && (isAsConstructorsWrite || place === "grid" || lines.length > LINES_OF_ANY_DICTIONARY))
    return "dictionary";

  const { puzzleExtensions, listExtensions } = await limits();
  if (hasExtension(file, puzzleExtensions)) return "puzzle";
  if (place === "dictionary") return "dictionary";
  const isPattern =
    /[.#]/.test(start) && start.split(/[\r\n]+/).every((line) => /^[\p{L}\p{M}.#?]*\s*$/u.test(line));
  if (isPattern && place === "grid") return "puzzle";
  if (hasExtension(file, listExtensions)) return "list";
  // What is wrong with a board, a marked-up puzzle or a binary file is for the reader of puzzles to say.
  return /^<|\0|^[.#]{3}| ~ /m.test(start) ? "puzzle" : "puzzle or list";
}
