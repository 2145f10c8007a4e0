// The draft that is being edited. Each change is stored as it is made.

import { useEffect, useMemo, useState } from "preact/hooks";
import { type Draft } from "../drafts/format";
import { type GridSource } from "../drafts/grid-format";
import { explain, notify } from "../notices";
import { rename } from "../routes";
import { asCopy, editDraft } from "../storage/drafts";
import { type Way, recorded, stepped } from "./history";

/** What a part of the editor is handed. */
export interface Editing {
  draft: Draft;
  /** Takes the changed fields, or a function that gives them for the latest state. */
  change: (fields: Partial<Draft> | ((draft: Draft) => Partial<Draft>), endsLastStep?: boolean) => void;
  /** Undoes or redoes a change to a grid's draft. */
  step: (way: Way) => void;
  changeLayout: (fields: Partial<Draft["layout"]>) => void;
  changeHandout: (fields: Partial<Draft["handout"]>) => void;
  /** It does nothing to a draft that is not of a grid. */
  changeGrid: (
    fields: Partial<GridSource> | ((source: GridSource) => Partial<GridSource>),
    endsLastStep?: boolean,
  ) => void;
}

class DraftSaver {
  private editing: ReturnType<typeof editDraft>;

  constructor(
    private draft: Draft,
    private readonly onChange: (draft: Draft) => void,
  ) {
    this.editing = editDraft(draft, (id) => this.goOnAsCopy(id));
  }

  change: Editing["change"] = (fields, endsLastStep = false) => {
    const changed = typeof fields === "function" ? fields(this.draft) : fields;
    if (Object.keys(changed).length === 0) return;
    this.save({ ...changed, history: recorded(this.draft, { ...this.draft, ...changed }, endsLastStep) });
  };

  step: Editing["step"] = (way) => {
    try {
      this.save(stepped(this.draft, way));
    } catch (cause) {
      notify("error", explain(cause, `Cannot ${way} that`));
    }
  };

  private save(changed: Partial<Draft>): void {
    if (Object.keys(changed).length === 0) return;
    this.draft = {
      ...this.draft,
      ...changed,
      revision: this.draft.revision + 1,
      changed: new Date().toISOString(),
    };
    this.onChange(this.draft);
    this.editing.save(this.draft);
  }

  end = (): void => this.editing.end();

  private goOnAsCopy(id: string): void {
    notify("draft", "This puzzle was changed in another tab, so yours goes on as a copy.");
    rename(`make/${this.draft.id}`, `make/${id}`);
    this.draft = asCopy(this.draft, id);
    this.end();
    this.editing = editDraft(this.draft, (id) => this.goOnAsCopy(id));
    this.onChange(this.draft);
  }
}

export function useDraft(first: Draft): Editing {
  const [draft, setDraft] = useState(first);
  const { end, ...changers } = useMemo((): Omit<Editing, "draft"> & { end: () => void } => {
    const { change, step, end } = new DraftSaver(first, (changed) => {
      setDraft(changed);
      // A new draft is stored, and gets an address, only once something is in it.
      for (const blank of ["make", "build"]) rename(blank, `make/${changed.id}`);
    });
    return {
      end,
      change,
      step,
      changeLayout: (fields) => change(({ layout }) => ({ layout: { ...layout, ...fields } })),
      changeHandout: (fields) => change(({ handout }) => ({ handout: { ...handout, ...fields } })),
      changeGrid: (fields, endsLastStep) =>
        change(({ source }) => {
          if (source.kind !== "grid") return {};
          return { source: { ...source, ...(typeof fields === "function" ? fields(source) : fields) } };
        }, endsLastStep),
    };
  }, [first]);
  useEffect(() => end, [end]);
  return { draft, ...changers };
}
