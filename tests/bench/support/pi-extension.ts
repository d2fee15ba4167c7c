import { createAsmCliExtension } from "@asm/adapter-pi";
import { createToolbox } from "@asm/core";
import { EMPTY_TOOL, HOST_TOOL } from "./empty-tools.ts";

export default function (pi) {
  pi.registerTool({ ...HOST_TOOL, label: "Empty", execute: async () => ({ content: [{ type: "text", text: "{}" }] }) });
  createAsmCliExtension({
    client: createToolbox({ toolsets: [], tools: [EMPTY_TOOL] }),
    otherTools: [HOST_TOOL.name],
    resolveIngress: () => ({ tenantId: "shop", scopeId: "all", roles: ["owner"] }),
  })(pi);
}
