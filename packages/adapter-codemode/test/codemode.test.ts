import {
  CALLER_KEY,
  createToolbox,
  generateAsmMultitenantSeed,
  InMemoryAsmDataProvider,
  standardRuntime,
  toScriptSandbox,
} from "@asm/core";
import { InlineCodemodeSandbox, loadQuickJSWasm } from "@earendil-works/pi-codemode";
import { expect, onTestFinished, test } from "vitest";
import { createAsmCodemodeTools, renderAsmDeclarations } from "../src/index.ts";

const seed = generateAsmMultitenantSeed();
const { owner, staff } = seed.identities;
const toolbox = createToolbox({ provider: new InMemoryAsmDataProvider(seed) });
const contextOf = (caller, abortSignal) => ({ abortSignal, value: (key) => (key === CALLER_KEY ? caller : undefined) });

test("declarations give the types of arguments and results", async () => {
  const declarations = await renderAsmDeclarations(toolbox, owner);
  expect(declarations).toMatch(
    /pos_query_report\(args: \{.*?period: "daily" \| "weekly" \| "monthly".*?Promise<\{.*?netSales: number \| null/s,
  );
  expect(declarations).not.toContain("Promise<unknown>");
});

test("callers can share one sandbox, where a failure has its code", async () => {
  const host = new InlineCodemodeSandbox({ wasm: loadQuickJSWasm() });
  onTestFinished(() => host.close());
  const sandbox = toScriptSandbox(host, standardRuntime);
  const code = `return tools.report_get_facts({ period: "daily", targetDate: "${seed.targetDate}" }).then((facts) => facts.currency, (error) => error.code)`;
  const contexts = [contextOf(owner), contextOf(staff), contextOf(owner, AbortSignal.abort())];
  const results = contexts.map((context) =>
    sandbox.run(code, {
      tools: createAsmCodemodeTools(toolbox, { runId: "r", profile: "report" }, context),
      timeoutMs: 30_000,
    }),
  );
  expect((await Promise.all(results)).map(({ value }) => value)).toEqual(["USD", "forbidden", "cancelled"]);
});

test("a Context with no tenant is refused", () => {
  expect(() => createAsmCodemodeTools(toolbox, { runId: "r" }, contextOf(undefined))).toThrow("holds no tenant");
});
