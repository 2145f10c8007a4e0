// The strips under the heading, for what the player must hear of on any screen.

import { useEffect, useState } from "preact/hooks";
import { sentence } from "#board/words.js";
import { IconButton } from "./parts";

/** There is at most one notice on each subject. That on storage stays for as long as it is true. */
type Subject =
  "storage" | "reading" | "damage" | "update" | "day" | "file" | "draft" | "download" | "undo" | "error";

const notices = new Map<Subject, { text: string; action?: Action }>();
let redraw = (): void => {};

export function notify(subject: Subject, text: string, action?: Action): void {
  notices.set(subject, { text, action });
  redraw();
}

export function dismiss(subject: Subject): void {
  if (notices.delete(subject)) redraw();
}

export function tellOfWarnings(file: File, warnings: string[]): void {
  if (warnings.length > 0) notify("file", `${file.name}: ${warnings.join("; ")}.`);
  else dismiss("file");
}

/** The engine throws a failure that has advice as a `Warning`, and any other as an `Error`. */
export function warningIn(cause: unknown): Warning {
  if (cause instanceof Object && "advice" in cause) return cause as Warning;
  return { line: null, text: cause instanceof Error ? cause.message : String(cause), advice: null };
}

/** An error as a sentence, after what was being done. */
export function explain(cause: unknown, context = ""): string {
  return sentence((context && `${context}: `) + warningIn(cause).text);
}

export function Notices() {
  const [, setDrawings] = useState(0);
  useEffect(() => {
    redraw = () => setDrawings((count) => count + 1);
    redraw();
  }, []);
  return (
    <div role="alert">
      {[...notices].map(([subject, { text, action }]) => (
        <div class="notice" key={subject}>
          <p>{text}</p>
          {action && <button onClick={action.run}>{action.label}</button>}
          {subject !== "storage" && (
            <IconButton icon="close" label="Dismiss" onClick={() => dismiss(subject)} />
          )}
        </div>
      ))}
    </div>
  );
}
