// Playing, by keys, by fingers and with a pad.

import assert from "node:assert/strict";
import { test } from "node:test";
import { atFrontDoor, desktop, PHONE } from "./fixture.js";

test("a game by keys has a named score after a reload, and its replay verifies on the desktop", async (t) => {
  const tab = await atFrontDoor(t);
  await tab.click("play-together", "players");
  await tab.keys("Enter");
  await tab.expect("state: Running");
  await tab.keys("w s q a d i k u j l");
  for (const side of ["Left", "Right"]) {
    for (const steer of ["Up", "Down", "Rotate", "Flip", "Accelerate"]) {
      await tab.expect(`side: ${side}, steer: ${steer}, ignored: false`);
    }
  }
  await tab.keys("= = = = = = = = =");
  await tab.expect("panel: name");
  await tab.typeName("<b>Ann");
  await tab.click("watch", "replay");
  await tab.click("share", "share");
  const there = desktop(t);
  there.write("game.ron", await tab.download("save-file"));
  assert.match(there.run("replay game.ron --verify"), /^Verified: /);

  await tab.open();
  assert.match((await tab.stored("scores.txt")) ?? "", /^-?\d+\t<b>Ann\n$/);
  await tab.click("settings", "settings");
  assert.equal(tab.count("button: quit"), 0);
  await tab.click("top-ten", "top ten");
  await tab.click("watch-1", "replay");
  await tab.expect("in_demo: true");
});

test("two fingers steer at once, and all four games are played by touch alone", async (t) => {
  const tab = await atFrontDoor(t, PHONE);
  const [left, right] = [200, 470].map((x) => (dx = 0, dy = 0) => ({ x: x + dx, y: 160 + dy }));
  await tab.tap("play-together", "players");
  await tab.tap("start", "touch");
  await tab.strokes([left(), left(0, -30)], [right(), right(0, 30)]);
  await tab.expectAll("side: Left, steer: Up", "side: Right, steer: Down");
  await tab.strokes([left(), left()], [right(), right()]);
  await tab.expectAll("side: Left, steer: Rotate", "side: Right, steer: Rotate");
  await tab.tap("right-flip");
  await tab.expect("side: Right, steer: Flip");
  await tab.strokes([left(), left(90)], [right(), right(-90)]);
  await tab.expectAll("side: Left, steer: Accelerate", "side: Right, steer: Accelerate");
  await tab.tap("pause", "paused");
  await tab.tap("end-game", "end game");
  await tab.tap("confirm-end", "name");
  for (const id of ["left-name", "key-A", "key-done", "key-B"]) {
    await tab.tap(id);
  }
  await tab.tap("key-done", "over");
  assert.match((await tab.stored("scores.txt")) ?? "", /\tA & B\n$/);
  await tab.tap("menu", "ready");

  for (const game of ["cooperate", "dreamkatz"]) {
    await tab.tap("games", "menu");
    await tab.tap(game, "ready");
    await tab.tap("play-together", "players");
    await tab.tap("start", "touch");
    await tab.strokes([left(), left(-30)]);
    await tab.expect("Moved");
    await tab.tap("pause", "paused");
  }

  await tab.tap("games", "menu");
  await tab.tap("wrung", "ready");
  await tab.tap("play");
  await tab.tap("key-A");
  await tab.tap("play");
  await tab.expect("StageReached(Play)");
  // The player may start against either edge.
  await tab.tap("left");
  await tab.tap("right");
  await tab.expect("Walked");
});

test("a pad starts a game and steers", async (t) => {
  const tab = await atFrontDoor(t);
  // Chromium cannot be given a pad, so the page is handed one in the form that the standard describes.
  const pad = await tab.page.evaluateHandle(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, touched: false, value: 0 }));
    const pad = { id: "Pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
    Object.defineProperty(navigator, "getGamepads", { value: () => [pad] });
    return pad;
  });
  const press = async (/** @type {number} */ button, /** @type {string} */ effect) => {
    const set = (/** @type {boolean} */ pressed) =>
      pad.evaluate((pad, state) => Object.assign(pad.buttons[state.button], state), {
        button,
        pressed,
        value: Number(pressed),
      });
    await set(true);
    await tab.expect(effect);
    await set(false);
    await tab.frames();
  };
  const [A, START, UP] = [0, 9, 12];
  await tab.expect("pads: 1");
  await press(A, "Seated");
  await press(START, "state: Running");
  await press(UP, "steer: Up");
});
