// The player's streaks and results.

import { useMemo, useState } from "preact/hooks";
import { localStore } from "#board/storage.js";
import { counted } from "#board/words.js";
import { type DailyRules, games } from "../engine";
import { Page } from "../frame";
import { RULES_NAMES, useToday } from "../parts";
import { saves } from "../storage/saves";
import { Unread } from "./unread";

export function Statistics() {
  const [readings, setReadings] = useState(0);
  const stats = useMemo(() => games.stats(), [useToday(), readings]);
  if (localStore.isAllowed() && !saves.isWhole()) {
    return (
      <Page title="Statistics">
        <Unread what="results" onRetry={() => saves.refresh().then(() => setReadings(readings + 1))} />
      </Page>
    );
  }
  return (
    <Page title="Statistics">
      <div class="dailies">
        <ResultsCard rules="deduce" results={stats.deduce} measure="Games, by slips and helps" />
        <ResultsCard rules="hunt" results={stats.hunt} measure="Games, by moves against par" />
      </div>
      <p class="aside small-print">
        You have finished {counted(stats.games, "game")} in all. A streak counts the dailies that you finish
        on their own day, or in a sitting that runs past its midnight.
      </p>
    </Page>
  );
}

function ResultsCard({ rules, results, measure }: { rules: DailyRules; results: Results; measure: string }) {
  const { dailies, streak, bestStreak, histogram } = results;
  const most = Math.max(...histogram.map(([, games]) => games));
  return (
    <section class="card form" aria-label={RULES_NAMES[rules]}>
      <h2>{RULES_NAMES[rules]}</h2>
      <dl class="totals">
        {Object.entries({ Dailies: dailies, Streak: streak, "Best streak": bestStreak }).map(
          ([label, value]) => (
            <div key={label}>
              <dt class="aside">{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
        )}
      </dl>
      {histogram.length === 0 ? (
        <p class="aside">
          Your results will show here. <a href={`#/${rules}`}>Play today’s {RULES_NAMES[rules]}</a>
        </p>
      ) : (
        <>
          <h3 class="overline">{measure}</h3>
          <dl class="histogram">
            {histogram.map(([label, games]) => (
              <>
                <dt>{label}</dt>
                <dd class={games > 0 ? "some" : ""} style={{ "--share": games / most }}>
                  {games}
                </dd>
              </>
            ))}
          </dl>
        </>
      )}
    </section>
  );
}
