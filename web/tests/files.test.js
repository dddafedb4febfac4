// The browser's storage, and files that come and go.

import assert from "node:assert/strict";
import { test } from "node:test";
import { atFrontDoor, desktop, sample, site, visitor } from "./fixture.js";

const STAGE = sample("walris_storage/tests/version_1/stage.ron");

test("every desktop replay verifies, an edited one does not, and a link opens one elsewhere", async (t) => {
  const tab = await atFrontDoor(t, { permissions: ["clipboard-read", "clipboard-write"] });
  const classic = sample("walris_storage/tests/version_1/replay.ron");
  await tab.drop("edited.ron", classic.replace(/score: (\d+)/, "score: 1$1"));
  await tab.expect("replay: plays differently");
  for (const replay of [
    classic,
    ...["duet", "stage", "daily"].map((kind) => sample(`walris_storage/tests/version_2/${kind}.ron`)),
    ...["cooperate", "dreamkatz"].map((game) => sample(`walris/tests/version_1/${game}.ron`)),
  ]) {
    await tab.drop("game.ron", replay);
    assert.match(await tab.expect("replay: "), /verified/);
  }

  await tab.click("share", "share");
  await tab.click("copy-link");
  await tab.expect("Copied");
  const link = await tab.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${site.address}#v1=`));
  await tab.page.close();

  const friend = await (await visitor(t)).newTab();
  await friend.open(link, "replay");
  assert.ok(friend.count("entered: Some(DreamKatz)") > 0);
  await friend.page.evaluate(() => (location.hash = "v1=<img src=x onerror=alert(1)>"));
  await friend.expect("panel: refused");
});

test("an export goes to the desktop and back, and a bad file changes nothing", async (t) => {
  const tab = await atFrontDoor(t);
  await tab.drop("scores.txt", "Ann 7");
  await tab.expect("Loaded scores.txt");
  await tab.drop("mine.ron", STAGE);
  await tab.expect("panel: stage ready");
  await tab.open();
  await tab.click("settings", "settings");
  await tab.click("files", "files");

  const there = desktop(t);
  there.write("scores.txt", "9\tBo\n");
  there.write("from-browser.ron", await tab.download("export"));
  there.run("import from-browser.ron");
  assert.match(there.run("scores"), /9 +Bo\n.* 7 +Ann/);
  assert.match(there.run("stages"), /mine\.ron/);
  there.run("export from-desktop.ron");

  const everything = () => tab.page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));
  const before = await everything();
  for (const text of ['(version: 1,\nfiles: {"scores.txt": "5\\tCy", "keys.txt": "?"})', " ".repeat(65 << 20)]) {
    await tab.drop("bad.ron", text);
    await tab.expect("panel: refused");
    await tab.click("close", "files");
  }
  assert.equal(await everything(), before);

  const [picker] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.click("load")]);
  await picker.setFiles(there.path("from-desktop.ron"));
  await tab.expect("Imported. 1 file changed.");
  assert.equal(await tab.stored("scores.txt"), "9\tBo\n7\tAnn\n");
});

test("a hidden tab pauses and saves, a reload continues, and two tabs keep both scores", async (t) => {
  const { newTab } = await visitor(t);
  const first = await newTab();
  await first.open(site.address);
  await first.keys("p w");
  await first.expect("Steered");
  await first.frames(8);
  // A headless tab is never hidden, so it is told that it is. The save must not need another frame.
  const isSaved = await first.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
    return "walris/file/saved.ron" in localStorage;
  });
  assert.ok(isSaved);
  await first.expect("panel: paused");
  await first.open();
  await first.click("continue", "paused");

  const second = await newTab();
  await second.open(site.address);
  await second.button("play-together");
  assert.equal(second.count("button: continue"), 0, "the game is the first tab's");
  await second.keys("p p");
  await second.expect("panel: paused");
  await second.endGameAs("Bo");
  await first.page.bringToFront();
  await first.endGameAs("Ann");
  assert.match((await first.stored("scores.txt")) ?? "", /^(?=.*\tAnn\n)(?=.*\tBo\n)/s);
});

test("a full storage gets a message, and play goes on", async (t) => {
  const tab = await atFrontDoor(t);
  await tab.page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; key += 1) {
      try {
        localStorage.setItem(`${key}`, "x".repeat(size));
      } catch {
        size = Math.floor(size / 2);
      }
    }
  });
  await tab.keys("p p");
  assert.match(await tab.expect("Notice"), /storage is full/);
  await tab.keys("p w");
  await tab.expect("Steered");
});

test("a forbidden storage gets a message, and play goes on", async (t) => {
  const tab = await (await visitor(t)).newTab();
  await tab.page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    });
  });
  await tab.open(site.address);
  assert.equal(tab.count('Notice { text: "This browser allows no storage'), 1);
  await tab.keys("p w");
  await tab.expect("Steered");
});
