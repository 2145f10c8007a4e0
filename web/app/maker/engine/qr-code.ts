// A link as the dots of a QR code. It takes long enough to be left to the workers.

import { encode } from "uqr";

/** With the least error correction, since a long link needs all the room. */
export function qrCode(link: string): boolean[][] {
  return encode(link, { ecc: "L", border: 0 }).data;
}
