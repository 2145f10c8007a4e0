// Picks the screen that the address asks for, and takes files that are dropped on any of them.

import { type ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { fetched } from "./fetching";
import { CannotOpen, Waiting } from "./frame";
import { dismiss, explain, notify } from "./notices";
import { openFile } from "./opening";
import { type Route, currentRoute, isAnotherStep } from "./routes";
import { Play } from "./screens/play";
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
      const [file, another] = event.dataTransfer?.files ?? [];
      if (!file) return;
      event.preventDefault();
      if (another) notify("file", "Drop one file at a time.");
      else openFile(file);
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
    case "make":
    case "build":
    case "puzzles":
      return <Fetched part={maker} draw={({ Maker }) => <Maker route={route} />} />;
    case "unknown":
      return (
        <CannotOpen reason="Nothing is at this address. If it is a link to a puzzle, it has been cut off." />
      );
    default:
      return <Fetched part={pages} draw={({ Pages }) => <Pages route={route} />} />;
  }
}

interface Part<Module> {
  fetch: () => Promise<Module>;
  /** Once it has come, its screens are drawn with no wait. */
  module?: Module;
}

const partOf = <Module,>(fetch: () => Promise<Module>): Part<Module> => ({ fetch });
const maker = partOf(() => import("./maker/maker"));
const pages = partOf(() => import("./screens/pages"));

function Fetched<Module>({
  part,
  draw,
}: {
  part: Part<Module>;
  draw: (module: Module) => ComponentChildren;
}) {
  const { failure } = useLatest(part, async () => (part.module ??= await fetched(part.fetch())));
  if (part.module) return draw(part.module);
  return failure ? (
    <CannotOpen reason={explain(failure.cause)} />
  ) : (
    <Waiting title="Crosshunt" text="Loading…" />
  );
}
