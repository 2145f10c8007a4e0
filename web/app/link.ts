// A whole puzzle and its rules in the fragment of an address. docs/app.md describes the format, and every
// version of it must always open.
//
// Browsers have gzip of their own, but the iPads that schools keep on iOS 16.3 do not.

import { Gunzip, gzipSync, strToU8 } from "fflate";
import { LINK_START } from "./routes";

const VERSION = 1;
const MAX_CHARACTERS = 100_000;
const MAX_UNPACKED_BYTES = 2 ** 20;

const CUT_OFF = "this link has been cut off, so ask for it again, whole";
const DAMAGED = "this link is damaged, so ask for it again";
const TOO_LARGE = "this link is larger than any puzzle can be, so it was not opened";

export interface LinkedPuzzle {
  rules: string;
  /** The puzzle and its settings, as the engine writes and reads them. */
  text: string;
}

export function packLink({ rules, text }: LinkedPuzzle): string {
  const compact = strToU8(text);
  const packed = gzipSync(compact, { level: 9, mtime: 0 });
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (data.length > MAX_CHARACTERS || compact.length > MAX_UNPACKED_BYTES) {
    throw new Error("this puzzle is too large for a link");
  }
  return `${LINK_START}${VERSION}/${rules}/${data.length}/${data}`;
}

export function unpackLink(fragment: string): LinkedPuzzle {
  const [version, rules, length, rest] = fragment.slice(LINK_START.length).split("/");
  if (Number(version) > VERSION) throw new Error("this link is from a newer version of Crosshunt");
  if (rest === undefined) throw new Error(CUT_OFF);
  if (Number(length) > MAX_CHARACTERS) throw new Error(TOO_LARGE);
  if (rest.length < Number(length)) throw new Error(CUT_OFF);

  // A message may run its full stop into a link, so what follows the stated length is not read.
  const data = rest.slice(0, Number(length)).replaceAll("-", "+").replaceAll("_", "/");
  try {
    return { rules, text: unpack(Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))) };
  } catch (cause) {
    throw new Error(cause instanceof TooLarge ? TOO_LARGE : DAMAGED, { cause });
  }
}

class TooLarge extends Error {}

function unpack(packed: Uint8Array): string {
  const unpacked = new Uint8Array(MAX_UNPACKED_BYTES);
  let size = 0;
  const gunzip = new Gunzip((part) => {
    if (size + part.length > MAX_UNPACKED_BYTES) throw new TooLarge();
    unpacked.set(part, size);
    size += part.length;
  });
  // All that it is handed is unpacked at once, and a kilobyte can hold a megabyte.
  for (let fed = 0; fed < packed.length; fed += 1024) gunzip.push(packed.subarray(fed, fed + 1024));

  // gzip ends with a check and the size, which fflate writes but does not read.
  const bytes = unpacked.subarray(0, size);
  if (String(gzipSync(bytes, { level: 0 }).subarray(-8)) !== String(packed.subarray(-8)))
    throw new Error(DAMAGED);
  return new TextDecoder().decode(bytes);
}
