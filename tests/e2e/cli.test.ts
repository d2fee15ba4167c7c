import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { hasPostgres, postgresUrl } from "../support/postgres.ts";
import { Home, LAUNCHER, salesCsv } from "./asm.ts";

const TEA = "2026-03-13,09:00,1,Tea,1,3.50";

describe.concurrent("asm", () => {
  test("the demo writes its page, and nothing in the user's home", async () => {
    const [home, page] = [new Home(), join(new Home().folder, "demo.html")];
    expect(await home.run("demo", "--out", page)).toMatch(/Weekly report/);
    expect([readdirSync(home.folder), readFileSync(page, "utf8").includes("<svg")]).toEqual([[], true]);
  });

  test("goes from an export to a report, its archive, and back by undo", async () => {
    const home = await new Home().shop();
    const file = home.write("sales.csv", salesCsv(TEA, "2026-03-13,10:00,2,Cake,1,1200.00"));
    expect(await home.run("import", "sales", file, "--dry-run")).toMatch(
      /nothing was stored.*1,203\.50 USD\n +Method +\S/s,
    );
    expect(await home.march()).toBe("no_data");
    const [{ id, netSales }] = await home.json("import", "sales", file);
    expect(netSales).toBe(1203.5);
    const text = await home.run("report", "daily");
    expect(text).toContain("$1,203.50");
    expect(await home.run("report", "show", (await home.json("report", "list"))[0].id)).toBe(text);
    await home.run("import", "undo", id);
    expect([await home.march(), await home.json("import", "list")]).toEqual(["no_data", []]);
  });

  test("exits 2 for wrong usage, and 1 for a refusal that names the next step", async () => {
    const home = new Home();
    for (const args of [
      ["nope"],
      ["report", "daily", "--format", "pdf"],
      ["report", "daily", "--out", "week.pdf"],
      ["serve", "--http", "0", "--role", "staff"],
      ["tenant", "delete", "a"],
    ]) {
      expect(await home.attempt(...args)).toMatchObject({ code: 2, stdout: "" });
    }
    expect(await home.attempt("report", "daily")).toMatchObject({
      code: 1,
      stdout: "",
      stderr: expect.stringContaining("asm init"),
    });
  });

  test("names the place of a mistake in the settings, and reads paths against their file", async () => {
    const home = await new Home().shop();
    home.write("config.json", { files: { read: [5] } });
    expect((await home.attempt("doctor")).stdout).toMatch(/FAILED.*config\.json.*files\.read\[0\]/);
    home.write("config.json", '{\n  "files": {,}\n}');
    expect((await home.attempt("store", "list")).stderr).toMatch(/config\.json.*line 2/);
    home.write("config.json", `\uFEFF${JSON.stringify({ files: { read: ["."] } })}`);
    expect((await home.call("read_file", { path: home.write("a.txt", "hi") })).content).toBe("hi");
    expect((await home.call("read_file", { path: join(home.folder, "database", "state.sqlite") })).error.code).toBe(
      "forbidden",
    );
  });

  test("puts no control character of a user's on the terminal", async () => {
    const name = "Tea\u001b[2J\u009b1m\u202e";
    const home = await new Home().shop();
    const file = home.write("sales.csv", `Date,Location,Item,Net Sales\n2026-03-13,${name},${name},3.50\n`);
    for (const args of [
      ["import", "sales", file],
      ["report", "daily"],
      ["report", "daily", "--json"],
      ["store", "list", "--json"],
      [name],
      ["import", "undo", name],
    ]) {
      const { stdout, stderr } = await home.attempt(...args);
      expect(stdout + stderr).toContain("Tea");
      expect(stdout + stderr).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
    }
  });

  test("keeps to --store and --role, and audits each call", async () => {
    const home = await new Home().shop(TEA);
    await home.run("store", "add", "--name", "Air Port", "--timezone", "UTC", "--currency", "USD");
    await home.run("import", "knowledge", home.write("pay.md", "# Pay\n\nWages are secret."), "--managers-only");
    expect([await home.march("--store", "air port"), await home.march("--role", "staff")]).toEqual([
      "no_data",
      "forbidden",
    ]);
    expect(JSON.stringify(await home.call("knowledge_search", { query: "wages" }, "--role", "staff"))).not.toContain(
      "secret",
    );
    expect((await home.json("audit", "--tool", "pos_query_report")).map(({ outcome }) => outcome)).toEqual([
      "forbidden",
      "no_data",
    ]);
  });

  test("runs a script, and a workflow that waits for its approval", async () => {
    const home = await new Home().shop(TEA);
    const day = { period: "daily", dateOrMonth: "2026-03-13" };
    expect(
      await home.run(
        "script",
        home.write("a.js", `return (await tools.pos_query_report(${JSON.stringify(day)})).totals.orders`),
      ),
    ).toBe("1\n");
    const nodes = [
      { id: "ask", type: "gate_approval", params: { question: "Go?" } },
      { id: "sales", type: "call_mcp", params: { tool_name: "pos_query_report", arguments: day }, after: ["ask"] },
    ];
    const { id, status } = JSON.parse(await home.run("workflow", "run", home.write("flow.json", { nodes })));
    expect(status).toBe("waiting");
    expect(JSON.parse(await home.run("workflow", "approve", id)).context.sales.totals.netSales).toBe(3.5);
  });

  test("drafts a commands file, and runs from it with no shop", async () => {
    const home = new Home();
    home.write("package.json", { scripts: { test: "node --test", deploy: "echo no" } });
    expect(await home.run("commands", "init", home.folder)).toMatch(/with: test\n.*deploy/);
    const file = home.write("own.json", { fail: { command: "node", args: ["-e", "process.exit(3)"] } });
    const { code, stdout } = await home.attempt("call", "build_run", '{"name":"fail"}', "--commands", file);
    expect([code, JSON.parse(stdout).exitCode]).toEqual([1, 3]);
  });

  test("serves HTTP to a token until it is revoked, and writes the audit when stopped", async () => {
    const home = await new Home({ ASM_LOG: "info" }).shop(TEA);
    const token = await home.json("token", "create");
    expect(token.grant.roles).toEqual(["owner"]);
    const server = home.start("serve", "--http", "0");
    const url = await vi.waitUntil(() => /http:\S+/.exec(server.output.stderr)?.[0], { timeout: 30_000 });
    const { connectAsmClient } = await import("@asm/adapter-mcp");
    const client = await connectAsmClient({ url, token: token.text });
    const metadata = {
      tenantContext: { tenantId: "shop", scopeId: "all", roles: ["owner"] },
      execution: { runId: "r", callId: "c", mode: "direct" },
    };
    const call = () => client.callTool("pos_query_report", { period: "daily", dateOrMonth: "2026-03-13" }, metadata);
    expect((await call()).value.totals.netSales).toBe(3.5);
    await home.run("tenant", "freeze", "shop");
    expect((await call()).error.code).toBe("tenant_frozen");
    await home.run("token", "revoke", token.id);
    expect((await call()).error.code).toBe("unauthenticated");
    await client.close();
    server.child.kill("SIGTERM");
    const { code, stderr } = await server.ended;
    expect([code, stderr.includes('"outcome":"ok"'), stderr.includes(token.text)]).toEqual([0, true, false]);
    expect(await home.json("audit")).toMatchObject([{ outcome: "tenant_frozen" }, { outcome: "ok", actor: token.id }]);
  });

  test("prints settings with which a client can start the server from anywhere", async () => {
    const { command, args, env } = JSON.parse(await (await new Home().shop()).run("mcp-config", "--role", "staff"))
      .mcpServers.asm;
    const hello = { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "test", version: "1" } };
    const input = `${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params: hello })}\n`;
    const { status, stdout } = spawnSync(command, args, { env, input, cwd: "/", encoding: "utf8" });
    expect([status, JSON.parse(stdout).result.protocolVersion, args.at(-1)]).toEqual([0, "2025-11-25", "staff"]);
  });

  test("gives spans to an OpenTelemetry tracer that the host has registered", async () => {
    const home = await new Home().shop(TEA);
    const tracer = `({ startActiveSpan: (name, work) => work({ setAttribute() {}, setStatus() {}, end: () => console.error("span", name) }) })`;
    const setup = home.write(
      "tracer.cjs",
      `globalThis[Symbol.for("opentelemetry.js.api.1")] = { version: "1.99.0", trace: { getTracer: () => ${tracer} } };`,
    );
    home.env.NODE_OPTIONS = `--require ${setup}`;
    expect((await home.attempt("report", "daily")).stderr).toMatch(/span asm\.call\n.*span asm\.report\.collect/s);
  });

  test("restores a backup, into PostgreSQL where there is one", async () => {
    const [home, backup] = [await new Home().shop(TEA), join(new Home().folder, "backup")];
    await home.run("backup", backup);
    expect((await home.attempt("backup", backup)).stderr).toContain("not empty");
    const other = new Home(hasPostgres() ? { ASM_DATABASE_URL: postgresUrl() } : {});
    await other.run("restore", backup);
    expect([await other.march(), existsSync(join(other.folder, "database"))]).toEqual([3.5, !hasPostgres()]);
    expect(await other.run("tenant", "export", "shop")).toMatch(/"type":"layer".*"item":"Tea"/);
  });

  test("gives an example in the help of every command", async () => {
    const home = new Home();
    const check = async (...path) => {
      const help = await home.run(...path, "--help");
      expect(help, path.join(" ")).toMatch(/\nExample:\n.*asm /);
      const names = Array.from(
        (help.split("\nCommands:\n")[1] ?? "").split("\nExample")[0].matchAll(/^ {2}([a-z-]+)/gm),
        ([, name]) => name,
      );
      for (const name of names.filter((one) => one !== "help")) await check(...path, name);
    };
    await check();
  });

  test("hands over from an older Node, with its exit code", () => {
    const home = new Home();
    // The child does not inherit the flag, so it sees its true version.
    const older = home.write(
      "older.cjs",
      'Object.defineProperty(process.versions, "node", { value: "20.0.0" }); delete process.execve;',
    );
    const { status, stderr } = spawnSync(process.execPath, ["--require", older, LAUNCHER, "nope"], {
      env: home.env,
      encoding: "utf8",
    });
    expect([status, stderr.includes("unknown command")]).toEqual([2, true]);
  });
});
