// The page's `localStorage`, whose keys and values `walris_storage::BrowserStorage` decides.

/** A key that starts so is a tab's claim on a saved game. Its value is the tab's id. */
const CLAIM_PREFIX = "walris/claim/";

/**
 * Makes the storage ready for this tab.
 * @returns {Promise<string | undefined>} The tab's id, or nothing if storage is forbidden.
 */
export async function openStorage() {
  try {
    storedKeys();
  } catch {
    return undefined;
  }
  const tabId = `walris tab ${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
  const openTabs = await findOpenTabs(tabId);
  // A tab that crashed could not give its claims up.
  removeClaims((owner) => !openTabs.includes(owner));
  window.addEventListener("pagehide", () => removeClaims((owner) => owner === tabId));
  window.addEventListener("pageshow", (event) => {
    // The Back button has revived this page, and another tab may have continued its game meanwhile.
    if (event.persisted) {
      location.reload();
    }
  });
  return tabId;
}

/**
 * Each tab holds a lock of its own name, which the browser releases however the tab ends.
 * @param {string} tabId
 */
async function findOpenTabs(tabId) {
  try {
    void navigator.locks.request(tabId, () => new Promise(() => {})).catch(() => {});
    const { held = [] } = await navigator.locks.query();
    return held.map((lock) => lock.name);
  } catch {
    // Plain HTTP has no locks. Two tabs may then continue one game, which is better than neither.
    return [];
  }
}

/** @param {(owner: string) => boolean} isToGo */
function removeClaims(isToGo) {
  for (const key of storedKeys()) {
    if (key.startsWith(CLAIM_PREFIX) && isToGo(getStored(key) ?? "")) {
      removeStored(key);
    }
  }
}

export function storedKeys() {
  return Object.keys(localStorage);
}

/** @param {string} key */
export function getStored(key) {
  return localStorage.getItem(key);
}

/**
 * @param {string} key
 * @param {string} value
 * @returns {boolean} Whether there was room.
 */
export function setStored(key, value) {
  try {
    localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key */
export function removeStored(key) {
  localStorage.removeItem(key);
}
