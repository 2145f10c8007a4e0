// What comes before a handout's game, by the question that the one-file page also asks.

import { useLayoutEffect, useRef } from "preact/hooks";
import { choosePlayer } from "#board/choosing-player.js";
import { type HandedPuzzle, games } from "../engine";
import { Frame } from "../frame";
import { RULES_NAMES } from "../parts";

export function WhoIsPlaying(props: { handed: HandedPuzzle; onAsked: (answer: Promise<Player>) => void }) {
  const { handed, onAsked } = props;
  const handout = handed.handout();
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (place.current)
      onAsked(choosePlayer(place.current, handout, (name) => games.hasNamelessWork(handed, name)));
  }, [handed]);
  return (
    <Frame title={RULES_NAMES[handout.rules]} subtitle={handed.title()}>
      <div class="table" ref={place} />
    </Frame>
  );
}
