// What comes before a handout's game, by the question that the one-file page also asks.

import { useLayoutEffect, useRef } from "preact/hooks";
import { choosePlayer } from "#board/players.js";
import { type HandedPuzzle, games } from "../engine";
import { Frame } from "../frame";
import { type SettledHandout } from "../handout";
import { RULES_NAMES } from "../parts";

export function handoutOf(handed: HandedPuzzle): SettledHandout {
  return JSON.parse(handed.handout());
}

export function WhoIsPlaying(props: { handed: HandedPuzzle; onAsked: (answer: Promise<Player>) => void }) {
  const { handed, onAsked } = props;
  const handout = handoutOf(handed);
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
