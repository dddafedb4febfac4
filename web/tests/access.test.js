// Languages, input methods, and the game as Chromium's accessibility tree has it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { atFrontDoor, site, visitor } from "./fixture.js";

/** @typedef {import("./browser.js").Tab} Tab */

/** What a screen reader gets from the browser. */
class Reader {
  /**
   * @param {Tab} tab
   * @param {import("playwright-core").CDPSession} session
   */
  constructor(tab, session) {
    this.tab = tab;
    this.session = session;
  }

  /** @param {Tab} tab */
  static async of(tab) {
    return new Reader(tab, await tab.page.context().newCDPSession(tab.page));
  }

  async nodes() {
    await this.tab.frames();
    const { nodes } = await this.session.send("Accessibility.getFullAXTree");
    return nodes.filter((node) => !node.ignored);
  }

  /** @param {string} role */
  async names(role) {
    return (await this.nodes()).filter((node) => node.role?.value === role).map((node) => node.name?.value);
  }

  /** The name of the item that the game's focus is on. */
  async focused() {
    const nodes = await this.nodes();
    const game = nodes.find((node) => node.role?.value === "application");
    const link = game?.properties?.find(({ name }) => name === "activedescendant")?.value.relatedNodes?.[0];
    return nodes.find((node) => node.backendDOMNodeId === link?.backendDOMNodeId)?.name?.value;
  }

  /**
   * Does to a node of the tree what a screen reader's default action does.
   * @param {string} name
   * @param {string} panel The panel that it leads to.
   */
  async choose(name, panel) {
    const node = (await this.nodes()).find((node) => node.role?.value === "button" && node.name?.value === name);
    assert.ok(node, `no ${name} among ${(await this.names("button")).join()}`);
    const { object } = await this.session.send("DOM.resolveNode", { backendNodeId: node.backendDOMNodeId });
    const functionDeclaration = "function () { this.click(); }";
    await this.session.send("Runtime.callFunctionOn", { objectId: object.objectId, functionDeclaration });
    await this.tab.expect(`panel: ${panel}`);
  }
}

/**
 * The names of the translations and fonts that a tab asks for from now on.
 * @param {Tab} tab
 */
function downloadsOf(tab) {
  /** @type {string[]} */
  const names = [];
  tab.page.on("request", (request) => names.push(...(/languages\/(.*)/.exec(request.url())?.slice(1) ?? [])));
  return names;
}

test("a screen reader reads the front door, starts a game and hears its end", async (t) => {
  const tab = await atFrontDoor(t);
  const reader = await Reader.of(tab);
  const buttons = await reader.names("button");
  assert.deepEqual(buttons.slice(0, 4), ["Tutorial", "Play together", "Play with the bot", "Online"]);
  assert.equal(await reader.focused(), "Play together");
  await tab.keys("ArrowRight");
  assert.equal(await reader.focused(), "Play with the bot");

  await reader.choose("Play together", "players");
  assert.deepEqual(await reader.names("dialog"), ["Players"]);
  await reader.choose("Start", "none");
  await tab.keys("= = = = = = = = =");
  await tab.expect("panel: name");
  const nodes = await reader.nodes();
  const live = nodes.find((node) => node.properties?.some(({ name, value }) => name === "live" && value.value));
  assert.equal(live?.role?.value, "status");
  assert.ok((await reader.names("StaticText")).some((text) => /^Game over\. Score: -?\d+\.$/.test(text)));
  assert.equal((await reader.names("textbox")).length, 2);
});

test("the game opens in the browser's language, and fetches only what that needs", async (t) => {
  const tab = await (await visitor(t, { locale: "ja-JP" })).newTab();
  const downloads = downloadsOf(tab);
  await tab.open(site.address);
  assert.deepEqual(downloads.sort(), ["ja-messages.ttf", "ja.ftl"]);
  assert.equal(await tab.page.locator("html").getAttribute("lang"), "ja");

  await tab.click("settings", "settings");
  await tab.click("options", "options");
  await tab.click("language", "language");
  // The program takes a language only if its fonts have every one of its characters.
  for (const code of ["ko", "zh-CN", "de"]) {
    await tab.click(code);
    await tab.expect(`language: ${code}`);
  }
  assert.ok(!downloads.some((name) => name.includes("whole")), downloads.join());
  await tab.open();
  assert.ok((await (await Reader.of(tab)).names("button")).includes("Einstellungen"));
});

test("a name is typed through an input method, and brings its font", async (t) => {
  const tab = await (await visitor(t)).newTab();
  const downloads = downloadsOf(tab);
  await tab.open(site.address);
  await tab.keys("p = = = = = = = = =");
  await tab.expect("panel: name");
  await tab.letKeysRest();
  assert.deepEqual(downloads, []);

  const session = await tab.page.context().newCDPSession(tab.page);
  const font = tab.page.waitForResponse("**/ko-whole.ttf");
  await session.send("Input.imeSetComposition", { text: "ㅁ", selectionStart: 1, selectionEnd: 1 });
  await session.send("Input.insertText", { text: "민준" });
  await tab.keys("x");
  await tab.expect("name: 민준x");
  assert.ok((await font).ok());
  await tab.keys("Enter Enter");
  await tab.expect("panel: over");
  assert.match((await tab.stored("scores.txt")) ?? "", /민준x/);
  await tab.keys("r");
  await tab.expect("panel: ready");
});

test("a page that cannot run the game says so in the browser's language", async (t) => {
  const { page } = await (await visitor(t, { locale: "de-AT" })).newTab();
  await page.addInitScript("delete window.WebAssembly");
  await page.goto(site.address);
  await page.getByText(/^Walris (braucht|benötigt) WebAssembly/).waitFor();
});
