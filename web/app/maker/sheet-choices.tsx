// The settings of a sheet: the few that most people want, and the rest folded away.

import { Select } from "../parts";
import { Folded, Text, Tick, numbersFrom } from "./fields";
import { handoutControls } from "./handout-controls";
import { type Editing } from "./use-draft";

interface Props {
  editing: Editing;
  limits?: ListLimits;
  isLinkTooLong: boolean;
  onNext: () => void;
}

export function SheetChoices({ editing, limits, isLinkTooLong, onNext }: Props) {
  const { draft, change, changeLayout } = editing;
  // A setting that has no place of its own is among the folded ones.
  const { rules, wordBank, language, paper, ...others } = handoutControls(editing);
  return (
    <section class="card pane" aria-label="Settings">
      <Text label="Title" value={draft.title} onChange={(title) => change({ title })} />
      {rules}
      {wordBank}
      <Folded label="More choices">
        <Text label="Author" value={draft.author} onChange={(author) => change({ author })} />
        <div class="pair">
          {language}
          {paper}
        </div>
        {Object.values(others)}
        {draft.source.kind === "list" && limits && (
          <Select
            label="Class copies, each with a grid of its own"
            options={numbersFrom(1, limits.maxCopies)}
            value={draft.layout.copies}
            onChange={(copies) => changeLayout({ copies })}
          />
        )}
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
