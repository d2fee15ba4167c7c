import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createCommandHost, nodeFiles } from "@asm/node";
import { QuickJsSandbox } from "@asm/sandbox";

export const temporaryFolder = () => realpathSync(mkdtempSync(join(tmpdir(), "asm-contract-")));
export const remove = (folder) => rmSync(folder, { recursive: true, force: true });

/** The real parts that the suite runs on. A child process passes its parent's folder. */
export function createMachine(folder = temporaryFolder()) {
  const sandbox = new QuickJsSandbox();
  return {
    folder,
    node: process.execPath,
    files: nodeFiles,
    commandHost: createCommandHost({ logFolder: join(folder, "logs") }),
    sandbox,
    close: () => sandbox.close().then(() => remove(folder)),
  };
}

/** A host's credential, which speaks for every tenant. */
export const HOST_GRANT = { tenantId: "harbor", scopeId: "all", roles: ["owner", "operator"], speaksFor: ["*"] };
