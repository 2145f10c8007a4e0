// Starts the app: the engine first, then the screen, and last the copy that works offline.

import "#board/base.css";
import "#board/game.css";
import "#board/board.css";
import "#board/print.css";
import "./app.css";

import { render } from "preact";
import { registerSW } from "virtual:pwa-register";
import { followVisibleArea } from "#board/shell.js";
import { localStore } from "#board/storage.js";
import { App } from "./app";
import { loadEngine, saves } from "./engine";
import { dismiss, explain, notify } from "./notices";
import { keepMakerIfUsed } from "./offline";
import { go } from "./routes";

function watchSaving(): void {
  const toSaves = { label: "Export", run: () => go("saves") };
  let wasAllStored = true;
  saves.onSettled = (isAllStored) => {
    if (isAllStored) dismiss("storage");
    else if (wasAllStored)
      notify("storage", "Games are not being saved: storage is blocked or full.", toSaves);
    wasAllStored = isAllStored;
  };
  if (!localStore.isAllowed()) saves.onSettled(false);
  saves.onDamage = () =>
    notify("damage", "A saved game was damaged, so it has been set aside.", { ...toSaves, label: "See" });
}

function keepForOffline(): void {
  const update = registerSW({
    onNeedRefresh: () =>
      notify("update", "A new version is ready.", { label: "Update", run: () => void update() }),
  });
  void keepMakerIfUsed();
}

const loading = document.querySelector(".loading");
try {
  await loadEngine();
  watchSaving();
  document.body.replaceChildren();
  render(<App onReady={keepForOffline} />, document.body);
  followVisibleArea();
  addEventListener("error", ({ error }) => error && notify("error", explain(error, "Something went wrong")));
} catch (cause) {
  loading?.replaceChildren(explain(cause, "Crosshunt could not start"));
}
