import { AsmError, type Collection } from "@asm/core";
import { readKnowledge, readLaws } from "@asm/ingest";
import type { Command } from "commander";
import { action } from "../../action.ts";
import { encodingOption, example, type JsonFlag, jsonOption } from "../../options.ts";
import { counted } from "../../table.ts";
import { print, printJson, tell } from "../../terminal.ts";

const COLLECTIONS = {
  knowledge: {
    read: readKnowledge,
    what: "Markdown, text, HTML, PDF, docx or JSON Lines",
    sample: "pay.md --managers-only",
    part: "passage",
  },
  law: {
    read: readLaws,
    what: "statutes, split by article",
    sample: "labor-standards-act.json",
    part: "article",
  },
};

export function define(command: Command): void {
  const collection = command.name() as Collection;
  const { read, what, sample, part } = COLLECTIONS[collection];
  command
    .description(`import ${what}; --store limits them to one store`)
    .argument("<path...>", "files or folders")
    .option("--managers-only", "hide them from staff")
    .addOption(encodingOption())
    .addOption(jsonOption())
    .addHelpText(...example(`asm import ${collection} ${sample}`))
    .action(
      action(
        async (
          session,
          paths: string[],
          { json, encoding, managersOnly = false }: JsonFlag & { encoding?: string; managersOnly?: boolean },
        ) => {
          const { store, tenantId } = await session.tenant();
          const { documents, skipped } = await read(paths, { encoding });
          for (const { file, reason } of skipped) tell(`Skipped ${file}: ${reason}`);
          if (documents.length === 0)
            throw new AsmError(
              "no_data",
              `No document could be read, so nothing was stored. This command takes ${what}.`,
            );
          const stored = await store.importDocuments(tenantId, collection, documents, {
            storeId: session.flags.store ?? null,
            managersOnly,
          });
          if (json) return printJson({ ...stored, skipped });
          const replaced = stored.replaced > 0 ? `, replacing ${counted(stored.replaced, "document")}` : "";
          print(`Imported ${counted(stored.documents, "document")} with ${counted(stored.passages, part)}${replaced}.`);
        },
      ),
    );
}
