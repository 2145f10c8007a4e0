// The settings of a sheet: the few that most people want, and the rest folded away.

import { Select } from "../parts";
import { Credits } from "./credits";
import { Folded, Text, Tick, numbersFrom } from "./fields";
import { styleOf } from "./finishing";
import { handoutControls } from "./handout-controls";
import { type Published } from "./links";
import { PublishedAddress } from "./published-address";
import { type Editing } from "./use-draft";

interface Props {
  editing: Editing;
  limits?: ListLimits;
  published: Published;
  isLinkTooLong: boolean;
  onNext: () => void;
}

export function SheetChoices({ editing, limits, published, isLinkTooLong, onNext }: Props) {
  const { draft, change, changeLayout } = editing;
  const isList = draft.source.kind === "list";
  // A setting that has no place of its own is among the folded ones.
  const { sheet, contact, rules, wordBank, language, paper, ...others } = handoutControls(editing);
  return (
    <section class="card pane" aria-label="Settings">
      {isList ? <Text label="Title" value={draft.title} onChange={(title) => change({ title })} /> : sheet}
      {!isList && <Credits editing={editing} />}
      {contact}
      {rules}
      {wordBank}
      <Folded label="More choices">
        {isList && <Text label="Author" value={draft.author} onChange={(author) => change({ author })} />}
        {isList && sheet}
        <div class="pair">
          {language}
          {paper}
        </div>
        {Object.values(others)}
        {isList && !styleOf(draft) && limits && (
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
      {draft.hasQrCode && <PublishedAddress published={published} />}
      {isLinkTooLong && (
        <p class="remarks">The link to this puzzle is too long for a QR code, so the sheet has none.</p>
      )}
      <button class="quiet next" onClick={onNext}>
        Next: share a link
      </button>
    </section>
  );
}
