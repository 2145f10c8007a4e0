// The worker that makes sheets and downloads, with bindings/wasm/print.

import { expose } from "comlink";
import init, { Booklet, type Download, Sheets, unpackFont } from "../../../engine/crosshunt_wasm_print.js";
import { fetched, fetchedOnce } from "../../fetching";
import { clueData } from "./clue-data";
import { qrCode } from "#board/qr-code.js";
import { startable } from "../../workers/worker";

/** The `links` are for QR codes: one for each puzzle, or none. */
export type Job = Omit<PrintJob, "qrCodes"> & { links: string[] };
export type WrittenFile = { file: Blob; warnings: string[] };
export type Pages = Omit<PrintedPages, "svgs"> & { images: Blob[] };

async function addPictures(sheets: Sheets): Promise<void> {
  const packs: Record<string, Record<string, string>> = {};
  for (const emoji of sheets.pictures()) {
    const name = /\p{Emoji_Modifier}/u.test(emoji) ? "toned-pictures" : "pictures";
    packs[name] ??= JSON.parse(new TextDecoder().decode(await clueData(name)));
    if (emoji in packs[name]) sheets.addPicture(emoji, packs[name][emoji]);
  }
}

/** Adds fonts until none has anything more to give, and returns the characters that are still lacking. */
async function addFonts(sheets: Sheets, language: string): Promise<string> {
  const tried = new Set<string>();
  const lackingAtFirst = sheets.lackingCharacters();
  for (let lacking = lackingAtFirst; lacking; lacking = sheets.lackingCharacters()) {
    const { fontsFor, familiesFor } = await fetched(import("./print-fonts"));
    const addresses = fontsFor(lacking, familiesFor(language, lackingAtFirst), tried);
    if (addresses.length === 0) return lacking;
    for (const bytes of await Promise.all(addresses.map((address) => fetchedOnce(address, unpackFont))))
      sheets.addFont(bytes);
    for (const address of addresses) tried.add(address);
  }
  return "";
}

/** `needs` is what the file must hold itself, and cannot leave to its reader. */
async function withSheets<Result>(
  job: Job,
  needs: { art: boolean; glyphs: boolean },
  work: (sheets: Sheets) => Result,
) {
  const sheets = new Sheets({ ...job, qrCodes: job.links.map(qrCode) });
  try {
    if (needs.art) await addPictures(sheets);
    const [lacking] = needs.glyphs ? await addFonts(sheets, job.handout.language ?? "") : "";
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

function fileOf(written: Download): WrittenFile {
  const result = { file: new Blob([written.bytes as Uint8Array<ArrayBuffer>]), warnings: written.warnings };
  written.free();
  return result;
}

const FOR_PRINT = { art: true, glyphs: true };

const api = {
  ...startable(init),

  pages: (job: Job, most: number): Promise<Pages> =>
    withSheets(job, FOR_PRINT, (sheets) => {
      const { svgs, ...rest } = sheets.pages(most);
      return { ...rest, images: svgs.map((svg) => new Blob([svg], { type: "image/svg+xml" })) };
    }),

  write(job: Job, name: string, withClues: boolean): Promise<WrittenFile> {
    const needs = { art: /\.(pdf|png|docx)$/.test(name), glyphs: /\.(pdf|png)$/.test(name) };
    return withSheets(job, needs, (sheets) => fileOf(sheets.write(name, withClues)));
  },

  async booklet(jobs: Job[]): Promise<WrittenFile> {
    const booklet = new Booklet();
    try {
      for (const job of jobs) await withSheets(job, FOR_PRINT, (sheets) => booklet.add(sheets));
      return fileOf(booklet.write(jobs[0].isKey));
    } finally {
      booklet.free();
    }
  },
};

export type PrintApi = typeof api;
expose(api);
