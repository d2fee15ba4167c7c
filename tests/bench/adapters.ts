// An empty tool through each adapter, beside an empty tool of the same host. For MCP's transports, see calls.ts.
import assert from "node:assert/strict";
import { join } from "node:path";
import { createAsmCodemodeTools } from "@asm/adapter-codemode";
import { AsmMcpServer } from "@asm/adapter-mcp";
import { createToolbox } from "@asm/core";
import { QuickJsSandbox } from "@asm/sandbox";
import { CodemodeSandbox } from "@earendil-works/pi-codemode";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { startModel, startPi } from "../contract/support/pi.ts";
import { durableHost } from "./support/durable.ts";
import { EMPTY_TOOL } from "./support/empty-tools.ts";
import { Home, OWNER } from "./support/home.ts";
import { cost, sideBySide, timed, timedEach } from "./support/measure.ts";
import { peakOf } from "./support/processes.ts";

const INFO = { name: "bench", version: "1" };
const toolbox = createToolbox({ toolsets: [], tools: [EMPTY_TOOL] });

function inScripts(run) {
  const tools = [
    ...createAsmCodemodeTools(toolbox, { runId: "1" }, OWNER),
    { name: "empty", execute: async () => ({}) },
  ];
  const calls = (name) =>
    timed(async () => assert.ok((await run(`for (let n = 0; n < 1000; n++) await tools.${name}({})`, tools)).ok), 1000);
  return { ours: calls("nothing"), peer: calls("empty") };
}

async function inMemory(connect, name) {
  const [near, far] = InMemoryTransport.createLinkedPair();
  await connect(far);
  const client = new Client(INFO);
  await client.connect(near);
  return timedEach(async () => assert.ok(!(await client.callTool({ name, arguments: {} })).isError), 1000);
}

const HOSTS = {
  async "MCP in memory, a call"() {
    const own = new McpServer(INFO);
    own.registerTool("empty", { inputSchema: {} }, async () => ({ content: [] }));
    return {
      ours: await inMemory((transport) => new AsmMcpServer(toolbox).connect(transport, { grant: OWNER }), "nothing"),
      peer: await inMemory((transport) => own.connect(transport), "empty"),
    };
  },
  async "Durable, a turn"() {
    const { turn, close } = await durableHost(toolbox, OWNER);
    return { ours: turn("asm__nothing"), peer: turn("empty"), close, rounds: 101 };
  },
  "pi's sandbox, a call": () => inScripts((code, tools) => new CodemodeSandbox({ tools }).execute(code)),
  "ASM's sandbox, a call"() {
    const sandbox = new QuickJsSandbox();
    return inScripts((code, tools) => sandbox.run(code, { tools, timeoutMs: 30_000 }));
  },
  async "pi, a call"() {
    const extension = join(import.meta.dirname, "support/pi-extension.ts");
    const pi = startPi({ model: await startModel(), home: Home.blank().folder, extension, args: ["--no-session"] });
    const calls = (name) =>
      timed(async () => {
        const events = await pi.prompt(JSON.stringify(Array(50).fill([name])));
        assert.equal(events.filter(({ type, isError }) => type === "tool_execution_end" && !isError).length, 50);
      }, 50);
    return { ours: calls("asm__nothing"), peer: calls("empty"), close: pi.close, pid: pi.child.pid };
  },
};

export default async function ({ quick }) {
  const rows = [];
  for (const [measure, open] of Object.entries(HOSTS)) {
    const { ours, peer, close, rounds = quick ? 3 : 11, pid = process.pid } = await open();
    const times = await sideBySide({ ours, peer }, { rounds, warmUps: 3 });
    rows.push(cost({ subject: "adapters", measure, ...times, peerName: "the host's empty tool", peakMb: peakOf(pid) }));
    await close?.();
  }
  return rows;
}
