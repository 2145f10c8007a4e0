// Under a clue that is suggested or missing: a button to accept it, and one that offers others.

import { type ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../../parts";
import { useLatest } from "../../use-latest";
import { clueWriter } from "../engine/helpers";
import { Trouble } from "../fields";
import { type ClueKind, type ClueSheet, type Clued, accept, isSuggested, suggestionsFor } from "./writing";

const MOST_PICTURES = 120;

interface Props {
  sheet: ClueSheet;
  row: Clued;
  onChange: (clue: string) => void;
}

/** The children are the clue's cell. Any other clue has the tools once it has been touched, and the
 * one that is current has them even before any clue has been written. */
export function ClueTools({
  children,
  isUsed = true,
  isCurrent = false,
  ...props
}: Props & { children: ComponentChildren; isUsed?: boolean; isCurrent?: boolean }) {
  const { sheet, row } = props;
  const { draft } = sheet.editing;
  const [isOpen, setIsOpen] = useState(false);
  const [isTouched, setIsTouched] = useState(false);
  const isMarked = isSuggested(draft, row);
  const isInQuestion = draft.suggested !== undefined && (row.clue === "" || isMarked || isTouched);
  const hasTools = isUsed && row.word !== "" && (isCurrent || isInQuestion);
  return (
    <>
      <div class="with-button" onFocusIn={() => setIsTouched(true)}>
        {children}
      </div>
      {hasTools && (
        <div class="clue-tools">
          {isMarked && (
            <button
              class="quiet"
              aria-label={`Accept the clue for ${row.word}`}
              onClick={() => accept(sheet.editing, row)}
            >
              Accept
            </button>
          )}
          <button class="quiet" aria-label={`Other clues for ${row.word}`} onClick={() => setIsOpen(true)}>
            Other clues
          </button>
          {isOpen && (
            <Picker
              {...props}
              kind={draft.suggested?.kind ?? "definitions"}
              onClose={() => setIsOpen(false)}
            />
          )}
        </div>
      )}
    </>
  );
}

function Picker({ sheet, row, kind, onChange, onClose }: Props & { kind: ClueKind; onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = (): void => dialog.current?.close();
  const pick = (clue: string): void => {
    close();
    onChange(clue);
    accept(sheet.editing, { word: row.word, clue });
  };
  return (
    <dialog
      aria-label={`Clues for ${row.word}`}
      ref={dialog}
      onClose={onClose}
      onClick={({ target }) => target === dialog.current && close()}
    >
      <div>
        <div class="heading">
          <h2 dir="auto">{row.word}</h2>
          <IconButton icon="close" label="Close" onClick={close} />
        </div>
        {kind === "pictures" ? (
          <Pictures sheet={sheet} row={row} onChange={pick} />
        ) : (
          <Texts sheet={sheet} row={row} kind={kind} onChange={pick} />
        )}
      </div>
    </dialog>
  );
}

function Texts({ sheet, row, kind, onChange }: Props & { kind: ClueKind }) {
  const { done, failure } = useLatest(kind, (kind) => suggestionsFor(sheet, kind));
  const clues = done?.output.found[sheet.rows.findIndex(({ word }) => word === row.word)]?.clues;
  return (
    <div class="actions other-clues">
      <Trouble failure={failure} />
      {clues?.map((clue) => (
        <button key={clue} dir="auto" aria-pressed={clue === row.clue} onClick={() => onChange(clue)}>
          {clue}
        </button>
      ))}
      {clues?.length === 0 && <p>There is none for this word, so type your own in the table.</p>}
    </div>
  );
}

function Pictures({ sheet, row, onChange }: Props) {
  const [query, setQuery] = useState(row.word);
  const language = sheet.editing.draft.handout.language ?? "";
  const { done, failure } = useLatest(query, (query) =>
    clueWriter.call((api) => api.searchPictures(query, language)),
  );
  return (
    <>
      <label class="field">
        Search for a picture
        <input
          type="search"
          dir="auto"
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
      </label>
      <Trouble failure={failure} />
      <div class="pictures">
        {done?.output.slice(0, MOST_PICTURES).map(({ picture, name }) => (
          <button key={picture} aria-label={name} title={name} onClick={() => onChange(picture)}>
            {picture}
          </button>
        ))}
      </div>
      {done?.output.length === 0 && <p>No picture has that name. Try another word, in any language.</p>}
    </>
  );
}
