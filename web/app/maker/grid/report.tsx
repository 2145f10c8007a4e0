// What an editor would query, line by line. Each thing that is named leads to its squares.

import { useState } from "preact/hooks";
import { counted } from "#board/words.js";
import { type Entry, entriesOf, spelt } from "./entries";
import { type Grid } from "./use-grid";

const MOST_AT_FIRST = 5;

interface Props {
  grid: Grid;
  /** While the grid is being filled, nobody expects clues. */
  wantsClues: boolean;
  /** Of the fill that has just been made. */
  meanScore?: number | null;
  /** Is told which kind of query has moved the cursor, and to which entry. */
  onFollow: (kind: string, entry?: Entry) => void;
}

export function Report({ grid, wantsClues, meanScore, onFollow }: Props) {
  const { survey, source, cursor } = grid;
  if (!survey) return null;
  const follow = (kind: string, { squares, entries }: QueryInstance): void => {
    const entry = entriesOf(source.squares).find(({ name }) => name === entries[0]);
    const square = entry?.squares.find((at) => squares.includes(at)) ?? squares[0];
    grid.setCursor({ square, direction: entry?.direction ?? cursor.direction, queried: squares });
    onFollow(kind, entry);
  };
  const queries = survey.queries.filter(({ kind }) => wantsClues || kind !== "missing_clues");
  return (
    <section class="grid-report" aria-label="Report">
      <p>
        <b>
          {counted(survey.words, "word")}, {counted(survey.blocks, "block")}
        </b>
        {meanScore && `, mean score ${meanScore.toFixed(1)}`}
      </p>
      {queries.map((query) => (
        <Line key={query.kind} query={query} onFollow={(instance) => follow(query.kind, instance)} />
      ))}
    </section>
  );
}

function Line({
  query: { heading, instances },
  onFollow,
}: {
  query: GridQuery;
  onFollow: (instance: QueryInstance) => void;
}) {
  const [showsAll, setShowsAll] = useState(false);
  const shown =
    showsAll || instances.length === MOST_AT_FIRST + 1 ? instances : instances.slice(0, MOST_AT_FIRST);
  return (
    <p role="group" aria-label={heading}>
      {heading}:{" "}
      {shown.map((instance, index) => (
        <button key={index} class="quiet" dir="auto" onClick={() => onFollow(instance)}>
          {spelt(instance.text)}
        </button>
      ))}
      {shown.length < instances.length && (
        <button class="quiet" onClick={() => setShowsAll(true)}>
          and {instances.length - shown.length} more
        </button>
      )}
    </p>
  );
}
