// Opens the game that an address, a file or a choice of board asks for.

import { isStillPlaying } from "#board/players.js";
import { today } from "./dates";
import { HandedPuzzle, type Session, games, openDaily } from "./engine";
import { hasExtension } from "./files";
import { EngineGame } from "./game";
import { unpackLink } from "./link";
import { explain, notify, tellOfWarnings } from "./notices";
import { type BoardChoices, limits, newBoard, readPuzzle } from "./puzzles";
import { FRONT_PAGE_RULES, type GameRoute, go, makeFromFile, showAgain } from "./routes";

/** What a place in the browser's history remembers, so that a reload shows the same game. */
interface Visit {
  saveName?: string;
  isInGuide?: boolean;
  /** Who is playing a handout. */
  player?: string;
}

/** A handout is not opened until it is known who is playing. */
export async function openRoute(route: GameRoute): Promise<EngineGame | HandedPuzzle> {
  const stored: Visit = history.state ?? {};
  const visit = stored.player === undefined || isStillPlaying(stored.player) ? stored : {};
  if (route.kind === "guide" || visit.isInGuide) return new EngineGame(games.guide());

  const earlier = visit.saveName ? games.reopen(visit.saveName) : undefined;
  const game = earlier && new EngineGame(earlier, visit.player);
  // Today's daily is found by its date, unless the player is in the middle of yesterday's.
  const isUnderWay = game && !game.snapshot.ending && game.snapshot.moves > 0;
  if (game && (!isTodays(route) || (isUnderWay && isOutOfDate(route, game)))) return game;

  const opened = await openAfresh(route);
  if (!(opened instanceof HandedPuzzle)) return begin(opened);
  return visit.player === undefined ? opened : openHanded(opened, { name: visit.player, claimsWork: false });
}

export function openHanded(handed: HandedPuzzle, { name, claimsWork }: Player): EngineGame {
  return begin(games.openHanded(handed, name, claimsWork), name);
}

function begin(session: Session, player?: string): EngineGame {
  const isInGuide = games.needsGuide(session);
  history.replaceState({ saveName: session.saveName(), isInGuide, player } satisfies Visit, "");
  return isInGuide ? new EngineGame(games.guide()) : new EngineGame(session, player);
}

export function changePlayer(): void {
  history.replaceState(null, "");
  showAgain();
}

export function startAgain({ name }: EngineGame): void {
  games.startAgain(name);
  showAgain();
}

function isTodays(route: GameRoute): boolean {
  return route.kind === "daily" && !route.date;
}

/** Whether midnight has passed since the game was today's daily. */
export function isOutOfDate(route: GameRoute, { daily }: EngineGame): boolean {
  return isTodays(route) && daily !== null && daily.date !== today();
}

async function openAfresh(route: Exclude<GameRoute, { kind: "guide" }>): Promise<Session | HandedPuzzle> {
  switch (route.kind) {
    case "daily":
      return openDaily(route.rules, route.date ?? today());
    case "link": {
      const { rules, text } = await unpackLink(route.fragment);
      return HandedPuzzle.fromLink(rules, text);
    }
    case "saved": {
      const saved = games.handedPuzzle(route.name) ?? games.reopen(route.name);
      if (!saved) throw new Error("that game is not saved in this browser");
      return saved;
    }
  }
}

function setInGuide(isInGuide: boolean): void {
  history.replaceState({ ...history.state, isInGuide } satisfies Visit, "");
  showAgain();
}

export function showGuide(): void {
  setInGuide(true);
}

/** Goes on to the game that the guide came before, or else to today's. */
export function leaveGuide(): void {
  if (history.state?.isInGuide) setInGuide(false);
  else go(FRONT_PAGE_RULES);
}

/** It is saved at once, since its address holds only its name. */
export function playPuzzle(ipuz: string, rules: RulesName | undefined): void {
  const session = games.open(ipuz, rules);
  const isInGuide = games.needsGuide(session);
  session.save();
  go(`game/${session.saveName()}`, { isInGuide } satisfies Visit);
}

export async function playNewBoard(choices: BoardChoices): Promise<void> {
  playPuzzle(await newBoard(choices), choices.rules);
}

/** A puzzle is played, and a word list goes to the maker. */
export async function openFile(file: File): Promise<void> {
  try {
    const { listExtensions } = await limits();
    if (hasExtension(file, listExtensions)) return makeFromFile(file);
    const { ipuz, warnings } = await readPuzzle(file);
    playPuzzle(ipuz, undefined);
    tellOfWarnings(file, warnings);
  } catch (cause) {
    notify("file", explain(cause, `Cannot open ${file.name}`));
  }
}
