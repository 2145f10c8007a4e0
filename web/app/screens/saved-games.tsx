// Exports and imports the player's games and drafts, and hands over any that were set aside as damaged.

import { useState } from "preact/hooks";
import { sentence } from "#board/words.js";
import { today } from "../dates";
import { exportAll, importAll, saves } from "../engine";
import { Page } from "../frame";
import { explain } from "../notices";
import { FilePicker } from "../parts";
import { download } from "../sharing";

/** A long list of them would hide the result. */
const MOST_LEFT_OUT = 10;

export function SavedGames() {
  const [report, setReport] = useState<string[]>([]);
  const show = (first: string, leftOut: string[]): void =>
    setReport([first, ...leftOut.slice(0, MOST_LEFT_OUT).map(sentence)]);

  const exportFile = async (): Promise<void> => {
    const name = `crosshunt-games-${today()}.json`;
    try {
      const { text, leftOut } = await exportAll();
      download(name, text);
      show(`Exported as ${name}.`, leftOut);
    } catch (cause) {
      show(explain(cause, "Cannot export"), []);
    }
  };
  const importFile = (file: File): void => {
    importAll(file).then(
      ({ text, leftOut }) => show(text, leftOut),
      (cause) => show(explain(cause, `Cannot import ${file.name}`), []),
    );
  };
  const drop = (event: DragEvent): void => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) importFile(file);
  };
  const damaged = saves.names("damaged");

  return (
    <Page title="Export and import">
      <div class="card form" onDrop={drop}>
        <p>
          Your games, your streaks and the puzzles that you have made are kept in this browser alone. Export
          them to keep a copy, or to carry on elsewhere.
        </p>
        <button class="main" onClick={exportFile}>
          Export everything
        </button>
        <FilePicker class="button" onFile={importFile}>
          Import a file
        </FilePicker>
        <div class="report" role="status">
          {report.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
        <p class="aside">
          An import adds to what is here, and loses nothing. In a terminal, <code>crosshunt export</code> and{" "}
          <code>crosshunt import</code> use the same file.
        </p>
      </div>
      {damaged.length > 0 && (
        <section class="card form">
          <h2>Set aside</h2>
          <p class="aside">
            These saved games were damaged, and could not be opened. They are kept as they were found.
          </p>
          {damaged.map((name) => (
            <button key={name} onClick={() => download(`${name}.json`, saves.read("damaged", name) ?? "")}>
              Download {name.split(".")[0]}
            </button>
          ))}
        </section>
      )}
    </Page>
  );
}
