// A calendar of the dailies, with those that have been begun or finished.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { range } from "#board/grid.js";
import { dateText, dayName } from "../dates";
import { type DailyRules, capabilities } from "../engine";
import { Page } from "../frame";
import { listGames } from "../listing";
import { Choice, IconButton, RULES_NAMES, useToday } from "../parts";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

export function PastDailies(props: { rules: DailyRules }) {
  const today = useToday();
  // They are kept in the browser's history, for the way back from a game.
  const [rules, setRules] = useState<DailyRules>(history.state?.rules ?? props.rules);
  const [monthsBack, setMonthsBack] = useState<number>(history.state?.monthsBack ?? 0);
  useLayoutEffect(() => history.replaceState({ rules, monthsBack }, ""), [rules, monthsBack]);
  const played = useMemo(
    () => [
      ...listGames("playing")
        .filter((game) => game.moves > 0)
        .map((game) => ({ ...game, state: "begun" })),
      ...listGames("finished").map((game) => ({ ...game, state: "finished" })),
    ],
    [],
  );

  const now = new Date();
  const dayOfMonth = (day: number): Date => new Date(now.getFullYear(), now.getMonth() - monthsBack, day);
  const first = dayOfMonth(1);
  const days = range(31)
    .map((index) => dayOfMonth(index + 1))
    .filter((day) => day.getMonth() === first.getMonth());
  const daysSinceMonday = (first.getDay() + 6) % 7;

  const day = (date: string, number: number) => {
    if (date > today)
      return (
        <span key={date} class="day">
          {number}
        </span>
      );
    const game = played.findLast((each) => each.rules === rules && each.date === date);
    const href = date === today ? `#/${rules}` : game ? `#/game/${game.name}` : `#/${rules}/${date}`;
    const label = [dayName(date, "long"), game?.state].filter(Boolean).join(", ");
    return (
      <a
        key={date}
        class={`day ${game?.state ?? ""}`}
        href={href}
        aria-label={label}
        aria-current={date === today && "date"}
      >
        {number}
      </a>
    );
  };

  return (
    <Page title="Past dailies">
      <div class="card form">
        <Choice<DailyRules>
          label="Daily"
          options={[
            ["deduce", RULES_NAMES.deduce],
            ["hunt", RULES_NAMES.hunt],
          ]}
          value={rules}
          onChange={setRules}
        />
        <div class="heading month">
          <IconButton icon="previous" label="Earlier month" onClick={() => setMonthsBack(monthsBack + 1)} />
          <h2 aria-live="polite">{first.toLocaleDateString("en-GB", { month: "long", year: "numeric" })}</h2>
          <IconButton
            icon="next"
            label="Later month"
            disabled={monthsBack === 0}
            onClick={() => setMonthsBack(monthsBack - 1)}
          />
        </div>
        <div class="calendar">
          {WEEKDAYS.map((name) => (
            <span key={name} class="aside">
              {name}
            </span>
          ))}
          {range(daysSinceMonday).map((blank) => (
            <span key={blank} />
          ))}
          {days.map((each) => day(dateText(each), each.getDate()))}
        </div>
        <p class="aside">
          Gold days are finished, and outlined ones begun. A past day is practice, and does not add to your
          streak.
          {capabilities(rules).hasLevels && " Monday is the easiest, and Saturday the hardest."}
        </p>
      </div>
    </Page>
  );
}
