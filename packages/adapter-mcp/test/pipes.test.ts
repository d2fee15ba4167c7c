import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { generateAsmMultitenantSeed, InMemoryAsmDataProvider } from "@asm/core";
import { Client as ModernClient } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { AsmMcpServer, connectAsmClient } from "../src/index.ts";
import { createFixture, metadata, owner } from "./fixture.ts";

const STDIO_SERVER = {
  command: process.execPath,
  args: ["--conditions=@asm/source", fileURLToPath(new URL("stdio-server.ts", import.meta.url))],
  stderr: "ignore",
};

async function pipeTo(source, options = {}) {
  const [near, far] = InMemoryTransport.createLinkedPair();
  onTestFinished(await new AsmMcpServer(source).connect(far, options));
  return near;
}

async function plainClient(source, options = {}) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(await pipeTo(source, options));
  return client;
}

describe("the remote client", () => {
  test("gives the toolbox's own listings and results", async () => {
    const { toolbox } = createFixture();
    const client = await connectAsmClient(await pipeTo(toolbox));
    const staff = { ...owner("a"), roles: ["staff"] };
    expect(client.tools).toEqual(toolbox.tools);
    expect(await client.listTools(staff)).toEqual(await toolbox.listTools(staff));
    await expect(client.listTools(undefined)).rejects.toMatchObject({ code: "unauthenticated" });

    for (const call of [
      ["whoami", {}, metadata(owner("a"), { mode: "codemode", profile: "report" })],
      ["count", { n: "5" }, metadata(owner("a"))],
      ["count", { n: "3.5" }, metadata(owner("a"))],
      ["count", [5], metadata(owner("a"))],
      ["build", undefined, metadata(owner("a"))],
      ["build", {}, metadata(staff)],
      ["missing", {}, metadata(staff)],
      ["whoami", {}, {}],
    ]) {
      expect(await client.callTool(...call)).toEqual(await toolbox.callTool(...call));
    }
  });

  test.each(["memory", "stdio"])("loses no progress that arrives together with the result, on %s", async (pipe) => {
    const client = await connectAsmClient(
      pipe === "memory" ? await pipeTo(createFixture().toolbox) : new StdioClientTransport(STDIO_SERVER),
    );
    onTestFinished(() => client.close());
    const seen = [];
    for (let count = 0; count < 30; count++) {
      await client.callTool("chatter", {}, metadata(owner("a")), { onProgress: ({ message }) => seen.push(message) });
    }
    expect(seen.join("")).toBe("abc".repeat(30));
  });

  test("waits past the SDK's 60 seconds", async () => {
    const { toolbox, events } = createFixture();
    const client = await connectAsmClient(await pipeTo(toolbox));
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    const result = client.callTool("wait", {}, metadata(owner("a")));
    await vi.advanceTimersByTimeAsync(300_000);
    events.emit("release");
    expect((await result).value).toEqual({ released: true });
  });
});

describe("claims in _meta", () => {
  test("on the host's own pipe, a call without one is refused", async () => {
    const client = await plainClient(createFixture().toolbox);
    expect(await client.callTool({ name: "whoami" })).toEqual({
      isError: true,
      content: [{ type: "text", text: expect.stringMatching(/^unauthenticated: /) }],
    });
  });

  test("under a grant they narrow, and name neither run nor call", async () => {
    const client = await plainClient(createFixture().toolbox, { grant: owner("a") });
    const whoami = async (_meta) => (await client.callTool({ name: "whoami", _meta })).structuredContent;
    const [plain, narrowed] = [await whoami(), await whoami(metadata({ roles: ["staff"], userId: "someone else" }))];
    expect([plain.tenantContext, narrowed.tenantContext]).toEqual([owner("a"), { ...owner("a"), roles: ["staff"] }]);
    expect(narrowed.execution.runId).toBe(plain.execution.runId);
    expect(narrowed.execution.callId).not.toBeOneOf(["call", plain.execution.callId]);
  });

  test.each([
    [metadata(owner("b")), "forbidden"],
    [metadata({ roles: ["operator"] }), "forbidden"],
    [metadata(owner("a"), { profile: "report" }), "forbidden"],
    [metadata({ tenantId: 7 }), "unauthenticated"],
    [metadata("b"), "unauthenticated"],
  ])("%j is refused and audited, never replaced", async (_meta, code) => {
    const { toolbox, events } = createFixture();
    const client = await plainClient(toolbox, { grant: owner("a") });
    const [[record], result] = await Promise.all([once(events, "audit"), client.callTool({ name: "whoami", _meta })]);
    expect(result.content[0].text).toMatch(new RegExp(`^${code}: `));
    expect(record).toMatchObject({ tenantId: "a", tool: "whoami", outcome: code });
  });
});

test("resources follow the caller", async () => {
  const client = await plainClient(createFixture().toolbox, { grant: owner("a") });
  const _meta = { tenantContext: { roles: ["staff"] } };
  expect((await client.readResource({ uri: "note://mine" })).contents[0].text).toBe("a");
  expect([(await client.listResources()).resources.length, (await client.listResources({ _meta })).resources]).toEqual([
    1,
    [],
  ]);
  await expect(client.readResource({ uri: "note://mine", _meta })).rejects.toThrow(/forbidden: /);
  await expect(client.readResource({ uri: "note://other" })).rejects.toMatchObject({ code: -32002 });
});

test("each report period has a prompt, for those who may report", async () => {
  const seed = generateAsmMultitenantSeed();
  const client = await plainClient({ provider: new InMemoryAsmDataProvider(seed) }, { grant: seed.identities.owner });
  expect((await client.listPrompts()).prompts.map(({ name }) => name)).toEqual([
    "daily_report",
    "weekly_report",
    "monthly_report",
  ]);
  const { messages } = await client.getPrompt({ name: "weekly_report", arguments: { targetDate: seed.targetDate } });
  expect(messages[0].content.text).toContain(seed.targetDate);
  expect((await client.listPrompts({ _meta: { tenantContext: { roles: ["staff"] } } })).prompts).toEqual([]);
});

describe("stdio", () => {
  test.concurrent.each(["legacy", "auto"])("serves a client that negotiates as %s", async (mode) => {
    const client = new ModernClient({ name: "test", version: "1" }, { versionNegotiation: { mode } });
    await client.connect(new StdioClientTransport(STDIO_SERVER));
    expect(client.getNegotiatedProtocolVersion()).toBe(mode === "auto" ? "2026-07-28" : "2025-11-25");
    expect((await client.callTool({ name: "whoami" })).structuredContent.tenantContext).toEqual(owner("a"));
    expect(await client.callTool({ name: "build" })).toMatchObject({
      isError: true,
      structuredContent: { exitCode: 3 },
    });
    await client.close();
  });

  test.concurrent("keeps stdout for the protocol, and ends with its input", async () => {
    const child = spawn(process.execPath, STDIO_SERVER.args);
    child.stdin.end();
    expect(await Promise.all([text(child.stdout), text(child.stderr)])).toEqual(["", "a library's banner\nclosed\n"]);
  });
});
