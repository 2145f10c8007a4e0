// The step for printing: the sheet's settings beside its pages, and every way to print or download it.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { openDialog } from "#board/dialog.js";
import { element } from "#board/dom.js";
import { shortcutOf } from "#board/shortcuts.js";
import { dismiss, explain, notify } from "../notices";
import {
  type Download,
  KEY_DOWNLOADS,
  MORE_DOWNLOADS,
  PDF,
  WORD,
  asManuscript,
  downloadAs,
} from "./downloads";
import { type Job } from "./engine/print-worker";
import { KeepACopy } from "./keep-a-copy";
import { fitsQrCode, useLinks, usePublished } from "./links";
import { Preview } from "./preview";
import { clearPrintedPages, printIfReady, printPages } from "./printing";
import { rememberHomework } from "./results/receiving";
import { SheetChoices } from "./sheet-choices";
import { PuzzleStatus } from "./puzzle-status";
import { Step, type StepProps } from "./step";

const NOT_ON_IOS = "An iPhone or an iPad cannot play the .html page. For those, send the link from Share.";

export function PrintStep(props: StepProps & { limits?: ListLimits }) {
  const { editing, puzzle } = props;
  const { draft } = editing;
  const { handout, hasQrCode } = draft;
  const isManuscript = handout.sheet === "manuscript";
  const published = usePublished();
  const linking = useLinks(hasQrCode ? puzzle.ready : undefined, published);
  const links = !linking.failure && linking.done?.output.every(fitsQrCode) ? linking.done.output : undefined;
  const haveLinksSettled = !hasQrCode || linking.isCurrent || linking.failure !== undefined;
  const job = useMemo(
    (): Job | undefined =>
      puzzle.ready && haveLinksSettled
        ? { handout, isKey: false, puzzles: puzzle.ready.puzzles, links: links ?? [] }
        : undefined,
    [puzzle.ready, handout, links, haveLinksSettled],
  );

  // Each letter of a new title makes another puzzle, so only one that is printed or downloaded is remembered.
  const remember = (): void => rememberHomework(editing, puzzle.ready);
  const { ask, isBusy } = usePrintRequests(job, puzzle.failure !== undefined, remember);
  const print = (): void => (printIfReady(job) ? remember() : ask(printPages));
  const downloading = (kind: Download, isKey = false): Action => ({
    label: kind.label,
    run: () =>
      ask((job) => downloadAs({ ...job, isKey }, isManuscript ? asManuscript(kind) : kind, draft.title)),
  });
  const more = MORE_DOWNLOADS.map((kind) => downloading(kind));
  const ofKey = [
    { label: "Print the key", run: () => ask((job) => printPages({ ...job, isKey: true })) },
    ...KEY_DOWNLOADS.map((kind) => downloading(kind, true)),
  ];
  const buttons: Action[] = [
    { label: "Print", run: print, isMain: true },
    downloading(PDF),
    downloading(WORD),
    ...(isManuscript ? [] : [{ label: "Key…", run: () => openDialog("Answer key", [], ofKey) }]),
    {
      label: "More…",
      run: () => openDialog("Download", [element("p", { class: "aside" }, NOT_ON_IOS)], more),
    },
  ];
  // On a phone, the reason why nothing can be printed is below the settings.
  useEffect(() => {
    if (puzzle.failure) document.querySelector(".trouble")?.scrollIntoView({ block: "nearest" });
  }, [puzzle.failure?.cause]);
  useEffect(() => clearPrintedPages, [job]);
  useEffect(() => {
    const printAtShortcut = (event: KeyboardEvent): void => {
      if (shortcutOf(event) !== "p") return;
      event.preventDefault();
      print();
    };
    addEventListener("keydown", printAtShortcut);
    return () => removeEventListener("keydown", printAtShortcut);
  });

  const hasPuzzle = puzzle.shown !== undefined || puzzle.progress !== undefined;
  const bar = (
    <>
      <p class="busy" role="status">
        {isBusy && "One moment…"}
      </p>
      {buttons.map(({ label, run, isMain }) => (
        <button key={label} class={isMain ? "main" : ""} disabled={!hasPuzzle} onClick={run}>
          {label}
        </button>
      ))}
    </>
  );
  return (
    <Step name="Print" bar={bar}>
      <SheetChoices
        editing={editing}
        limits={props.limits}
        published={published}
        isLinkTooLong={hasQrCode && job !== undefined && !links}
        onNext={() => props.goTo("Share")}
      />
      <section class="pane result" aria-label="Preview" tabIndex={0}>
        <PuzzleStatus {...props} />
        {hasPuzzle && <Preview job={job} />}
        {hasPuzzle && <KeepACopy drafts={[draft]} />}
      </section>
    </Step>
  );
}

type PrintRequest = (job: Job) => Promise<void>;

/** What is asked for while the grid is still improving is done as soon as it is final, unless it never is. */
function usePrintRequests(
  job: Job | undefined,
  hasFailed: boolean,
  onHandedOut: () => void,
): { ask: (request: PrintRequest) => void; isBusy: boolean } {
  const waiting = useRef<PrintRequest[]>([]).current;
  const [unfinished, setUnfinished] = useState(0);
  useEffect(() => {
    if (!job && !hasFailed) return;
    if (job && waiting.length > 0) onHandedOut();
    for (const request of waiting.splice(0)) {
      Promise.resolve(job && request(job))
        .catch((cause) => notify("download", explain(cause)))
        .finally(() => setUnfinished((count) => count - 1));
    }
  });
  const ask = (request: PrintRequest): void => {
    dismiss("download");
    waiting.push(request);
    setUnfinished((count) => count + 1);
  };
  return { ask, isBusy: unfinished > 0 };
}
