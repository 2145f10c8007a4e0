// A game, drawn by the views that the one-file page also uses.

import { useEffect, useRef, useState } from "preact/hooks";
import { restartAction } from "#board/dialog.js";
import { notMeLabel } from "#board/players.js";
import { translated } from "#board/words.js";
import { dayName, today } from "../dates";
import { type HandedPuzzle, capabilities } from "../engine";
import { fetched } from "../fetching";
import { CannotOpen, Frame, IconLink, Waiting } from "../frame";
import { EngineGame } from "../game";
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
import { VIEWS, translateViews } from "../views";
import { Table } from "./table";
import type { WhoIsPlaying } from "./who-is-playing";

export function Play({ route, onReady }: { route: GameRoute; onReady: () => void }) {
  const [opened, setOpened] = useState<EngineGame | HandedPuzzle>();
  const view = useRef<ViewClass>(undefined);
  const question = useRef<typeof WhoIsPlaying>(undefined);
  const homework = useRef<Homework>(undefined);
  const [problem, setProblem] = useState<string>();
  const show = async (opening: Promise<EngineGame | HandedPuzzle>): Promise<void> => {
    try {
      const next = await opening;
      await translateViews((next instanceof EngineGame ? next.outline.handout : next.handout()).language);
      if (next instanceof EngineGame)
        [view.current, homework.current] = await Promise.all([VIEWS[next.outline.rules](), homeworkIn(next)]);
      else question.current = (await fetched(import("./who-is-playing"))).WhoIsPlaying;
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
  if (opened && !(opened instanceof EngineGame) && question.current) {
    const open = (answer: Promise<Player>): void => {
      void answer.then(() => setOpened((now) => (now === opened ? undefined : now)));
      void show(openHanded(opened, answer));
    };
    return <question.current handed={opened} onAsked={open} />;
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
        <Table game={game} View={view.current} extras={extrasFor(game)} />
      </Frame>
    );
  }
  const { outline, daily, player } = game;
  const handIn = homework.current?.handIn;
  const subtitle = [daily && dayName(daily.date), daily?.isPractice && "practice", outline.title]
    .filter(Boolean)
    .join(" · ");
  return (
    <Frame
      // A phone has no room for both beside the buttons of homework.
      title={(handIn && subtitle) || RULES_NAMES[outline.rules]}
      subtitle={handIn ? undefined : subtitle}
      end={
        player === undefined ? (
          <IconLink icon="chart" label="Statistics" href="#/statistics" />
        ) : (
          <>
            <button class="quiet not-me" onClick={changePlayer}>
              {notMeLabel(player)}
            </button>
            {handIn && (
              <button class="main" onClick={handIn.run}>
                {translated(handIn.label)}
              </button>
            )}
          </>
        )
      }
    >
      <Table game={game} View={view.current} extras={extrasFor(game, homework.current)} />
    </Frame>
  );
}

async function homeworkIn(game: EngineGame): Promise<Homework | undefined> {
  if (!game.outline.handout.homework || !game.player) return undefined;
  const { homeworkOf } = await fetched(import("#board/homework/hand-in.js"));
  return homeworkOf(game, game.player);
}

function extrasFor(game: EngineGame, homework?: Homework): Extras {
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
      void offer("Share your result", "It gives away no word and no place.", async () => text);
    };
    const ending = [
      { label: "Share", run: share, isMain: true },
      mayPlayAgain(date) ? again : { label: "Statistics", run: () => go("statistics") },
      { label: "Play more", run: () => go("menu") },
    ];
    return { menu: () => [send, ...guide], ending: () => ending };
  }
  if (homework) {
    const { handIn, restartCost, beforeHelp } = homework;
    const restart = restartAction(() => (game.snapshot.ending ? again.run() : startAgain(game)), restartCost);
    return { menu: () => [restart, ...guide], ending: () => [handIn], beforeHelp };
  }
  const restart = restartAction(() => startAgain(game));
  const newBoard = { label: "New board", run: () => go(`new/${rules}`), isMain: true };
  return {
    menu: () => [send, game.snapshot.ending ? again : restart, ...guide],
    ending: () => [newBoard, again, ...(game.player === undefined ? [send] : [])],
  };
}

function sendPuzzle(game: EngineGame): Promise<void> {
  return offer("Send this puzzle", "The link holds the whole puzzle, without your moves.", async () => {
    const { packLink } = await fetched(import("../link/packing"));
    return addressOf(packLink({ rules: game.outline.rules, text: game.session.link() }));
  });
}

async function offer(title: string, explanation: string, textOf: () => Promise<string>): Promise<void> {
  try {
    const [{ offerToShare }, text] = await Promise.all([fetched(import("../sharing")), textOf()]);
    offerToShare(title, explanation, text);
  } catch (cause) {
    notify("error", explain(cause));
  }
}
