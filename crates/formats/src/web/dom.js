// Makes the elements that every view is built from.

/**
 * Makes an element. Strings among its children are always text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * @param {string} text
 * @param {() => void} action
 * @param {Record<string, string>} attributes
 */
export function button(text, action, attributes = {}) {
  const made = element("button", { type: "button", ...attributes }, text);
  made.addEventListener("click", action);
  return made;
}

/**
 * A table in a box that scrolls, sized for this many rows and columns.
 * @param {Record<string, string>} attributes
 * @param {HTMLElement[][]} rows
 */
export function scrollingTable(attributes, rows) {
  const table = element(
    "table",
    { role: "grid", ...attributes },
    ...rows.map((cells) => element("tr", {}, ...cells)),
  );
  table.style.setProperty("--rows", String(rows.length));
  table.style.setProperty("--cols", String(rows[0].length));
  return element("div", { class: "board" }, table);
}

/**
 * Whether a square's text is several letters, and so needs smaller type.
 * @param {string} text
 */
export function isRebus(text) {
  // Counting graphemes is slow, and most texts are one code unit.
  return text.length > 1 && graphemes(text).length > 1;
}

/** @param {string} text */
export function graphemes(text) {
  return [...new Intl.Segmenter().segment(text)].map((part) => part.segment);
}
