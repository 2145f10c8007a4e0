// Reads Ctrl or Command with a key, in any layout of the keyboard.

/**
 * The key in lower case, if it is pressed as a shortcut. Where the layout is not Latin, it is the letter that a US
 * keyboard has in that place.
 * @param {KeyboardEvent} event
 */
export function shortcutOf({ key, code, ctrlKey, metaKey, altKey }) {
  // AltGr, which types letters, can look like Ctrl and Alt together.
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  const goesByPlace = /^Key[A-Z]$/.test(code) && /\P{ASCII}/u.test(key);
  return (goesByPlace ? code.slice(-1) : key).toLowerCase();
}
