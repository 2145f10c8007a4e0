// The place that a game's views draw in.

import { useLayoutEffect, useRef } from "preact/hooks";
import { GameScreen } from "#board/screen.js";

export function Table({ game, View, extras }: { game: Game; View: ViewClass; extras: Extras }) {
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!place.current) return;
    const screen = new GameScreen(place.current, game, View, extras);
    return () => screen.close();
  }, [game]);
  return <div class="table" ref={place} />;
}
