// Online play between a page and the desktop's programs, on loopback.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { atFrontDoor, desktop, PHONE, required, SITE, visitor } from "./fixture.js";
import { Log } from "./log.js";
import { firstLine, start, Window } from "./processes.js";

/** @typedef {import("./browser.js").Tab} Tab */

/**
 * Has a player get ready in every lobby. A busy machine can hold a game up, which sends both back there.
 * @param {Tab | Window} player
 */
function stayReady(player) {
  let isReady = false;
  player.changes.on("change", (/** @type {string} */ line) => {
    if (line.includes("panel: lobby") && !isReady) {
      void player.keys("p");
    }
    isReady = line.includes("ready: true") || (isReady && !/ready: false|panel: connecting/.test(line));
  });
}

/**
 * Presses a key until the partner has logged its effect. A press counts only while the game runs.
 * @param {Tab | Window} player
 * @param {string} key
 * @param {Tab | Window} partner
 * @param {string} effect
 */
async function pressUntil(player, key, partner, effect) {
  const before = partner.count(effect);
  const again = setInterval(() => void player.keys(key), 300);
  await partner.until(effect, () => partner.count(effect) > before).finally(() => clearInterval(again));
}

/**
 * The text of the one replay that a tab has kept.
 * @param {Tab} tab
 */
async function replayIn(tab) {
  const keys = await tab.page.evaluate(() => Object.keys(localStorage));
  const names = keys.flatMap((key) => /^walris\/file\/(replays\/[^/]*\.ron)$/.exec(key)?.[1] ?? []);
  assert.equal(names.length, 1, keys.join());
  return tab.stored(names[0]);
}

test("a window hosts, a page joins by its link and reloads, and both end with the same replay", async (t) => {
  const window = new Window();
  const there = desktop(t);
  // Wide enough that the game lasts until the launch speed is raised.
  there.write("config.txt", "10 60 12 8 1");
  there.write("settings.ron", "(options: (reduced_motion: true))");
  const link = await window.open(t, there.path(""), ["host", "--listen", "127.0.0.1:0", "--web", SITE]);
  await window.until("panel: invitation", () => window.count("panel: invitation") > 0);
  const tab = await (await visitor(t)).newTab();
  stayReady(window);
  stayReady(tab);

  await tab.open(link, "lobby");
  await pressUntil(tab, "q", window, "side: Right, steer: Rotate");
  await pressUntil(window, "q", tab, "side: Left, steer: Rotate");
  await pressUntil(tab, "3", window, "side: Right, signal: Go");

  window.skipToEnd();
  await tab.open(undefined, "lobby");
  await window.expect("panel: away");
  await pressUntil(tab, "a", window, "side: Right, steer: Flip");
  await pressUntil(window, "equal", tab, "Speed(10)");
  await Promise.all([tab.expect("panel: name"), window.expect("panel: name")]);

  const name = `replays/${readdirSync(there.path("replays")).find((name) => name.endsWith(".ron"))}`;
  const replay = readFileSync(there.path(name), "utf8");
  assert.equal(await replayIn(tab), replay);
  // Functions 7 and 8 are the right side's rotate and flip, from before the reload and after it.
  assert.match(replay, /functions: .*, 7\).*, 8\)/);
  assert.match(there.run(`replay ${name} --verify`), /^Verified: /);
});

test("a phone hosts on a relay's site, and its partner waits while the tab is hidden", async (t) => {
  const relay = start(t, `${required("WALRIS")}-relay`, ["--listen", "127.0.0.1:0", "--web", SITE]);
  const address = `${await firstLine(relay.stdout)}/`;
  const tab = await (await visitor(t, PHONE)).newTab();
  await tab.open(address);
  await tab.tap("online", "online");
  await tab.tap("host", "invitation");
  assert.match(tab.page.url(), /\/r\/[A-Z2-9]{10}\?debug$/);

  const words = ["--dir", desktop(t).path(""), "bot", "--join", tab.page.url()];
  const bot = new Log();
  bot.follow(start(t, required("WALRIS"), words).stderr);
  // A busy machine can hold the count of three up, which sends both back to the lobby.
  const hasStarted = () => tab.count("state: Running") > 0;
  while (!hasStarted()) {
    await tab.expect("panel: lobby");
    const lobbies = tab.count("panel: lobby");
    await tab.tap("ready");
    await tab.until("the game or the lobby", () => hasStarted() || tab.count("panel: lobby") > lobbies);
  }
  await bot.expect("Playing.");
  await tab.setHidden(true);
  await bot.expect("Waiting for the partner.");
  await tab.setHidden(false);
  await tab.expect("panel: lobby");
  await tab.tap("leave", "ready");
  assert.equal(tab.page.url(), `${address}?debug`);
});

test("on a static host, Host says that there is no relay", async (t) => {
  const tab = await atFrontDoor(t);
  tab.allowedFault = /^WebSocket connection to .* failed/;
  await tab.click("online", "online");
  await tab.click("host", "online failed");
  await tab.click("leave", "ready");
});
