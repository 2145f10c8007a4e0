// Picks the screen that the address asks for, and takes files that are dropped on any of them.

import { useEffect, useRef, useState } from "preact/hooks";
import { fetched } from "./fetching";
import { CannotOpen, Waiting } from "./frame";
import { dismiss, explain } from "./notices";
import { openFile } from "./opening";
import { type MakerRoute, type Route, currentRoute, isAnotherStep, makeFromFile } from "./routes";
import { Menu } from "./screens/menu";
import { NewBoard } from "./screens/new-board";
import { PastDailies } from "./screens/past-dailies";
import { Play } from "./screens/play";
import { SavedGames } from "./screens/saved-games";
import { Statistics } from "./screens/statistics";
import { useLatest } from "./use-latest";

/** `onReady` is called once, when the first screen has all that it needs. */
export function App({ onReady }: { onReady: () => void }) {
  const [visit, setVisit] = useState(() => ({ route: currentRoute(), number: 0 }));
  const isReady = useRef(false);
  const becomeReady = (): void => {
    if (!isReady.current) onReady();
    isReady.current = true;
  };

  useEffect(() => {
    addEventListener("popstate", (event) => {
      // A question about the screen that was left must not be answered on this one.
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
      if (isAnotherStep(event)) return;
      for (const subject of ["day", "file", "draft", "download", "error"] as const) dismiss(subject);
      const route = currentRoute();
      setVisit(({ number }) => ({ route, number: number + 1 }));
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file || event.defaultPrevented) return;
      event.preventDefault();
      if (["make", "build", "puzzles"].includes(currentRoute().kind)) makeFromFile(file);
      else void openFile(file);
    });
  }, []);

  return <Screen key={visit.number} route={visit.route} onReady={becomeReady} />;
}

function Screen({ route, onReady }: { route: Route; onReady: () => void }) {
  switch (route.kind) {
    case "daily":
    case "saved":
    case "link":
    case "guide":
      return <Play route={route} onReady={onReady} />;
    default:
      onReady();
  }
  switch (route.kind) {
    case "menu":
      return <Menu />;
    case "new":
      return <NewBoard rules={route.choice} />;
    case "past":
      return <PastDailies rules={route.choice === "hunt" ? "hunt" : "deduce"} />;
    case "statistics":
      return <Statistics />;
    case "saves":
      return <SavedGames />;
    case "make":
    case "build":
    case "puzzles":
      return <LazyMaker route={route} />;
    case "unknown":
      return (
        <CannotOpen reason="Nothing is at this address. If it is a link to a puzzle, it has been cut off." />
      );
  }
}

function LazyMaker({ route }: { route: MakerRoute }) {
  const { done, failure } = useLatest(true, () => fetched(import("./maker/maker")));
  if (failure) return <CannotOpen reason={explain(failure.cause)} />;
  return done ? <done.output.Maker route={route} /> : <Waiting title="Make a crossword" text="Loading…" />;
}
