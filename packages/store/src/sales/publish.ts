import type { DayRange, DaySales } from "@asm/core";
import { sql } from "kysely";
import type { Run } from "../database/database.ts";
import { query } from "../database/query.ts";
import { insertRows } from "../database/rows.ts";
import type { Job } from "../job.ts";
import { selectSalesStores, toDayColumns } from "./days.ts";
import { deleteStagedDays } from "./layers.ts";
import type { StoreDay } from "./spool.ts";

/** How some stores' sales stood when a job began to settle them. */
export type Baseline = ReadonlyMap<string, { revision: string; extent: DayRange | undefined } | undefined>;

const deleteSettledDays = query((tables, { id }: { id: string }) =>
  tables
    .delete("asm_sales_day")
    .where(
      sql<boolean>`(store_id, day) in ${tables.from("asm_staged_day").select(["store_id", "day"]).where("job_id", "=", id)}`,
    ),
);

const insertSettledDays = query((tables, { id }: { id: string }) =>
  tables.insertFrom(
    "asm_sales_day",
    ["store_id", "day", "totals", "detail"],
    tables
      .from("asm_staged_day")
      .where("job_id", "=", id)
      .where("totals", "is not", null)
      .orderBy("store_id")
      .orderBy("day"),
  ),
);

const endDay = (direction: "asc" | "desc") =>
  query((tables, { storeId }: { storeId: string }) =>
    tables.from("asm_sales_day").select("day").where("store_id", "=", storeId).orderBy("day", direction).limit(1),
  );
const [firstDay, lastDay] = [endDay("asc"), endDay("desc")];

export async function readBaseline(run: Run, storeIds: readonly string[]): Promise<Baseline> {
  const rows = await run(selectSalesStores, { stores: JSON.stringify(storeIds) });
  const stored = rows.map(
    ({ store_id, revision, first_day: from, last_day: to }) =>
      [store_id, { revision, extent: from && to ? { from, to } : undefined }] as const,
  );
  return new Map([...storeIds.map((id) => [id, undefined] as const), ...stored]);
}

/** False once another job has changed any of these stores, since what was settled on them may then be wrong. */
export async function isCurrent(run: Run, baseline: Baseline): Promise<boolean> {
  const now = await readBaseline(run, [...baseline.keys()]);
  return [...baseline].every(([storeId, then]) => now.get(storeId)?.revision === then?.revision);
}

export function stageDay(job: Job, { storeId, day }: StoreDay, sales: DaySales | undefined): Promise<void> {
  const columns = toDayColumns(sales);
  return job.stage("asm_staged_day", { job_id: job.id, store_id: storeId, day, ...columns }, columns.detail?.length);
}

/** Puts a job's staged days in the place of the stored ones. */
export async function showDays(run: Run, job: Job, baseline: Baseline): Promise<void> {
  for (const step of [deleteSettledDays, insertSettledDays, deleteStagedDays])
    await run(step as typeof deleteStagedDays, job);
  const stores = [];
  for (const storeId of baseline.keys()) {
    const [[first], [last]] = [await run(firstDay, { storeId }), await run(lastDay, { storeId })];
    stores.push({ store_id: storeId, revision: job.id, first_day: first?.day ?? null, last_day: last?.day ?? null });
  }
  await insertRows(run, "asm_sales_store", stores, "replace");
}
