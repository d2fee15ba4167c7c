import { businessDayAt, MACRO_CATEGORIES, type MacroCategory, type Tenant } from "@asm/core";
import { readMacro, readPlaces } from "@asm/ingest";
import { type Command, Option } from "commander";
import { action } from "../action.ts";
import { dateOrderOption, encodingOption, example, type JsonFlag, jsonOption } from "../options.ts";
import { counted, printList } from "../table.ts";
import { print, printJson } from "../terminal.ts";

type Flags = JsonFlag & { encoding?: string };

const todayAt = ({ stores }: Tenant) =>
  businessDayAt(Date.now(), { timezone: stores[0]?.timezone ?? "UTC", dayStarts: "00:00" });

export function defineSources(parent: Command): void {
  parent
    .command("macro")
    .description("import monthly prices or wages, as a statistics office offers them")
    .argument("<file>")
    .addOption(new Option("--category <category>").choices(MACRO_CATEGORIES).makeOptionMandatory())
    .addOption(dateOrderOption())
    .addOption(encodingOption())
    .addOption(jsonOption())
    .addHelpText(...example("asm import macro CPIAUCSL.csv --category market_cpi"))
    .action(
      action(async (session, file: string, flags: Flags & { category: MacroCategory; dateOrder?: "dmy" | "mdy" }) => {
        const { store, tenantId, profile } = await session.tenant();
        const series = await readMacro(file, { ...flags, today: todayAt(profile) });
        await store.importMacroSeries(tenantId, flags.category, series);
        const summaries = series.map(({ id, points }) => ({
          id,
          months: points.length,
          from: points[0]?.month,
          to: points.at(-1)?.month,
        }));
        printList(summaries, flags, "The file holds no series.", {
          Series: ({ id }) => id,
          Months: ({ months }) => months,
          From: ({ from }) => from,
          To: ({ to }) => to,
        });
      }),
    );

  parent
    .command("places")
    .description("import nearby businesses from GeoJSON or Overpass files")
    .argument("<path...>", "files or folders")
    .addOption(encodingOption())
    .addOption(jsonOption())
    .addHelpText(...example("asm import places cafes.geojson"))
    .action(
      action(async (session, paths: string[], { json, encoding }: Flags) => {
        const { store, tenantId, profile } = await session.tenant();
        const places = await readPlaces(paths, { encoding, today: todayAt(profile) });
        await store.importPlaces(tenantId, places);
        if (json) printJson({ places: places.length });
        else print(`Imported ${counted(places.length, "place")}.`);
      }),
    );
}
