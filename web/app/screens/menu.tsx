// The menu: today's puzzles, the games to carry on with, and the way to everything else.

import { type ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { dayName } from "../dates";
import { type DailyRules } from "../engine";
import { Page } from "../frame";
import { describe, listGames } from "../listing";
import { FilePicker, Icon, RULES_NAMES, useToday } from "../parts";

/** A small picture of each daily: a capital is a letter, a dot is covered, and a space is pale. */
const DAILIES: { rules: DailyRules; pitch: string; picture: string[] }[] = [
  {
    rules: "deduce",
    pitch: "Every clue, but no grid. Work out where the words lie.",
    picture: ["WHY", ".O ", " W."],
  },
  { rules: "hunt", pitch: "Dig up hidden words in as few moves as you can.", picture: [".~.", "DIG", ". ."] },
];

const FEW_GAMES = 3;

export function Menu() {
  const today = useToday();
  const [playing, finished] = useMemo(() => [listGames("playing"), listGames("finished")], [today]);
  // A second game of a daily, from another device, has a number after its name. The card opens the first.
  const todays = (games: ListedGame[], rules: RulesName): ListedGame | undefined =>
    games.find((game) => game.rules === rules && game.name.endsWith(today) && !game.isPractice);
  const callToPlay = (rules: DailyRules): string => {
    if (todays(finished, rules)) return "Finished ✓";
    return todays(playing, rules)?.moves ? "Carry on" : "Play";
  };
  const hasCard = (game: ListedGame): boolean =>
    game === todays(playing, game.rules) && !todays(finished, game.rules);
  // A board with no moves is of interest only if it has just been opened.
  const begun = playing.filter(
    (game, index) => !hasCard(game) && (game.moves > 0 || (index === 0 && !game.date)),
  );
  // A handout has one row, which asks who is playing and tells nothing of anybody's work.
  const unfinished = begun.filter(
    (game) => !game.handout || game === begun.find(({ handout }) => handout === game.handout),
  );

  return (
    <Page
      title="Crosshunt"
      subtitle={dayName(today, "long")}
      start={<img class="logo" src="icon.svg" alt="" />}
    >
      <div class="dailies">
        {DAILIES.map(({ rules, pitch, picture }) => (
          <a key={rules} class="card daily" href={`#/${rules}`}>
            <Picture rows={picture} />
            <div>
              <h2>Daily {RULES_NAMES[rules]}</h2>
              <p class="aside">{pitch}</p>
            </div>
            <span class="call">{callToPlay(rules)}</span>
          </a>
        ))}
      </div>
      {unfinished.length > 0 && (
        <Section title="Carry on">
          {unfinished.slice(0, FEW_GAMES).map((game) => {
            const { name, about, state } = describe(game);
            return (
              <Row key={game.name} href={`#/game/${game.name}`} title={name}>
                {(game.handout ? about : [...about, state]).join(" · ")}
              </Row>
            );
          })}
          {unfinished.length > FEW_GAMES && (
            <Row href="#/games" title={`All ${unfinished.length}`}>
              In My games
            </Row>
          )}
        </Section>
      )}
      <Section title="Make">
        <Row href="#/make" title="Make a crossword">
          From your own words, to print or to share
        </Row>
        <Row href="#/build" title="Build a grid">
          A mini or a newspaper-style crossword
        </Row>
        <Row href="#/puzzles" title="My puzzles">
          Carry on, or edit a puzzle file
        </Row>
      </Section>
      <Section title="Play more">
        <Row href="#/new/classic" title="Classic">
          The original game, from 10×10 to 35×35
        </Row>
        <Row href="#/new" title="New board">
          Any game, by theme and level
        </Row>
        <Row href="#/past" title="Past dailies">
          Catch up, or practise
        </Row>
        <li>
          <FilePicker class="row-link">
            <RowText title="Open a puzzle file">.puz, .ipuz, .xd or .jpz; or drop one here</RowText>
          </FilePicker>
        </li>
      </Section>
      <Section title="Yours">
        <Row href="#/games" title="My games">
          All that you have begun or finished
        </Row>
        <Row href="#/statistics" title="Statistics">
          Streaks and results
        </Row>
        <Row href="#/saves" title="Export and import">
          Move your games and puzzles to another device
        </Row>
        <Row href="#/guide" title="How to play">
          Learn Deduce on a short board
        </Row>
      </Section>
      <p class="aside small-print">
        Your games stay on this device. The built-in clues are model-written.{" "}
        <a href="#/licences">Licences</a>
      </p>
    </Page>
  );
}

function Picture({ rows }: { rows: string[] }) {
  const kinds: Record<string, string> = { ".": "covered", " ": "pale", "~": "miss" };
  return (
    <div class="picture" aria-hidden="true">
      {[...rows.join("")].map((symbol, index) => (
        <div key={index} class={`tile ${kinds[symbol] ?? "letter"}`}>
          {symbol === "." ? "" : symbol}
        </div>
      ))}
    </div>
  );
}

function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section>
      <h2 class="overline">{title}</h2>
      <ul class="card rows">{children}</ul>
    </section>
  );
}

function Row({ href, title, children }: { href: string; title: string; children: ComponentChildren }) {
  return (
    <li>
      <a class="row-link" href={href}>
        <RowText title={title}>{children}</RowText>
      </a>
    </li>
  );
}

function RowText({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <>
      <span>
        <b>{title}</b>{" "}
        <span class="aside" dir="auto">
          {children}
        </span>
      </span>
      <span class="icon">
        <Icon name="next" />
      </span>
    </>
  );
}
