// pi runs this again for each new session, so one process can serve every caller of the suite in turn.
import { readFileSync } from "node:fs";
import { createAsmCliExtension } from "@asm/adapter-pi";
import { createContractToolbox } from "@asm/core/testing";
import { createMachine } from "./machine.ts";

globalThis.contractToolbox ??= createContractToolbox(createMachine(process.env.CONTRACT_FOLDER));

export default createAsmCliExtension({
  client: globalThis.contractToolbox,
  resolveIngress: () => JSON.parse(readFileSync("caller.json", "utf8")),
});
