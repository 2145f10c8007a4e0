// Turns what any keyboard does to an unseen text field into characters typed, taken back and erased.

import { textField } from "./dom.js";
import { graphemes } from "./words.js";

/** A phone reports Backspace only if it deletes something, so the field always holds this. */
const PADDING = " ";

export class Typing {
  /**
   * What has been taken of the word that is being composed, and how to take each character back.
   * @type {{ character: string, takeBack: () => void }[]}
   */
  taken = [];

  /**
   * @param {(character: string) => () => void} type Returns what takes the character back.
   * @param {() => void} backspace
   */
  constructor(type, backspace) {
    this.type = type;
    this.field = textField({ class: "unseen", enterkeyhint: "next" });
    this.field.addEventListener("focus", () => this.reset());
    this.field.addEventListener("compositionend", () => this.finish());
    this.field.addEventListener("input", (event) => {
      const isComposing = event instanceof InputEvent && event.isComposing;
      if (this.field.value === "" && this.taken.length === 0) backspace();
      if (isComposing) this.catchUp();
      else this.finish();
    });
  }

  /** An input method may change its mind about a word, as when `ni` becomes 你. */
  catchUp() {
    const characters = graphemes(this.field.value.trimStart());
    while (this.taken.some(({ character }, index) => character !== characters[index]))
      this.taken.pop()?.takeBack();
    for (const character of characters.slice(this.taken.length)) {
      this.taken.push({ character, takeBack: this.type(character) });
    }
  }

  finish() {
    this.catchUp();
    this.reset();
  }

  /** Ends any composing, and leaves what it wrote. */
  reset() {
    this.taken = [];
    if (this.field.value === PADDING && this.field.selectionStart === PADDING.length) return;
    this.field.value = PADDING;
    this.field.setSelectionRange(PADDING.length, PADDING.length);
  }
}
