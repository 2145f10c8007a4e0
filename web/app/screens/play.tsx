// A game, drawn by the views that the one-file page also uses.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { restartAction } from "#board/dialog.js";
import { notMeLabel } from "#board/players.js";
import { GameScreen } from "#board/screen.js";
import { dayName, today } from "../dates";
import { type HandedPuzzle, capabilities } from "../engine";
import { fetched } from "../fetching";
import { CannotOpen, Frame, IconLink, Waiting } from "../frame";
import { EngineGame } from "../game";
import { translateViews } from "../languages";
import { explain, notify } from "../notices";
import {
  changePlayer,
  isOutOfDate,
  leaveGuide,
  mayPlayAgain,
  openHanded,
  openRoute,
  playAgain,
  showGuide,
  startAgain,
} from "../opening";
import { RULES_NAMES, useToday } from "../parts";
import { FRONT_PAGE_RULES, type GameRoute, addressOf, go } from "../routes";
import { offerToShare } from "../sharing";
import { VIEWS } from "../views";
import { WhoIsPlaying } from "./who-is-playing";

export function Play({ route, onReady }: { route: GameRoute; onReady: () => void }) {
  const [opened, setOpened] = useState<EngineGame | HandedPuzzle>();
  const view = useRef<ViewClass>(undefined);
  const [problem, setProblem] = useState<string>();
  const show = async (opening: Promise<EngineGame | HandedPuzzle>): Promise<void> => {
    try {
      const next = await opening;
      await translateViews((next instanceof EngineGame ? next.outline.handout : next.handout()).language);
      if (next instanceof EngineGame) view.current = await VIEWS[next.outline.rules]();
      setOpened(next);
    } catch (cause) {
      setProblem(explain(cause));
    }
  };
  useEffect(() => {
    void show(openRoute(route)).then(onReady);
    return () => void translateViews(null);
  }, [route]);

  const game = opened instanceof EngineGame ? opened : undefined;
  const date = useToday();
  useEffect(() => {
    if (!game || !isOutOfDate(route, game)) return;
    notify("day", "A new daily is out.", { label: "Play it", run: () => go(game.outline.rules) });
  }, [game, date]);

  if (problem) return <CannotOpen reason={problem} />;
  if (opened && !(opened instanceof EngineGame)) {
    const open = (answer: Promise<Player>): void => {
      void answer.then(() => setOpened((now) => (now === opened ? undefined : now)));
      void show(openHanded(opened, answer));
    };
    return <WhoIsPlaying handed={opened} onAsked={open} />;
  }
  if (!game || !view.current) return <Waiting title="Crosshunt" text="Setting the board…" />;
  if (game.isGuide) {
    // For a teacher on a first visit, this screen is the front page.
    const isForLink = route.kind === "link";
    const end = (
      <>
        {!isForLink && (
          <a class="header-link" href="#/make">
            Make
          </a>
        )}
        <button class="quiet" onClick={leaveGuide}>
          Skip
        </button>
      </>
    );
    return (
      <Frame
        title={isForLink ? "A lesson" : "Crosshunt"}
        subtitle={isForLink ? "and then your puzzle" : "How to play"}
        end={end}
      >
        <Table game={game} View={view.current} />
      </Frame>
    );
  }
  const { outline, daily, player } = game;
  const subtitle = [daily && dayName(daily.date), daily?.isPractice && "practice", outline.title]
    .filter(Boolean)
    .join(" · ");
  return (
    <Frame
      title={RULES_NAMES[outline.rules]}
      subtitle={subtitle}
      end={
        player === undefined ? (
          <IconLink icon="chart" label="Statistics" href="#/statistics" />
        ) : (
          <button class="quiet not-me" onClick={changePlayer}>
            {notMeLabel(player)}
          </button>
        )
      }
    >
      <Table game={game} View={view.current} />
    </Frame>
  );
}

/** The place that the views draw in. */
function Table({ game, View }: { game: EngineGame; View: ViewClass }) {
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!place.current) return;
    const screen = new GameScreen(place.current, game, View, extrasFor(game));
    return () => screen.close();
  }, [game]);
  return <div class="table" ref={place} />;
}

function extrasFor(game: EngineGame): Extras {
  const { rules } = game.outline;
  if (game.isGuide) {
    return { menu: () => [], ending: () => [{ label: "Now play for real", run: leaveGuide, isMain: true }] };
  }
  const send = { label: "Send this puzzle", run: () => void sendPuzzle(game) };
  const guide = capabilities(rules).hasGuide ? [{ label: "Learn on a short board", run: showGuide }] : [];
  const date = game.daily?.date ?? null;
  const again = { label: "Play again", run: () => playAgain({ name: game.name, rules, date }, game.player) };
  if (game.daily) {
    const share = (): void => {
      const todays = rules === FRONT_PAGE_RULES ? "" : rules;
      const fragment = date === today() ? todays : `${rules}/${date}`;
      const text = [...game.session.share(), addressOf(fragment)].join("\n");
      offerToShare("Share your result", "It gives away no word and no place.", text);
    };
    const ending = [
      { label: "Share", run: share, isMain: true },
      mayPlayAgain(date) ? again : { label: "Statistics", run: () => go("statistics") },
      { label: "Play more", run: () => go("menu") },
    ];
    return { menu: () => [send, ...guide], ending: () => ending };
  }
  const restart = restartAction(() => startAgain(game));
  const newBoard = { label: "New board", run: () => go(`new/${rules}`), isMain: true };
  return {
    menu: () => [send, game.snapshot.ending ? again : restart, ...guide],
    ending: () => [newBoard, again, ...(game.player === undefined ? [send] : [])],
  };
}

async function sendPuzzle(game: EngineGame): Promise<void> {
  try {
    const { packLink } = await fetched(import("../link"));
    const address = addressOf(packLink({ rules: game.outline.rules, text: game.session.link() }));
    offerToShare("Send this puzzle", "The link holds the whole puzzle, without your moves.", address);
  } catch (cause) {
    notify("error", explain(cause));
  }
}
