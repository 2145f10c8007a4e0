// The step for sharing: the link that holds the puzzle, its QR code, a snippet for a school's site, and the way
// to present it.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { element } from "#board/dom.js";
import { qrPicture } from "#board/qr-picture.js";
import { IconButton } from "../parts";
import { copy, send } from "../sharing";
import { reader } from "./engine/helpers";
import { Folded, Tick, Trouble } from "./fields";
import { handoutControls, isForSchool } from "./handout-controls";
import { KeepACopy } from "./keep-a-copy";
import { MOST_IN_A_QR_CODE, MOST_IN_CLASSROOM, fitsQrCode, useLinks, usePublished } from "./links";
import { beginPresenting } from "./present/presentation";
import { PublishedAddress } from "./published-address";
import { PuzzleStatus } from "./puzzle-status";
import { rememberHomework } from "./results/receiving";
import { Step, type StepProps } from "./step";
import { useLatest } from "../use-latest";

export function ShareStep(props: StepProps) {
  const { editing, puzzle } = props;
  const { draft } = editing;
  const controls = handoutControls(editing);
  const published = usePublished();
  const { done, isCurrent, failure } = useLinks(puzzle.ready, published);
  useEffect(() => rememberHomework(editing, puzzle.ready), [puzzle.ready]);
  const link = failure ? undefined : done?.output[0];
  const linkField = useRef<HTMLInputElement>(null);
  const snippetField = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState({ link, message: "" });
  const copyFrom = async (field: HTMLInputElement | HTMLTextAreaElement | null): Promise<void> => {
    if (field) setCopied({ link, message: await copy(field) });
  };

  const bar = (
    <>
      <p class="busy" role="status">
        {copied.link === link && copied.message}
      </p>
      <button class="main" disabled={!isCurrent} onClick={() => copyFrom(linkField.current)}>
        Copy the link
      </button>
      {"share" in navigator && (
        <button disabled={!isCurrent} onClick={() => send(link ?? "")}>
          Send…
        </button>
      )}
      <button disabled={!puzzle.ready} onClick={() => beginPresenting(props.goTo)}>
        Present
      </button>
    </>
  );
  return (
    <Step name="Share" bar={bar}>
      <section class="card pane" aria-label="Link">
        <PuzzleStatus {...props} />
        <Trouble failure={failure} />
        <label class="field">
          The link to play it
          <input
            readOnly
            ref={linkField}
            value={link ?? ""}
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
        <p class="aside">
          It holds the whole puzzle, so nobody signs in, and a change here makes a new link.{" "}
          {link && (
            <a href={new URL(link).hash} target="_blank">
              Try it in a new tab
            </a>
          )}
        </p>
        {link && link.length > MOST_IN_CLASSROOM && (
          <p class="remarks">
            Google Classroom attaches links of up to {MOST_IN_CLASSROOM.toLocaleString("en")} characters, and
            this has {link.length.toLocaleString("en")}. Use fewer words or shorter clues, or put the link in
            a document and attach that.
          </p>
        )}
        {controls.homework}
        {draft.handout.homework && (
          <p class="aside">Each pupil gets a line to send you. Paste those under Results.</p>
        )}
        {controls.mayReveal}
        <PublishedAddress published={published} />
        {link && (
          <Folded label={isForSchool(draft.handout) ? "Put it on a school’s site" : "Put it on a site"}>
            <label class="field plain">
              <span class="aside">Paste this where the site takes HTML, or “embed code”.</span>
              <textarea readOnly rows={4} ref={snippetField} value={snippet(link, draft.title)} />
            </label>
            <button onClick={() => copyFrom(snippetField.current)}>Copy the snippet</button>
          </Folded>
        )}
        {link && <KeepACopy drafts={[draft]} />}
      </section>
      {link && <QrPanel {...props} link={link} />}
    </Step>
  );
}

/** The browser escapes the title. */
function snippet(address: string, title: string): string {
  const frame = element("iframe", {
    src: address,
    title: title || "Crossword",
    width: "100%",
    height: "640",
    allow: "clipboard-write; web-share",
  });
  frame.style.border = "0";
  return frame.outerHTML;
}

function QrPanel({ editing: { draft, change }, link }: StepProps & { link: string }) {
  const projected = useRef<HTMLDialogElement>(null);
  const dots = useLatest(fitsQrCode(link) ? link : undefined, (link) =>
    reader.call((api) => api.qrCode(link)),
  ).done?.output;
  if (!fitsQrCode(link)) {
    const [length, most] = [link.length, MOST_IN_A_QR_CODE].map((count) => count.toLocaleString("en"));
    return (
      <section class="card pane result" aria-label="QR code">
        <p class="remarks">
          This link is too long for a QR code: it has {length} characters, and a code holds {most}. The link
          itself works. Fewer words or shorter clues would make it fit.
        </p>
      </section>
    );
  }
  return (
    <section class="card pane result" aria-label="QR code">
      {dots && <QrCode dots={dots} />}
      <button onClick={() => projected.current?.showModal()}>Show it large, for a projector</button>
      <Tick
        label="Print it on the sheet"
        value={draft.hasQrCode}
        onChange={(hasQrCode) => change({ hasQrCode })}
      />
      <dialog class="projected" aria-label="QR code" ref={projected}>
        <IconButton icon="close" label="Close" onClick={() => projected.current?.close()} />
        {dots && <QrCode dots={dots} />}
      </dialog>
    </section>
  );
}

function QrCode({ dots }: { dots: boolean[][] }) {
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => place.current?.replaceChildren(qrPicture(dots, "The link as a QR code")), [dots]);
  return <div class="qr-place" ref={place} />;
}
