// Makes the elements that every view is built from.

import { drawable, translated } from "./words.js";

/** Hundreds of texts longer than this would take seconds to lay out, so each waits until it is in sight. */
const LONG_TEXT = 1000;

/** Strokes on a grid of 24 by 24. */
export const ICONS = {
  help: "M9 9.2a3 3 0 1 1 4.6 2.5c-1 .7-1.6 1.2-1.6 2.3M12 17.4v.1M12 2a10 10 0 1 0 .01 0",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1M5.5 12h-1M12.5 12h-1M19.5 12h-1",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  turn: "M4 6h8a5 5 0 0 1 5 5v9M13 16l4 4 4-4",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3",
  menu: "M4 7h16M4 12h16M4 17h16",
  chart: "M6 20v-7M12 20V4M18 20V9",
};

/**
 * Makes an element. Strings among its children are always text, never markup, and are made `drawable`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.map((child) => (typeof child === "string" ? drawable(child) : child)));
  const hasText = children.some((child) => typeof child === "string" && child !== "");
  if (hasText && Number(made.textContent?.length) > LONG_TEXT) made.classList.add("long");
  return made;
}

/**
 * A click on it leaves the focus where it was, so that the keys go on working and a phone's keyboard stays.
 * @param {Node | string} content A string is one of our own texts, and is translated.
 * @param {(event: MouseEvent) => void} action
 * @param {Record<string, string>} attributes
 */
export function button(content, action, attributes = {}) {
  const label = typeof content === "string" ? translated(content) : content;
  const made = element("button", { type: "button", ...attributes }, label);
  made.addEventListener("mousedown", (event) => event.preventDefault());
  made.addEventListener("click", action);
  return made;
}

/** @type {(viewBox: string, path: string) => SVGElement} */
export function drawing(viewBox, path) {
  const SVG = "http://www.w3.org/2000/svg";
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", viewBox);
  picture.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", path);
  return picture;
}

/** @type {(icon: keyof ICONS, label: string, action: () => void) => HTMLButtonElement} */
export function iconButton(icon, label, action) {
  const title = translated(label);
  return button(drawing("0 0 24 24", ICONS[icon]), action, {
    class: `icon icon-${icon}`,
    "aria-label": title,
    title,
  });
}

/** @type {(action: Action) => HTMLButtonElement} */
export function actionButton({ label, run, isMain, isOn }) {
  const state = isOn === undefined ? undefined : { role: "switch", "aria-checked": String(isOn) };
  return button(label, () => run(), isMain ? { class: "main" } : state);
}

/**
 * A field that neither corrects nor suggests.
 * @param {Record<string, string>} attributes
 */
export function textField(attributes) {
  const unhelped = {
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  };
  return element("input", { ...unhelped, maxlength: "80", ...attributes });
}

/**
 * Leaves the same text alone, or a screen reader would read it out again.
 * @type {(node: Node, text: string) => void}
 */
export function setText(node, text) {
  const drawn = drawable(text);
  if (node.textContent !== drawn) node.textContent = drawn;
}

/** @type {WeakMap<Element, string>} */
const lastFilledFrom = new WeakMap();

/**
 * Fills an element afresh, but only if the data that it shows has changed.
 * @template Data
 * @param {Element} parent
 * @param {Data} data
 * @param {(data: Data) => (Node | string)[]} make
 */
export function fill(parent, data, make) {
  const key = JSON.stringify(data);
  if (lastFilledFrom.get(parent) === key) return;
  lastFilledFrom.set(parent, key);
  parent.replaceChildren(...make(data));
}

/**
 * Scrolls a list just far enough to show one of its items, and scrolls nothing else.
 * @type {(list: Element, item: Element) => void}
 */
export function scrollToShow(list, item) {
  const [outer, inner] = [list.getBoundingClientRect(), item.getBoundingClientRect()];
  list.scrollTop += Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom));
}
