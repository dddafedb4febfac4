// What a running game has logged, and ways to wait for more.

import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { createInterface } from "node:readline";

/** Far more than anything takes. Tests wait for what they expect, not for a set time. */
export const PATIENCE_MS = 240_000;

export class Log {
  /** @type {string[]} */
  lines = [];
  /**
   * Any of these fails the test.
   * @type {string[]}
   */
  faults = [];
  #seen = 0;
  changes = new EventEmitter();

  /** @param {string} line */
  add(line, isFault = false) {
    (isFault ? this.faults : this.lines).push(line);
    this.changes.emit("change", line);
  }

  /** @param {import("node:stream").Readable} input A process's standard error. */
  follow(input) {
    createInterface({ input }).on("line", (line) => this.add(line));
  }

  /** Has `expect` pass over all that has been logged so far. */
  skipToEnd() {
    this.#seen = this.lines.length;
  }

  /**
   * Waits for a line that comes after the last one waited for, and returns it.
   * @param {string} text
   */
  async expect(text) {
    const find = () => this.lines.findIndex((line, at) => at >= this.#seen && line.includes(text));
    await this.until(text, () => find() >= 0);
    this.#seen = find() + 1;
    return this.lines[this.#seen - 1];
  }

  /**
   * Waits for several lines, in any order.
   * @param {string[]} texts
   */
  async expectAll(...texts) {
    const from = this.#seen;
    let furthest = from;
    for (const text of texts) {
      this.#seen = from;
      await this.expect(text);
      furthest = Math.max(furthest, this.#seen);
    }
    this.#seen = furthest;
  }

  /**
   * @param {string} what
   * @param {() => boolean} isTrue
   */
  async until(what, isTrue) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    while (!isTrue()) {
      assert.deepEqual(this.faults, []);
      assert.ok(!signal.aborted, `never saw "${what}" after:\n${this.lines.slice(-25).join("\n")}`);
      await once(this.changes, "change", { signal }).catch(() => {});
    }
  }

  /** @param {string} text */
  count(text) {
    return this.lines.filter((line) => line.includes(text)).length;
  }
}
