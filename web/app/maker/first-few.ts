// Shortens a list of words for a message.

/** Such as `CAT, DOG and 5 more`. */
export function firstFew(words: string[], most: number): string {
  const more = words.length > most ? ` and ${words.length - most} more` : "";
  return words.slice(0, most).join(", ") + more;
}
