// Keeps a view's cursor over a reload of its tab. Where storage is blocked, the cursor is only forgotten.

/** @type {(game: Game, use: (key: string) => void) => void} */
function withCursorKey({ name }, use) {
  try {
    if (name) use(`crosshunt-cursor:${name}`);
  } catch {
    return;
  }
}

/** @type {(game: Game, view: View) => void} */
export function recallCursor(game, { state }) {
  withCursorKey(game, (key) => Object.assign(state, JSON.parse(sessionStorage.getItem(key) ?? "{}")));
}

/** @type {(game: Game, view: View) => void} */
export function rememberCursor(game, { state }) {
  withCursorKey(game, (key) => sessionStorage.setItem(key, JSON.stringify(state)));
}
