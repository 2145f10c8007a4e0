// The step for homework that has come back: the hardest words, and each pupil's marks.

import { useEffect, useMemo } from "preact/hooks";
import { confirmFirst } from "#board/dialog.js";
import { counted } from "#board/words.js";
import { type Results } from "../../drafts/format";
import { go } from "../../routes";
import { download } from "../../sharing";
import { addDraft } from "../../storage/drafts";
import { fileName } from "../downloads";
import { Remarks } from "../fields";
import { KeepACopy } from "../keep-a-copy";
import { PuzzleStatus } from "../puzzle-status";
import { Step, type StepProps } from "../step";
import { CodeBox } from "./code-box";
import { csvOf } from "./csv";
import { draftOfHardWords, hardWords } from "./hard-words";
import { PupilsByWords } from "./pupils-by-words";
import { rememberHomework } from "./receiving";
import { useRemarks } from "./remarks";
import "./results.css";
import {
  type MarkedWord,
  NO_RESULTS,
  type Pupil,
  areAllCrosswords,
  countOf,
  plainName,
  tableOf,
} from "./table";

export function ResultsStep(props: StepProps) {
  const { editing, puzzle } = props;
  const { draft } = editing;
  const { results = NO_RESULTS } = draft;
  const table = useMemo(() => tableOf(results), [results]);
  const { pupils, words } = table;
  useEffect(() => rememberHomework(editing, puzzle.ready), [puzzle.ready]);
  const change = (fields: (results: Results) => Partial<Results>): void =>
    editing.change(({ results = NO_RESULTS }) => ({ results: { ...results, ...fields(results) } }));

  const remarks = useRemarks(draft, table, change);

  const remove = (pupil: Pupil): void =>
    confirmFirst(`Remove ${pupil.name}?`, "Pasting their code again brings them back.", {
      label: "Remove",
      run: () => change(({ codes }) => ({ codes: codes.filter((code) => !pupil.codes.includes(code)) })),
    });
  const deleteAll = (): void =>
    confirmFirst("Delete these results?", "Every name and mark goes from this browser. The puzzle stays.", {
      label: "Delete them",
      run: () => change(() => ({ codes: [], sharedNames: [] })),
    });
  const practise = (): void => {
    const made = draftOfHardWords(draft, words);
    addDraft(made);
    go(`make/${made.id}`);
  };

  const names = new Set(pupils.map(({ name }) => plainName(name)));
  const hard = hardWords(words);
  const bar = (
    <>
      <button class="main roomy" disabled={hard.length === 0} onClick={practise}>
        New puzzle of hard words
      </button>
      <button
        disabled={pupils.length === 0}
        onClick={() => download(fileName(draft.title, " results.csv"), csvOf(table))}
      >
        Download CSV
      </button>
    </>
  );
  return (
    <Step name="Results" bar={bar}>
      <section class="card pane" aria-label="Codes">
        {results.puzzles.length > 0 ? <CodeBox editing={editing} /> : <PuzzleStatus {...props} />}
        <Remarks remarks={remarks} />
        <p class="aside">
          Results stay in this browser. A code is no proof against a determined cheat, who could forge one.
        </p>
      </section>
      {pupils.length > 0 && (
        <>
          <HardestWords words={hard} feat={areAllCrosswords(pupils) ? "had it right, unaided" : "found it"} />
          <section class="card pane whole-width" aria-label="Pupils">
            <h2>
              {counted(names.size, "pupil")}
              {pupils.length > names.size && `, ${pupils.length} results`}
            </h2>
            <PupilsByWords table={table} onRemove={remove} />
            <KeepACopy drafts={[draft]} />
            <button class="quiet swap" onClick={deleteAll}>
              Delete these results
            </button>
          </section>
        </>
      )}
    </Step>
  );
}

function HardestWords({ words, feat }: { words: MarkedWord[]; feat: string }) {
  return (
    <section class="card pane" aria-label="Hardest words">
      <h2>Hardest words</h2>
      <p class="aside">{words.length > 0 ? `Beside each is how many ${feat}.` : "Nobody missed a word."}</p>
      <ul class="hardest">
        {words.map(({ letters, word, marks, missed }) => (
          <li key={letters}>
            <b dir="auto">{word}</b> <meter value={1 - missed} aria-hidden="true" />{" "}
            <span>
              {countOf(marks, "right")} of {marks.length}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
