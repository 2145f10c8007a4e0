// Starts the app: the engine first, then the screen, and last the copy that works offline.

import "#board/base.css";
import "#board/game.css";
import "#board/board.css";
import "#board/print.css";
import "./app.css";

import { render } from "preact";
import { followVisibleArea } from "#board/shell.js";
import { App } from "./app";
import { loadEngine } from "./engine";
import { explain, notify } from "./notices";
import { keepMakerIfUsed } from "./offline";
import { watchStorage } from "./storage/warnings";
import { updateWhenPartsAreMissing, watchForUpdates } from "./updates";

function keepForOffline(): void {
  void watchForUpdates();
  void keepMakerIfUsed();
}

async function start(): Promise<void> {
  updateWhenPartsAreMissing();
  await loadEngine();
  watchStorage();
  document.body.replaceChildren();
  render(<App onReady={keepForOffline} />, document.body);
  followVisibleArea();
  addEventListener("error", ({ error }) => error && notify("error", explain(error, "Something went wrong")));
}

const loading = document.querySelector(".loading");
if (!loading?.matches(".too-old")) {
  start().catch((cause) => loading?.replaceChildren(explain(cause, "Crosshunt could not start")));
}
