// The official MCP conformance scenarios that apply to any server. The others need fixture tools with set names.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { createServer, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { serveHttp } from "@asm/adapter-mcp/http";
import { createToolbox, generateAsmMultitenantSeed, InMemoryAsmDataProvider } from "@asm/core";
import { afterAll, test } from "vitest";

const RUNNER = fileURLToPath(
  new URL("../node_modules/@modelcontextprotocol/conformance/dist/index.js", import.meta.url),
);

const EITHER = [
  "tools-list",
  "resources-list",
  "prompts-list",
  "server-sse-multiple-streams",
  "dns-rebinding-protection",
];
const SCENARIOS = {
  "2025-11-25": [...EITHER, "server-initialize", "server-session-lifecycle", "ping"],
  "2026-07-28": [...EITHER, "server-stateless", "http-header-validation", "caching", "sep-2164-resource-not-found"],
};

/** These call a fixture tool that asks the client for sampling, which no ASM tool does. */
const NEED_A_FIXTURE = ["sep-2575-server-rejects-undeclared-capability", "sep-2575-missing-capability-http-400"];

const seed = generateAsmMultitenantSeed();
const toolbox = createToolbox({ provider: new InMemoryAsmDataProvider(seed) });
const token = await toolbox.tokens.create({ name: "conformance", grant: seed.identities.owner });
const server = await serveHttp(toolbox, { port: 0 });
const results = await mkdtemp(join(tmpdir(), "asm-conformance-"));

// The runner cannot send a token. Everything else passes unchanged, Host and Origin included.
const proxy = createServer((incoming, outgoing) => {
  const headers = { ...incoming.headers, authorization: `Bearer ${token.text}` };
  const onward = request(server.url, { method: incoming.method, headers }, (reply) => {
    outgoing.writeHead(reply.statusCode, reply.headers).flushHeaders();
    reply.pipe(outgoing);
  });
  incoming.pipe(onward).on("error", () => outgoing.destroy());
}).listen(0, "127.0.0.1");
await once(proxy, "listening");

afterAll(async () => {
  proxy.close().closeAllConnections();
  await server.close(0);
  await rm(results, { recursive: true });
});

const cases = Object.entries(SCENARIOS).flatMap(([version, names]) => names.map((name) => [version, name]));

test.for(cases)("%s: %s", async ([version, scenario], { expect }) => {
  const folder = join(results, `${version}-${scenario}`);
  const url = `http://127.0.0.1:${proxy.address().port}/mcp`;
  const args = [RUNNER, "server", "--url", url, "--spec-version", version, "--scenario", scenario, "-o", folder];
  await once(execFile(process.execPath, args), "close");

  const [run] = await readdir(folder);
  const checks = JSON.parse(await readFile(join(folder, run, "checks.json"), "utf8"));
  const unmet = checks.filter(
    ({ id, status }) => ["FAILURE", "WARNING"].includes(status) && !NEED_A_FIXTURE.includes(id),
  );
  expect(unmet).toEqual([]);
  expect(checks.map(({ status }) => status)).toContain("SUCCESS");
});
