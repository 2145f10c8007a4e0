// How a game behaves when another site's page has it in a frame.

const IS_FRAMED = window !== top;

/**
 * Moves the focus with nobody having asked. In a frame that would take the keys from the page around it, and
 * scroll that page.
 * @param {HTMLElement | null} target
 */
export function takeFocus(target) {
  if (!IS_FRAMED || document.hasFocus()) target?.focus({ preventScroll: true });
}

/**
 * A browser may keep what a frame stores apart, and Safari forgets it when it quits.
 * @returns {Action[]}
 */
export function ownTabActions() {
  const run = () => void open(location.href, "_blank", "noopener");
  return IS_FRAMED && /^https?:/.test(location.href) ? [{ label: "Open in its own tab", run }] : [];
}
