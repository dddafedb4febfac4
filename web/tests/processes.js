// The desktop's programs, running beside the browser: the relay, and the game in a window on a private X server.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import { required } from "./fixture.js";
import { Log, PATIENCE_MS } from "./log.js";

/** @typedef {import("node:test").TestContext} TestContext */

/**
 * Starts a process that ends with the test.
 * @param {TestContext} test
 * @param {string} program
 * @param {string[]} words
 */
export function start(test, program, words, env = process.env) {
  const child = spawn(program, words, { env });
  const exit = once(child, "exit");
  test.after(async () => {
    child.kill("SIGKILL");
    await exit;
  });
  return child;
}

/** @param {import("node:stream").Readable} input */
export async function firstLine(input) {
  /** @type {unknown[]} */
  const [line] = await once(createInterface({ input }), "line", { signal: AbortSignal.timeout(PATIENCE_MS) });
  return String(line);
}

/** The game in a window. */
export class Window extends Log {
  /** @type {NodeJS.ProcessEnv} */
  #env = {};

  /**
   * Waits until the window has the keys, and returns the first line that the program printed.
   * @param {TestContext} test
   * @param {string} folder
   * @param {string[]} words
   */
  async open(test, folder, words) {
    const server = start(test, "Xvfb", ["-displayfd", "1", "-noreset", "-screen", "0", "640x400x24"]);
    this.#env = {
      PATH: process.env.PATH,
      DISPLAY: `:${await firstLine(server.stdout)}`,
      HOME: folder,
      XDG_RUNTIME_DIR: folder,
      RUST_LOG: "off,walris=debug",
      NO_COLOR: "1",
    };
    start(test, "openbox", [], this.#env);
    const signal = AbortSignal.timeout(PATIENCE_MS);
    while (!(await this.#xdotool("get_num_desktops").catch(() => false))) {
      await setTimeout(50, undefined, { signal });
    }
    const game = start(test, required("WALRIS"), ["--dir", folder, ...words], this.#env);
    this.follow(game.stderr);
    const [output] = await Promise.all([firstLine(game.stdout), this.expect("focused: true")]);
    return output;
  }

  /** @param {string} keys The names that X gives them, with spaces between. */
  async keys(keys) {
    await this.#xdotool("key", ...keys.split(" "));
  }

  /** @param {string[]} words */
  #xdotool(...words) {
    return promisify(execFile)("xdotool", words, { env: this.#env });
  }
}
