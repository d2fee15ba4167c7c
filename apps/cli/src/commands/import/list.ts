import type { Command } from "commander";
import { action } from "../../action.ts";
import { example, type JsonFlag, jsonOption, limitOption } from "../../options.ts";
import { describeDays, describeTotal, inMajorUnits } from "../../sales-summary.ts";
import { counted, printList, timeOf } from "../../table.ts";

export function define(command: Command): void {
  command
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
}
