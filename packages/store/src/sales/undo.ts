import { AsmError, clip, locationKey, settleDay } from "@asm/core";
import type { Run } from "../database/database.ts";
import { query } from "../database/query.ts";
import { Job, type TenantWork } from "../job.ts";
import { type Profile, readActiveProfile, writeProfile } from "../profile.ts";
import { listImports, type SalesImport } from "./history.ts";
import { deleteLayers, layerRefs, readLayers, withoutRepeats } from "./layers.ts";
import { isCurrent, readBaseline, showDays, stageDay } from "./publish.ts";

type Id = { id: string };

const selectImport = query((tables, { id }: Id) =>
  tables.from("asm_sales_import").select("summary").where("id", "=", id),
);
const deleteImport = query((tables, { id }: Id) =>
  tables.delete("asm_sales_import").where("id", "=", id).returning("id"),
);
const selectDays = query((tables, { id }: Id) =>
  tables.from("asm_sales_layer").select(["store_id as storeId", "day"]).where("import_id", "=", id),
);

/** Removes an import's layers and settles its days again, which brings back what it had replaced. */
export async function undoImport(work: TenantWork, id: string): Promise<SalesImport> {
  for (;;) {
    await readActiveProfile(work.database.run, work.tenantId);
    const [row] = await work.database.run(selectImport, { id });
    if (!row) throw new AsmError("not_found", `There is no import "${clip(id, 80)}". See asm import list.`);
    const undone = await Job.run(work, (job) => attempt(work, job, id, JSON.parse(row.summary)));
    if (undone) return undone;
  }
}

async function attempt({ database }: TenantWork, job: Job, id: string, summary: SalesImport) {
  const baseline = await readBaseline(
    database.run,
    summary.stores.map((store) => store.id),
  );
  for (const day of await database.run(selectDays, { id })) {
    const others = (await layerRefs(database.run, day)).filter(({ import_id }) => import_id !== id);
    await stageDay(
      job,
      day,
      settleDay(day.storeId, day.day, await readLayers(database.run, withoutRepeats(others))).sales,
    );
  }
  return job.publish(async (run, profile) => {
    if (!(await isCurrent(run, baseline)) || (await run(deleteImport, { id })).length === 0) return undefined;
    await deleteLayers(run, id);
    await showDays(run, job, baseline);
    await writeProfile(run, await withoutTraces(run, profile, summary));
    return summary;
  });
}

/** The stores and location names that only this import used go with it, or the right file would land beside them. */
async function withoutTraces(run: Run, profile: Profile, undone: SalesImport): Promise<Profile> {
  const used = (await listImports(run)).flatMap(({ stores }) => stores);
  const usedIds = new Set([...used.map(({ id }) => id), ...profile.groups.flatMap(({ storeIds }) => storeIds)]);
  const usedNames = new Set(used.flatMap(({ locations }) => locations.map(locationKey)));
  const goneIds = new Set(undone.stores.filter(({ id, isNew }) => isNew && !usedIds.has(id)).map(({ id }) => id));
  const goneNames = new Set(
    undone.stores.flatMap(({ locations }) => locations.map(locationKey)).filter((key) => !usedNames.has(key)),
  );
  return {
    ...profile,
    stores: profile.stores.filter(({ id }) => !goneIds.has(id)),
    locations: profile.locations.filter(
      ({ name, storeId }) => !goneIds.has(storeId) && !goneNames.has(locationKey(name)),
    ),
  };
}
