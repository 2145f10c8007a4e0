// How large a board's squares are, and which of them are in view: fitting, zooming and panning.

import { element } from "./dom.js";
import { placeOf } from "./grid.js";

// These are all in CSS pixels.
const LABEL_SIDE = 16;
const COUNT_SIDE = 24;
const LARGEST_SIDE = 60;
/** A board whose squares would be smaller than this starts zoomed in, or if only its height is short, pans. */
const LEAST_SIDE_TO_FIT = 16;
const SIDE_WHEN_TOO_TALL = 20;
const LEAST_SIDE_TO_TOUCH = 19;
const ZOOMED_SIDE = 28;

export class Viewport {
  side = ZOOMED_SIDE;
  /** The side at which the whole board shows. */
  wholeSide = ZOOMED_SIDE;
  /** Whether the player has chosen the side. */
  isZoomed = false;
  /** @type {number[]} */
  followed = [];
  onZoom = () => {};

  /**
   * @param {HTMLElement} grid
   * @param {Shape} outline
   * @param {{ hasLabels: boolean, hasCounts: boolean }} edges
   */
  constructor(grid, outline, { hasLabels, hasCounts }) {
    this.outline = outline;
    this.before = hasLabels ? LABEL_SIDE : 0;
    // A crossword needs one pixel for its last line.
    this.after = hasCounts ? COUNT_SIDE : 1;
    this.scroller = element("div", { class: "scroller" }, grid);
    this.element = element("div", { class: "viewport" }, this.scroller);
    this.element.style.cssText = `--before: ${this.before}px; --after: ${this.after}px; --cols: ${outline.cols}`;

    this.scroller.addEventListener("scroll", () => this.shadeCutEdges(), { passive: true });
    this.resizing = new ResizeObserver(() => this.showFollowed());
    this.resizing.observe(this.scroller);
    this.listenForPinch();
  }

  /** Whether the board is too large to show whole, with squares that can be touched. */
  get needsZoom() {
    return this.isZoomed || this.wholeSide < LEAST_SIDE_TO_TOUCH;
  }

  /** @type {(width: number, height: number) => void} */
  fit(width, height) {
    const edges = this.before + this.after;
    const forWidth = Math.floor((width - edges) / this.outline.cols);
    const forHeight = Math.floor((height - edges) / this.outline.rows);
    this.wholeSide = Math.min(forWidth, forHeight, LARGEST_SIDE);
    const fitting =
      this.wholeSide >= LEAST_SIDE_TO_FIT ? this.wholeSide : Math.min(forWidth, SIDE_WHEN_TOO_TALL);
    if (!this.isZoomed) this.setSide(forWidth < LEAST_SIDE_TO_FIT ? ZOOMED_SIDE : fitting);
    this.showFollowed();
  }

  /** @param {number} side */
  setSide(side) {
    this.side = side;
    this.element.style.setProperty("--side", `${side}px`);
  }

  /**
   * Keeps the middle of the view where it is.
   * @param {number} wanted
   */
  zoomTo(wanted) {
    const { scroller } = this;
    const side = Math.round(Math.min(Math.max(wanted, this.wholeSide), LARGEST_SIDE));
    const growth = side / this.side;
    const [x, y] = [
      scroller.scrollLeft + scroller.clientWidth / 2,
      scroller.scrollTop + scroller.clientHeight / 2,
    ];
    this.isZoomed = true;
    this.setSide(side);
    scroller.scrollTo(x * growth - scroller.clientWidth / 2, y * growth - scroller.clientHeight / 2);
    this.shadeCutEdges();
    this.onZoom();
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.zoomTo(this.side * factor);
    this.showFollowed();
  }

  listenForPinch() {
    const spread = (/** @type {TouchList} */ touches) =>
      Math.hypot(touches[0].clientX - touches[1].clientX, touches[0].clientY - touches[1].clientY);
    let sideForEachPixel = 0;
    this.scroller.addEventListener("touchstart", ({ touches }) => {
      if (touches.length === 2) sideForEachPixel = this.side / spread(touches);
    });
    this.scroller.addEventListener("touchmove", (event) => {
      if (event.touches.length !== 2 || sideForEachPixel === 0) return;
      if (event.cancelable) event.preventDefault();
      this.zoomTo(sideForEachPixel * spread(event.touches));
    });
  }

  /**
   * Keeps squares in view, and above all the last. Until they change, the player may pan away from them.
   * @param {number[]} squares
   */
  follow(squares) {
    if (String(squares) === String(this.followed)) return;
    this.followed = squares;
    // Measuring is slow, and a board that shows whole needs none.
    if (this.element.className.includes("cut-")) this.showFollowed();
  }

  showFollowed() {
    const { scroller, side } = this;
    const scroll = [scroller.scrollTop, scroller.scrollLeft];
    const room = [scroller.clientHeight, scroller.clientWidth].map((all) => all - this.before - this.after);
    for (const square of this.followed) {
      placeOf(this.outline, square).forEach((line, axis) => {
        scroll[axis] = Math.min(line * side, Math.max(scroll[axis], (line + 1) * side - room[axis]));
      });
    }
    scroller.scrollTo(scroll[1], scroll[0]);
    this.shadeCutEdges();
  }

  /** A shadow is the sign that there is more of the board that way. */
  shadeCutEdges() {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = this.scroller;
    const hidden = {
      left: scrollLeft,
      top: scrollTop,
      right: scrollWidth - clientWidth - scrollLeft,
      bottom: scrollHeight - clientHeight - scrollTop,
    };
    for (const [edge, pixels] of Object.entries(hidden))
      this.element.classList.toggle(`cut-${edge}`, pixels > 2);
  }
}
