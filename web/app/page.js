// All that the program imports. `crates/walris/src/web/page.rs` is the other side of this list.

export { showAddress } from "./address.js";
export { copy, download, pickFile } from "./files.js";
export { fetched, isFetching, languages, showLanguage } from "./languages.js";
export { announce, finishMirror, mirrorItem } from "./mirror.js";
export { canFillScreen, fillScreen, height, showGame, width } from "./screen.js";
export { closeSocket, hasSocketFailed, isSocketOpen, nextMessage, openSocket, sendMessage } from "./socket.js";
export { getStored, removeStored, setStored, storedKeys } from "./storage.js";

/** @param {string} line One line of the log, which may hold a player's text. */
export function log(line) {
  console.log(line);
}
