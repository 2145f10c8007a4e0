// The way into the maker. All of it is fetched only when one of its screens is first asked for.

import { newDraft } from "../drafts/format";
import { PassingError } from "../fetching";
import { CannotOpen, Waiting } from "../frame";
import { explain, notify } from "../notices";
import { type MakerRoute } from "../routes";
import { useLatest } from "../use-latest";
import { Editor } from "./editor";
import "./maker.css";
import { MyPuzzles } from "./my-puzzles";
import { type Start, gridStart, startFromFile, startFromStore } from "./starting";

export { takeDictionary } from "./grid/own-list";

export function Maker({ route }: { route: MakerRoute }) {
  return route.kind === "puzzles" ? <MyPuzzles /> : <Opening route={route} />;
}

async function startFor(route: MakerRoute): Promise<Start> {
  if (route.kind !== "make") return gridStart();
  const { id, file } = route;
  if (id) return startFromStore(id);
  if (!file) return { draft: newDraft() };
  return startFromFile(file).catch((cause) => {
    notify("file", explain(cause, `Cannot open ${file.name}`));
    return { draft: newDraft() };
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
