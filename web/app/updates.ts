// Keeps the app for use offline, and moves it on to a new version: when the user says so, or when a part of this
// version is needed and is no longer on the site.

import { tabStore } from "#board/storage.js";
import { fetchFailures } from "./fetching";
import { notify } from "./notices";
import { fetchExportNow, unlessWorkIsUnsaved } from "./storage/warnings";

/** The script of the version that last gave way in this tab, so that it does not reload for ever. */
const GAVE_WAY = "crosshunt-gave-way";
/** Each version has another name for it. */
const OWN_SCRIPT = document.querySelector<HTMLScriptElement>("script[type=module]")?.src ?? "";
const NUDGE_MS = 1000;

function offerUpdate(): void {
  fetchExportNow();
  notify("update", "A new version is ready.", { label: "Update", run: () => void update() });
}

export async function watchForUpdates(): Promise<void> {
  // There is no service worker without HTTPS, or where storage is blocked.
  const registration = await (async () => navigator.serviceWorker.register("sw.js"))().catch(() => {});
  if (!registration) return;
  const offerIfReady = (): void => void (registration.waiting && registration.active && offerUpdate());
  const follow = (): void => registration.installing?.addEventListener("statechange", offerIfReady);
  registration.addEventListener("updatefound", follow);
  follow();
  offerIfReady();
}

export function updateWhenPartsAreMissing(): void {
  fetchFailures.addEventListener("failure", () => void updateIfReplaced().catch(() => {}));
  const earlier = tabStore.read(GAVE_WAY);
  if (earlier === undefined || earlier === OWN_SCRIPT) return;
  tabStore.remove(GAVE_WAY);
  notify(
    "update",
    "Crosshunt had to update. Your work is safe. If you had just chosen a file, choose it again.",
  );
}

async function updateIfReplaced(): Promise<void> {
  // The service worker passes this kind of request on. Some hosts answer for any missing file with a page.
  const { ok, status, headers } = await fetch(OWN_SCRIPT, { method: "HEAD", cache: "no-store" });
  const isReplaced = ok ? headers.get("content-type")?.includes("html") : status < 500;
  if (!isReplaced) return;
  if (tabStore.read(GAVE_WAY) === OWN_SCRIPT || !tabStore.write(GAVE_WAY, OWN_SCRIPT)) return offerUpdate();
  await update();
}

function update(): Promise<void> {
  offerUpdate();
  return unlessWorkIsUnsaved(async () => {
    notify("update", "Updating…");
    await activateLatest().catch(() => {});
    // The browser asks first if work has gone unsaved meanwhile, and the answer may be no.
    location.reload();
    offerUpdate();
  });
}

async function activateLatest(): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration?.update().catch(() => {});
  const worker = registration?.installing ?? registration?.waiting;
  // Chromium stops the old worker first. If a request wakes it just then, the new one is left waiting, and
  // asking it again does nothing. Opening any page makes Chromium try again, and a frame counts as one.
  const frame = document.createElement("iframe");
  frame.src = "icon.svg";
  // It loads afresh each time that it is put in.
  const nudging = setInterval(() => document.head.append(frame), NUDGE_MS);
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    if (worker.state === "installed") worker.postMessage({ type: "SKIP_WAITING" });
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  clearInterval(nudging);
  frame.remove();
}
