import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** A server for one test. `requests` holds what it was asked. */
export async function serve(handle) {
  const requests = [];
  const server = createServer(async (request, reply) => {
    const seen = { url: new URL(request.url, "http://server"), headers: request.headers, body: await text(request) };
    requests.push(seen);
    handle(reply, seen, requests.length);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const { port } = server.address();
  return { port, requests, url: `http://127.0.0.1:${port}`, site: `http://site.test:${port}` };
}

/** Every name leads to the test's own servers, and no other address may be reached. */
export const loopbackOnly = { resolve: async () => ["127.0.0.1"], allowAddress: (address) => address === "127.0.0.1" };
