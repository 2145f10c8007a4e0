// The strip above the buttons: how a fill is going, what keeping it would cost, or what is wrong with the grid.

import { sentence } from "#board/words.js";
import { Trouble } from "../fields";
import { Progress } from "../puzzle-status";
import { bannedEntries } from "./built";
import { building } from "./jobs";
import { someOf } from "./losses";
import { isFull } from "./squares";
import { type Filling } from "./use-filling";
import { type Grid } from "./use-grid";

interface Props {
  grid: Grid;
  filling: Filling;
}

export function GridStatus(props: Props) {
  const { grid, filling } = props;
  const { work, proposal } = filling;
  const failure = filling.failure ?? grid.failure;
  if (failure) return <Trouble failure={failure} />;
  return (
    <div role="status">
      {work && <Progress share={work.share} label={work.isImproving ? "Improving the words…" : "Filling…"} />}
      {proposal && <AboutProposal {...props} />}
      {!proposal && !work && <Problem {...props} />}
    </div>
  );
}

function AboutProposal({ filling: { proposal, proposals, shown, another, result } }: Props) {
  const { meanScore, warnings = [] } = proposal?.result ?? {};
  const news = [
    another &&
      `Fill ${shown + 1} of ${proposals.length}${meanScore ? `, mean score ${meanScore.toFixed(1)}` : ""}.`,
    result?.trouble && "No other was found.",
    ...warnings.map(sentence),
    proposal?.loss,
  ];
  return <p class={proposal?.loss ? "remarks" : "aside"}>{news.filter(Boolean).join(" ")}</p>;
}

function Problem({ grid, filling }: Props) {
  const { result } = filling;
  const banned = bannedEntries(grid.source).map(({ answer }) => answer);
  const trouble = result?.trouble ?? grid.survey?.trouble;
  const problem = (text: string, action?: Action, look = "") => (
    <div class={`trouble ${look}`}>
      <p dir="auto">{text}</p>
      {action && <button onClick={action.run}>{action.label}</button>}
    </div>
  );
  if (banned.length > 0) {
    const run = (): void =>
      grid.change((source) => ({ banned: source.banned.filter((word) => !banned.includes(word)) }));
    const tried = result?.trouble ? " No refill was found: unlock or clear some words near it." : "";
    return problem(`Banned, but still in the grid: ${someOf(banned)}.${tried}`, { label: "Allow it", run });
  }
  if (needsPattern(grid) && !result) {
    const run = (): void =>
      filling.start((source) => ({ ...building(source), isForPatternAlone: true }), true);
    return problem("A grid of this size needs some blocks.", { label: "Make a pattern", run }, "mild");
  }
  if (!trouble)
    return result?.warnings.length ? <p class="remarks">{result.warnings.map(sentence).join(" ")}</p> : null;

  const verdict = result?.outcome === "gave up" ? "no fill was found" : "this cannot be filled";
  // One that names no entry is a verdict in itself.
  const text = sentence(trouble.entries.length > 0 ? `${verdict}: ${trouble.message}` : trouble.message);
  if (trouble.advice?.setting.name === "allowForms")
    return problem(text, { label: "Allow that", run: () => grid.change({ allowsForms: true }) });
  return problem(
    grid.settings?.dictionaries.hasBuiltIn === false
      ? `${text} The built-in words are off: see Dictionaries.`
      : text,
  );
}

/** No dictionary fills a larger open square. */
function needsPattern({ source: { squares } }: Grid): boolean {
  const LARGEST_OPEN_SIDE = 6;
  const isOpen = squares.flat().every((square) => square && !square.marks?.length);
  return isOpen && !isFull(squares) && Math.min(squares.length, squares[0].length) > LARGEST_OPEN_SIDE;
}
