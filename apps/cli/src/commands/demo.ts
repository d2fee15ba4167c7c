import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createToolbox, generateAsmMultitenantSeed, InMemoryAsmDataProvider, runReport } from "@asm/core";
import type { Command } from "commander";
import { action } from "../action.ts";
import { example } from "../options.ts";
import { outputReport } from "../report-output.ts";
import { tell } from "../terminal.ts";

export function define(command: Command): void {
  command
    .description("show a weekly report on made-up cafés, leaving your own data untouched")
    .option("--out <file>", "where the HTML page goes (default: a temporary folder)")
    .addHelpText(...example("asm demo --out report.html"))
    .action(
      action(async (_, { out }: { out?: string }) => {
        const seed = generateAsmMultitenantSeed();
        const { sections } = createToolbox({ provider: new InMemoryAsmDataProvider(seed) });
        const metadata = {
          tenantContext: seed.identities.owner,
          execution: { runId: "demo", callId: "1", mode: "direct" as const },
        };
        const report = await runReport(
          { period: "weekly", targetDate: seed.targetDate },
          { registry: sections, metadata },
        );
        await outputReport(report, {});
        tell("");
        await outputReport(report, {
          format: "html",
          out: out ?? join(mkdtempSync(join(tmpdir(), "asm-demo-")), "report.html"),
        });
        tell("That page has the charts. For your own shop, begin with asm init --help.");
      }),
    );
}
