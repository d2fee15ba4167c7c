import {
  type AsmClient,
  type Caller,
  callerIn,
  type HostContext,
  metadataOf,
  type Progress,
  type ScriptTool,
  standardRuntime,
  valueForScript,
} from "@asm/core";
import type { CodemodeTool } from "@earendil-works/pi-codemode";

export interface CodemodeOptions {
  /** Budgets are counted per run. Give every script of one run the same id. */
  runId: string;
  /** `report` lets the scripts do report work. Default: the caller's own. */
  profile?: string | undefined;
  onProgress?: ((progress: Progress & { tool: string }) => void) | undefined;
}

/**
 * The client's tools for one caller's scripts, in pi-codemode's sandboxes or ASM's. A failure rejects with an error
 * whose message starts with its code. `context` is a Context that holds the tenant, or the caller itself.
 */
export function createAsmCodemodeTools(
  client: AsmClient,
  { runId, profile, onProgress }: CodemodeOptions,
  context: HostContext | Caller,
): (CodemodeTool & ScriptTool)[] {
  const caller = callerIn(context);
  caller.profile = profile ?? caller.profile;
  const outer = "abortSignal" in context ? context.abortSignal : undefined;
  return client.tools.map(({ name, description, inputSchema, outputSchema }) => ({
    name,
    description,
    inputSchema,
    outputSchema,
    async execute(args: unknown, { signal }: { signal: AbortSignal }) {
      const metadata = metadataOf(caller, { runId, callId: standardRuntime.randomId(), mode: "codemode" });
      const result = await client.callTool(name, args, metadata, {
        signal: outer ? AbortSignal.any([signal, outer]) : signal,
        onProgress: onProgress && ((progress) => onProgress({ ...progress, tool: name })),
      });
      return valueForScript(result);
    },
  }));
}

/** TypeScript declarations, for the model, of the arguments and results of the tools that this caller may use. */
export async function renderAsmDeclarations(client: AsmClient, context: HostContext | Caller): Promise<string> {
  const allowed = new Set((await client.listTools(callerIn(context))).map(({ name }) => name));
  const tools = createAsmCodemodeTools(client, { runId: "none" }, context).filter(({ name }) => allowed.has(name));
  return (await import("@earendil-works/pi-codemode")).renderDeclarations({ tools });
}
