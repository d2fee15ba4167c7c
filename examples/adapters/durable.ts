// Runs a tenant's daily report as a Durable task. With no model set, the report is the facts in a template.
import {
  createAsmMcpExtension,
  createReportPipelineExtension,
  inheritTenant,
  ReportPipelineTask,
  RoutineRunner,
  resolveAndInjectTenantContext,
} from "@asm/adapter-durable";
import { createToolbox, generateAsmMultitenantSeed, InMemoryAsmDataProvider, reportText } from "@asm/core";
import { BACKGROUND_CONTEXT } from "@earendil-works/chord/context";
import { createModels } from "@earendil-works/pi-ai/models";
import { createRegistry, Harness, MemoryStorage } from "@earendil-works/pi-durable";

const seed = generateAsmMultitenantSeed();
const provider = new InMemoryAsmDataProvider(seed);
const toolbox = createToolbox({ provider });

const registry = createRegistry();
registry.install(createAsmMcpExtension(toolbox));
registry.install(createReportPipelineExtension({ registry: toolbox.sections }));
const options = { models: createModels(), registry, conversationCreated: inheritTenant };
const harness = await Harness.open(new MemoryStorage(), options, BACKGROUND_CONTEXT);

// The caller comes from your own sign-in.
const context = await resolveAndInjectTenantContext(seed.identities.manager, provider);
const { result } = await new RoutineRunner({ harness }).run(
  {
    sessionKey: "harbor/downtown/daily",
    task: ReportPipelineTask,
    input: { period: "daily", targetDate: seed.targetDate },
  },
  context,
);
console.log(reportText(result));
await harness.close(BACKGROUND_CONTEXT);
