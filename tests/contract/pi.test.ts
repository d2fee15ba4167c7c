import { existsSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { serveHttp } from "@asm/adapter-mcp/http";
import { bootstrapTenantCliSession, createTokenIngress } from "@asm/adapter-pi";
import { createToolbox, generateAsmMultitenantSeed, InMemoryAsmDataProvider } from "@asm/core";
import { openStore } from "@asm/store";
import pg from "pg";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { hasPostgres, postgresUrl, superuser } from "../support/postgres.ts";
import { remove, temporaryFolder } from "./support/machine.ts";
import { printWithPi, startModel, startPi } from "./support/pi.ts";

const seed = generateAsmMultitenantSeed();
const { owner, manager, staff, otherOwner } = seed.identities;
const SALES = ["asm__pos_query_report", { period: "daily", dateOrMonth: seed.targetDate }];
const extension = fileURLToPath(new URL("./support/pi-token-extension.ts", import.meta.url));

const folder = temporaryFolder();
const store = await openStore({ folder });
const provider = new InMemoryAsmDataProvider(seed);
const toolbox = createToolbox({ provider, state: store.state });
afterAll(() => store.close().then(() => remove(folder)));

const tokenOf = async (grant) => (await toolbox.tokens.create({ name: "test", grant })).text;
const newHome = () => mkdtempSync(join(folder, "home-"));

async function setUp() {
  const model = await startModel();
  onTestFinished(model.close);
  const optionsFor = async (grant, { env, ...options } = {}) => ({
    model,
    extension,
    home: newHome(),
    env: { STORE_FOLDER: folder, ASM_TOKEN: await tokenOf(grant), ...env },
    ...options,
  });
  async function expectRefusal(pattern, options) {
    const before = model.requests.length;
    expect(await printWithPi("hello", options)).toMatchObject({
      code: 1,
      stdout: "",
      stderr: expect.stringMatching(pattern),
    });
    expect(model.requests).toHaveLength(before);
  }
  return { model, optionsFor, expectRefusal, lastRequest: () => JSON.stringify(model.requests.at(-1).messages) };
}

test("flags only narrow a token", async () => {
  const ingress = createTokenIngress(toolbox, await tokenOf({ ...manager, scopeId: "city" }));
  expect(await ingress({ scope: "riverside", roles: ["staff"], readOnly: true })).toMatchObject({
    tenantId: "harbor",
    scopeId: "riverside",
    roles: ["staff"],
    readOnly: true,
  });
  for (const flags of [
    { tenant: "noodles" },
    { scope: "all" },
    { scope: "airport" },
    { roles: ["owner"] },
    { roles: ["operator"] },
  ]) {
    await expect(ingress(flags)).rejects.toMatchObject({ code: "forbidden" });
  }
  for (const token of ["", "asm_wrong"]) {
    await expect(createTokenIngress(toolbox, token)({ tenant: "harbor" })).rejects.toMatchObject({
      code: "unauthenticated",
    });
  }
});

test("pi's own tools are off unless the host names them, and its history stays its owner's", async () => {
  const { model, optionsFor, expectRefusal, lastRequest } = await setUp();
  const home = newHome();
  writeFileSync(join(home, "menu.txt"), "soup of the day");
  const calls = [SALES, ["bash", { command: "touch ran" }], ["read", { path: "menu.txt" }]];
  const pi = startPi(await optionsFor(owner, { home, env: { OTHER_TOOLS: "read" }, args: ["--scope", "downtown"] }));
  await pi.prompt(JSON.stringify(calls));
  expect((await pi.send({ type: "bash", command: "touch ran" })).data.output).toMatch(/^forbidden: /);
  await pi.close();
  expect(model.requests[0].tools.map((tool) => tool.function.name).filter((name) => !name.startsWith("asm__"))).toEqual(
    ["read"],
  );
  expect(lastRequest()).toMatch(/USD.*soup of the day/);
  expect(existsSync(join(home, "ran"))).toBe(false);

  await expectRefusal(/^forbidden: .*another tenant/, await optionsFor(otherOwner, { home, args: ["--continue"] }));
  await expectRefusal(/^forbidden: .*roles/, await optionsFor(staff, { home, args: ["--continue"] }));
  expect(
    (await printWithPi("again", await optionsFor({ ...owner, scopeId: "downtown" }, { home, args: ["--continue"] })))
      .code,
  ).toBe(0);
  expect(lastRequest()).toMatch(/USD.*again/);
});

test("the shipped extension works through a server, as the token's holder", async () => {
  const { optionsFor, expectRefusal } = await setUp();
  const server = await serveHttp(toolbox, { port: 0 });
  onTestFinished(() => server.close(0));
  const shipped = fileURLToPath(import.meta.resolve("@asm/asm-mcp/pi-extension"));
  const options = await optionsFor(otherOwner, { extension: shipped, env: { ASM_URL: server.url } });
  expect(await printWithPi(JSON.stringify([SALES]), options)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('"TWD"'),
  });
  await expectRefusal(/^forbidden: .*harbor/, { ...options, args: ["--tenant", "harbor"] });
});

describe.runIf(hasPostgres())("history in PostgreSQL", () => {
  test("a conversation has one opener, and resumes on another machine after a kill", async () => {
    const { optionsFor, expectRefusal, lastRequest } = await setUp();
    const url = postgresUrl();
    const elsewhere = (grant, ...more) =>
      optionsFor(grant, { env: { HISTORY_URL: url }, args: ["--session-key", "monday", ...more] });
    const first = startPi(await elsewhere(owner));
    await first.prompt(JSON.stringify([SALES]));
    await expectRefusal(/^forbidden: .*open somewhere else/, await elsewhere(owner));
    first.child.kill("SIGKILL");
    await first.ended;

    expect((await printWithPi("second", await elsewhere(owner, "--no-session"))).code).toBe(0);
    const third = startPi(await elsewhere(owner));
    await third.prompt("third");
    expect(lastRequest()).toMatch(/"tool".*USD.*"assistant".*second.*"assistant".*third/);
    expect((await third.send({ type: "new_session" })).data).toMatchObject({ cancelled: true });

    superuser(
      `select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${/test_\w+/.exec(url)[0]}'`,
    );
    await expect(third.prompt("after the lock was lost")).rejects.toThrow(/^upstream_failed: /);
    expect(lastRequest()).not.toContain("after the lock");
  });

  test("a session opens only to its own tenant, scope and roles", async () => {
    const pool = new pg.Pool({ connectionString: postgresUrl() });
    onTestFinished(() => pool.end());
    const open = (caller, sessionKey = "monday") =>
      bootstrapTenantCliSession({ ...caller, sessionKey }, pool, provider);
    const entriesOf = async (...args) => {
      const session = await open(...args);
      await session.close();
      return session.entries;
    };
    const entries = Array.from({ length: 501 }, (_, index) => ({ index, text: "麵\0" }));
    const session = await open(manager);
    await Promise.all([session.save(entries.slice(0, 2)), session.save(entries)]);
    await session.close();

    for (const caller of [owner, staff]) await expect(open(caller)).rejects.toMatchObject({ code: "forbidden" });
    await expect(open({ ...owner, tenantId: "nobody" })).rejects.toMatchObject({ code: "unauthenticated" });
    expect(await entriesOf(otherOwner)).toEqual([]);
    expect(await entriesOf(manager, "mon")).toEqual([]);
    expect(await entriesOf(manager)).toEqual(entries);
  });
});
