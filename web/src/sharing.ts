// Hands text and files to the player: to copy, to send, or to keep.

import { openDialog } from "#views/dialog.js";
import { button, element } from "#views/dom.js";

/** Shows the text as well, for a browser that lets it be neither sent nor copied. */
export function offerToShare(title: string, explanation: string, text: string): void {
  const shown = element("textarea", { readonly: "", rows: "7", "aria-label": title }, text);
  const status = element("p", { class: "aside", role: "status" }, explanation);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      status.textContent = "Copied.";
    } catch {
      shown.select();
      status.textContent = "This browser does not let the app copy. The text is selected, for you to copy.";
    }
  };
  // Sending fails when the player thinks better of it, which needs no message.
  const send = (): void => void navigator.share({ text }).catch(() => {});
  const buttons = [
    button("Copy", copy, { class: "main" }),
    "share" in navigator ? button("Send…", send) : "",
  ];
  openDialog(title, [shown, status, element("div", { class: "actions" }, ...buttons)]);
}

export function download(name: string, text: string): void {
  const address = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  element("a", { href: address, download: name }).click();
  // The browser needs the address until it has begun to save.
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
