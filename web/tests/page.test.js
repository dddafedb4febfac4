// The page around the game: loading, keys, sound, the screen, and working offline.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { atFrontDoor, PHONE, SITE, site, temporaryFolder, visitor } from "./fixture.js";
import { host } from "./host.js";

test("the logo and the bar are there before the program has arrived", async (t) => {
  const { page } = await (await visitor(t)).newTab();
  await page.route("**/*.wasm", () => {});
  await page.goto(site.address);
  assert.ok(await page.locator(".walris").isVisible());
  assert.equal(await page.getByRole("progressbar").getAttribute("value"), "0");
});

test("with no WebGL2 or no WebAssembly there is one sentence", async (t) => {
  const { newTab } = await visitor(t);
  for (const [lacking, script] of [
    ["WebGL 2", "HTMLCanvasElement.prototype.getContext = () => null"],
    ["WebAssembly", "delete window.WebAssembly"],
  ]) {
    const { page } = await newTab();
    await page.addInitScript(script);
    await page.goto(site.address);
    const sentence = `Walris needs ${lacking}, which this browser lacks or has turned off.`;
    assert.equal((await page.locator("body").innerText()).trim(), sentence);
  }
});

test("keys, sound, full screen and the pixel ratio", async (t) => {
  const tab = await (await visitor(t, { viewport: { width: 480, height: 300 }, deviceScaleFactor: 1.5 })).newTab();
  const { page } = tab;
  await page.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
      if (this.buffer?.getChannelData(0).some((sample) => Math.abs(sample) > 0.005)) {
        console.log("heard");
      }
      start.call(this, when);
    };
    window.addEventListener("keydown", (event) => console.log(`key ${event.key}: ${event.defaultPrevented}`));
  });
  await tab.open(site.address);
  assert.equal(await page.getByRole("progressbar", { includeHidden: true }).evaluate(isFull), true);

  await tab.click("full-screen");
  await page.waitForFunction(() => document.fullscreenElement !== null);
  await tab.click("full-screen");
  await page.waitForFunction(() => document.fullscreenElement === null);

  await tab.keys("p Space ArrowDown F2 Control+y");
  for (const line of ["key  : true", "key ArrowDown: true", "key F2: false", "key y: false", "heard"]) {
    await tab.expect(line);
  }
  const pixels = await page.locator("canvas").evaluate((/** @type {HTMLCanvasElement} */ it) => [it.width, it.height]);
  assert.deepEqual(pixels, [720, 450]);
});

/** @param {HTMLProgressElement} bar */
function isFull(bar) {
  return bar.position === 1;
}

test("an upright phone is asked to turn, and its game pauses", async (t) => {
  const tab = await atFrontDoor(t, PHONE);
  await tab.tap("play-with-bot", "players");
  await tab.tap("start", "touch");
  const request = tab.page.getByText("Turn your phone");
  await tab.page.setViewportSize({ width: 375, height: 667 });
  await request.waitFor();
  await tab.expect("panel: paused");
  await tab.page.setViewportSize(PHONE.viewport);
  await request.waitFor({ state: "hidden" });
});

test("it can be installed and starts offline, and a new release replaces it and keeps the data", async (t) => {
  const folder = temporaryFolder(t);
  cpSync(SITE, folder, { recursive: true, filter: (path) => !path.includes("licences") });
  const own = await host(folder);
  t.after(own.stop);
  const { context, newTab } = await visitor(t, { serviceWorkers: "allow" });
  const tab = await newTab();
  const keptReleases = () => tab.page.evaluate(() => caches.keys());
  await tab.open(own.address);
  await tab.drop("scores.txt", "Ann 7");
  await tab.expect("Loaded scores.txt");
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  const { errors, data = "" } = await (await context.newCDPSession(tab.page)).send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).name], [[], "Walris"]);

  const old = readdirSync(folder).find((name) => name.startsWith("app-")) ?? "";
  renameSync(join(folder, old), join(folder, "app-new"));
  for (const file of ["index.html", "service-worker.js", "manifest.webmanifest"].map((name) => join(folder, name))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(old, "app-new"));
  }
  await tab.open();
  assert.match((await tab.page.locator("script").getAttribute("src")) ?? "", /^app-new/);
  while ((await keptReleases()).some((name) => name.endsWith(old))) {
    await tab.frames(1);
  }

  own.stop();
  await tab.open();
  assert.equal((await keptReleases()).length, 1);
  assert.equal(await tab.stored("scores.txt"), "7\tAnn\n");
});
