// The settings of a sheet: the few that most people want, and the rest folded away.

import { capabilities } from "../engine";
import { Choice } from "../parts";
import { Folded, GameChoice, LanguageChoice, Select, Text, Tick, numbersFrom } from "./fields";
import { type Editing } from "./use-draft";

interface Props {
  editing: Editing;
  limits?: ListLimits;
  isLinkTooLong: boolean;
  onNext: () => void;
}

export function SheetChoices({ editing, limits, isLinkTooLong, onNext }: Props) {
  const { draft, change, changeHandout, changeLayout } = editing;
  const { handout } = draft;
  return (
    <section class="card pane" aria-label="Settings">
      <Text label="Title" value={draft.title} onChange={(title) => change({ title })} />
      <GameChoice {...editing} />
      <Tick label="Word bank" value={handout.wordBank} onChange={(wordBank) => changeHandout({ wordBank })} />
      <Folded label="More choices">
        <Text
          label="Instructions"
          lines={2}
          value={handout.instructions}
          onChange={(instructions) => changeHandout({ instructions })}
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
              value={handout.paper}
              onChange={(paper) => changeHandout({ paper })}
            />
          </div>
        </div>
        {capabilities(handout.rules).takesGuesses && (
          <Select
            label="Letters given"
            options={[
              ["", "None"],
              ["first", "The first of each word"],
              ["10%", "A tenth"],
              ["25%", "A quarter"],
              ["50%", "Half"],
            ]}
            value={handout.given ?? ""}
            onChange={(given) => changeHandout({ given: given || null })}
          />
        )}
        {draft.source.kind === "list" && limits && (
          <Select
            label="Class copies, each with a grid of its own"
            options={numbersFrom(1, limits.maxCopies)}
            value={draft.layout.copies}
            onChange={(copies) => changeLayout({ copies })}
          />
        )}
        <Tick
          label="Large print"
          value={handout.largePrint}
          onChange={(largePrint) => changeHandout({ largePrint })}
        />
        <Tick
          label="Small letters, for young readers"
          value={handout.lowerCase}
          onChange={(lowerCase) => changeHandout({ lowerCase })}
        />
        <Tick
          label="A QR code to play it online"
          value={draft.hasQrCode}
          onChange={(hasQrCode) => change({ hasQrCode })}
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
