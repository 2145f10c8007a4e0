// The worker that makes sheets and downloads, with bindings/wasm/print.

import { expose } from "comlink";
import init, { Sheets, unpackFont } from "../../../engine/crosshunt_wasm_print.js";
import { NOT_FETCHED, PassingError, fetched } from "../../fetching";
import { qrCode } from "./qr-code";
import { startable } from "../../workers/worker";

/** The `links` are for QR codes: one for each puzzle, or none. */
export type Job = Omit<PrintJob, "qrCodes"> & { links: string[] };
export type Pages = Omit<PrintedPages, "svgs"> & { images: Blob[] };

const fonts = new Map<string, Promise<Uint8Array>>();

async function fetchFont(address: string): Promise<Uint8Array> {
  const response = await fetched(fetch(address));
  if (!response.ok) throw new PassingError(NOT_FETCHED);
  return unpackFont(new Uint8Array(await response.arrayBuffer()));
}

/** Each is fetched once, unless that fails. */
function font(address: string): Promise<Uint8Array> {
  const coming = fonts.get(address) ?? fetchFont(address);
  fonts.set(address, coming);
  coming.catch(() => fonts.delete(address));
  return coming;
}

/** Adds fonts until none has anything more to give, and returns the characters that are still lacking. */
async function addFonts(sheets: Sheets, language: string): Promise<string> {
  const tried = new Set<string>();
  const lackingAtFirst = sheets.lackingCharacters();
  for (let lacking = lackingAtFirst; lacking; lacking = sheets.lackingCharacters()) {
    const { fontsFor, familiesFor } = await fetched(import("./print-fonts"));
    const addresses = fontsFor(lacking, familiesFor(language, lackingAtFirst), tried);
    if (addresses.length === 0) return lacking;
    for (const bytes of await Promise.all(addresses.map(font))) sheets.addFont(bytes);
    for (const address of addresses) tried.add(address);
  }
  return "";
}

/** `needsGlyphs` is for a file that cannot leave its letters to its reader's fonts. */
async function withSheets<Result>(job: Job, needsGlyphs: boolean, work: (sheets: Sheets) => Result) {
  const sheets = new Sheets({ ...job, qrCodes: job.links.map(qrCode) });
  try {
    const [lacking] = needsGlyphs ? await addFonts(sheets, job.handout.language ?? "") : "";
    if (lacking) {
      const code = lacking.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
      throw new Error(
        `no font here has '${lacking}' (U+${code}); take it out, or download the sheet for Word`,
      );
    }
    return work(sheets);
  } finally {
    sheets.free();
  }
}

const api = {
  ...startable(init),

  pages: (job: Job, most: number): Promise<Pages> =>
    withSheets(job, true, (sheets) => {
      const { svgs, ...rest } = sheets.pages(most);
      return { ...rest, images: svgs.map((svg) => new Blob([svg], { type: "image/svg+xml" })) };
    }),

  async write(job: Job, name: string, withClues: boolean): Promise<{ file: Blob; warnings: string[] }> {
    return withSheets(job, /\.(pdf|png)$/.test(name), (sheets) => {
      const written = sheets.write(name, withClues);
      const result = {
        file: new Blob([written.bytes as Uint8Array<ArrayBuffer>]),
        warnings: written.warnings,
      };
      written.free();
      return result;
    });
  },
};

export type PrintApi = typeof api;
expose(api);
