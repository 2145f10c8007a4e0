// The way into the maker. All of it is fetched only when one of its screens is first asked for.

import { newDraft } from "../drafts/format";
import { PassingError } from "../fetching";
import "../pages.css";
import { CannotOpen, Waiting } from "../frame";
import { explain, notify } from "../notices";
import { type MakerRoute } from "../routes";
import { useLatest } from "../use-latest";
import { Editor } from "./editor";
import "./maker.css";
import { MyPuzzles } from "./my-puzzles";
import { type Start, gridStart, startFromFile, startFromPuzzle, startFromStore } from "./starting";

export { takeDictionary } from "./dictionaries/take-dictionary";

export function Maker({ route }: { route: MakerRoute }) {
  return route.kind === "puzzles" ? <MyPuzzles /> : <Opening route={route} />;
}

async function startFor(route: MakerRoute): Promise<Start> {
  if (route.kind === "make" && route.id) return startFromStore(route.id);
  const { file } = route;
  const blank = (): Start => (route.kind === "build" ? gridStart() : { draft: newDraft() });
  if (!file) return blank();
  return (route.kind === "build" ? startFromPuzzle(file, true) : startFromFile(file)).catch((cause) => {
    notify("file", explain(cause, `Cannot open ${file.name}`));
    return blank();
  });
}

function Opening({ route }: { route: MakerRoute }) {
  const { done, failure } = useLatest(route, startFor);
  if (done) return <Editor start={done.output} />;
  if (!failure) return <Waiting title="Make a crossword" text="Opening…" />;
  return (
    <CannotOpen reason={explain(failure.cause)}>
      {failure.cause instanceof PassingError && <button onClick={failure.retry}>Try again</button>}
      <a href="#/puzzles">My puzzles</a>
    </CannotOpen>
  );
}
