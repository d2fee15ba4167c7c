import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import { AsmMcpServer } from "@asm/adapter-mcp";
import { serveHttp } from "@asm/adapter-mcp/http";
import { metadataOf } from "@asm/core";
import { answerFromText, createContractToolbox } from "@asm/core/testing";
import * as modern from "@modelcontextprotocol/client";
import * as modernStdio from "@modelcontextprotocol/client/stdio";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";

const INFO = { name: "contract", version: "1" };
const STDIO_SERVER = fileURLToPath(new URL("../support/stdio-server.ts", import.meta.url));

const GENERATIONS = {
  2025: {
    client: () => new Client(INFO),
    call: (client, params, options) => client.callTool(params, undefined, options),
    Stdio: StdioClientTransport,
    Http: StreamableHTTPClientTransport,
  },
  2026: {
    client: () => new modern.Client(INFO, { versionNegotiation: { mode: "auto" } }),
    call: (client, params, options) => client.callTool(params, options),
    Stdio: modernStdio.StdioClientTransport,
    Http: modern.StreamableHTTPClientTransport,
  },
};

async function connect(generation, transport) {
  const client = generation.client();
  await client.connect(transport);
  return client;
}

function callAll(generation, client, calls, meta, { signal, onProgress } = {}) {
  const options = { signal, onprogress: onProgress && (({ message }) => onProgress(message)) };
  const answers = calls.map(async ([name, args]) => {
    const result = await generation.call(client, { name, arguments: args, _meta: meta() }, options);
    return { ...answerFromText(result.content[0].text, result.isError), value: result.structuredContent };
  });
  return Promise.all(answers);
}

/** A pipe that the host owns: each call names its caller and run in `_meta`. */
const overPipe = (generation, client) => ({
  run(caller, calls, options) {
    const runId = randomUUID();
    return callAll(
      generation,
      client,
      calls,
      () => metadataOf(caller, { runId, callId: randomUUID(), mode: "direct" }),
      options,
    );
  },
  list: async (tenantContext) => (await client.listTools({ _meta: { tenantContext } })).tools.map(({ name }) => name),
  close: () => client.close(),
});

async function openInMemory(machine) {
  const [near, far] = InMemoryTransport.createLinkedPair();
  await new AsmMcpServer(createContractToolbox(machine)).connect(far);
  return overPipe(GENERATIONS[2025], await connect(GENERATIONS[2025], near));
}

async function openStdio(generation, { node, folder }) {
  return overPipe(
    generation,
    await connect(generation, new generation.Stdio({ command: node, args: [STDIO_SERVER, folder] })),
  );
}

/** Plain clients: each run is a new token, and that alone says who is calling. */
async function openHttp(generation, machine) {
  const toolbox = createContractToolbox(machine);
  const server = await serveHttp(toolbox, { port: 0 });
  const clients = [];
  async function signIn(grant) {
    const { text } = await toolbox.tokens.create({ name: "caller", grant });
    const requestInit = { headers: { authorization: `Bearer ${text}` } };
    const client = await connect(generation, new generation.Http(new URL(server.url), { requestInit }));
    clients.push(client);
    return client;
  }
  return {
    run: async (caller, calls, options) => callAll(generation, await signIn(caller), calls, () => undefined, options),
    list: async (caller) => (await (await signIn(caller)).listTools()).tools.map(({ name }) => name),
    close: () => Promise.all(clients.map((client) => client.close())).then(() => server.close(0)),
  };
}

export const mcpAdapters = [
  { name: "MCP in memory", mode: "direct", open: openInMemory },
  ...Object.entries(GENERATIONS).flatMap(([year, generation]) => [
    { name: `MCP stdio ${year}`, mode: "direct", open: (machine) => openStdio(generation, machine) },
    { name: `MCP HTTP ${year}`, mode: "direct", open: (machine) => openHttp(generation, machine) },
  ]),
];
