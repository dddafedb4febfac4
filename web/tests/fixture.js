// What every test starts from: a browser with an empty storage, a host, and the desktop's program.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { launch, Tab } from "./browser.js";
import { host } from "./host.js";

/** @param {string} name */
export function required(name) {
  const value = process.env[name];
  assert.ok(value, `${name} is not set. Run scripts/test-web.`);
  return value;
}

export const SITE = required("WALRIS_SITE");
export const site = await host(SITE);
const browser = await launch();
after(async () => {
  await browser.close();
  site.stop();
});

/** Drawing in software is slow, so the pages are small. */
const SMALL = { viewport: { width: 640, height: 400 } };
export const PHONE = { viewport: { width: 667, height: 375 }, hasTouch: true, isMobile: true };

/**
 * A browser profile of the test's own. The test fails if any of its tabs has had an error.
 * @param {import("node:test").TestContext} test
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function visitor(test, options = {}) {
  const context = await browser.newContext({ ...SMALL, serviceWorkers: "block", ...options });
  /** @type {Tab[]} */
  const tabs = [];
  test.after(async () => {
    await context.close();
    assert.deepEqual(
      tabs.flatMap((tab) => tab.faults),
      [],
    );
  });
  const newTab = async () => tabs[tabs.push(new Tab(await context.newPage())) - 1];
  return { context, newTab };
}

/**
 * A tab at the front door.
 * @param {import("node:test").TestContext} test
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function atFrontDoor(test, options = {}) {
  const tab = await (await visitor(test, options)).newTab();
  await tab.open(site.address);
  return tab;
}

/** @param {import("node:test").TestContext} test */
export function temporaryFolder(test) {
  const folder = mkdtempSync(join(tmpdir(), "walris-"));
  test.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/**
 * The desktop's program, with a folder of its own.
 * @param {import("node:test").TestContext} test
 */
export function desktop(test) {
  const cwd = temporaryFolder(test);
  return {
    path: (/** @type {string} */ name) => join(cwd, name),
    write: (/** @type {string} */ name, /** @type {string} */ text) => writeFileSync(join(cwd, name), text),
    run: (/** @type {string} */ words) =>
      execFileSync(required("WALRIS"), ["--dir", ".", ...words.split(" ")], { cwd, encoding: "utf8" }),
  };
}

/** @param {string} path A file of the repository's, from `crates/`. */
export function sample(path) {
  return readFileSync(new URL(`../../crates/${path}`, import.meta.url), "utf8");
}
