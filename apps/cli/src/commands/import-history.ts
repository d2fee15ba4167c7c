import type { Command } from "commander";
import { action } from "../action.ts";
import { example, type JsonFlag, jsonOption, limitOption } from "../options.ts";
import { describeDays, describeTotal, inMajorUnits } from "../sales-summary.ts";
import { counted, printList, timeOf } from "../table.ts";
import { print } from "../terminal.ts";

export function defineHistory(parent: Command): void {
  parent
    .command("list")
    .description("list the imports of sales, newest first")
    .addOption(limitOption())
    .addOption(jsonOption())
    .addHelpText(...example("asm import list --limit 5"))
    .action(
      action(async (session, flags: JsonFlag & { limit: number }) => {
        const { store, tenantId } = await session.tenant();
        printList(
          (await store.listImports(tenantId, flags.limit)).map(inMajorUnits),
          flags,
          "No sales have been imported.",
          {
            Id: ({ id }) => id,
            When: ({ at }) => timeOf(at),
            File: ({ file }) => file,
            Stores: ({ stores }) => (stores.length === 1 ? stores[0]?.id : counted(stores.length, "store")),
            Dates: ({ days }) => describeDays(days),
            "Net sales": describeTotal,
          },
        );
      }),
    );

  parent
    .command("undo")
    .description("take back an import of sales, which restores what it replaced")
    .argument("<id>", "from asm import list")
    .addHelpText(...example("asm import undo 3f9c2a71be04"))
    .action(
      action(async (session, id: string) => {
        const { store, tenantId } = await session.tenant();
        const { file, days } = await store.undoImport(tenantId, id);
        print(`Took back ${file} (${describeDays(days)}).`);
      }),
    );
}
