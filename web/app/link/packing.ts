// A whole puzzle and its rules in the fragment of an address. docs/app.md describes the format, and every
// version of it must always open.
//
// Browsers can deflate by themselves, but the iPads that schools keep on iOS 16.3 do not.

import { Gunzip, Unzlib, gzipSync, strToU8, zlibSync } from "fflate";
import { LINK_START } from "../routes";
import { fromLean, toLean } from "./lean-puzzle.js";

const VERSION = 2;
const MAX_CHARACTERS = 100_000;
const MAX_UNPACKED_BYTES = 2 ** 20;

/** What a link is likely to hold, and so need not spell out. Every link of version 2 depends on each byte of it. */
const dictionary = strToU8(
  '"instructions":"language":"lowerCase":true,"mayReveal":false,"message":"wordBank":true,"given":"first"\n' +
    '{"author":"title":"","crosshunt:handout":{"homework":true}} round partner under person over its what when ' +
    "about which time into your down without place part through another country before out water whose made " +
    "someone together people after between things one where sounds from something like who and for with the that " +
    "of the in a to a for a on a with a ",
);

const CUT_OFF = "this link has been cut off, so ask for it again, whole";
const DAMAGED = "this link is damaged, so ask for it again";
const TOO_LARGE = "this link is larger than any puzzle can be, so it was not opened";

export interface LinkedPuzzle {
  rules: string;
  /** The puzzle and its settings, as the engine writes and reads them. */
  text: string;
}

export function packLink({ rules, text }: LinkedPuzzle): string {
  const compact = strToU8(toLean(text));
  const packed = zlibSync(compact, { level: 9, dictionary });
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
    const packed = Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0));
    return { rules, text: version === "1" ? unpack(packed, GZIP) : fromLean(unpack(packed, ZLIB)) };
  } catch (cause) {
    throw new Error(cause instanceof TooLarge ? TOO_LARGE : DAMAGED, { cause });
  }
}

class TooLarge extends Error {}

interface Packing {
  reader: (onPart: (part: Uint8Array) => void) => Gunzip | Unzlib;
  /** The last bytes, which check the contents. fflate writes them, but does not read them. */
  endOf: (bytes: Uint8Array) => Uint8Array;
}

const GZIP: Packing = {
  reader: (onPart) => new Gunzip(onPart),
  endOf: (bytes) => gzipSync(bytes, { level: 0 }).subarray(-8),
};
const ZLIB: Packing = {
  reader: (onPart) => new Unzlib({ dictionary }, onPart),
  endOf: (bytes) => zlibSync(bytes, { level: 0 }).subarray(-4),
};

function unpack(packed: Uint8Array, packing: Packing): string {
  const unpacked = new Uint8Array(MAX_UNPACKED_BYTES);
  let size = 0;
  const reader = packing.reader((part) => {
    if (size + part.length > MAX_UNPACKED_BYTES) throw new TooLarge();
    unpacked.set(part, size);
    size += part.length;
  });
  // All that it is handed is unpacked at once, and a kilobyte can hold a megabyte.
  for (let fed = 0; fed < packed.length; fed += 1024) reader.push(packed.subarray(fed, fed + 1024));

  const bytes = unpacked.subarray(0, size);
  const end = packing.endOf(bytes);
  if (String(end) !== String(packed.subarray(-end.length))) throw new Error(DAMAGED);
  return new TextDecoder().decode(bytes);
}
