// The game's panel as unseen HTML, for screen readers and input methods.
//
// The canvas or a text field has the keyboard, and names the item that has the game's focus as its active descendant.

import { canvas, element } from "./screen.js";
import { forwardKeys, typeThrough } from "./typing.js";
import { itemChosen, itemFocused, itemSlid } from "./walris.js";

const mirror = element("mirror");

/** @type {Map<string, HTMLElement>} */
let shown = new Map();
/** @type {Map<string, HTMLElement>} */
let coming = new Map();
let lastId = 0;
/** The focus is being moved by the game, and not by the player. */
let isFollowingGame = false;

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
    forwardKeys(item, /^(ArrowLeft|ArrowRight|Home|End)$/);
  } else {
    item.addEventListener("click", () => itemChosen(key));
    item.addEventListener("focus", () => isFollowingGame || itemFocused(key));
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
  const items = [...coming.values()];
  const gone = [...shown.values()].filter((item) => !items.includes(item));
  // The engine listens to the focus, and must not hear of it in the middle of its own frame.
  queueMicrotask(() => {
    // An item that stays is not moved, or a screen reader would lose its place.
    items.forEach((item, at) => {
      const there = [...mirror.children].filter((child) => !gone.includes(/** @type {HTMLElement} */ (child)))[at];
      if (there !== item) {
        mirror.insertBefore(item, there);
      }
    });
    mirror.hidden = false;
    moveKeyboard(items, focused);
    gone.forEach((item) => item.remove());
    mirror.hidden = items.length === 0;
  });
  mirror.ariaLabel = title;
  if (focused) {
    canvas.setAttribute("aria-activedescendant", focused.id);
  } else {
    canvas.removeAttribute("aria-activedescendant");
  }
  shown = coming;
  coming = new Map();
}

/**
 * While a panel has text fields, one of them has the keyboard, so that an input method works from the first letter.
 * @param {HTMLElement[]} items
 * @param {HTMLElement | undefined} focused
 */
function moveKeyboard(items, focused) {
  const active = /** @type {HTMLElement} */ (document.activeElement);
  const fields = items.filter((item) => item.getAttribute("role") === "textbox");
  // On a phone that would bring up a keyboard over the game, so there a field waits for a tap.
  const mayType = fields.includes(active) || !matchMedia("(pointer: coarse)").matches;
  const field = mayType
    ? (fields.find((field) => field === focused) ?? (fields.includes(active) ? active : fields[0]))
    : undefined;
  isFollowingGame = true;
  if (field) {
    field.focus({ preventScroll: true });
    // A screen reader follows the keyboard, so the field now says where the game's focus is.
    field.setAttribute("aria-activedescendant", focused && focused !== field ? focused.id : "");
  } else if (mirror.contains(active) && !items.includes(active)) {
    canvas.focus();
  }
  isFollowingGame = false;
}

/** @param {string} text */
export function announce(text) {
  // A new element each time, so that the same words are said again.
  const news = document.createElement("p");
  news.textContent = text;
  element("announcements").replaceChildren(news);
}
