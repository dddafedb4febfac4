// Prints the site's download size and start-up time. `scripts/measure-web` runs this.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { launch, Tab } from "./tests/browser.js";
import { host } from "./tests/host.js";

const STARTS = 5;
const site = process.argv[2];

const megabytes = (/** @type {number} */ bytes) => `${(bytes / 1e6).toFixed(2)} MB`;
const sizes = { plain: 0, gzip: 0, brotli: 0 };
for (const entry of readdirSync(site, { recursive: true, withFileTypes: true })) {
  // Nothing fetches the licences, and a visitor who reads English fetches no language.
  if (entry.isFile() && !/licences|languages/.test(entry.parentPath)) {
    const bytes = readFileSync(join(entry.parentPath, entry.name));
    sizes.plain += bytes.length;
    sizes.gzip += gzipSync(bytes, { level: 9 }).length;
    sizes.brotli += brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_LGWIN]: 24 } }).length;
  }
}
console.log(`plain: ${megabytes(sizes.plain)}`);
console.log(`gzip: ${megabytes(sizes.gzip)} (target 7 MB)`);
console.log(`Brotli: ${megabytes(sizes.brotli)} (target 5 MB)`);

const server = await host(site);
/** @type {number[]} */
const seconds = [];
for (let start = 0; start < STARTS; start += 1) {
  // A new browser each time, so that nothing is cached.
  const browser = await launch();
  const tab = new Tab(await browser.newPage({ viewport: { width: 1280, height: 720 } }));
  await tab.open(server.address);
  seconds.push(await tab.page.evaluate(() => performance.getEntriesByName("playable")[0].startTime / 1000));
  await browser.close();
}
server.stop();
const sorted = seconds.sort((a, b) => a - b).map((time) => time.toFixed(2));
console.log(
  `playable: ${sorted[STARTS >> 1]} s after the first request, the median of ${sorted.join(", ")} (target 3 s)`,
);
