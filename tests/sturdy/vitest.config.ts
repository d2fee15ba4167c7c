import { defineConfig } from "vitest/config";

// These take minutes and keep the machine busy, so they are apart from `npm test`, and run one file at a time.
export default defineConfig({
  ssr: { resolve: { conditions: ["@asm/source", "node"] } },
  test: {
    root: import.meta.dirname,
    include: ["*.check.ts"],
    globalSetup: ["../support/postgres.ts"],
    fileParallelism: false,
    testTimeout: 300_000,
    hookTimeout: 60_000,
  },
});
