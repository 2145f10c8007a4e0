// The definitions and the pictures that the build prepares. Each is fetched once, when it is first needed.

import { gunzipSync } from "fflate";
import { fetchedOnce } from "../../fetching";

const ADDRESSES = import.meta.glob<string>("../../../engine/clue-data-*.bin", {
  eager: true,
  import: "default",
  query: "?url",
});

/** The definitions are left for the engine to unpack. */
export function clueData(name: "definitions" | "pictures" | "toned-pictures"): Promise<Uint8Array> {
  return fetchedOnce(ADDRESSES[`../../../engine/clue-data-${name}.bin`], (bytes) =>
    name === "definitions" ? bytes : gunzipSync(bytes),
  );
}
