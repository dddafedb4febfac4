// A static host for the tests, on loopback and under a sub-path.

import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

export const SUB_PATH = "/some/games/";

/** @param {string} site The folder that `scripts/web` built. */
export async function host(site) {
  const files = sirv(site, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(SUB_PATH)) {
      response.writeHead(404).end();
      return;
    }
    request.url = request.url.slice(SUB_PATH.length - 1);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    address: `http://127.0.0.1:${port}${SUB_PATH}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
