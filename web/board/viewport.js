// How large a board's squares are, and which of them are in view: fitting, zooming and panning.

import { element } from "./dom.js";
import { placeOf } from "./grid.js";

// These are all in CSS pixels.
const LABEL_SIDE = 16;
const COUNT_SIDE = 24;
const LARGEST_SIDE = 60;
/** A board whose squares would be smaller than this starts zoomed in, or if only its height is short, pans. */
const LEAST_SIDE_TO_FIT = 16;
const LEAST_SIDE_TO_SEE = 8;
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
  /** The room for the labels, and for the counts. */
  before = 0;
  after = 0;
  largestSide = LARGEST_SIDE;

  /**
   * @param {HTMLElement} grid
   * @param {Shape} outline
   * @param {{ hasLabels: boolean, hasCounts: boolean }} edges
   */
  constructor(grid, outline, { hasLabels, hasCounts }) {
    this.outline = outline;
    this.edges = { hasLabels, hasCounts };
    this.scroller = element("div", { class: "scroller" }, grid);
    this.element = element("div", { class: "viewport" }, this.scroller);
    this.element.style.setProperty("--cols", String(outline.cols));
    this.setScale(1);

    this.scroller.addEventListener("scroll", () => this.shadeCutEdges(), { passive: true });
    this.resizing = new ResizeObserver(() => this.showFollowed());
    this.resizing.observe(this.scroller);
    this.listenForPinch();
  }

  /** @param {number} scale */
  setScale(scale) {
    this.before = this.edges.hasLabels ? Math.round(LABEL_SIDE * scale) : 0;
    // A crossword needs one pixel for its last line.
    this.after = this.edges.hasCounts ? Math.round(COUNT_SIDE * scale) : 1;
    this.largestSide = Math.round(LARGEST_SIDE * scale);
    this.element.style.setProperty("--before", `${this.before}px`);
    this.element.style.setProperty("--after", `${this.after}px`);
  }

  /** Whether the board is too large to show whole, with squares that can be touched. */
  get needsZoom() {
    return this.isZoomed || this.wholeSide < LEAST_SIDE_TO_TOUCH;
  }

  /**
   * @param {number} width
   * @param {number} height What it may have freely.
   * @param {number} mostHeight What it may take to keep its squares large enough to touch.
   * @param {boolean} isOnlyToSee
   */
  fit(width, height, mostHeight = height, isOnlyToSee = false) {
    /** @type {(length: number, lines: number) => number} */
    const sideFor = (length, lines) => Math.floor((length - this.before - this.after) / lines);
    const { rows, cols } = this.outline;
    const forWidth = sideFor(width, cols);
    const forHeight = Math.max(
      sideFor(height, rows),
      Math.min(sideFor(mostHeight, rows), LEAST_SIDE_TO_TOUCH),
    );
    this.wholeSide = Math.min(forWidth, forHeight, this.largestSide);
    const least = isOnlyToSee ? LEAST_SIDE_TO_SEE : LEAST_SIDE_TO_FIT;
    const panning = forWidth < least ? ZOOMED_SIDE : Math.min(forWidth, SIDE_WHEN_TOO_TALL);
    if (!this.isZoomed) this.setSide(this.wholeSide >= least ? this.wholeSide : panning);
    this.showFollowed();
  }

  /** @param {number} side */
  setSide(side) {
    this.side = side;
    this.element.style.setProperty("--side", `${side}px`);
  }

  /**
   * The place on the board, in squares, that is under a point of the screen.
   * @param {number[]} point
   */
  placeUnder(point) {
    const { left, top } = this.scroller.getBoundingClientRect();
    const onBoard = [point[0] - left + this.scroller.scrollLeft, point[1] - top + this.scroller.scrollTop];
    return onBoard.map((pixels) => (pixels - this.before) / this.side);
  }

  /**
   * Keeps a place on the board under a point of the screen, as far as the board's edges allow.
   * @type {(wanted: number, place: number[], point: number[]) => void}
   */
  zoomTo(wanted, place, point) {
    this.isZoomed = true;
    this.setSide(Math.round(Math.min(Math.max(wanted, this.wholeSide), this.largestSide)));
    const [x, y] = this.placeUnder(point).map((now, axis) => (place[axis] - now) * this.side);
    this.scroller.scrollBy(x, y);
    this.shadeCutEdges();
    this.onZoom();
  }

  /** @param {number} factor */
  zoomBy(factor) {
    const { x, y, width, height } = this.scroller.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    this.zoomTo(this.side * factor, this.placeUnder(middle), middle);
    this.showFollowed();
  }

  listenForPinch() {
    const spread = (/** @type {TouchList} */ touches) =>
      Math.hypot(touches[0].clientX - touches[1].clientX, touches[0].clientY - touches[1].clientY);
    const between = (/** @type {TouchList} */ [one, other]) => [
      (one.clientX + other.clientX) / 2,
      (one.clientY + other.clientY) / 2,
    ];
    let [sideForEachPixel, held] = [0, [0, 0]];
    this.scroller.addEventListener("touchstart", ({ touches }) => {
      if (touches.length === 2)
        [sideForEachPixel, held] = [this.side / spread(touches), this.placeUnder(between(touches))];
    });
    this.scroller.addEventListener("touchmove", (event) => {
      if (event.touches.length !== 2 || sideForEachPixel === 0) return;
      if (event.cancelable) event.preventDefault();
      this.zoomTo(sideForEachPixel * spread(event.touches), held, between(event.touches));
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
