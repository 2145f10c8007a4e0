// What the fragment of the address asks for. Static files have no other place for it.

import { setting } from "#board/settings.js";
import { type DailyRules } from "./engine";

export type GameRoute =
  | { kind: "daily"; rules: DailyRules; date?: string }
  | { kind: "saved"; name: string }
  | { kind: "link"; fragment: string }
  | { kind: "guide" };

/** With neither a draft's id nor a file, the maker starts blank. */
export type MakerRoute = { kind: "make" | "build" | "puzzles"; id?: string; file?: File };

const PAGES = ["menu", "new", "past", "statistics", "games", "saves", "licences"] as const;
export type PageRoute = { kind: (typeof PAGES)[number]; choice?: string; file?: File };

export type Route = GameRoute | MakerRoute | PageRoute | { kind: "unknown" };

/** Where a file was chosen or dropped. */
export type Place = "games" | "import" | "maker" | "grid" | "dictionary";

export const LINK_START = "puzzle/";

/** Those of the daily that the app opens on. */
export const FRONT_PAGE_RULES: DailyRules = "deduce";

let fileOnItsWay: File | undefined;

export function currentRoute(): Route {
  const fragment = location.hash.replace(/^#\/?/, "");
  const [first, second] = fragment.split("/");
  const page = PAGES.find((name) => name === first);
  if (page) return { kind: page, choice: second, file: fileOnItsWay };
  if (fragment === "") return { kind: "daily", rules: FRONT_PAGE_RULES };
  if (first === "deduce" || first === "hunt") return { kind: "daily", rules: first, date: second };
  if (first === "game" && second) return { kind: "saved", name: second };
  if (first === "make" || first === "build" || first === "puzzles")
    return { kind: first, id: second, file: fileOnItsWay };
  if (first === "guide") return { kind: "guide" };
  return `${first}/` === LINK_START ? { kind: "link", fragment } : { kind: "unknown" };
}

/** Unlike a link, it starts afresh even at the address that is showing. */
export function go(fragment: string, state: object | null = null): void {
  history.pushState(state, "", `#/${fragment}`);
  showAgain();
}

/** The maker starts a new draft with it, so that the one that is open is not lost. */
export function goWithFile(fragment: "make" | "build" | "saves", file: File): void {
  fileOnItsWay = file;
  go(fragment);
  fileOnItsWay = undefined;
}

/** The draft whose editor is showing. Its steps are places in the history, but all one screen. */
export const editor: {
  draftId?: string;
  isOfGrid?: boolean;
  /** While a step has its own use for any file. */
  takeFile?: (file: File) => void;
} = {};

export function currentPlace(): Place {
  const { kind } = currentRoute();
  if (editor.draftId !== undefined && editor.isOfGrid) return "grid";
  if (["make", "build", "puzzles"].includes(kind)) return "maker";
  return kind === "saves" ? "import" : "games";
}

export function isAnotherStep({ state }: PopStateEvent): boolean {
  return editor.draftId !== undefined && state?.draftId === editor.draftId;
}

/** Gives the screen another address, if it is still at this one. */
export function rename(from: string, to: string): void {
  if (location.hash === `#/${from}`) history.replaceState(history.state, "", `#/${to}`);
}

export function showAgain(): void {
  dispatchEvent(new PopStateEvent("popstate"));
}

/** The setting that says where other devices find the app. */
export const PUBLISHED_AT = "published-at";

/** Whether an address means a different machine on each device. */
export function isLocal({ hostname }: URL | Location): boolean {
  return /(^|\.)localhost$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1\]$/.test(hostname);
}

/** For others to open. */
export function addressOf(fragment: string): string {
  const app = (isLocal(location) && setting(PUBLISHED_AT)) || location.origin + location.pathname;
  return app + (fragment && `#/${fragment}`);
}
