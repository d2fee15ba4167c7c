import { cpSync, existsSync, readdirSync, renameSync } from "node:fs";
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
    .description("copy all data and the settings to a folder, while ASM keeps running")
    .argument("<folder>", "a new or empty one; it can serve as an ASM_HOME")
    .addHelpText(...example("asm backup /mnt/backups/asm-2026-03-13"))
    .action(
      action(async (session, folder: string) => {
        const [backup, source] = [homeAt(folder), await session.store()];
        if (existsSync(backup.folder) && readdirSync(backup.folder).length > 0) {
          throw new AsmError("invalid_arguments", `${backup.folder} is not empty. Name a new folder.`);
        }
        // It takes its real name last, so that an interrupted backup cannot pass for a whole one.
        const unfinished = `${backup.database}.unfinished`;
        const target = await openStore({ folder: unfinished });
        const tenants = await source.copyTo(target).finally(() => target.close());
        for (const file of ["config", "commands", "skills"] as const)
          if (existsSync(session.home[file]))
            cpSync(session.home[file], backup[file], { recursive: true, dereference: true });
        renameSync(unfinished, backup.database);
        print(`Backed up ${counted(tenants.length, "tenant")} to ${backup.folder}.`);
      }),
    );
}
