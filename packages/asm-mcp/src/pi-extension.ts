// For `pi -e`: the tools of a running `asm serve --http`, as the holder of ASM_TOKEN.
import { connectAsmClient } from "@asm/adapter-mcp";
import { createAsmCliExtension, createTokenIngress } from "@asm/adapter-pi";

export default async function asm(pi: Parameters<ReturnType<typeof createAsmCliExtension>>[0]): Promise<void> {
  const { ASM_URL: url, ASM_TOKEN: token } = process.env;
  if (!url || !token)
    throw new Error(
      "Set ASM_URL to the address that asm serve --http prints, and ASM_TOKEN to a token from asm token create.",
    );
  const client = await connectAsmClient({ url, token });
  createAsmCliExtension({ client, resolveIngress: createTokenIngress(client) })(pi);
  pi.on("session_shutdown", () => client.close());
}
