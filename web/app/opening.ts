// Opens the game that an address, a file or a choice of board asks for.

import { isStillPlaying } from "#board/players.js";
import { today } from "./dates";
import { HandedPuzzle, type Session, games, openDaily } from "./engine";
import { fetched } from "./fetching";
import { EngineGame } from "./game";
import { explain, notify } from "./notices";
import { FRONT_PAGE_RULES, type GameRoute, type Place, currentPlace, editor, go, showAgain } from "./routes";
import { numbered, saves } from "./storage/saves";

/** What a place in the browser's history remembers, so that a reload shows the same game. */
interface Visit {
  saveName?: string;
  /** That of one of its finished games, to show instead. */
  endingName?: string;
  isInGuide?: boolean;
  /** Who is playing a handout. */
  player?: string;
}

/** A handout is not opened until it is known who is playing. */
export async function openRoute(route: GameRoute): Promise<EngineGame | HandedPuzzle> {
  const stored: Visit = history.state ?? {};
  const visit = stored.player === undefined || isStillPlaying(stored.player) ? stored : {};
  if (route.kind === "guide" || visit.isInGuide) return new EngineGame(games.guide());

  const ended = visit.endingName ? games.lookAt(true, visit.endingName) : undefined;
  const earlier = ended ?? (visit.saveName ? games.reopen(visit.saveName) : undefined);
  const game = earlier && new EngineGame(earlier, visit.player);
  // Today's daily is found by its date, unless the player is in the middle of yesterday's.
  const isUnderWay = game && !game.snapshot.ending && game.snapshot.moves > 0;
  if (game && (!isTodays(route) || (isUnderWay && isOutOfDate(route, game)))) return game;

  const opened = await openAfresh(route);
  if (!(opened instanceof HandedPuzzle)) return begin(opened);
  if (visit.player === undefined) return opened;
  return openHanded(opened, Promise.resolve({ name: visit.player, claimsWork: false }));
}

/** The board is prepared while the player gives their name. */
export async function openHanded(handed: HandedPuzzle, answer: Promise<Player>): Promise<EngineGame> {
  const address = location.href;
  const preparing = fetched(import("./puzzles")).then(({ prepare }) => prepare(handed));
  const [{ name, claimsWork }] = await Promise.all([answer, preparing]);
  if (location.href !== address) throw new Error("the player has gone elsewhere");
  return begin(games.openHanded(handed, name, claimsWork), name);
}

function begin(session: Session, player?: string): EngineGame {
  const isInGuide = games.needsGuide(session);
  history.replaceState({ saveName: session.saveName(), isInGuide, player } satisfies Visit, "");
  return isInGuide ? new EngineGame(games.guide()) : new EngineGame(session, player);
}

export function goToGame(name: string, visit: Visit): void {
  go(`game/${name}`, visit);
}

export function changePlayer(): void {
  history.replaceState(null, "");
  showAgain();
}

export function startAgain({ name }: EngineGame): void {
  games.startAgain(name);
  showAgain();
}

/** Today's daily stays finished. */
export function mayPlayAgain(date: string | null): boolean {
  return date !== today();
}

/** Begins a finished puzzle again, unless it has been begun already. A daily is then practice. */
export function playAgain(
  { name, rules, date }: Pick<ListedGame, "name" | "rules" | "date">,
  player: string | undefined,
): void {
  if (date) return go(`${rules}/${date}`);
  const saveName = numbered(name, 1);
  if (saves.read("playing", saveName) === undefined) games.startAgain(saveName);
  goToGame(saveName, { saveName, player });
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
      const { unpackLink } = await fetched(import("./link/packing"));
      const { rules, text } = unpackLink(route.fragment);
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
  games.skipGuide();
  if (history.state?.isInGuide) setInGuide(false);
  else go(FRONT_PAGE_RULES);
}

/** For every file that is chosen or dropped. */
export function openFile(file: File, place: Place = currentPlace()): void {
  if (editor.takeFile) return editor.takeFile(file);
  fetched(import("./receiving")).then(
    ({ receiveFile }) => receiveFile(file, place),
    (cause) => notify("file", explain(cause, `Cannot open ${file.name}`)),
  );
}
