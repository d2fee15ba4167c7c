import { serveStdio } from "@asm/adapter-mcp/stdio";
import { createToolbox } from "@asm/core";

const toolbox = createToolbox({ toolsets: [] }).registerTool({
  name: "stock_level",
  description: "How many of an item are in stock.",
  input: { type: "object", properties: { item: { type: "string" } }, required: ["item"] },
  permission: "stock",
  effect: "none",
  replay: "safe",
  execute: ({ item }, { access }) => ({ tenant: access.context.tenantId, item, count: 12 }),
});
serveStdio(toolbox, { tenantId: "harbor", scopeId: "all", roles: ["owner"] });
