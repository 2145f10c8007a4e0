// A draft on a projector, to be played with a whole class.

import { useLayoutEffect } from "preact/hooks";
import { tabStore } from "#board/storage.js";
import { capabilities } from "../../engine";
import { Frame } from "../../frame";
import { IconButton, RULES_NAMES } from "../../parts";
import { useLatest } from "../../use-latest";
import { translateViews } from "../../views";
import { Trouble } from "../fields";
import { PuzzleStatus } from "../puzzle-status";
import { type StepProps } from "../step";
import { PresentedCrossword } from "./crossword";
import { PresentedGame } from "./game";
import "./present.css";
import { PRESENTING } from "./progress";

/** It starts afresh, since what the last class found would give this one the answers. */
export function beginPresenting(goTo: StepProps["goTo"]): void {
  for (const key of tabStore.keys()) if (key.startsWith(PRESENTING)) tabStore.remove(key);
  // A phone may have no full screen, and the window then does.
  document.documentElement.requestFullscreen?.().catch(() => {});
  goTo("Present");
}

export function Presentation(props: StepProps) {
  const { ready } = props.puzzle;
  const { id, title, handout } = props.editing.draft;
  useLayoutEffect(() => {
    document.documentElement.classList.add("presenting");
    return () => {
      document.documentElement.classList.remove("presenting");
      if (document.fullscreenElement) void document.exitFullscreen();
      void translateViews(null);
    };
  }, []);
  const { done, failure } = useLatest(ready, ({ handout }) => translateViews(handout.language));
  const Presented = capabilities(handout.rules).takesGuesses ? PresentedCrossword : PresentedGame;
  return (
    <Frame
      title={title || RULES_NAMES[handout.rules]}
      start={<></>}
      end={<IconButton icon="close" label="Stop presenting" onClick={() => history.back()} />}
    >
      <Trouble failure={failure} />
      {done ? <Presented puzzle={done.input} storageKey={PRESENTING + id} /> : <PuzzleStatus {...props} />}
    </Frame>
  );
}
