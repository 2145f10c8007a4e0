// Asks who is playing a handout, so that pupils who share a browser each have their own work.

import { button, element, textField } from "./dom.js";
import { tabStore } from "./storage.js";
import { translated } from "./words.js";

const BEGUN = "Somebody has begun this puzzle on this device.";
/** The key of who is playing in this tab, if anybody is. */
const PLAYING = "crosshunt-player";

/**
 * Whether nobody has taken a player's place. The browser's history remembers them for longer, and Back must not
 * show their work.
 * @param {unknown} name
 */
export function isStillPlaying(name) {
  return typeof name === "string" && tabStore.read(PLAYING) === name;
}

/**
 * The same, however the name is spaced and in either case.
 * @param {string} name
 */
export function isPlayingHere(name) {
  const plain = (/** @type {string | undefined} */ text) =>
    text?.normalize().toLowerCase().split(/\s+/).join(" ");
  return plain(tabStore.read(PLAYING)) === plain(name);
}

/** @param {string} name */
export function becomePlayer(name) {
  tabStore.write(PLAYING, name);
}

/**
 * Nobody's name is listed or suggested. Guests share one game, so there are none where the answers are kept back.
 * @type {(place: Element, handout: Handout, hasNamelessWork: (name: string) => boolean) => Promise<Player>}
 */
export async function choosePlayer(place, { mayReveal }, hasNamelessWork) {
  tabStore.remove(PLAYING);
  for (let isGuestTaken = false; ; isGuestTaken = true) {
    const name = await askName(place, mayReveal && !isGuestTaken, isGuestTaken ? BEGUN : "");
    const isOffered = hasNamelessWork(name);
    const claimsWork = isOffered && (await askIfWorkIsTheirs(place));
    // A second guest needs a name, to start afresh without erasing the first.
    if (isOffered && !claimsWork && !name) continue;
    becomePlayer(name);
    return { name, claimsWork };
  }
}

/**
 * For a button in the heading, so that the next pupil sees that the open game is not theirs.
 * @param {string} name
 */
export function notMeLabel(name) {
  // The marks keep a name from reordering a text that runs the other way.
  return name ? translated("Not {0}?", `\u2068${name}\u2069`) : translated("Change player");
}

/** @type {(place: Element, mayBeGuest: boolean, reason: string) => Promise<string>} */
function askName(place, mayBeGuest, reason) {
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
    const why = translated("Give the same name each time, to find your work. It stays on this device.");
    card.append(
      element("p", {}, `${translated(reason)} ${why}`.trim()),
      field,
      button("Start", start, { class: "main" }),
    );
    if (mayBeGuest) card.append(button("Play without a name", () => answer("")));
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
  /** @type {HTMLElement} */ (card.querySelector("input, button")).focus();
  return answered.finally(() => card.remove());
}
