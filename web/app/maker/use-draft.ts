// The draft that is being edited. Each change is stored as it is made.

import { useMemo, useState } from "preact/hooks";
import { type Draft, newId } from "../drafts/format";
import { saveDraft } from "../drafts/store";
import { dismiss, notify } from "../notices";
import { go, rename } from "../routes";

export function tellOfRefusal(): void {
  const toExport = { label: "Export", run: () => go("saves") };
  notify("storage", "This puzzle is not being saved: storage is blocked or full.", toExport);
}

/** What a part of the editor is handed. */
export interface Editing {
  draft: Draft;
  /** Takes the changed fields, or a function that gives them for the latest state. */
  change: (fields: Partial<Draft> | ((draft: Draft) => Partial<Draft>)) => void;
  changeLayout: (fields: Partial<Draft["layout"]>) => void;
  changeHandout: (fields: Partial<Draft["handout"]>) => void;
}

class DraftSaver {
  private isSaving = false;
  /** As far as this tab knows. */
  private storedRevision: number;

  constructor(
    public draft: Draft,
    private readonly onChange: (draft: Draft) => void,
  ) {
    this.storedRevision = draft.revision;
  }

  change: Editing["change"] = (fields) => {
    const changed = typeof fields === "function" ? fields(this.draft) : fields;
    if (Object.keys(changed).length === 0) return;
    this.draft = {
      ...this.draft,
      ...changed,
      revision: this.draft.revision + 1,
      changed: new Date().toISOString(),
    };
    this.onChange(this.draft);
    if (!this.isSaving) void this.save();
  };

  private async save(): Promise<void> {
    this.isSaving = true;
    for (let saved: Draft | undefined; saved !== this.draft;) {
      saved = this.draft;
      const outcome = await saveDraft(saved, this.storedRevision);
      if (outcome === "overtaken") {
        notify("draft", "This puzzle was changed in another tab, so yours goes on as a copy.");
        rename(`make/${saved.id}`, `make/${this.fork()}`);
      } else if (outcome === "refused") {
        tellOfRefusal();
      } else {
        this.storedRevision = saved.revision;
        dismiss("storage");
      }
    }
    this.isSaving = false;
  }

  private fork(): string {
    this.draft = { ...this.draft, id: newId() };
    this.onChange(this.draft);
    return this.draft.id;
  }
}

export function useDraft(first: Draft): Editing {
  const [draft, setDraft] = useState(first);
  const changers = useMemo((): Omit<Editing, "draft"> => {
    const { change } = new DraftSaver(first, (changed) => {
      setDraft(changed);
      // A new draft is stored, and gets an address, only once something is in it.
      for (const blank of ["make", "build"]) rename(blank, `make/${changed.id}`);
    });
    return {
      change,
      changeLayout: (fields) => change(({ layout }) => ({ layout: { ...layout, ...fields } })),
      changeHandout: (fields) => change(({ handout }) => ({ handout: { ...handout, ...fields } })),
    };
  }, [first]);
  return { draft, ...changers };
}
