// What the fragment of the address asks for. Static files have no other place for it.

import { type DailyRules } from "./engine";
import { LINK_START } from "./link";

export type GameRoute =
  | { kind: "daily"; rules: DailyRules; date?: string }
  | { kind: "saved"; name: string }
  | { kind: "link"; fragment: string }
  | { kind: "guide" };

const PAGES = ["menu", "new", "past", "statistics", "saves"] as const;
export type Route = GameRoute | { kind: (typeof PAGES)[number]; choice?: string } | { kind: "unknown" };

export function currentRoute(): Route {
  const fragment = location.hash.replace(/^#\/?/, "");
  const [first, second] = fragment.split("/");
  const page = PAGES.find((name) => name === first);
  if (page) return { kind: page, choice: second };
  if (fragment === "") return { kind: "daily", rules: "deduce" };
  if (first === "deduce" || first === "hunt") return { kind: "daily", rules: first, date: second };
  if (first === "game" && second) return { kind: "saved", name: second };
  if (first === "guide") return { kind: "guide" };
  return `${first}/` === LINK_START ? { kind: "link", fragment } : { kind: "unknown" };
}

/** Unlike a link, it starts afresh even at the address that is showing. */
export function go(fragment: string, state: object | null = null): void {
  history.pushState(state, "", `#/${fragment}`);
  showAgain();
}

export function showAgain(): void {
  dispatchEvent(new PopStateEvent("popstate"));
}

export function addressOf(fragment: string): string {
  return location.origin + location.pathname + (fragment && `#/${fragment}`);
}
