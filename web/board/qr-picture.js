// Draws the dots of a QR code.

import { drawing } from "./dom.js";

/** The clear margin that the standard asks for. */
const MARGIN = 4;

/** @type {(dots: boolean[][], label: string) => SVGElement} */
export function qrPicture(dots, label) {
  const side = dots.length + 2 * MARGIN;
  const path = dots.flatMap((row, y) => row.map((isBlack, x) => (isBlack ? `M${x} ${y}h1v1h-1z` : "")));
  const picture = drawing(`${-MARGIN} ${-MARGIN} ${side} ${side}`, path.join(""));
  picture.classList.add("qr-code");
  picture.setAttribute("role", "img");
  picture.setAttribute("aria-label", label);
  return picture;
}
