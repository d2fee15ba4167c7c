// A chain of nodes that call an empty tool, against making the same calls and storing each result.
import assert from "node:assert/strict";
import { createToolbox, Workflows } from "@asm/core";
import { EMPTY_TOOL } from "./support/empty-tools.ts";
import { DATABASES, Home, OWNER } from "./support/home.ts";
import { cost, sideBySide, timedEach } from "./support/measure.ts";
import { peakOf } from "./support/processes.ts";

const subject = "workflow";

const chainOf = (length) => ({
  nodes: Array.from({ length }, (_, index) => ({
    id: `n${index}`,
    type: "call_mcp",
    after: index === 0 ? [] : [`n${index - 1}`],
    params: { tool_name: EMPTY_TOOL.name, arguments: {} },
  })),
});

export default async function ({ quick }) {
  const rows = [];
  for (const database of DATABASES) {
    const store = await (await Home.create(database)).openStore();
    const toolbox = createToolbox({ provider: store, state: store.state, tools: [EMPTY_TOOL] });
    const [workflows, records] = [new Workflows(toolbox), store.state.records(OWNER.tenantId)];
    // Each side runs 1,000 nodes a round, so that both pay for the same checkpoints and collections.
    const run = (file) =>
      timedEach(
        async () => assert.equal((await workflows.run(file, OWNER)).status, "completed"),
        1000 / file.nodes.length,
      );
    let calls = 0;
    async function callAndStore() {
      const execution = { runId: "1", callId: String(++calls), mode: "direct" };
      const result = await toolbox.callTool(EMPTY_TOOL.name, {}, { tenantContext: OWNER, execution });
      assert.ok(result.ok && (await records.put("result", execution.callId, result.value)));
    }
    const { hundred, thousand, direct } = await sideBySide(
      { hundred: run(chainOf(100)), thousand: run(chainOf(1000)), direct: timedEach(callAndStore, 1000) },
      { rounds: quick ? 3 : 9 },
    );
    const peakMb = peakOf(process.pid);
    rows.push(
      cost({
        subject,
        measure: `a node, ${database}`,
        ours: thousand / 1000,
        peer: direct,
        peerName: "a call, stored",
        atMost: 3,
        peakMb,
      }),
      cost({
        subject,
        measure: `1,000 nodes, ${database}`,
        ours: thousand,
        peer: hundred,
        peerName: "100 nodes",
        atMost: 12,
      }),
    );
    await store.close();
  }
  return rows;
}
