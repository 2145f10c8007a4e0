// The first pages of the sheet, drawn from the same shapes as its PDF.

import { useEffect, useMemo, useRef } from "preact/hooks";
import { counted } from "#board/words.js";
import { printer } from "./engine/helpers";
import { type Job } from "./engine/print-worker";
import { Remarks, Trouble } from "./fields";
import { keepReady } from "./printing";
import { useLatest } from "../use-latest";

const MOST_PAGES = 4;

/** While there is no job, the last one goes on showing. */
export function Preview({ job }: { job?: Job }) {
  const lastJob = useRef(job);
  lastJob.current = job ?? lastJob.current;
  const { done, isCurrent, failure } = useLatest(lastJob.current, (job) =>
    printer.call((api) => api.pages(job, MOST_PAGES)),
  );
  const addresses = useMemo(
    () => done?.output.images.map((image) => URL.createObjectURL(image)) ?? [],
    [done],
  );
  useEffect(() => () => addresses.forEach((address) => URL.revokeObjectURL(address)), [addresses]);
  useEffect(() => {
    // If this fails, the pages are drawn again when they are asked for.
    if (done && done.output.count <= MOST_PAGES) keepReady(done.input, done.output.images).catch(() => {});
  }, [done]);

  if (failure) return <Trouble failure={failure} />;
  if (!done) {
    return (
      <p class="aside empty" role="status">
        Setting the sheet…
      </p>
    );
  }
  const { count, warnings } = done.output;
  return (
    <div class="preview" aria-busy={!job || !isCurrent}>
      <Remarks remarks={warnings.map((text) => ({ text }))} />
      {addresses.map((address, index) => (
        <img
          key={index}
          class={done.input.handout.paper}
          src={address}
          alt={`Page ${index + 1} of ${count}`}
        />
      ))}
      {count > addresses.length && <p class="aside">And {counted(count - addresses.length, "more page")}.</p>}
    </div>
  );
}
