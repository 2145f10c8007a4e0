// Compresses what crosshunt-wasm-data has written in a folder. A site would unpack a .gz for some browsers and not for
// others, so each becomes a .bin.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";

/** @type {(name: string, compress: (bytes: Buffer) => Buffer) => void} */
function replace(name, compress) {
  const path = `${process.argv[2]}/clue-data-${name}`;
  writeFileSync(`${path}.bin`, compress(readFileSync(path)));
  rmSync(path);
}

// With gzip they would pass 3 MB.
const params = { [constants.BROTLI_PARAM_QUALITY]: 10, [constants.BROTLI_PARAM_LGWIN]: 24 };
replace("definitions", (bytes) => brotliCompressSync(bytes, { params }));
replace("pictures", gzipSync);
replace("toned-pictures", gzipSync);
