// Sends a sheet's pages to the browser's printer. They go as images, since a phone cannot print a PDF from a page.

import { element } from "#board/dom.js";
import { printer } from "./engine/helpers";
import { type Job } from "./engine/print-worker";

/** As many as the engine's count can be. */
const ALL_PAGES = 2 ** 32 - 1;

export async function printPages(job: Job): Promise<void> {
  const { images } = await printer.call((api) => api.pages(job, ALL_PAGES));
  const pages = element("div", { class: `printed-pages ${job.handout.paper}` });
  for (const image of images) {
    const page = pages.appendChild(element("img", { src: URL.createObjectURL(image), alt: "" }));
    await page.decode();
  }
  clearPrintedPages();
  document.body.append(pages);
  // The key must not be what the browser's own menu prints next. A phone is done with it when the page is next used.
  const isDone = matchMedia("(pointer: coarse)").matches ? ["focus", "pointerdown"] : ["afterprint"];
  if (job.isKey) for (const type of isDone) addEventListener(type, () => pages.remove(), { once: true });
  print();
}

/** A phone goes on reading the pages after `print` has returned, so they stay until they are out of date. */
export function clearPrintedPages(): void {
  const pages = document.querySelector(".printed-pages");
  pages?.querySelectorAll("img").forEach(({ src }) => URL.revokeObjectURL(src));
  pages?.remove();
}
