// A handout's settings. The engine has their defaults, and checks them.

import * as wasm from "../engine/crosshunt_wasm_play.js";

/** The app always names the rules. */
export type SettledHandout = Handout & { rules: RulesName };

export function usualHandout(): SettledHandout {
  return JSON.parse(wasm.usualHandout(navigator.language));
}

/** Throws if a setting is damaged. One that is missing is the default. */
export function checkedHandout(settings: object): SettledHandout {
  return JSON.parse(wasm.checkedHandout(JSON.stringify(settings)));
}
