import { defineConfig } from "vitest/config";

const timeouts = { testTimeout: 60_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    globalSetup: ["tests/support/postgres.ts"],
    projects: [
      {
        ssr: { resolve: { conditions: ["@asm/source", "node"] } },
        test: { name: "source", include: ["{packages,apps}/*/test/**/*.test.ts"], ...timeouts },
      },
      { test: { name: "built", include: ["tests/**/*.test.ts"], ...timeouts } },
    ],
  },
});
