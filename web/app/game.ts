// The engine's session as the game that the views play. It follows other tabs instead of overwriting them.

import { tabStore } from "#board/storage.js";
import { today } from "./dates";
import { type Session, games } from "./engine";
import { saves } from "./storage/saves";

export class EngineGame implements Game {
  readonly hasHints = true;
  readonly outline: Outline;
  readonly name: string;
  readonly daily: DailyDate | null;
  snapshot: Snapshot;
  onChange = (): void => {};

  /** The save as this tab last knew it. */
  private lastSeen?: string;
  private isTimerRunning = true;

  /** Only the game of a handout has a `player`. */
  constructor(
    public session: Session,
    readonly player?: string,
  ) {
    this.name = session.saveName() ?? "";
    this.outline = session.outline();
    this.daily = session.daily();
    this.snapshot = session.snapshot();
    this.lastSeen = this.stored();
    this.continueSitting();
  }

  /** A daily that this tab had open on its own day still counts after midnight. */
  private continueSitting(): void {
    const key = `crosshunt-sitting:${this.name}`;
    if (this.daily?.date === today()) tabStore.write(key, "");
    if (tabStore.read(key) !== undefined) this.session.continueSitting();
  }

  /** The guide is the one game that is never saved. */
  get isGuide(): boolean {
    return this.name === "";
  }

  private stored(): string | undefined {
    return saves.read("playing", this.name);
  }

  private takeStock(): void {
    this.snapshot = this.session.snapshot();
    this.lastSeen = this.stored();
  }

  /** Says whether another tab had saved anything. */
  catchUp(): boolean {
    const later = this.stored() === this.lastSeen ? undefined : games.reopen(this.name);
    if (!later) return false;
    this.session.free();
    this.session = later;
    this.continueSitting();
    later.setTimerRunning(this.isTimerRunning);
    this.takeStock();
    this.onChange();
    return true;
  }

  play(move: string): Outcome {
    // A tab that was asleep has not heard of the others' moves.
    if (this.catchUp()) return { effect: "refused", reason: "this game has moved on in another tab" };
    const outcome = this.session.play(move);
    this.takeStock();
    return outcome;
  }

  saveTime(): void {
    if (!this.outline.isTimed || this.snapshot.ending || this.stored() !== this.lastSeen) return;
    this.session.save();
    this.lastSeen = this.stored();
  }

  work(): Work {
    return this.session.work();
  }

  noteHelp(help: string): void {
    this.session.noteHelp(help);
  }

  lettersFor(typed: string): string[] {
    return this.session.lettersFor(typed);
  }

  preview({ square, direction, letters }: Placement): Preview {
    return this.session.preview(square, direction, letters.join(""));
  }

  time(): string {
    return this.session.time();
  }

  setTimerRunning(isRunning: boolean): void {
    this.isTimerRunning = isRunning;
    this.session.setTimerRunning(isRunning);
  }
}
