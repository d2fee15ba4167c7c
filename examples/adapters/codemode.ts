// Runs a script that ranks a chain's stores. Only what it returns would reach the model.
import { createAsmCodemodeTools } from "@asm/adapter-codemode";
import { createToolbox, generateAsmMultitenantSeed, InMemoryAsmDataProvider } from "@asm/core";
import { CodemodeSandbox } from "@earendil-works/pi-codemode";

const seed = generateAsmMultitenantSeed();
const toolbox = createToolbox({ provider: new InMemoryAsmDataProvider(seed) });
const tools = createAsmCodemodeTools(toolbox, { runId: "example" }, seed.identities.owner);

const sandbox = new CodemodeSandbox({ tools });
const result = await sandbox.execute(`
  const ranking = [];
  for (const store of ["downtown", "riverside", "airport"]) {
    const { totals } = await tools.pos_query_report({ period: "monthly", dateOrMonth: "2026-02", store });
    ranking.push({ store, netSales: totals.netSales });
  }
  return ranking.sort((a, b) => b.netSales - a.netSales);
`);
console.log(result.ok ? result.value : result.error);
await sandbox.close();
