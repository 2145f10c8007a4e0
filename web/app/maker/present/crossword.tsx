// A crossword in front of a class: its grid, one large clue, and answers that the teacher reveals.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Board } from "#board/board.js";
import { classesBySquare } from "#board/grid.js";
import { withItalics } from "#board/italics.js";
import { MessageBoxes } from "#board/message.js";
import { tabStore, unlessItFails } from "#board/storage.js";
import { DIRECTION_NAMES, translated } from "#board/words.js";
import { BoardView } from "../board-view";
import { type PresentedProps } from "./progress";

interface Progress {
  /** The index of the word whose clue shows. */
  current: number;
  /** The squares of each reveal, so that it can be taken back. */
  reveals: number[][];
}

interface Control {
  label: string;
  /** The first is shown. A presenter's clicker sends Page Up and Page Down. */
  keys: string[];
  run: () => void;
}

const KEY_NAMES: Record<string, string> = { " ": "Space", arrowleft: "←", backspace: "⌫" };

export function PresentedCrossword({ puzzle: { outline, letters, given }, storageKey }: PresentedProps) {
  const { words, looks, bank, message, isFreeForm } = outline.crossword as Crossword;
  const [progress, setProgress] = useState(
    (): Progress =>
      unlessItFails(() => JSON.parse(tabStore.read(storageKey) ?? "")) ?? { current: 0, reveals: [] },
  );
  useLayoutEffect(() => void tabStore.write(storageKey, JSON.stringify(progress)), [progress]);
  const { current, reveals } = progress;
  const showing = new Set([...given, ...reveals.flat()]);
  const squaresOf = ({ squares, parts }: Word): number[] =>
    parts.length > 1 ? parts.flatMap((part) => words[part].squares) : squares;
  const hiddenIn = (word: Word): number[] => squaresOf(word).filter((square) => !showing.has(square));
  const word = words[current] ?? words[0];

  const reveal = (squares: number[]): void => {
    if (squares.length > 0) setProgress({ current, reveals: [...reveals, squares] });
  };
  /** Past the words that are whole, while any is not. */
  const moveOn = (): void => {
    const after = words.map((_, steps) => (current + steps + 1) % words.length);
    setProgress({ reveals, current: after.find((index) => hiddenIn(words[index]).length > 0) ?? after[0] });
  };
  const choose = (square: number): void => {
    const through = words.filter(({ squares }) => squares.includes(square));
    const chosen = through.find((each) => each !== word);
    if (chosen) setProgress({ reveals, current: words.indexOf(chosen) });
  };
  const controls: Control[] = [
    { label: "Letter", keys: ["l"], run: () => reveal(hiddenIn(word).slice(0, 1)) },
    { label: "Word", keys: ["w", "enter"], run: () => reveal(hiddenIn(word)) },
    { label: "Next", keys: [" ", "arrowright", "arrowdown", "pagedown"], run: moveOn },
    {
      label: "Undo",
      keys: ["backspace"],
      run: () => setProgress({ current, reveals: reveals.slice(0, -1) }),
    },
    {
      label: "Back",
      keys: ["arrowleft", "arrowup", "pageup"],
      run: () => setProgress({ reveals, current: (current + words.length - 1) % words.length }),
    },
  ];
  useKeys([...controls, { label: "Stop", keys: ["escape"], run: () => history.back() }]);

  const clue = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => clue.current?.replaceChildren(...withItalics(word.clue)), [word]);
  const secret = useRef<HTMLDivElement>(null);
  const boxes = useRef<MessageBoxes>(undefined);
  const addMessage = ({ cells }: Board): void => {
    boxes.current = new MessageBoxes(message, cells, () => {});
  };
  const shown = letters.map((letter, square) => (showing.has(square) ? letter : ""));
  useLayoutEffect(() => {
    secret.current?.replaceChildren(boxes.current?.element ?? "");
    boxes.current?.draw(shown);
  });

  const classesOf = classesBySquare({ ...looks, here: squaresOf(word) });
  const lookOf = (square: number): Look => ({
    text: shown[square],
    classes: `box${letters[square] ? "" : " block"}${classesOf(square)}`,
    label: shown[square] || (letters[square] ? "blank" : "block"),
  });
  return (
    <div class={`presented${outline.handout.lowerCase ? " lower-case" : ""}`}>
      <BoardView
        class="presented-grid"
        shape={outline}
        kind={isFreeForm ? "free-form" : ""}
        words={words}
        lookOf={lookOf}
        onTap={choose}
        onMade={addMessage}
      />
      <div class="presented-clue" role="status" tabIndex={0}>
        <h2>
          {word.number} {translated(DIRECTION_NAMES[word.direction])}
        </h2>
        <p dir="auto" ref={clue} />
        <ul class="bank">
          {bank.map(({ written }) => (
            <li key={written} dir="auto">
              {written}
            </li>
          ))}
        </ul>
        <div ref={secret} />
      </div>
      <div class="actions">
        {controls.map(({ label, keys: [key], run }) => (
          // A click leaves the focus alone, or Space would press this button again.
          <button key={label} onMouseDown={(event) => event.preventDefault()} onClick={run}>
            {label} <kbd aria-hidden="true">{KEY_NAMES[key] ?? key.toUpperCase()}</kbd>
          </button>
        ))}
      </div>
    </div>
  );
}

function useKeys(controls: Control[]): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const { key, code, target, ctrlKey, metaKey, altKey, repeat } = event;
      // A keyboard for another script has the letters' keys too.
      const name = (/^\P{ASCII}$/u.test(key) ? code.replace("Key", "") : key).toLowerCase();
      const isOfButton = target instanceof HTMLButtonElement && [" ", "enter"].includes(name);
      const control = controls.find(({ keys }) => keys.includes(name));
      if (!control || isOfButton || ctrlKey || metaKey || altKey) return;
      event.preventDefault();
      if (!repeat) control.run();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
