// A cell of the tables of words and of clues.

import { picturesIn } from "#board/italics.js";

interface CellProps {
  /** Enter goes on to the next cell of the table. */
  column: "word" | "clue";
  label: string;
  value: string;
  placeholder?: string;
  isSuggested?: boolean;
  /** The id of what is said about its row. */
  describedBy?: string;
  onChange: (value: string) => void;
  /** Takes over a paste of several lines or cells, or of a word and its clue into an empty cell. */
  onPasteList?: (text: string) => void;
  /** Takes over only a paste of several lines. */
  onPasteLines?: (text: string) => void;
}

export function Cell(props: CellProps) {
  const { column, label, value, placeholder, isSuggested, describedBy, onChange, onPasteList } = props;
  const paste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text") ?? "";
    const isList =
      /\S\s*[\t\n]\s*\S/.test(text) || (value === "" && /\S\s*([:：=→—]|\s[-–]\s)\s*\D|,.+,/.test(text));
    const take = (isList && onPasteList) || (/\S\s*\n\s*\S/.test(text) && props.onPasteLines);
    if (!take) return;
    event.preventDefault();
    take(text);
  };
  return (
    <textarea
      class={`cell ${column} ${isSuggested ? "suggested" : ""} ${column === "clue" && picturesIn(value) ? "pictorial" : ""}`}
      dir="auto"
      rows={1}
      autocapitalize={column === "word" ? "none" : "sentences"}
      enterkeyhint="next"
      aria-label={label}
      aria-describedby={describedBy}
      placeholder={placeholder}
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
      onKeyDown={goOnAtEnter}
      onPaste={paste}
    />
  );
}

function goOnAtEnter(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }): void {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const cells = [...(event.currentTarget.closest("table, ul")?.querySelectorAll<HTMLElement>(".cell") ?? [])];
  cells[cells.indexOf(event.currentTarget) + (event.shiftKey ? -1 : 1)]?.focus();
}
