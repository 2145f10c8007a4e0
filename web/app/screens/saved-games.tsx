// Exports and imports the player's games and drafts, and hands over any that were set aside as damaged.

import { useEffect, useState } from "preact/hooks";
import { sentence } from "#board/words.js";
import { today } from "../dates";
import { Page } from "../frame";
import { explain } from "../notices";
import { FilePicker } from "../parts";
import { download } from "../sharing";
import { saves } from "../storage/saves";
import { exportAll, importAll } from "../storage/transfer";

/** A long list of them would hide the result. */
const MOST_LEFT_OUT = 10;

const andMore = ({ length }: string[]): string[] =>
  length > MOST_LEFT_OUT ? [`And ${length - MOST_LEFT_OUT} more.`] : [];

export function SavedGames({ file }: { file?: File }) {
  const [report, setReport] = useState<string[]>([]);
  const show = (first: string, leftOut: string[]): void =>
    setReport([first, ...leftOut.slice(0, MOST_LEFT_OUT).map(sentence), ...andMore(leftOut)]);

  const exportFile = async (): Promise<void> => {
    const name = `crosshunt-games-${today()}.json`;
    try {
      const { text, leftOut } = await exportAll();
      download(name, text);
      show(leftOut.length > 0 ? `Exported as ${name}, but not whole.` : `Exported as ${name}.`, leftOut);
    } catch (cause) {
      show(explain(cause, "Cannot export"), []);
    }
  };
  useEffect(() => {
    if (!file) return;
    importAll(file).then(
      ({ text, leftOut }) => show(text, leftOut),
      (cause) => show(explain(cause, `Cannot import ${file.name}`), []),
    );
  }, [file]);
  const damaged = saves.names("damaged");

  return (
    <Page title="Export and import">
      <div class="card form">
        <p>
          Your games, your streaks, the puzzles that you have made and your dictionaries are kept in this
          browser alone. Export them to keep a copy, or to carry on elsewhere.
        </p>
        <button class="main" onClick={exportFile}>
          Export everything
        </button>
        <FilePicker class="button">Import a file</FilePicker>
        <div class="report" role="status">
          {file && report.length === 0 && "Importing…"}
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
