// Typing through a real text field, because a canvas has no input method and no phone's keyboard.

import { canvas } from "./screen.js";
import { textComposing } from "./walris.js";

/**
 * Passes the keys that an input gets on to the game, except those that it needs itself.
 * @param {HTMLInputElement} input
 * @param {RegExp} [ownKeys]
 */
export function forwardKeys(input, ownKeys) {
  for (const type of /** @type {const} */ (["keydown", "keyup"])) {
    input.addEventListener(type, (event) => {
      // 229 is a key that belongs to an input method or to a phone's keyboard.
      const isOwn = event.isComposing || event.keyCode === 229 || event.key === "Dead" || ownKeys?.test(event.key);
      if (!isOwn && !canvas.dispatchEvent(new KeyboardEvent(type, event))) {
        event.preventDefault();
      }
    });
  }
  // The engine must hear when the whole window loses the keyboard and gets it back, or a key would stay down.
  input.addEventListener("blur", () => document.hasFocus() || canvas.dispatchEvent(new FocusEvent("blur")));
  input.addEventListener("focus", (event) => event.relatedTarget ?? canvas.dispatchEvent(new FocusEvent("focus")));
}

/**
 * @param {string} key
 * @param {string} code
 */
function tap(key, code) {
  for (const type of ["keydown", "keyup"]) {
    canvas.dispatchEvent(new KeyboardEvent(type, { key, code }));
  }
}

/**
 * Sends text as keys, so that it keeps its place among the real ones however slow the frames are.
 * @param {string} text
 */
function type(text) {
  for (const character of text) {
    tap(character, "");
  }
}

/**
 * Hands the game what is typed in a field, with a keyboard or an input method.
 * @param {HTMLInputElement} field
 */
export function typeThrough(field) {
  field.autocomplete = "off";
  field.spellcheck = false;
  forwardKeys(field);
  field.addEventListener("compositionstart", () => (field.dataset.isComposing = ""));
  field.addEventListener("compositionupdate", (event) => textComposing(event.data));
  field.addEventListener("compositionend", (event) => {
    delete field.dataset.isComposing;
    textComposing("");
    type(event.data);
  });
  field.addEventListener("beforeinput", (event) => {
    if (event.isComposing || event.inputType.includes("Composition")) {
      return;
    }
    // The game holds the text, and the field only shows it.
    event.preventDefault();
    if (event.inputType === "deleteContentBackward") {
      tap("Backspace", "Backspace");
    } else if (event.data) {
      type(event.data);
    }
  });
}

/** While a field has the focus the game still has the keyboard, and must not pause for having lost it. */
export function shareFocusWithFields() {
  const keepFromEngine = (/** @type {FocusEvent} */ event) => {
    if (event.target === canvas && event.relatedTarget instanceof HTMLInputElement) {
      event.stopImmediatePropagation();
    }
  };
  window.addEventListener("blur", keepFromEngine, { capture: true });
}
