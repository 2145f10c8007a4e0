// A game on the screen: it lays out the view of its rule set, and has all that every rule set shares.

import { confirmFirst, openDialog, openExplanations, openHelp } from "./dialog.js";
import { actionButton, button, element, fill, iconButton, setText } from "./dom.js";
import { ownTabActions, takeFocus } from "./framing.js";
import { layOut } from "./layout.js";
import { shortcutOf } from "./shortcuts.js";
import { tabStore, unlessItFails } from "./storage.js";
import { retranslated, sentence, translated } from "./words.js";

const ZOOM_STEP = 1.35;

export class GameScreen {
  /** Whether a finger or a pen was used last, and not a mouse or the arrow keys. */
  isTouch = matchMedia("(pointer: coarse)").matches;
  /**
   * What came of the last thing that the player did.
   * @type {Message | undefined}
   */
  message;
  /**
   * The squares that the last move uncovered.
   * @type {number[]}
   */
  fresh = [];
  isDrawPending = false;
  isPaused = false;
  closing = new AbortController();

  /**
   * @param {HTMLElement} parent
   * @param {Game} game
   * @param {ViewClass} View That of the game's rules.
   * @param {Extras} extras
   */
  constructor(parent, game, View, extras) {
    this.game = game;
    this.extras = extras;
    this.view = new View(this);
    const { viewport } = this.view.board;

    this.figures = element("dl", { class: "figures" });
    this.timer = element("span", { role: "timer", "aria-label": translated("Time") });
    this.zooms = [
      { label: "Zoom out", run: () => viewport.zoomBy(1 / ZOOM_STEP) },
      { label: "Zoom in", run: () => viewport.zoomBy(ZOOM_STEP) },
    ];
    const zoomButtons = this.zooms.map(({ label, run }, index) =>
      iconButton(index ? "plus" : "minus", label, run),
    );
    this.zoomButtons = element("div", { class: "zoom" }, ...zoomButtons);
    const help = iconButton("help", "How to play", () => this.showHelp());
    const more = iconButton("more", "More", () => this.showMenu());
    this.bar = element(
      "div",
      { class: "bar" },
      this.figures,
      this.timer,
      this.makeHintButton(),
      this.zoomButtons,
      help,
      more,
    );
    this.status = element("p", { class: "message", role: "status", dir: "auto" });
    this.speech = element("p", { class: "spoken", role: "status" });
    this.ending = element("div", { class: "ending", role: "status" });
    this.controls = element("div", { class: "controls" }, ...this.view.dock);
    this.dock = element("div", { class: "dock" }, this.status, this.speech, this.controls, this.ending);
    const below = element("div", { class: "below" }, this.view.advice ?? "", this.view.panel);
    const rules = element(
      "p",
      { class: "printed" },
      game.outline.crossword ? "" : game.outline.summary.join(" "),
    );
    const parts = [rules, this.bar, this.view.board.element, this.dock, below];
    this.element = element("div", { class: `game ${game.outline.rules}` }, ...parts);
    const { instructions, lowerCase } = game.outline.handout;
    this.element.classList.toggle("lower-case", lowerCase);
    this.instructions = element("p", { class: "instructions", dir: "auto" }, instructions);
    this.instructions.hidden = instructions === "";
    parent.append(this.instructions, this.element);

    // The cursor outlasts a reload, in a game that is saved.
    this.cursorKey = game.name && `crosshunt-cursor:${game.name}`;
    unlessItFails(() => Object.assign(this.view.state, JSON.parse(tabStore.read(this.cursorKey) ?? "{}")));
    this.view.follow?.(this.isAfresh());
    this.listen();
    this.fit();
    this.draw();
  }

  isAfresh() {
    return this.game.snapshot.moves === 0;
  }

  /**
   * Tells a screen reader what the board shows a player who can see it.
   * @param {string} text
   */
  speak(text) {
    setText(this.speech, text);
  }

  readBoard() {
    const text = this.view.boardInWords?.() ?? "";
    // The same text would not be read again.
    this.speak(this.speech.textContent === text ? `${text} ` : text);
  }

  /** A finger slips easily, so it is asked before it pays. */
  makeHintButton() {
    const { view, game } = this;
    if (!game.hasHints || !game.outline.handout.mayReveal || !view.hint) return "";
    const hint = { label: "Show a hint", run: () => view.hint?.() };
    const ask = () => (this.isTouch ? confirmFirst("Take a hint?", view.hintCost ?? "", hint) : hint.run());
    // The second half of a double click would cost again.
    return button("Hint", ({ detail }) => detail < 2 && ask(), { class: "hint" });
  }

  listen() {
    const { signal } = this.closing;
    const { viewport } = this.view.board;
    const resizing = new ResizeObserver(() => this.fit());
    resizing.observe(this.element);
    const ticking = setInterval(() => this.drawTimer(), 250);
    signal.addEventListener("abort", () => {
      clearInterval(ticking);
      resizing.disconnect();
      viewport.resizing.disconnect();
    });
    viewport.onZoom = () => (this.zoomButtons.hidden = false);
    for (const type of ["focus", "blur"])
      this.view.field.addEventListener(type, () => this.fit(), { signal });
    this.game.onChange = () => {
      this.view.follow?.(this.isAfresh());
      this.say();
    };
    addEventListener("keydown", (event) => this.press(event), { signal });
    addEventListener("pointerdown", ({ pointerType }) => (this.isTouch = pointerType !== "mouse"), {
      signal,
    });
    addEventListener("storage", () => this.game.catchUp(), { signal });
    addEventListener("pagehide", () => this.game.saveTime(), { signal });
    // A tab that was asleep has missed the others' moves.
    const saveOrCatchUp = () => (document.hidden ? this.game.saveTime() : this.game.catchUp());
    document.addEventListener("visibilitychange", () => this.runTimer(), { signal });
    document.addEventListener("visibilitychange", saveOrCatchUp, { signal });
    this.runTimer();
  }

  close() {
    this.game.saveTime();
    this.closing.abort();
    this.instructions.remove();
    this.element.remove();
    document.body.classList.remove("above-keyboard");
    for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
  }

  fit() {
    layOut(this);
    this.zoomButtons.hidden = !this.view.board.viewport.needsZoom;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { key, target } = event;
    const isOnControl = target instanceof Element && target.matches("button, a");
    const belongsToControl = isOnControl && (key === "Enter" || key === " ");
    if (document.querySelector("dialog") || event.isComposing || belongsToControl) return;
    if (key.startsWith("Arrow")) this.isTouch = false;
    // An Enter that is held down would go on to make a move that costs.
    if (key === "Enter" && event.repeat) return;

    const shortcut = shortcutOf(event);
    const isShortcut = shortcut !== undefined;
    let isUsed = true;
    const isInText = this.view.field.value.trim() !== "";
    if (key === "?" && !isInText) this.showHelp();
    else if (this.game.snapshot.ending) isUsed = false;
    else if (key === "/" && !isInText && this.view.boardInWords) this.readBoard();
    else if (isShortcut) isUsed = this.pressShortcut(shortcut, event.shiftKey);
    else isUsed = !(event.altKey && key.startsWith("Arrow")) && this.view.press(event);

    if (isUsed) event.preventDefault();
    // A letter goes to the field wherever the focus was, and after any key of ours Enter is ours too.
    const isTyped = !isUsed && !isShortcut && ([...key].length === 1 || key === "Dead");
    if (isTyped || (isUsed && isOnControl && !document.querySelector("dialog")))
      this.view.field.focus({ preventScroll: true });
  }

  /** @type {(letter: string, shiftKey: boolean) => boolean} */
  pressShortcut(letter, shiftKey) {
    if (this.view.pressShortcut?.(letter)) return true;
    if (!this.game.outline.mayUndo || (letter !== "z" && letter !== "y")) return false;
    this.undo(letter === "y" || shiftKey ? "redo" : "undo");
    return true;
  }

  /**
   * Makes a move. A refusal is shown, and gives nothing.
   * @param {string} move
   */
  play(move) {
    const outcome = this.game.play(move);
    if (outcome.effect === "refused") {
      this.say({ text: sentence(outcome.reason), tone: "bad" });
      return undefined;
    }
    this.fresh = outcome.uncovered;
    this.say();
    return outcome;
  }

  /** @param {"undo" | "redo"} move */
  undo(move = "undo") {
    this.view.endWord?.();
    const square = this.play(move)?.square;
    if (typeof square === "number") this.view.goTo(square);
  }

  /**
   * Draws everything once the present event has been dealt with. With no message, the view's prompt shows.
   * @param {Message} [message]
   */
  say(message) {
    this.message = message;
    if (this.isDrawPending) return;
    this.isDrawPending = true;
    queueMicrotask(() => {
      this.isDrawPending = false;
      this.draw();
    });
  }

  draw() {
    const { ending } = this.game.snapshot;
    const figure = (/** @type {[string, number]} */ [label, value]) =>
      element("div", {}, element("dt", {}, translated(label)), element("dd", {}, String(value)));
    fill(this.figures, this.view.figures(), (figures) => figures.map(figure));
    this.drawTimer();

    const { text, tone = "" } = this.message ?? this.view.prompt();
    setText(this.status, translated(text));
    this.status.className = `message ${tone}`;
    this.status.hidden = this.controls.hidden = ending !== null;
    const wasDone = this.element.classList.contains("done");
    this.element.classList.toggle("done", ending !== null);
    fill(this.ending, ending, () => (ending ? this.makeEnding(ending) : []));
    // Taking the focus from the field also puts a phone's keyboard away.
    if (ending && !wasDone) takeFocus(this.ending.querySelector("h2"));
    this.view.field.disabled = ending !== null;
    if (wasDone !== (ending !== null)) this.fit();
    this.view.draw();
    // A control that had the focus may have gone.
    const focused = document.activeElement;
    if (!ending && !this.isTouch && (focused === document.body || focused?.matches("[hidden]")))
      takeFocus(this.view.field);
    if (this.cursorKey) tabStore.write(this.cursorKey, JSON.stringify(this.view.state));
  }

  /** @param {Ending} ending */
  makeEnding({ headline, remarks, explanations }) {
    const explain =
      explanations.length > 0 ? [{ label: "Explanations", run: () => openExplanations(explanations) }] : [];
    const actions = element(
      "div",
      { class: "actions" },
      ...[...this.extras.ending(), ...explain].map(actionButton),
    );
    const result = this.extras.result?.() ?? "";
    const said = [...remarks.map(retranslated), this.view.summary?.() ?? ""].join(" ").trim();
    return [
      element("h2", { tabindex: "-1" }, retranslated(headline)),
      element("p", {}, said),
      result,
      actions,
    ];
  }

  drawTimer() {
    this.timer.hidden = !this.game.outline.isTimed;
    setText(this.timer, this.game.time());
  }

  runTimer() {
    this.game.setTimerRunning(!this.isPaused && !document.hidden);
  }

  pause() {
    /** @param {boolean} isPaused */
    const setPaused = (isPaused) => {
      this.isPaused = isPaused;
      this.element.classList.toggle("paused", isPaused);
      this.runTimer();
    };
    setPaused(true);
    const resume = { label: "Carry on", run() {}, isMain: true };
    const dialog = openDialog(
      "Paused",
      [element("p", {}, translated("The timer stands at {0}.", this.game.time()))],
      [resume],
    );
    dialog.addEventListener("close", () => setPaused(false));
  }

  showHelp() {
    openHelp(this.game.outline.summary, this.view.help());
  }

  showAbout() {
    const { title, credits, notes } = this.game.outline;
    const lines = [title, ...credits, ...notes];
    openDialog(
      "Notes",
      lines.map((line) => element("p", { dir: "auto" }, line)),
    );
  }

  showMenu() {
    const { outline, snapshot } = this.game;
    const actions = snapshot.ending ? [] : (this.view.menu?.() ?? []);
    if (!snapshot.ending && outline.mayUndo) actions.push({ label: "Redo", run: () => this.undo("redo") });
    if (!snapshot.ending && outline.isTimed) actions.push({ label: "Pause", run: () => this.pause() });
    if (outline.credits.length + outline.notes.length > 0)
      actions.push({ label: "Notes", run: () => this.showAbout() });
    // A narrow bar has no room for them.
    if (this.view.board.viewport.needsZoom && this.element.dataset.shape === "tall")
      actions.push(...this.zooms);
    const warning = "What you have done here may not show there.";
    for (const action of ownTabActions())
      actions.push({ ...action, run: () => confirmFirst(action.label, warning, action) });
    openDialog("More", [], [...actions, ...this.extras.menu()]);
  }
}
