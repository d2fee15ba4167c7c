// One empty tool on version 2 of the official SDK, with no authentication. Argument: `stdio` or `http`.
import { McpServer } from "@modelcontextprotocol/server";
import * as z from "zod";

const server = new McpServer({ name: "bare", version: "1" });
server.registerTool("empty", { inputSchema: z.object({}) }, async () => ({ content: [] }));

if (process.argv[2] === "stdio") {
  const { StdioServerTransport } = await import("@modelcontextprotocol/server/stdio");
  await server.connect(new StdioServerTransport());
} else {
  const { createServer } = await import("node:http");
  const { json } = await import("node:stream/consumers");
  const { NodeStreamableHTTPServerTransport } = await import("@modelcontextprotocol/node");
  // One session, with replies in plain JSON, is the SDK's fastest way.
  const transport = new NodeStreamableHTTPServerTransport({ sessionIdGenerator: () => "1", enableJsonResponse: true });
  await server.connect(transport);
  const http = createServer(async (request, response) =>
    transport.handleRequest(request, response, await json(request)),
  );
  http.listen(0, "127.0.0.1", () => console.error(`http://127.0.0.1:${http.address().port}/mcp`));
}
