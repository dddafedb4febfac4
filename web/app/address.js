// The page's address, which is a room's link for as long as the player is in that room.

/** The folder of the site. At a room's link, the relay names it in a `base` element. */
export const SITE = new URL(".", document.baseURI).href;

/** The link of the room that the page was opened at, if any. */
export const ROOM = document.querySelector("base") ? location.origin + location.pathname : undefined;

/** Where the page is while it is in no room. */
export const HOME = ROOM ? SITE : location.origin + location.pathname;

// A browser fetches the icons again when the address changes, and would look for them under the room's.
for (const link of document.querySelectorAll("link")) {
  link.setAttribute("href", link.href);
}

/** @param {string | undefined} room */
export function showAddress(room) {
  history.replaceState(null, "", (room ?? HOME) + location.search);
}
