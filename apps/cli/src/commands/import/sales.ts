import { basename } from "node:path";
import { readSales, SALES_FIELDS, SALES_FORMATS, type SalesOptions } from "@asm/ingest";
import { type Command, InvalidArgumentError, Option } from "commander";
import { action } from "../../action.ts";
import { dateOrderOption, encodingOption, example, type JsonFlag, jsonOption } from "../../options.ts";
import { describeImport, inMajorUnits } from "../../sales-summary.ts";
import { print, printJson, tell, withProgress } from "../../terminal.ts";
import { restrainHeap } from "./heap.ts";

type Flags = SalesOptions & JsonFlag & { dryRun?: boolean; replace?: boolean; append?: boolean };

function mapping(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const split = text.indexOf("=");
  if (split < 1) throw new InvalidArgumentError('Give field=Column, such as date="Paid at".');
  return { ...earlier, [text.slice(0, split).trim()]: text.slice(split + 1) };
}

/** The options that become `SalesOptions`. */
export const withReadingOptions = (command: Command): Command =>
  command
    .option("--format <format>", `default: recognised by its header. One of ${SALES_FORMATS.join(", ")}`)
    .option(
      "--map <field=Column>",
      `name a field's column, or none with field=. Fields: ${SALES_FIELDS.join(", ")}`,
      mapping,
    )
    .addOption(dateOrderOption())
    .addOption(new Option("--decimal <mark>", "for amounts that read both ways").choices(["point", "comma"]))
    .addOption(encodingOption())
    .option("--sheet <name>", "the workbook's sheet");

export function define(command: Command): void {
  withReadingOptions(command)
    .description("import a till's exports (CSV, TSV or xlsx); each file is all or nothing")
    .argument("<file...>")
    .addOption(
      new Option("--replace", "rows without ids correct what is stored for the same hours").conflicts("append"),
    )
    .option("--append", "rows without ids are further sales in the same hours")
    .option("--dry-run", "show the summary, and store nothing")
    .addOption(jsonOption())
    .addHelpText(
      ...example(
        "asm import sales orders.csv items.csv",
        'asm import sales till.csv --map date="Paid at" --date-order dmy --dry-run',
      ),
    )
    .action(
      action(async (session, files: string[], { json, dryRun, replace, append, ...reading }: Flags) => {
        const { store, tenantId } = await session.tenant();
        restrainHeap();
        const overlap = replace ? "replace" : append ? "append" : undefined;
        const summaries = [];
        try {
          for (const path of files) {
            const options = { file: basename(path), storeId: session.flags.store, overlap, dryRun } as const;
            const summary = await withProgress(options.file, (show) =>
              store.importSales(tenantId, options, (sink) =>
                readSales(path, sink, {
                  ...reading,
                  onProgress(fraction) {
                    restrainHeap();
                    show(fraction);
                  },
                }),
              ),
            );
            if (!json) print((summaries.length > 0 ? "\n" : "") + describeImport(summary));
            summaries.push(inMajorUnits(summary));
          }
        } finally {
          if (json) printJson(summaries);
          if (files.length > 1 && summaries.length < files.length)
            tell(`Not imported: ${files.slice(summaries.length).join(", ")}`);
        }
      }),
    );
}
