// The translations and fonts, which are fetched only when they are needed, and the page's own sentences.

/**
 * By file name: its bytes, or a fetch that is under way, or nothing if that failed.
 * @type {Map<string, Uint8Array | Promise<void> | undefined>}
 */
const files = new Map();
let isLanguageShown = false;

/** @param {string} name */
function addressOf(name) {
  return new URL(`languages/${name}`, import.meta.url);
}

/** @param {string} name */
async function download(name) {
  try {
    const response = await fetch(addressOf(name));
    files.set(name, response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined);
  } catch {
    files.set(name, undefined);
  }
}

export function languages() {
  return [...navigator.languages];
}

/**
 * Starts to fetch a file, unless that has been done. Says whether it is still on its way.
 * @param {string} name
 */
export function isFetching(name) {
  if (!files.has(name)) {
    files.set(name, download(name));
  }
  return files.get(name) instanceof Promise;
}

/**
 * A file that has arrived. One that failed is forgotten, so that it can be asked for again.
 * @param {string} name
 */
export function fetched(name) {
  const bytes = files.get(name);
  if (bytes instanceof Uint8Array) {
    return bytes;
  }
  files.delete(name);
  return undefined;
}

/** The names of the site's translations and fonts, which the build lists in the page. */
function listed() {
  return document.body.dataset.languageFiles?.split(" ") ?? [];
}

/**
 * Fetches all that a language's messages need.
 * @param {string} code
 */
export async function fetchLanguage(code) {
  const names = [`${code}.ftl`, `${code}-messages.ttf`].filter((name) => listed().includes(name));
  await Promise.all(names.filter(isFetching).map((name) => files.get(name)));
}

/** Fetches the files in use once more, so that a service worker which has just taken over keeps them. */
export function refetchLanguages() {
  for (const name of files.keys()) {
    fetch(addressOf(name)).catch(() => {});
  }
}

/**
 * Puts the page's own sentences in a language.
 * @param {string} code
 * @param {string} messages The text of its file.
 */
export function showLanguage(code, messages) {
  isLanguageShown = true;
  document.documentElement.lang = code;
  for (const [, id, text] of messages.matchAll(/^page-([a-z-]+) = (.+)$/gm)) {
    const element = document.querySelector(`[data-message="${id}"]`);
    if (element instanceof HTMLProgressElement) {
      element.ariaLabel = text;
    } else if (element) {
      element.textContent = text;
    }
  }
}

/** Until the program runs, which it may never do, the page chooses its language by itself. */
export async function showBrowsersLanguage() {
  const translations = listed().filter((name) => name.endsWith(".ftl"));
  for (const language of languages().map((tag) => tag.split("-")[0])) {
    const name = translations.find((name) => name.split(/[-.]/)[0] === language);
    if (language === "en") {
      return;
    } else if (name) {
      isFetching(name);
      await files.get(name);
      const bytes = fetched(name);
      if (bytes && !isLanguageShown) {
        showLanguage(name.replace(".ftl", ""), new TextDecoder().decode(bytes));
      }
      return;
    }
  }
}
