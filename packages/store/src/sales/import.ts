import { AsmError, LocationPlan, type SalesReading, type SalesSink } from "@asm/core";
import { query } from "../database/query.ts";
import { insertRows } from "../database/rows.ts";
import { Job, type TenantWork } from "../job.ts";
import { readActiveProfile, writeProfile } from "../profile.ts";
import { nextSequence, type SalesImport } from "./history.ts";
import { isCurrent, readBaseline, showDays } from "./publish.ts";
import { Spool } from "./spool.ts";
import { stageLayers } from "./stage.ts";

export interface SalesImportOptions {
  /** The file's name, for the list of imports. */
  file: string;
  /** The store, by id or name, of rows with no location and of the first unknown location. */
  storeId?: string | undefined;
  /** The answer for rows without ids that disagree with what is stored for the same hours. */
  overlap?: "replace" | "append" | undefined;
  dryRun?: boolean | undefined;
}

/** Reads the export into the sink. It is called again if the stores that it was read for turn out to be others. */
export type ReadSales = (sink: SalesSink) => Promise<SalesReading>;

export interface ReadExport {
  spool: Spool;
  plan: LocationPlan;
  reading: SalesReading;
  options: SalesImportOptions;
}

const showLayers = query((tables, { id, sequence }: { id: string; sequence: number }) =>
  tables.update("asm_sales_layer").set({ sequence }).where("import_id", "=", id),
);

export async function importSales(
  work: TenantWork,
  options: SalesImportOptions,
  read: ReadSales,
): Promise<SalesImport> {
  const planFor = async (expected: (string | null)[]) =>
    new LocationPlan(await readActiveProfile(work.database.run, work.tenantId), options.storeId, expected);

  for (let locations: (string | null)[] = []; ; ) {
    const [plan, spool] = [await planFor(locations), new Spool()];
    let checked = 0;
    // A later name can claim the store that the first was given. The sooner that is seen, the less is read twice.
    async function drain() {
      await new Promise(setImmediate);
      if (plan.met.size === checked) return;
      checked = plan.met.size;
      locations = [...new Set([...locations, ...plan.met.keys()])];
      if (!plan.agreesWith(await planFor(locations))) throw new PlanChanged();
    }
    try {
      const reading = await read({
        storeFor: (location) => plan.storeFor(location),
        add: (storeId, day, line) => spool.add(storeId, day, line),
        drain,
      });
      if (spool.extents.size === 0) throw nothingToImport(options.file, reading);
      locations = [...plan.met.keys()];
      // A job is beaten only by one that has published, so with several at once some always finish.
      while (plan.agreesWith(await planFor(locations))) {
        const summary = await Job.run(work, (job) => attempt(work, job, { spool, plan, reading, options }));
        if (summary) return summary;
      }
    } catch (error) {
      if (!(error instanceof PlanChanged)) throw error;
    } finally {
      spool.close();
    }
  }
}

class PlanChanged extends Error {}

/** Resolves to undefined when another process changed these stores first. */
async function attempt(work: TenantWork, job: Job, read: ReadExport): Promise<SalesImport | undefined> {
  const { spool, plan, options } = read;
  const baseline = await readBaseline(work.database.run, [...spool.extents.keys()]);
  const { changesSales, ...staged } = await stageLayers(work, options.dryRun ? undefined : job, read, baseline);
  const summaryOf = (outcome: SalesImport["outcome"], final: LocationPlan): SalesImport => ({
    id: outcome === "imported" ? job.id : null,
    outcome,
    file: options.file,
    at: work.runtime.now(),
    ...read.reading,
    ...describeStores(final, spool),
    ...staged,
  });
  if (options.dryRun) return summaryOf("dry_run", plan);
  if (!changesSales && plan.newLocations.length === 0) {
    return (await isCurrent(work.database.run, baseline)) ? summaryOf("unchanged", plan) : undefined;
  }

  return job.publish(async (run, profile) => {
    const final = new LocationPlan(profile, options.storeId, plan.met.keys());
    if (!plan.agreesWith(final) || !(await isCurrent(run, baseline))) return undefined;
    const [summary, sequence] = [summaryOf("imported", final), await nextSequence(run)];
    await insertRows(run, "asm_sales_import", [{ id: job.id, sequence, summary: JSON.stringify(summary) }]);
    await run(showLayers, { id: job.id, sequence });
    await showDays(run, job, baseline);
    await writeProfile(run, {
      ...profile,
      stores: [...profile.stores, ...final.newStores.filter(({ id }) => spool.extents.has(id))],
      locations: [...profile.locations, ...final.newLocations.filter(({ storeId }) => spool.extents.has(storeId))],
    });
    return summary;
  });
}

/** A location whose rows were all skipped makes no store. */
function describeStores(plan: LocationPlan, { extents }: Spool): Pick<SalesImport, "stores" | "newLocations"> {
  const created = new Set(plan.newStores);
  const stores = [...Map.groupBy(plan.met, ([, store]) => store)].flatMap(([store, met]) => {
    const [{ id, name, currency }, days] = [store, extents.get(store.id)];
    const locations = met.flatMap(([location]) => location?.trim() || []);
    return days ? { id, name, currency, locations, days, isNew: created.has(store) } : [];
  });
  return {
    stores,
    newLocations: plan.newLocations.filter(({ storeId }) => extents.has(storeId)).map(({ name }) => name),
  };
}

function nothingToImport(file: string, { rowsSkipped }: SalesReading): AsmError {
  const skipped = rowsSkipped.map(({ reason, count }) => `${count} skipped: ${reason}`).join("; ");
  return new AsmError(
    "no_data",
    `${file} holds no sales${skipped && ` (${skipped})`}. Check the dates that it was exported for.`,
  );
}
