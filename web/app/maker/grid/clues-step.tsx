// The second step of building a grid: its clues, beside its squares and the report.

import { useRef } from "preact/hooks";
import { turned } from "#board/grid.js";
import { BLANK_CLUE, type GridClue, type GridSource } from "../../drafts/grid-format";
import { Select } from "../../parts";
import { type ClueFor, ClueTable } from "../clue-table";
import { Credits } from "../credits";
import { Folded, Text, Trouble } from "../fields";
import { Step, type StepProps } from "../step";
import { UndoButtons } from "../undoing";
import { shownAnswer } from "./built";
import { BuiltGrid } from "./built-grid";
import { type Entry, entriesOf, entryAt, spelt } from "./entries";
import { cluesOf, firstParts, spareClues, withClues, wordIn } from "./grid-clues";
import { Report } from "./report";
import { type Grid } from "./use-grid";

const ENUMERATIONS: [GridSource["enumerations"], string][] = [
  ["phrases", "Only for phrases, such as (3,7)"],
  ["all", "After every clue"],
  ["none", "Only where I type them"],
];

export function CluesStep({ editing, goTo, grid }: StepProps & { grid: Grid }) {
  const { source } = grid;
  const [entries, clues, linked] = [entriesOf(source.squares), cluesOf(source), firstParts(source)];
  const rows = entries.map((entry) => ({
    name: entry.name,
    // No clue can be suggested for an unfinished word, and a later part of an answer needs none.
    answer: entry.isWhole && !linked.has(entry.place) ? entry.answer : "",
    shown: shownAnswer(source, entry),
    clue: clues.get(entry)?.text ?? "",
    placeholder: linked.has(entry.place) ? `See ${linked.get(entry.place)?.name}` : undefined,
  }));
  const withTexts = (source: GridSource, clueFor: ClueFor): GridSource =>
    withClues(source, (entry, { text: clue }) => {
      const index = entries.findIndex(({ place }) => place === entry.place);
      const text = index < 0 ? clue : clueFor({ word: rows[index].answer, clue }, index);
      return text === clue ? undefined : { text };
    });

  const list = useRef<HTMLDivElement>(null);
  const goToClue = (entry?: Entry): void =>
    list.current?.querySelector<HTMLElement>(`[aria-label="Clue for ${entry?.name}"]`)?.focus();
  const tap = (square: number): void => {
    const { direction } = grid.cursor;
    const ways = grid.entry?.squares.includes(square)
      ? [turned(direction), direction]
      : [direction, turned(direction)];
    goToClue(ways.map((direction) => entryAt(source.squares, { square, direction })).find(Boolean));
  };
  const select = (entry: Entry): void =>
    void (entry !== grid.entry && grid.setCursor({ square: entry.squares[0], direction: entry.direction }));

  const bar = (
    <>
      <UndoButtons editing={editing} shown="Clues" />
      <button class="main wide" onClick={() => goTo("Print")}>
        Next: print or download
      </button>
    </>
  );
  return (
    <Step name="Clues" bar={bar}>
      <section class="card pane building cluing" aria-label="The grid">
        <BuiltGrid grid={grid} onTap={tap} />
        <Trouble failure={grid.failure} />
        <Report grid={grid} wantsClues onFollow={(kind, entry) => kind.includes("clue") && goToClue(entry)} />
      </section>
      <div class="pane" ref={list}>
        <section class="card pane" aria-label="About the puzzle">
          <Folded label="Title and credits">
            <Credits editing={editing} />
          </Folded>
          <Folded label="Lengths of answers">
            <Select
              label="Give them"
              options={ENUMERATIONS}
              value={source.enumerations}
              onChange={(enumerations) => grid.change({ enumerations })}
            />
          </Folded>
        </section>
        <ClueTable
          editing={editing}
          entries={rows}
          withClues={({ source }, clueFor) =>
            source.kind === "grid" ? { source: withTexts(source, clueFor) } : {}
          }
          current={
            grid.entry && {
              index: entries.indexOf(grid.entry),
              extras: <Extras key={grid.entry.place} grid={grid} entry={grid.entry} />,
            }
          }
          onFocus={(index) => select(entries[index])}
        />
        <SpareClues grid={grid} />
      </div>
    </Step>
  );
}

function Extras({ grid, entry }: { grid: Grid; entry: Entry }) {
  const { enumeration, explanation, continuation } = cluesOf(grid.source).get(entry) ?? BLANK_CLUE;
  const set = (fields: Partial<GridClue>): void =>
    grid.change((source) => withClues(source, ({ place }) => (place === entry.place ? fields : undefined)));
  const others = entriesOf(grid.source.squares).filter((other) => other !== entry);
  const links = continuation.map(({ place }) => place);
  const link = (places: string[]): void =>
    set({
      continuation: places.flatMap((chosen) => others.filter(({ place }) => place === chosen).map(wordIn)),
    });
  const optionsBeside = (chosen: string): [string, string][] => [
    ["", "No other entry"],
    ...others
      .filter(({ place }) => place === chosen || !links.includes(place))
      .map(({ place, name, answer }): [string, string] => [place, `${name} ${spelt(answer)}`]),
  ];
  return (
    <Folded
      label="Italics, lengths, links and explanation"
      isOpenAtFirst={useRef(explanation !== "" || links.length > 0).current}
    >
      <p class="aside">
        In the clue, _Jaws_ prints as <i>Jaws</i>.
      </p>
      <Text
        label="Lengths, such as 3,7"
        value={enumeration}
        onChange={(enumeration) => set({ enumeration })}
      />
      {[...links, ""].map((place, index) => (
        <Select
          key={index}
          label={index === 0 ? "The answer runs on into" : "And then into"}
          options={optionsBeside(place)}
          value={place}
          onChange={(place) => link(links.toSpliced(index, 1, place))}
        />
      ))}
      <Text
        label="Explanation, shown once it is solved"
        lines={2}
        value={explanation}
        onChange={(explanation) => set({ explanation })}
      />
    </Folded>
  );
}

function SpareClues({ grid }: { grid: Grid }) {
  const spare = spareClues(grid.source);
  if (spare.length === 0) return null;
  return (
    <section class="card pane">
      <Folded label={`Clues of words that have gone (${spare.length})`}>
        <p class="aside">Each comes back if its word does.</p>
        {spare.map((clue, index) => (
          <div key={index} class="heading">
            <p dir="auto">
              <b>{spelt([clue, ...clue.continuation].map(({ answer }) => answer).join(" "))}</b> {clue.text}{" "}
              <span class="aside">{clue.explanation}</span>
            </p>
            <button
              class="quiet"
              aria-label={`Delete the clue for ${clue.answer}`}
              onClick={() => grid.change({ clues: grid.source.clues.filter((other) => other !== clue) })}
            >
              Delete
            </button>
          </div>
        ))}
      </Folded>
    </section>
  );
}
