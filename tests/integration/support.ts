import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** A folder that lasts for one test. */
export function scratch() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "asm-test-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const at = (name) => join(folder, name);
  const write = (name, content) => {
    mkdirSync(dirname(at(name)), { recursive: true });
    writeFileSync(at(name), content);
    return at(name);
  };
  return { folder, at, write };
}

export const OPERATOR = { tenantId: "host", scopeId: "all", roles: ["operator"] };

export const metadataFor = (tenantContext) => ({
  tenantContext,
  execution: { runId: "run", callId: "call", mode: "direct" as const },
});

/** Calls as one caller, giving the value or `{ error }`. */
export const callerOf =
  (toolbox, tenantContext = OPERATOR) =>
  async (name, args, options = {}) => {
    const result = await toolbox.callTool(name, args, metadataFor(tenantContext), options);
    return result.ok ? result.value : { error: result.error };
  };
