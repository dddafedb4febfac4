// Files and text that come into the page and leave it.

import { copied, fileArrived, fileFailed, readLimit } from "./walris.js";

/** A backup and the five text files fit in this. Each of more would be read whole into memory. */
const MOST_FILES_AT_ONCE = 16;
/** How long the browser has to begin a download. */
const DOWNLOAD_MS = 60_000;

export function acceptDrops() {
  // Otherwise the browser would leave the game, in order to show the file.
  window.addEventListener("dragover", (event) => event.preventDefault());
  window.addEventListener("drop", (event) => {
    event.preventDefault();
    void send(event.dataTransfer?.files);
  });
}

export function pickFile() {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.addEventListener("change", () => void send(input.files));
  input.click();
}

/** @param {FileList | null | undefined} files */
async function send(files) {
  for (const file of Array.from(files ?? []).slice(0, MOST_FILES_AT_ONCE)) {
    try {
      fileArrived(file.name, new Uint8Array(await file.slice(0, readLimit()).arrayBuffer()));
    } catch (error) {
      fileFailed(file.name, String(error));
    }
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** @param {string} text */
export function copy(text) {
  // A plain-HTTP page has no clipboard at all, which this turns into a rejection too.
  Promise.resolve()
    .then(() => navigator.clipboard.writeText(text))
    .then(
      () => copied(),
      (/** @type {unknown} */ error) => copied(isSecureContext ? String(error) : "the page is not served over HTTPS"),
    );
}
