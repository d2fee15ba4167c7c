import { defineConfig } from "tsdown";

// Everything but package.json's `dependencies` is bundled from source, in chunks that load when a command needs them.
export default defineConfig({
  entry: { main: "src/main.ts", "sandbox-worker": "../../packages/sandbox/src/sandbox-worker.ts" },
  platform: "node",
  target: "node22.19",
  fixedExtension: false,
  dts: false,
  logLevel: "warn",
  deps: { onlyBundle: false },
  inputOptions: { resolve: { conditionNames: ["@asm/source", "node", "import", "default"] } },
});
