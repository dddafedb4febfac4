// Headless Chromium, and a tab that is driven by what the game logs.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { inflateRawSync } from "node:zlib";
import { chromium } from "playwright-core";
import { Log, PATIENCE_MS } from "./log.js";

/** @param {string[]} flags */
export function launch(flags = []) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", ...flags],
  });
}

/** @typedef {{ x: number, y: number }} Point */

/** Its faults are errors in the console, uncaught errors, and requests to any other host. */
export class Tab extends Log {
  /**
   * An error in the console that the test brings about.
   * @type {RegExp | undefined}
   */
  allowedFault;

  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    super();
    this.page = page;
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("console", (message) => {
      this.add(message.text(), message.type() === "error" && !this.allowedFault?.test(message.text()));
    });
    page.on("pageerror", (error) => this.add(String(error.stack), true));
    page.on("request", (request) => {
      if (!/^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url())) {
        this.faults.push(`asked for ${request.url()}`);
      }
    });
  }

  /**
   * Opens an address, or with none reloads, and waits until the game can be played.
   * @param {string} [address]
   */
  async open(address, panel = "ready") {
    this.skipToEnd();
    await (address ? this.page.goto(address.replace(/(#|$)/, "?debug$1")) : this.page.reload());
    await this.expect(`panel: ${panel}`);
    await this.page.locator("#loading").waitFor({ state: "hidden" });
  }

  /** Lets the game draw, so that it has dealt with all that was sent to it. */
  async frames(count = 3) {
    for (let frame = 0; frame < count; frame += 1) {
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  /**
   * A headless tab is never hidden, so it is told that it is.
   * @param {boolean} value
   */
  async setHidden(value) {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  }

  /** A panel ignores the keys of play until they have been still for a moment. */
  async letKeysRest() {
    const latest = () => this.lines.findLast((line) => line.includes("play keys:") || line.includes("exited: None"));
    // The buttons under a running game do not wait.
    const isPlaying = () => this.lines.findLast((line) => line.includes("panel: "))?.includes("panel: touch");
    await this.until("play keys: rested", () => isPlaying() || !latest()?.includes("in use"));
  }

  /** @param {string} keys Playwright's names, with spaces between. */
  async keys(keys) {
    for (const key of keys.split(" ")) {
      await this.page.keyboard.press(key);
    }
  }

  /**
   * The middle and the size of a button of the latest panel.
   * @param {string} id
   */
  async button(id) {
    await this.letKeysRest();
    await this.frames();
    const since = this.lines.findLastIndex((line) => line.includes("panel: "));
    const line = this.lines.slice(since).findLast((line) => line.includes(`button: ${id} `));
    assert.ok(line, `no button ${id} in:\n${this.lines.slice(since).join("\n")}`);
    const [x, y, width, height] = line.split(" ").slice(-4).map(Number);
    return { x: x + width / 2, y: y + height / 2, width, height };
  }

  /**
   * @param {string} id
   * @param {string} [panel] The panel that it leads to.
   */
  async click(id, panel) {
    const { x, y } = await this.button(id);
    await this.page.mouse.click(x, y);
    await (panel ? this.expect(`panel: ${panel}`) : this.frames());
  }

  /**
   * @param {string} id
   * @param {string} [panel] The panel that it leads to.
   */
  async tap(id, panel) {
    const { x, y, width, height } = await this.button(id);
    assert.ok(Math.min(width, height) >= 44, `${id} is ${width} × ${height}`);
    await this.page.touchscreen.tap(x, y);
    await (panel ? this.expect(`panel: ${panel}`) : this.frames());
  }

  /**
   * The fingers go down together, move together, and lift together.
   * @param {...[from: Point, to: Point]} fingers
   */
  async strokes(...fingers) {
    const session = await this.page.context().newCDPSession(this.page);
    const at = (/** @type {0 | 1} */ end) => fingers.map((finger, id) => ({ id, ...finger[end] }));
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(1) });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await session.detach();
  }

  /**
   * Drops a file on the page.
   * @param {string} name
   * @param {string} text
   */
  async drop(name, text) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, text]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], name));
        return transfer;
      },
      [name, text],
    );
    await this.page.dispatchEvent("#game", "drop", { dataTransfer });
  }

  /**
   * Clicks a button that downloads a file, and returns the file's text.
   * @param {string} id
   */
  async download(id) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(id)]);
    return readFile(await download.path(), "utf8");
  }

  /**
   * A file of the game's, as the browser keeps it.
   * @param {string} name
   */
  async stored(name) {
    const value = await this.page.evaluate((key) => localStorage.getItem(key), `walris/file/${name}`);
    return value === null ? null : inflateRawSync(Buffer.from(value, "latin1")).toString();
  }

  /**
   * From a pause, ends the game by keys and mouse, and gives its score a name.
   * @param {string} name
   */
  async endGameAs(name) {
    await this.click("end-game", "end game");
    await this.click("confirm-end", "name");
    await this.typeName(name);
  }

  /** @param {string} name */
  async typeName(name) {
    await this.letKeysRest();
    await this.page.keyboard.type(name);
    await this.expect(`name: ${name}`);
    await this.keys("Enter Enter");
    await this.expect("panel: over");
  }
}
