// Serves the sample tenants over an MCP transport, and calls a tool from the other end.
import { AsmMcpServer } from "@asm/adapter-mcp";
import { generateAsmMultitenantSeed, InMemoryAsmDataProvider } from "@asm/core";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";

const seed = generateAsmMultitenantSeed();
const server = new AsmMcpServer({ provider: new InMemoryAsmDataProvider(seed) });
const [clientSide, serverSide] = InMemoryTransport.createLinkedPair();
const close = await server.connect(serverSide, { grant: seed.identities.manager });

const client = new Client({ name: "example", version: "1" });
await client.connect(clientSide);
const result = await client.callTool({
  name: "pos_query_report",
  arguments: { period: "daily", dateOrMonth: seed.targetDate },
});
console.log(result.structuredContent);
await close();
