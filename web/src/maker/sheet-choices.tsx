// The settings of a sheet: the few that most people want, and the rest folded away.

import { Choice } from "../parts";
import { Folded, GameChoice, LanguageChoice, Select, Text, Tick, numbersFrom } from "./fields";
import { type Editing } from "./use-draft";

/** Enough for a class. */
const MOST_COPIES = 40;

interface Props {
  editing: Editing;
  isLinkTooLong: boolean;
  onNext: () => void;
}

export function SheetChoices({ editing, isLinkTooLong, onNext }: Props) {
  const { draft, change, changeSheet, changeLayout } = editing;
  const { sheet } = draft;
  return (
    <section class="card pane" aria-label="Settings">
      <Text label="Title" value={draft.title} onChange={(title) => change({ title })} />
      <GameChoice {...editing} />
      <div class="ticks">
        <Tick label="Word bank" value={sheet.wordBank} onChange={(wordBank) => changeSheet({ wordBank })} />
        <Tick
          label="Answer key"
          value={sheet.key !== "without"}
          onChange={(hasKey) => changeSheet({ key: hasKey ? "with" : "without" })}
        />
      </div>
      <Folded label="More choices">
        <Text
          label="Instructions"
          lines={2}
          value={sheet.instructions}
          onChange={(instructions) => changeSheet({ instructions })}
        />
        <Text label="Author" value={draft.author} onChange={(author) => change({ author })} />
        <div class="pair">
          <LanguageChoice {...editing} />
          <div class="field">
            Paper
            <Choice
              label="Paper"
              options={[
                ["a4", "A4"],
                ["letter", "Letter"],
              ]}
              value={sheet.paper}
              onChange={(paper) => changeSheet({ paper })}
            />
          </div>
        </div>
        {draft.rules === "solve" && (
          <Select
            label="Letters given"
            options={[
              ["", "None"],
              ["first", "The first of each word"],
              ["10%", "A tenth"],
              ["25%", "A quarter"],
              ["50%", "Half"],
            ]}
            value={sheet.given}
            onChange={(given) => changeSheet({ given })}
          />
        )}
        {draft.source.kind === "list" && (
          <Select
            label="Class copies, each with a grid of its own"
            options={numbersFrom(1, MOST_COPIES)}
            value={draft.layout.copies}
            onChange={(copies) => changeLayout({ copies })}
          />
        )}
        <Tick
          label="Large print"
          value={sheet.largePrint}
          onChange={(largePrint) => changeSheet({ largePrint })}
        />
        <Tick
          label="Small letters, for young readers"
          value={sheet.lowerCase}
          onChange={(lowerCase) => changeSheet({ lowerCase })}
        />
        <Tick
          label="Only the answers"
          value={sheet.key === "only"}
          onChange={(isOnlyKey) => changeSheet({ key: isOnlyKey ? "only" : "with" })}
        />
        <Tick
          label="A QR code to play it online"
          value={sheet.hasQrCode}
          onChange={(hasQrCode) => changeSheet({ hasQrCode })}
        />
      </Folded>
      {isLinkTooLong && (
        <p class="remarks">The link to this puzzle is too long for a QR code, so the sheet has none.</p>
      )}
      <button class="quiet next" onClick={onNext}>
        Next: share a link
      </button>
    </section>
  );
}
