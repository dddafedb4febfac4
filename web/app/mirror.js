// The game's panel as unseen HTML, for screen readers and input methods.
//
// The canvas keeps the keyboard, and names the item that has the game's focus as its active descendant.

import { canvas, element } from "./screen.js";
import { typeThrough } from "./typing.js";
import { itemChosen, itemSlid } from "./walris.js";

const mirror = element("mirror");

/** @type {Map<string, HTMLElement>} */
let shown = new Map();
/** @type {Map<string, HTMLElement>} */
let coming = new Map();
let lastId = 0;

/**
 * @param {string} key
 * @param {string} role
 */
function create(key, role) {
  const item = document.createElement(role === "textbox" || role === "slider" ? "input" : "div");
  item.id = `item-${(lastId += 1)}`;
  item.setAttribute("role", role);
  if (!(item instanceof HTMLInputElement)) {
    item.addEventListener("click", () => itemChosen(key));
  } else if (role === "slider") {
    item.type = "range";
    item.addEventListener("input", () => itemSlid(key, item.valueAsNumber));
  } else {
    item.addEventListener("click", () => itemChosen(key));
    typeThrough(item);
  }
  return item;
}

/**
 * Adds the next item of the panel. Its label and its state may be a player's text.
 * @param {string} key
 * @param {string} role
 * @param {string} label
 * @param {string} description
 * @param {string} state
 * @param {Float32Array} place
 * @param {boolean} isDisabled
 */
export function mirrorItem(key, role, label, description, state, place, isDisabled) {
  const old = shown.get(key);
  const item = old?.getAttribute("role") === role ? old : create(key, role);
  coming.set(key, item);
  if (item instanceof HTMLInputElement) {
    item.ariaLabel = label;
    // Setting a field's value would end what an input method is composing in it.
    if (item.value !== state && item.dataset.isComposing === undefined) {
      item.value = state;
    }
  } else if (role === "img") {
    item.ariaLabel = label;
  } else if (item.textContent !== label) {
    item.textContent = label;
  }
  item.ariaDescription = description || null;
  item.ariaDisabled = isDisabled ? "true" : null;
  item.ariaChecked = role === "switch" ? state : null;
  item.ariaPressed = role === "button" && state === "true" ? state : null;
  const [left, top, width, height] = Array.from(place, (pixels) => `${pixels}px`);
  Object.assign(item.style, { left, top, width, height });
}

/**
 * Shows the items that have been added since the last call, and no others.
 * @param {string} title
 * @param {string | undefined} focus The key of the item that has the focus.
 */
export function finishMirror(title, focus) {
  const focused = coming.get(focus ?? "");
  const isField = focused?.getAttribute("role") === "textbox";
  // On a phone that would bring up a keyboard over the game, so there a field waits for a tap.
  if (isField && document.activeElement === canvas && !matchMedia("(pointer: coarse)").matches) {
    queueMicrotask(() => focused.focus({ preventScroll: true }));
  }
  const active = document.activeElement;
  if (active !== focused && active?.getAttribute("role") === "textbox") {
    queueMicrotask(() => (isField ? focused : canvas).focus({ preventScroll: true }));
  }

  const items = [...coming.values()];
  const gone = [...shown.values()].filter((item) => !items.includes(item));
  // The engine listens to the focus, and must not hear of it in the middle of its own frame.
  queueMicrotask(() => {
    gone.forEach((item) => item.remove());
    // An item that stays is not moved, or a screen reader would lose its place.
    items.forEach((item, at) => mirror.children[at] === item || mirror.insertBefore(item, mirror.children[at]));
  });
  mirror.hidden = items.length === 0;
  mirror.ariaLabel = title;
  if (focused) {
    canvas.setAttribute("aria-activedescendant", focused.id);
  } else {
    canvas.removeAttribute("aria-activedescendant");
  }
  shown = coming;
  coming = new Map();
}

/** @param {string} text */
export function announce(text) {
  // A new element each time, so that the same words are said again.
  const news = document.createElement("p");
  news.textContent = text;
  element("announcements").replaceChildren(news);
}
