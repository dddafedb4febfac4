// Loads the program, starts it, and tells it what happens to the page.

import { HOME, ROOM, SITE } from "./address.js";
import { acceptDrops } from "./files.js";
import { fetchLanguage, refetchLanguages, showBrowsersLanguage } from "./languages.js";
import { canvas, element, isGameShown, showFailure } from "./screen.js";
import { dropSocket } from "./socket.js";
import { startSoundOnFirstInput } from "./sound.js";
import { openStorage } from "./storage.js";
import { shareFocusWithFields } from "./typing.js";
import init, * as program from "./walris.js";

/** Narrower than this, the panels do not fit. */
const UPRIGHT_PHONE = "(orientation: portrait) and (max-width: 559px) and (pointer: coarse)";

void showBrowsersLanguage();
if (typeof WebAssembly !== "object") {
  showFailure("no-webassembly");
} else if (!hasWebGl2()) {
  showFailure("no-webgl");
} else {
  Promise.all([openStorage(), init({ module_or_path: download() })]).then(
    ([tabId]) => run(tabId),
    (/** @type {unknown} */ error) => {
      showFailure("not-loaded");
      throw error;
    },
  );
}

function hasWebGl2() {
  return document.createElement("canvas").getContext("webgl2") !== null;
}

/** Fetches the program, which is compiled as it arrives, and moves the bar. */
async function download() {
  const response = await fetch(new URL("walris_bg.wasm", import.meta.url));
  if (!response.ok || !response.body) {
    throw new Error(`The host answered with status ${response.status}.`);
  }
  // The bar's length is set by the build. A host that compresses would give another, or none.
  const progress = /** @type {HTMLProgressElement} */ (element("progress"));
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(chunk, controller) {
      progress.value += chunk.length;
      controller.enqueue(chunk);
    },
  });
  // Not every host knows this type.
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

/** @param {string | undefined} tabId */
async function run(tabId) {
  performance.mark("compiled");
  await fetchLanguage(program.firstLanguage(tabId));
  stopOnFailure();
  // With this, the engine would size the canvas wrongly while Chromium's tools emulate a phone. Without it, the
  // engine multiplies by the pixel ratio, as it does in Safari.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  const isDebug = new URLSearchParams(location.search).has("debug");
  const isTouch = matchMedia("(pointer: coarse)").matches;
  program.start(HOME, SITE, ROOM, tabId, isDebug, isTouch);

  keepKeysFromThePage();
  shareFocusWithFields();
  pauseWhenUnseen();
  acceptDrops();
  startSoundOnFirstInput();
  document.addEventListener("fullscreenchange", () => program.screenFilled(document.fullscreenElement !== null));
  window.addEventListener("hashchange", openLink);
  openLink();
  // Only now, so that the program is not downloaded twice at once.
  void isGameShown.then(keepForOffline);
}

function stopOnFailure() {
  window.addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) {
      showFailure("stopped");
    }
  });
  canvas.addEventListener("webglcontextlost", () => {
    program.hidden();
    showFailure("stopped");
  });
}

function keepKeysFromThePage() {
  canvas.addEventListener("keydown", (event) => {
    const isBrowsers = event.ctrlKey || event.metaKey || event.altKey || /^F\d+$/.test(event.key);
    if (!isBrowsers) {
      event.preventDefault();
    }
  });
  // A finger that rests on the game would open this menu.
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("pointerdown", () => canvas.focus());
  window.addEventListener("focus", () => document.activeElement instanceof HTMLInputElement || canvas.focus());
}

function pauseWhenUnseen() {
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) {
      program.hidden();
      dropSocket();
    }
  });
  // This goes first, because the tab gives its saved game up at the same event.
  window.addEventListener("pagehide", () => program.hidden(), { capture: true });

  const upright = matchMedia(UPRIGHT_PHONE);
  const askToTurn = () => {
    element("turn").hidden = !upright.matches;
    if (upright.matches) {
      program.hidden();
    }
  };
  upright.addEventListener("change", askToTurn);
  askToTurn();
}

function openLink() {
  if (location.hash.length > 1) {
    program.linkOpened(location.hash.slice(1));
  }
}

async function keepForOffline() {
  try {
    navigator.serviceWorker.addEventListener("controllerchange", refetchLanguages);
    await navigator.serviceWorker.register(`${SITE}service-worker.js`);
  } catch {
    // Plain HTTP and some private windows have no service workers. The game then needs the network.
  }
}
