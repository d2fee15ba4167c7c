import { fileURLToPath } from "node:url";
import { defineConfig } from "tsdown";

const sdkShims = new URL("../../packages/adapter-mcp/src/sdk-shims.ts", import.meta.url);

// Everything but package.json's `dependencies` is bundled from source, in chunks that load when a command needs them.
export default defineConfig({
  entry: {
    main: "src/main.ts",
    "sandbox-worker": "../../packages/sandbox/src/sandbox-worker.ts",
    "page-worker": "../../packages/web/src/page-worker.ts",
    "pdf-worker": "../../packages/ingest/src/documents/pdf-worker.ts",
  },
  copy: ["../../packages/ingest/node_modules/pdfjs-dist/cmaps"],
  platform: "node",
  target: "node22.19",
  fixedExtension: false,
  dts: false,
  // Less to read at each start. Functions keep their names, so that a logged stack can be read.
  minify: { compress: true, mangle: { keepNames: true } },
  alias: { "@modelcontextprotocol/server/_shims": fileURLToPath(sdkShims) },
  logLevel: "warn",
  deps: { onlyBundle: false },
  // No "import" here: the bundler adds that or "require" as each import needs, and pg breaks on the wrong one.
  inputOptions: { resolve: { conditionNames: ["@asm/source", "node", "default"] } },
});
