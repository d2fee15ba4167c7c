import { serveStdio } from "@asm/adapter-mcp/stdio";
import { createContractToolbox } from "@asm/core/testing";
import { createMachine, HOST_GRANT } from "./machine.ts";

await serveStdio(createContractToolbox(createMachine(process.argv[2])), HOST_GRANT).closed;
process.exit();
