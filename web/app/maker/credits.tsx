// A puzzle's title and its author, and for a grid its copyright and its notes.

import { Text } from "./fields";
import { type Editing } from "./use-draft";

export function Credits({ editing: { draft, change, changeGrid } }: { editing: Editing }) {
  const { title, author, source } = draft;
  return (
    <>
      <Text label="Title" value={title} onChange={(title) => change({ title })} />
      <Text label="Author" value={author} onChange={(author) => change({ author })} />
      {source.kind === "grid" && (
        <>
          <Text
            label="Copyright"
            value={source.copyright}
            onChange={(copyright) => changeGrid({ copyright })}
          />
          <Text
            label="Notes for the solver"
            lines={2}
            value={source.notes}
            onChange={(notes) => changeGrid({ notes })}
          />
        </>
      )}
    </>
  );
}
