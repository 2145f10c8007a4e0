// Where a teacher pastes or drops what the class has handed in, and hears what came of it.

import { useEffect, useState } from "preact/hooks";
import { CODE_START } from "#board/homework/code.js";
import { counted, sentence } from "#board/words.js";
import { dismiss, explain } from "../../notices";
import { FilePicker } from "../../parts";
import { editor } from "../../routes";
import { reader } from "../engine/helpers";
import { type Editing } from "../use-draft";
import { type Received, receive } from "./receiving";
import { NO_RESULTS } from "./table";

function reportOf({ added, outdated, problems }: Received): string {
  if (added + outdated + problems.length === 0)
    return `There is no code in that. Each starts with ${CODE_START}.`;
  const parts = [
    `Added ${counted(added, "code")}.`,
    outdated > 0 && `${outdated} more came twice, or before a later one.`,
    problems.length > 0 && `${problems.length} could not be used:`,
  ];
  return parts.filter(Boolean).join(" ");
}

export function CodeBox({ editing }: { editing: Editing }) {
  const [typed, setTyped] = useState("");
  const [{ report, problems }, setSaid] = useState({ report: "", problems: [] as string[] });
  const fail = (cause: unknown, doing?: string): void =>
    setSaid({ report: explain(cause, doing), problems: [] });

  /** Only the codes are kept, and not the chat around them. */
  const add = (text: string): void => {
    dismiss("file");
    try {
      editing.change(({ results = NO_RESULTS, title }) => {
        const received = receive(text, results, title);
        setSaid({ report: reportOf(received), problems: received.problems });
        return received.added > 0 ? { results: received.results } : {};
      });
    } catch (cause) {
      fail(cause);
    }
  };
  const addFile = (file: File): void => {
    if (file.type.startsWith("image/"))
      return fail(
        new Error("a picture cannot be read here, so scan its QR code with a camera, and paste the text"),
      );
    reader.call((api) => api.textOfFile(file)).then(add, (cause) => fail(cause, `Cannot open ${file.name}`));
  };
  useEffect(() => {
    editor.takeFile = addFile;
    return () => (editor.takeFile = undefined);
  }, []);
  const paste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text");
    if (!text || typed) return;
    event.preventDefault();
    add(text);
  };
  const addTyped = (): void => {
    add(typed);
    setTyped("");
  };

  return (
    <>
      <label class="field">
        Paste what the class handed in
        <textarea
          rows={2}
          placeholder="A whole chat, or a form’s column"
          value={typed}
          onPaste={paste}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      {typed ? (
        <button class="main" onClick={addTyped}>
          Add
        </button>
      ) : (
        <FilePicker class="button">Or open a file</FilePicker>
      )}
      <p class="report" role="status">
        {report}
      </p>
      {problems.length > 0 && (
        <ul class="remarks problems" tabIndex={0} aria-label="Codes that could not be used">
          {problems.map((problem, index) => (
            <li key={index}>{sentence(problem)}</li>
          ))}
        </ul>
      )}
    </>
  );
}
