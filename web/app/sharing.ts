// Hands text and files to the player: to copy, to send, or to keep.

import { copyField } from "#board/copying.js";
import { openDialog } from "#board/dialog.js";
import { button, element } from "#board/dom.js";

/** Copies what a field shows, and says how that went. */
export async function copy(field: HTMLInputElement | HTMLTextAreaElement): Promise<string> {
  if (await copyField(field)) return "Copied.";
  return "This browser does not let the app copy. The text is selected, for you to copy.";
}

export function send(text: string): void {
  // Sending fails when the player thinks better of it, which needs no message.
  navigator.share({ text }).catch(() => {});
}

/** Shows the text as well, for a browser that lets it be neither sent nor copied. */
export function offerToShare(title: string, explanation: string, text: string): void {
  const shown = element("textarea", { readonly: "", rows: "7", "aria-label": title });
  shown.value = text;
  const status = element("p", { class: "aside", role: "status" }, explanation);
  const buttons = [
    button("Copy", async () => (status.textContent = await copy(shown)), { class: "main" }),
    "share" in navigator ? button("Send…", () => send(text)) : "",
  ];
  openDialog(title, [shown, status, element("div", { class: "actions" }, ...buttons)]);
}

/** A text is taken for JSON. */
export function download(name: string, contents: Blob | string): void {
  const file = contents instanceof Blob ? contents : new Blob([contents], { type: "application/json" });
  const address = URL.createObjectURL(file);
  element("a", { href: address, download: name }).click();
  // The browser needs the address until it has begun to save.
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
