// A cell of the tables of words and of clues.

interface CellProps {
  /** Enter goes on to the next cell of the table. */
  column: "word" | "clue";
  label: string;
  value: string;
  placeholder?: string;
  /** The id of what is said about its row. */
  describedBy?: string;
  onChange: (value: string) => void;
  /** Takes over a paste of several lines or cells. */
  onPasteList?: (text: string) => void;
}

export function Cell({ column, label, value, placeholder, describedBy, onChange, onPasteList }: CellProps) {
  const paste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (!onPasteList || !/\S\s*[\t\n]\s*\S/.test(text)) return;
    event.preventDefault();
    onPasteList(text);
  };
  return (
    <textarea
      class={`cell ${column}`}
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
  const cells = [...(event.currentTarget.closest("table")?.querySelectorAll("textarea") ?? [])];
  cells[cells.indexOf(event.currentTarget) + (event.shiftKey ? -1 : 1)]?.focus();
}
