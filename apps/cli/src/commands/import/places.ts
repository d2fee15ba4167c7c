import { readPlaces } from "@asm/ingest";
import type { Command } from "commander";
import { action } from "../../action.ts";
import { encodingOption, example, type JsonFlag, jsonOption } from "../../options.ts";
import { counted } from "../../table.ts";
import { print, printJson } from "../../terminal.ts";
import { todayAt } from "./today.ts";

type Flags = JsonFlag & { encoding?: string };

export function define(command: Command): void {
  command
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
