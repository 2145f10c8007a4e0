// A text as the dots of a QR code.

import { encode } from "uqr";

/**
 * With the least error correction, since a long link needs all the room.
 * @type {(text: string) => boolean[][]}
 */
export function qrCode(text) {
  return encode(text, { ecc: "L", border: 0 }).data;
}
