// Asks who is playing a handout, so that pupils who share a browser each have their own work.

import { button, element, textField } from "./dom.js";
import { ownTabActions, takeFocus } from "./framing.js";
import { becomePlayer, stopPlaying } from "./players.js";
import { translated } from "./words.js";

const BEGUN = "Somebody has begun this puzzle on this device.";
const WHY = "Give the same name each time, to find your work. It stays on this device.";
const WHY_IN_HOMEWORK = "Give your name as your teacher knows it, and the same each time.";

/**
 * Nobody's name is listed or suggested. Guests share one game, so there are none in homework, or where
 * the answers are kept back.
 * @type {(place: Element, handout: Handout, hasNamelessWork: (name: string) => boolean) => Promise<Player>}
 */
export async function choosePlayer(place, { mayReveal, homework }, hasNamelessWork) {
  stopPlaying();
  for (let isGuestTaken = false; ; isGuestTaken = true) {
    const reasons = [isGuestTaken ? BEGUN : "", homework ? WHY_IN_HOMEWORK : WHY];
    const name = await askName(place, mayReveal && !homework && !isGuestTaken, reasons);
    const isOffered = hasNamelessWork(name);
    const claimsWork = isOffered && (await askIfWorkIsTheirs(place));
    // A second guest needs a name, to start afresh without erasing the first.
    if (isOffered && !claimsWork && !name) continue;
    becomePlayer(name);
    return { name, claimsWork };
  }
}

/** @type {(place: Element, mayBeGuest: boolean, reasons: string[]) => Promise<string>} */
function askName(place, mayBeGuest, reasons) {
  return ask(place, "Who is playing?", (card, answer) => {
    const field = textField({
      "aria-label": translated("Name"),
      placeholder: translated("Name"),
      autocapitalize: "words",
      dir: "auto",
      enterkeyhint: "go",
    });
    const start = () => {
      const name = field.value.trim().replace(/\s+/g, " ");
      if (name) answer(name);
      else field.focus();
    };
    // It is no form, since a school's site may frame the page where forms are not allowed.
    field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      // The game that opens must not hear this key.
      event.stopPropagation();
      event.preventDefault();
      start();
    });
    const why = reasons.map((reason) => translated(reason)).join(" ");
    card.append(element("p", {}, why.trim()), field, button("Start", start, { class: "main" }));
    if (mayBeGuest) card.append(button("Play without a name", () => answer("")));
    for (const { label, run } of ownTabActions()) {
      const advice = translated("Inside another site’s page, your work may be lost when the browser closes.");
      card.append(element("p", { class: "aside" }, advice), button(label, run));
    }
  });
}

/** @type {(place: Element) => Promise<boolean>} */
function askIfWorkIsTheirs(place) {
  return ask(place, "Was it you?", (card, answer) =>
    card.append(
      element("p", {}, translated(BEGUN)),
      button("No, start afresh", () => answer(false)),
      button("Yes, carry on", () => answer(true)),
    ),
  );
}

/**
 * Shows a card until it is answered.
 * @template Answer
 * @param {Element} place
 * @param {string} question
 * @param {(card: HTMLElement, answer: (answer: Answer) => void) => void} fillCard
 * @returns {Promise<Answer>}
 */
async function ask(place, question, fillCard) {
  const title = translated(question);
  const card = element(
    "section",
    { class: "card form who", dir: "auto", "aria-label": title },
    element("h2", {}, title),
  );
  const answered = new Promise((answer) => fillCard(card, answer));
  place.append(card);
  takeFocus(card.querySelector("input, button"));
  return answered.finally(() => card.remove());
}
