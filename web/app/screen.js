// What the page shows: the loading screen, a sentence about a failure, or the game.

import { screenFilled } from "./walris.js";

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

export const canvas = element("game");

/** @type {(value: void) => void} */
let resolveShown;
/** @type {Promise<void>} */
export const isGameShown = new Promise((resolve) => (resolveShown = resolve));

/** Takes the loading screen away. */
export function showGame() {
  element("loading").hidden = true;
  canvas.focus();
  performance.mark("playable");
  resolveShown();
}

/** @param {"no-webassembly" | "no-webgl" | "not-loaded" | "stopped"} id */
export function showFailure(id) {
  element("loading").hidden = false;
  element("progress").hidden = true;
  element(id).hidden = false;
}

export function width() {
  return Math.max(canvas.clientWidth, 1);
}

export function height() {
  return Math.max(canvas.clientHeight, 1);
}

export function canFillScreen() {
  return document.fullscreenEnabled === true;
}

/** @param {boolean} isWanted */
export function fillScreen(isWanted) {
  const isFilled = document.fullscreenElement !== null;
  if (isWanted !== isFilled) {
    const change = isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen();
    // A browser may refuse, such as when the press came from a pad.
    change.catch(() => screenFilled(isFilled));
  }
}
