import { existsSync } from "node:fs";
import { AsmError } from "@asm/core";
import { openStore } from "@asm/store";
import type { Command } from "commander";
import { action } from "../action.ts";
import { homeAt } from "../home.ts";
import { example } from "../options.ts";
import { counted } from "../table.ts";
import { print } from "../terminal.ts";

export function define(command: Command): void {
  command
    .description("copy a backup into the database, or move from SQLite to PostgreSQL")
    .argument("[folder]", "a backup (default: ASM_HOME's own SQLite, to move it to ASM_DATABASE_URL)")
    .addHelpText(
      ...example("asm restore /mnt/backups/asm-2026-03-13", "ASM_DATABASE_URL=postgresql://asm@db/asm asm restore"),
    )
    .action(
      action(async (session, folder: string | undefined) => {
        const from = folder === undefined ? session.home : homeAt(folder);
        if (from.folder === session.home.folder && !session.databaseUrl)
          command.error("error: name a backup's folder, or set ASM_DATABASE_URL to move there.");
        if (!existsSync(from.database))
          throw new AsmError(
            "not_found",
            `${from.folder} holds no finished backup. Name a folder that asm backup wrote.`,
          );
        const [target, source] = [await session.store(), await openStore({ folder: from.database })];
        const tenants = await source.copyTo(target).finally(() => source.close());
        print(`Copied ${counted(tenants.length, "tenant")} from ${from.folder}, which is left as it was.`);
      }),
    );
}
