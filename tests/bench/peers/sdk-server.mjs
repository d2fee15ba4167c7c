// The least that a server on the official SDK can be.
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";

const server = new McpServer({ name: "minimal", version: "1" });
server.registerTool("empty", { inputSchema: {} }, async () => ({ content: [] }));
await server.connect(new StdioServerTransport());
