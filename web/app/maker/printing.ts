// Sends a sheet's pages to the browser's printer. They go as images, since a phone cannot print a PDF from a page.

import { openDialog } from "#board/dialog.js";
import { element } from "#board/dom.js";
import { printer } from "./engine/helpers";
import { type Job } from "./engine/print-worker";

/** As many as the engine's count can be. */
const ALL_PAGES = 2 ** 32 - 1;
/** Safari takes printing for automatic, and blocks it, unless it follows a tap at once. */
const NEEDS_A_TAP = CSS.supports("font", "-apple-system-body");

let ready: { job: Job; pages: HTMLElement } | undefined;

async function pagesOf(job: Job, images: Blob[]): Promise<HTMLElement> {
  const pages = element("div", { class: `printed-pages ${job.handout.paper}` });
  for (const image of images) {
    const page = pages.appendChild(element("img", { src: URL.createObjectURL(image), alt: "" }));
    await page.decode();
  }
  return pages;
}

/** Takes all of a job's pages ahead of time, from its preview. */
export async function keepReady(job: Job, images: Blob[]): Promise<void> {
  const pages = await pagesOf(job, images);
  if (!ready?.pages.isConnected) release(ready?.pages);
  ready = { job, pages };
}

/** Says whether they were. */
export function printIfReady(job: Job | undefined): boolean {
  if (!ready || ready.job !== job) return false;
  send(ready.pages, false);
  return true;
}

export async function printPages(job: Job): Promise<void> {
  const { images } = await printer.call((api) => api.pages(job, ALL_PAGES));
  const pages = await pagesOf(job, images);
  const run = (): void => send(pages, job.isKey);
  if (NEEDS_A_TAP) openDialog("The pages are ready", [], [{ label: "Print them", run, isMain: true }]);
  else run();
}

function send(pages: HTMLElement, isKey: boolean): void {
  clearPrintedPages();
  // They come first, so that a style can hide all that follows them.
  document.body.prepend(pages);
  // The key must not be what the browser's own menu prints next. A phone is done with it when the page is next used.
  const isDone = matchMedia("(pointer: coarse)").matches ? ["focus", "pointerdown"] : ["afterprint"];
  if (isKey) for (const type of isDone) addEventListener(type, () => pages.remove(), { once: true });
  print();
}

/** A phone goes on reading the pages after `print` has returned, so they stay until they are out of date. */
export function clearPrintedPages(): void {
  const pages = document.querySelector(".printed-pages");
  pages?.remove();
  if (pages !== ready?.pages) release(pages);
}

function release(pages?: Element | null): void {
  pages?.querySelectorAll("img").forEach(({ src }) => URL.revokeObjectURL(src));
}
