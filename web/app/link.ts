// A whole puzzle and its rules in the fragment of an address. docs/app.md describes the format, and every
// version of it must always open.

const VERSION = 1;
const MAX_CHARACTERS = 100_000;
const MAX_UNPACKED_BYTES = 2 ** 20;

export const LINK_START = "puzzle/";
const CUT_OFF = "this link has been cut off, so ask for it again, whole";
const DAMAGED = "this link is damaged, so ask for it again";
const TOO_LARGE = "this link is larger than any puzzle can be, so it was not opened";

export interface LinkedPuzzle {
  rules: string;
  /** The puzzle and its settings, as the engine writes and reads them. */
  text: string;
}

export async function packLink({ rules, text }: LinkedPuzzle): Promise<string> {
  const compact = new Blob([text]);
  const packed = await new Response(
    compact.stream().pipeThrough(new CompressionStream("gzip")),
  ).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (data.length > MAX_CHARACTERS || compact.size > MAX_UNPACKED_BYTES) {
    throw new Error("this puzzle is too large for a link");
  }
  return `${LINK_START}${VERSION}/${rules}/${data.length}/${data}`;
}

export async function unpackLink(fragment: string): Promise<LinkedPuzzle> {
  const [version, rules, length, rest] = fragment.slice(LINK_START.length).split("/");
  if (Number(version) > VERSION) throw new Error("this link is from a newer version of Crosshunt");
  if (rest === undefined) throw new Error(CUT_OFF);
  if (Number(length) > MAX_CHARACTERS) throw new Error(TOO_LARGE);
  if (rest.length < Number(length)) throw new Error(CUT_OFF);

  // A message may run its full stop into a link, so what follows the stated length is not read.
  const data = rest.slice(0, Number(length)).replaceAll("-", "+").replaceAll("_", "/");
  try {
    return { rules, text: await unpack(Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))) };
  } catch (cause) {
    throw new Error(cause instanceof TooLarge ? TOO_LARGE : DAMAGED, { cause });
  }
}

class TooLarge extends Error {}

async function unpack(packed: Uint8Array<ArrayBuffer>): Promise<string> {
  // gzip ends with the size of what it holds. That may be a lie, so the bytes are counted too.
  if (new DataView(packed.buffer).getUint32(packed.length - 4, true) > MAX_UNPACKED_BYTES)
    throw new TooLarge();
  // A browser unpacks all that it is handed at once, and a kilobyte can hold a megabyte.
  let fed = 0;
  const feed = new ReadableStream<BufferSource>({
    pull: (controller) =>
      fed < packed.length ? controller.enqueue(packed.slice(fed, (fed += 1024))) : controller.close(),
  });
  const reader = feed.pipeThrough(new DecompressionStream("gzip")).getReader();
  const parts: BlobPart[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > MAX_UNPACKED_BYTES) throw new TooLarge();
    parts.push(next.value);
  }
  return new Blob(parts).text();
}
