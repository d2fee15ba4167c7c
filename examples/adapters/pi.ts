// An extension for pi, over the sample tenants: ASM_TOKEN=sample pi -e pi.ts --scope downtown
import { createAsmCliExtension } from "@asm/adapter-pi";
import { AsmError, createToolbox, generateAsmMultitenantSeed, InMemoryAsmDataProvider } from "@asm/core";

const seed = generateAsmMultitenantSeed();
const toolbox = createToolbox({ provider: new InMemoryAsmDataProvider(seed) });

export default createAsmCliExtension({
  client: toolbox,
  resolveIngress({ tenant, scope, roles, readOnly }) {
    // Stands for your own sign-in. For tokens from `asm token create`, use createTokenIngress.
    if (process.env.ASM_TOKEN !== "sample") throw new AsmError("unauthenticated", "Set ASM_TOKEN=sample.");
    return toolbox.policy.narrow(seed.identities.owner, { tenantId: tenant, scopeId: scope, roles, readOnly });
  },
});
