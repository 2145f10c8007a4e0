// The menu: today's puzzles, the games to carry on with, and the way to everything else.

import { type ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { dayName } from "../dates";
import { type DailyRules, type ListedGame, listGames } from "../engine";
import { Page } from "../frame";
import { playFile } from "../opening";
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

export function Menu() {
  const today = useToday();
  const [playing, finished] = useMemo(() => [listGames("playing"), listGames("finished")], [today]);
  const isTodays = (game: ListedGame): boolean => game.date === today && game.name.endsWith(today);
  const unfinished = playing.filter((game) => !isTodays(game) && (game.isBegun || !game.date));
  const callToPlay = (rules: DailyRules): string => {
    const isThis = (game: ListedGame): boolean => isTodays(game) && game.rules === rules;
    if (playing.some((game) => isThis(game) && game.isBegun)) return "Carry on";
    return finished.some(isThis) ? "Finished ✓" : "Play";
  };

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
          {unfinished.map(({ name, rules, date, title }) => (
            <Row key={name} href={`#/game/${name}`} title={RULES_NAMES[rules] ?? rules}>
              {[date && dayName(date), title].filter(Boolean).join(" · ")}
            </Row>
          ))}
        </Section>
      )}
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
          <FilePicker class="row-link" onFile={playFile}>
            <RowText title="Open a puzzle file">.puz, .ipuz, .xd or .jpz; or drop one here</RowText>
          </FilePicker>
        </li>
      </Section>
      <Section title="Yours">
        <Row href="#/statistics" title="Statistics">
          Streaks and results
        </Row>
        <Row href="#/saves" title="Export and import">
          Move your games to another device
        </Row>
        <Row href="#/guide" title="How to play">
          Learn Deduce on a short board
        </Row>
      </Section>
      <p class="aside small-print">
        Your games stay on this device. The built-in clues are model-written.{" "}
        <a href="licences.txt">Licences</a>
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
