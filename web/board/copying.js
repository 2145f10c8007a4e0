// Puts a text on the clipboard, wherever a browser allows that.

/**
 * Says whether it could. If not, the text is selected, for its reader to copy.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export async function copyField(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.select();
    // The older way still works in a frame that has not been allowed the clipboard, and without HTTPS.
    return document.execCommand("copy");
  }
}
