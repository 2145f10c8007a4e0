// A game, drawn by the views that the one-file page also uses.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { DeduceView } from "#views/deduce.js";
import { confirmFirst } from "#views/dialog.js";
import { DigView } from "#views/dig.js";
import { HuntView } from "#views/hunt.js";
import { GameScreen } from "#views/screen.js";
import { SolveView } from "#views/solve.js";
import { dayName } from "../dates";
import { CannotOpen, Frame, IconLink, Page } from "../frame";
import { type EngineGame } from "../game";
import { translateViews } from "../handout";
import { packLink } from "../link";
import { explain, notify } from "../notices";
import { isOutOfDate, leaveGuide, openRoute, playPuzzle, showGuide } from "../opening";
import { RULES_NAMES, useToday } from "../parts";
import { type GameRoute, addressOf, go } from "../routes";
import { offerToShare } from "../sharing";

const VIEWS: Record<RulesName, ViewClass> = {
  classic: DigView,
  hunt: HuntView,
  solve: SolveView,
  deduce: DeduceView,
};

export function Play({ route, onReady }: { route: GameRoute; onReady: () => void }) {
  const [game, setGame] = useState<EngineGame>();
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    const open = async (): Promise<void> => {
      const game = await openRoute(route);
      await translateViews(game.handout.language);
      setGame(game);
    };
    open()
      .catch((cause) => setProblem(explain(cause)))
      .finally(onReady);
    return () => void translateViews("");
  }, [route]);

  const today = useToday();
  useEffect(() => {
    if (!game || !isOutOfDate(route, game)) return;
    notify("day", "A new daily is out.", { label: "Play it", run: () => go(game.outline.rules) });
  }, [game, today]);

  if (problem) {
    return (
      <Page title="Crosshunt">
        <Problem text={problem} />
      </Page>
    );
  }
  if (!game)
    return (
      <Frame title="Crosshunt">
        <p class="loading" role="status">
          Setting the board…
        </p>
      </Frame>
    );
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
        <Table game={game} />
      </Frame>
    );
  }
  const { outline, daily } = game;
  const subtitle = [daily && dayName(daily.date), daily?.isPractice && "practice", outline.title]
    .filter(Boolean)
    .join(" · ");
  return (
    <Frame
      title={RULES_NAMES[outline.rules]}
      subtitle={subtitle}
      end={<IconLink icon="chart" label="Statistics" href="#/statistics" />}
    >
      <Table game={game} />
    </Frame>
  );
}

export function Problem({ text }: { text: string }) {
  return (
    <CannotOpen reason={text}>
      <button class="main" onClick={() => go("deduce")}>
        Play today’s puzzle
      </button>
    </CannotOpen>
  );
}

/** The place that the views draw in. */
function Table({ game }: { game: EngineGame }) {
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!place.current) return;
    const screen = new GameScreen(place.current, game, VIEWS[game.outline.rules], extrasFor(game));
    const { signal } = screen.closing;
    addEventListener("storage", () => game.catchUp(), { signal });
    addEventListener("pagehide", () => game.saveTime(), { signal });
    document.addEventListener(
      "visibilitychange",
      () => (document.hidden ? game.saveTime() : game.catchUp()),
      { signal },
    );
    return () => {
      game.saveTime();
      screen.close();
    };
  }, [game]);
  const { instructions, lowerCase } = game.handout;
  return (
    <>
      {instructions && (
        <p class="instructions" dir="auto">
          {instructions}
        </p>
      )}
      <div class={`table ${lowerCase ? "lower-case" : ""}`} ref={place} />
    </>
  );
}

function extrasFor(game: EngineGame): Extras {
  const { rules } = game.outline;
  if (game.isGuide) {
    return { menu: () => [], ending: () => [{ label: "Now play for real", run: leaveGuide, isMain: true }] };
  }
  const send = { label: "Send this puzzle", run: () => void sendPuzzle(game) };
  const guide = rules === "deduce" ? [{ label: "Learn on a short board", run: showGuide }] : [];
  if (game.daily) {
    const share = (): void => {
      const text = [...game.result(), addressOf(rules === "deduce" ? "" : rules)].join("\n");
      offerToShare("Share your result", "It gives away no word and no place.", text);
    };
    const ending = [
      { label: "Share", run: share, isMain: true },
      { label: "Statistics", run: () => go("statistics") },
      { label: "Play more", run: () => go("menu") },
    ];
    return { menu: () => [send, ...guide], ending: () => ending };
  }
  const clear = { label: "Clear it", run: () => playPuzzle(game.ipuz(), rules, game.name) };
  const restart = {
    label: "Start again",
    run: () => confirmFirst("Start again?", "This clears the board.", clear),
  };
  return {
    menu: () => [send, restart, ...guide],
    ending: () => [{ label: "New board", run: () => go(`new/${rules}`), isMain: true }, send],
  };
}

async function sendPuzzle(game: EngineGame): Promise<void> {
  try {
    const { outline, handout } = game;
    const address = addressOf(await packLink({ rules: outline.rules, ipuz: game.ipuz(), handout }));
    offerToShare("Send this puzzle", "The link holds the whole puzzle, without your moves.", address);
  } catch (cause) {
    notify("error", explain(cause));
  }
}
