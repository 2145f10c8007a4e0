// The way into the maker. All of it is fetched only when one of its screens is first asked for.

import { useEffect, useState } from "preact/hooks";
import { CannotOpen, Page } from "../frame";
import { explain, notify } from "../notices";
import { type MakerRoute } from "../routes";
import { Editor } from "./editor";
import "./maker.css";
import { MyPuzzles } from "./my-puzzles";
import { type Start, blankStart, gridStart, startFromFile, startFromStore } from "./starting";

export function Maker({ route }: { route: MakerRoute }) {
  const [start] = useState(() => route.kind === "build" && gridStart());
  if (start) return <Editor start={start} />;
  return route.kind === "make" ? <Opening id={route.id} file={route.file} /> : <MyPuzzles />;
}

function Opening({ id, file }: { id?: string; file?: File }) {
  const [start, setStart] = useState<Start | undefined>(() => (id || file ? undefined : blankStart()));
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    if (id) startFromStore(id).then(setStart, (cause) => setProblem(explain(cause)));
    else if (file) {
      startFromFile(file).then(setStart, (cause) => {
        notify("file", explain(cause, `Cannot open ${file.name}`));
        setStart(blankStart());
      });
    }
  }, []);

  if (start) return <Editor start={start} />;
  return (
    <Page title="Make a crossword">
      {problem ? (
        <CannotOpen reason={problem}>
          <a href="#/puzzles">My puzzles</a>
        </CannotOpen>
      ) : (
        <p role="status">Opening…</p>
      )}
    </Page>
  );
}
