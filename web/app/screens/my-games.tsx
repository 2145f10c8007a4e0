// Every saved game, finished or not, to open, play again or delete.

import { useMemo, useState } from "preact/hooks";
import { confirmFirst } from "#board/dialog.js";
import { becomePlayer, isPlayingHere } from "#board/players.js";
import { counted } from "#board/words.js";
import { dayName } from "../dates";
import { Page } from "../frame";
import { describe, listGames } from "../listing";
import { explain, notify } from "../notices";
import { goToGame, mayPlayAgain, playAgain } from "../opening";
import { numbered, saves } from "../storage/saves";
import { useLatest } from "../use-latest";
import { Unread } from "./unread";

const ROWS_AT_A_TIME = 20;

/** One game, or else all the games that other players have of one handout. */
interface Row {
  games: ListedGame[];
  isOfOthers: boolean;
}

/** On a shared browser, nobody's name or result shows to anybody else. */
function rowsOf(listed: ListedGame[]): Row[] {
  const rows = new Map<unknown, Row>();
  for (const game of listed) {
    const isOfOthers = game.handout !== null && game.player !== null && !isPlayingHere(game.player);
    const key = isOfOthers ? game.handout : game;
    rows.set(key, rows.get(key) ?? { games: [], isOfOthers });
    rows.get(key)?.games.push(game);
  }
  return [...rows.values()];
}

export function MyGames() {
  const [changes, setChanges] = useState(0);
  const { done } = useLatest(changes, async () => {
    await saves.refresh();
    const latestFirst = listGames("finished").sort((a, b) =>
      String(b.finished).localeCompare(String(a.finished)),
    );
    return { rows: rowsOf([...listGames("playing"), ...latestFirst]), isWhole: saves.isWhole() };
  });
  const readAgain = (): void => setChanges((count) => count + 1);
  const { rows = [], isWhole = true } = done?.output ?? {};
  const section = (title: string, belongs: (row: Row) => boolean) => (
    <Section title={title} rows={rows.filter(belongs)} onChange={readAgain} />
  );
  return (
    <Page title="My games">
      {!isWhole && <Unread what="games" onRetry={readAgain} />}
      {done && isWhole && rows.length === 0 && (
        <p class="aside small-print">
          The games that you play are kept here. <a href="#/menu">Choose one</a>
        </p>
      )}
      {section("Unfinished", ({ games, isOfOthers }) => !isOfOthers && !games[0].finished)}
      {section("Other players, or yours under a name", ({ isOfOthers }) => isOfOthers)}
      {section("Finished", ({ games, isOfOthers }) => !isOfOthers && !!games[0].finished)}
      <p class="aside small-print">
        They are in this browser alone. <a href="#/saves">Export them</a> to keep a copy.
      </p>
    </Page>
  );
}

function Section({ title, rows, onChange }: { title: string; rows: Row[]; onChange: () => void }) {
  const [mostShown, setMostShown] = useState(ROWS_AT_A_TIME);
  if (rows.length === 0) return null;
  return (
    <section aria-label={title}>
      <h2 class="overline">{title}</h2>
      <ul class="card rows with-buttons">
        {rows.slice(0, mostShown).map((row) => (
          <GameRow key={row.games[0].name} row={row} onChange={onChange} />
        ))}
        {rows.length > mostShown && (
          <li>
            <button class="quiet" onClick={() => setMostShown(2 * mostShown)}>
              Show more of the {rows.length.toLocaleString("en")}
            </button>
          </li>
        )}
      </ul>
    </section>
  );
}

function GameRow({ row: { games, isOfOthers }, onChange }: { row: Row; onChange: () => void }) {
  const [game] = games;
  const { name, about, state } = useMemo(() => describe(game), [game]);
  const title = [name, ...about].join(" · ");
  const finishedOn = game.finished && game.finished !== game.date ? `${dayName(game.finished)} · ` : "";
  const whose = game.player ? `${game.player} · ` : "";
  // The address of a finished game is that of its puzzle.
  const address = game.finished ? numbered(game.name, 1) : game.name;

  /** A handout's own player, or its guest, is not asked who they are. */
  const visit = () => {
    const player = game.handout === null ? undefined : (game.player ?? "");
    if (player !== undefined) becomePlayer(player);
    return { saveName: address, player };
  };
  const open = (event: Event): void => {
    event.preventDefault();
    goToGame(address, isOfOthers ? {} : { ...visit(), endingName: game.finished ? game.name : undefined });
  };
  const removeAll = async (): Promise<void> => {
    // The last goes first, so that the others keep their names.
    const lastFirst = games.toSorted((a, b) => b.name.localeCompare(a.name, "en", { numeric: true }));
    for (const each of lastFirst) await saves.remove(each.finished ? "finished" : "playing", each.name);
  };
  const remove = (): void => {
    const cost = isOfOthers
      ? `This deletes ${counted(games.length, "game")} that may be other people’s work, and cannot be undone.`
      : `It cannot be brought back${game.finished ? ", and no longer counts in your statistics" : ""}.`;
    const run = (): void =>
      void removeAll()
        .catch((cause) => notify("error", explain(cause, "Cannot delete it")))
        .finally(onChange);
    confirmFirst(`Delete “${title.slice(0, 80)}”?`, cost, {
      label: isOfOthers ? "Delete their work" : "Delete it",
      run,
    });
  };

  return (
    <li>
      <a class="row-link" href={`#/game/${address}`} onClick={open}>
        <span>
          <b dir="auto">{title}</b>{" "}
          <span class="aside">
            {isOfOthers
              ? `${counted(games.length, "game")}, each shown only to its player`
              : whose + finishedOn + state}
          </span>
        </span>
      </a>
      {game.finished && !isOfOthers && mayPlayAgain(game.date) && (
        <button class="quiet" aria-label={`Replay ${title}`} onClick={() => playAgain(game, visit().player)}>
          Replay
        </button>
      )}
      <button class="quiet" aria-label={`Delete ${title}`} onClick={remove}>
        Delete
      </button>
    </li>
  );
}
