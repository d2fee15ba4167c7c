import { connectAsmClient } from "@asm/adapter-mcp";
import { serveHttp } from "@asm/adapter-mcp/http";
import { HOST_GRANT } from "./machine.ts";

/** Serves the toolbox on loopback, and connects one client for every tenant to share. */
export async function remoteClientOf(toolbox) {
  const server = await serveHttp(toolbox, { port: 0, requestsPerSecond: 1e6 });
  const { text: token } = await toolbox.tokens.create({ name: "host", grant: HOST_GRANT });
  const client = await connectAsmClient({ url: server.url, token });
  return { ...client, close: () => client.close().then(() => server.close(0)) };
}
