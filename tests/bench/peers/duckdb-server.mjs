// An SDK server that answers a store's month from DuckDB's raw rows, with one prepared statement.
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import * as z from "zod";
import { openDuckDb } from "./duckdb.mjs";

const connection = await openDuckDb(process.argv[2]);
const statement = await connection.prepare(`
  select Channel channel, round(sum("Net Sales"), 2) netSales, count(distinct "Order ID")::int orders
  from sales where Location = $1 and Date >= $2::date and Date < $2::date + interval 1 month group by Channel`);

const server = new McpServer({ name: "duckdb", version: "1" });
server.registerTool("month", { inputSchema: { store: z.string(), month: z.string() } }, async ({ store, month }) => {
  statement.bind([store, `${month}-01`]);
  const structuredContent = { channels: (await statement.runAndReadAll()).getRowObjects() };
  return { content: [{ type: "text", text: JSON.stringify(structuredContent) }], structuredContent };
});
await server.connect(new StdioServerTransport());
