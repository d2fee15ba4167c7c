// Faults that users of other tool servers have reported, where they show only with the real server and real processes.
import { createInterface } from "node:readline";
import { expect, test } from "vitest";
import { Home } from "../e2e/asm.ts";

const node = (code, more = {}) => ({ command: process.execPath, args: ["-e", code], ...more });
const COMMANDS = {
  reads: node('process.stdin.resume().on("end", () => console.log("no input"))'),
  floods: node(
    'const piece = Buffer.alloc(1e6, "x"); (async () => { for (let n = 0; n < 600; n++) await new Promise((go) => process.stdout.write(piece, go)) })()',
  ),
  redraws: node(
    'for (let n = 1; n <= 5000; n++) process.stdout.write("\\r\\x1b[2Kframe " + n); console.log("\\ndone")',
  ),
  splits: node(
    'const bytes = Buffer.from("成功"); process.stdout.write(bytes.subarray(0, 4)); setTimeout(() => process.stdout.write(bytes.subarray(4)), 100)',
  ),
  hangs: node(
    'console.log(String(require("child_process").spawn(process.execPath, ["-e", "setTimeout(() => {}, 60000)"]).pid))',
    { timeoutSeconds: 3 },
  ),
};

/** Every line on stdout is parsed, so one that is not JSON-RPC fails the test. */
async function serve(home, ...flags) {
  const { child, ended } = home.start("serve", ...flags);
  const waiting = new Map();
  createInterface({ input: child.stdout }).on("line", (line) => {
    const message = JSON.parse(line);
    waiting.get(message.id)?.(message.result);
  });
  const request = (method, params) =>
    new Promise((resolve) => {
      const id = waiting.size;
      waiting.set(id, resolve);
      child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id, method, params })}\n`);
    });
  await request("initialize", {
    protocolVersion: "2025-11-25",
    capabilities: {},
    clientInfo: { name: "t", version: "1" },
  });
  return { request, end: () => child.stdin.end() && ended };
}

test("commands that read, flood, redraw, split a character or hang leave a stdio server well", async () => {
  const home = new Home({ ASM_LOG: "info", NODE_OPTIONS: "--max-old-space-size=128" });
  const server = await serve(home, "--toolsets", "commands", "--commands", home.write("commands.json", COMMANDS));
  const run = async (name) =>
    (await server.request("tools/call", { name: "build_run", arguments: { name } })).structuredContent;

  expect(await run("reads")).toMatchObject({ status: "succeeded", tail: "no input" });
  const [flood, redraw, split, hang] = await Promise.all(["floods", "redraws", "splits", "hangs"].map(run));
  expect(flood.omittedBytes).toBeGreaterThan(590e6);
  expect([redraw.tail, split.tail, hang.status]).toEqual(["frame 5000\ndone", "成功", "timed_out"]);
  expect(hang.tail).toMatch(/^\d+$/);

  const { code, stdout, stderr } = await server.end();
  expect([code, stderr.includes('"outcome":"ok"')]).toEqual([0, true]);
  expect(
    stdout
      .trimEnd()
      .split("\n")
      .filter((line) => JSON.parse(line).jsonrpc !== "2.0"),
  ).toEqual([]);
});

test("every published schema suits every model's API, and a portable one still refuses an extra argument", async () => {
  const home = await new Home().shop();
  home.write("commands.json", { reads: COMMANDS.reads });
  const server = await serve(home, "--toolsets", "business,commands,system,script,extra", "--portable-schemas");
  const { tools } = await server.request("tools/list", {});
  expect(tools.length).toBeGreaterThan(20);
  for (const { inputSchema } of tools) {
    expect(Object.keys(inputSchema).filter((key) => key.endsWith("Of"))).toEqual([]);
    JSON.stringify(inputSchema, (key, value) => {
      expect(["$schema", "additionalProperties"]).not.toContain(key);
      if (value?.type === "array") expect(value.items).toBeDefined();
      return value;
    });
  }
  const refused = await server.request("tools/call", { name: "knowledge_search", arguments: { query: "a", extra: 1 } });
  expect(refused.content[0].text).toContain('no argument "extra"');
  await server.end();
});
