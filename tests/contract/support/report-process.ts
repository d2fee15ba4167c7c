// Runs or resumes one report on SQLite. It commits `steps` steps, does the work of one more, and is then killed.
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { AsmRunDoc, createReportPipelineExtension, ReportPipelineTask, RoutineRunner } from "@asm/adapter-durable";
import { createToolbox, generateAsmMultitenantSeed, InMemoryAsmDataProvider, listReports } from "@asm/core";
import { openStore } from "@asm/store";
import { fauxAssistantMessage } from "@earendil-works/pi-ai/providers/faux";
import { InlineCodemodeSandbox, loadQuickJSWasm } from "@earendil-works/pi-codemode";
import { openNodeSqliteStorage } from "@earendil-works/pi-durable/storage/sqlite/node";
import { background, contextOf, openHarness } from "./harness.ts";

const [folder, steps] = process.argv.slice(2);
const seed = generateAsmMultitenantSeed();
const { owner } = seed.identities;
let done = 0;
async function span(name, _, work) {
  const result = await work();
  if (!name.startsWith("asm.report.")) return result;
  const isLast = done++ === Number(steps);
  appendFileSync(join(folder, "log"), `${name.slice(11)}${isLast ? " (killed)" : ""}\n`);
  if (isLast) process.kill(process.pid, "SIGKILL");
  return result;
}

const { state } = await openStore({ folder });
const toolbox = createToolbox({ provider: new InMemoryAsmDataProvider(seed), state, observer: { span } });
toolbox.sections.register({
  id: "news",
  fetch: ({ tools }) => tools.web_search({ query: "coffee" }),
  compute: () => ({ facts: [] }),
  template: () => "",
});
const sandbox = new InlineCodemodeSandbox({ wasm: loadQuickJSWasm() });
const { harness, agent } = await openHarness([createReportPipelineExtension({ sandbox, registry: toolbox.sections })], {
  storage: await openNodeSqliteStorage(join(folder, "harness.sqlite")),
  respond: () => fauxAssistantMessage("Net sales were $1.23."),
});
const input = { period: "daily", targetDate: seed.targetDate };
const { conversationId, result } = await new RoutineRunner({ harness, agent }).run(
  { sessionKey: "daily", task: ReportPipelineTask, input },
  contextOf(owner),
);
const { runs, reviews } = await harness.snapshot(AsmRunDoc, conversationId, background);
const [usage] = Object.values((await harness.usage(background)).models);
const archived = (await listReports(toolbox, owner)).length;
console.log(
  JSON.stringify({
    status: result.status,
    charges: runs.map(({ charges }) => charges.length),
    reviews: reviews.length,
    tokens: usage.output,
    archived,
  }),
);
process.exit();
