// One empty tool on fastmcp, with no authentication. Argument: `stdio`, `sessions` or `stateless`.
import { FastMCP } from "fastmcp";
import * as z from "zod";

const mode = process.argv[2];
const silent = Object.fromEntries(["debug", "error", "info", "log", "warn"].map((level) => [level, () => {}]));
const server = new FastMCP({ name: "fast", version: "1.0.0", logger: silent });
server.addTool({ name: "empty", parameters: z.object({}), execute: async () => ({ content: [] }) });

if (mode === "stdio") await server.start({ transportType: "stdio" });
else {
  // fastmcp does not tell which port it was given, so a free one is found first.
  const { createServer } = await import("node:net");
  const probe = createServer();
  await new Promise((resolve) => probe.listen(0, "127.0.0.1", resolve));
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  const httpStream = { host: "127.0.0.1", port, enableJsonResponse: true, stateless: mode === "stateless" };
  await server.start({ transportType: "httpStream", httpStream });
  console.error(`http://127.0.0.1:${port}/mcp`);
}
