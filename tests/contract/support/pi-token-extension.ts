import { createAsmCliExtension, createTokenIngress } from "@asm/adapter-pi";
import { createToolbox, generateAsmMultitenantSeed, InMemoryAsmDataProvider } from "@asm/core";
import { openStore } from "@asm/store";
import pg from "pg";

export default async function extension(pi) {
  const { STORE_FOLDER: folder, HISTORY_URL: url, OTHER_TOOLS: others } = process.env;
  const provider = new InMemoryAsmDataProvider(generateAsmMultitenantSeed());
  const client = createToolbox({ provider, state: (await openStore({ folder })).state });
  const pool = url ? new pg.Pool({ connectionString: url }) : undefined;
  createAsmCliExtension({
    client,
    resolveIngress: createTokenIngress(client),
    provider,
    pool,
    otherTools: others?.split(","),
  })(pi);
}
