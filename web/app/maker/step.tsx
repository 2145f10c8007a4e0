// What the editor's steps have in common: two panes that scroll, and a bar of buttons that stays in view.

import { type ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type StepName } from "./editor";
import { type Editing } from "./use-draft";
import { type Puzzle } from "./use-puzzle";

export interface StepProps {
  editing: Editing;
  puzzle: Puzzle;
  goTo: (step: StepName) => void;
}

interface Props {
  name: StepName;
  /** It stays in view above the bar. */
  note?: ComponentChildren;
  bar: ComponentChildren;
  children: ComponentChildren;
}

export function Step(props: Props) {
  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The button that led here has gone, and the keyboard must not be sent back to the top.
    if (document.activeElement === document.body) page.current?.focus();
  }, []);
  return (
    <>
      <div class="page maker" tabIndex={-1} role="region" aria-label={props.name} ref={page}>
        <div>{props.children}</div>
      </div>
      {props.note && <div class="step-note">{props.note}</div>}
      <div class="step-bar">{props.bar}</div>
    </>
  );
}
