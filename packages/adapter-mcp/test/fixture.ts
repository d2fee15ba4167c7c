import { EventEmitter } from "node:events";
import { Toolbox } from "@asm/core";
import * as z from "zod";

export const owner = (tenantId) => ({ tenantId, scopeId: "all", roles: ["owner"] });
export const metadata = (tenantContext, execution = {}) => ({
  tenantContext,
  execution: { runId: "run", callId: "call", mode: "direct", ...execution },
});

/** A toolbox with no business data, whose tools show what reached them. */
export function createFixture() {
  const events = new EventEmitter();
  const tool = (name, more) => ({
    name,
    description: name,
    input: z.object({}),
    permission: "search",
    effect: "none",
    replay: "safe",
    ...more,
  });
  const toolbox = new Toolbox({ observer: { onCall: (record) => events.emit("audit", record) } })
    .registerTool(tool("whoami", { execute: (_, call) => call.metadata }))
    .registerTool(tool("count", { effect: "external", input: z.object({ n: z.int() }), execute: ({ n }) => [n] }))
    .registerTool(
      tool("build", {
        permission: "sales",
        effect: "change",
        replay: "unsafe",
        output: z.object({ exitCode: z.int() }),
        execute: () => ({ exitCode: 3 }),
        present: () => ({ text: "timeout: said the program", isError: true }),
      }),
    )
    .registerTool(
      tool("wait", {
        timeoutMs: 600_000,
        execute: (_, { signal, progress }) =>
          new Promise((resolve) => {
            signal.addEventListener("abort", () => events.emit("aborted"));
            events.once("release", () => resolve({ released: true }));
            progress?.("waiting");
            events.emit("waiting");
          }),
      }),
    )
    .registerTool(
      tool("chatter", {
        execute(_, { progress }) {
          for (const line of ["a", "b", "c"]) progress(line);
        },
      }),
    )
    .registerResources({
      prefix: "note://",
      permission: "sales",
      list: async () => [{ uri: "note://mine", name: "mine", description: "A note", mimeType: "text/plain" }],
      read: async (uri, access) =>
        uri === "note://mine" ? { uri, mimeType: "text/plain", text: access.context.tenantId } : undefined,
    });
  return { toolbox, events };
}
