import type { DayLayer, DayRange } from "@asm/core";
import { sql } from "kysely";
import type { Run } from "../database/database.ts";
import { query } from "../database/query.ts";
import { decodeLines } from "./codec.ts";
import type { StoreDay } from "./spool.ts";

export const STAGED = 0;

/** A stored layer whose lines have not been read. */
export interface LayerRef {
  store_id: string;
  day: string;
  import_id: string;
  traits: string;
  digest: string;
}

export interface Traits extends Omit<DayLayer, "lines"> {
  /** How many of its lines have an order id. */
  ids: "all" | "some" | "none";
}

const selectRefs = query((tables, { storeId, day }: StoreDay) =>
  tables
    .from("asm_sales_layer")
    .select(["store_id", "day", "import_id", "traits", "digest"])
    .where("store_id", "=", storeId)
    .where("day", "=", day)
    .where("sequence", ">", STAGED)
    .orderBy("sequence"),
);

export const selectLines = query((tables, { store_id, day, digest }: Pick<LayerRef, "store_id" | "day" | "digest">) =>
  tables
    .from("asm_sales_lines")
    .select("bytes")
    .where("store_id", "=", store_id)
    .where("day", "=", day)
    .where("digest", "=", digest),
);

export const selectLayerDays = query((tables, { storeId, from, to }: DayRange & { storeId: string }) =>
  tables
    .from("asm_sales_layer")
    .select("day")
    .distinct()
    .where("store_id", "=", storeId)
    .where("day", ">=", from)
    .where("day", "<=", to),
);

const deleteOwnLines = query((tables, { id }: { id: string }) => {
  const own = tables.from("asm_sales_layer").select(["store_id", "day", "digest"]).where("import_id", "=", id);
  const sharers = tables
    .from("asm_sales_layer")
    .select("day")
    .where(
      sql<boolean>`(store_id, day, digest) = (asm_sales_lines.store_id, asm_sales_lines.day, asm_sales_lines.digest)`,
    )
    .where("import_id", "!=", id);
  return tables
    .delete("asm_sales_lines")
    .where(sql<boolean>`(store_id, day, digest) in ${own} and not exists ${sharers}`);
});

const deleteRefs = query((tables, { id }: { id: string }) =>
  tables.delete("asm_sales_layer").where("import_id", "=", id),
);

export const deleteStagedDays = query((tables, { id }: { id: string }) =>
  tables.delete("asm_staged_day").where("job_id", "=", id),
);

/** Removes an import's layers, and the lines that no other import shares. */
export async function deleteLayers(run: Run, id: string): Promise<void> {
  await run(deleteOwnLines, { id });
  await run(deleteRefs, { id });
}

/** A day's published layers, oldest first. */
export const layerRefs = (run: Run, day: StoreDay): Promise<LayerRef[]> => run(selectRefs, day);

type Content = Pick<LayerRef, "digest" | "traits">;

const identityOf = ({ digest, traits }: Content) => digest + traits;

/**
 * The layers that a day is settled from, so that importing the same again never makes it slower. One that says exactly
 * what the last of its till and kind said is left out. So is one that stands between two just like it, where the later
 * one is sure to say it all again: when every line is matched by its id, or every line by its content alone.
 */
export function withoutRepeats<Layer extends Content>(layers: readonly Layer[]): Layer[] {
  const newest = new Map<string, string>();
  let [byId, byContent] = [true, true];
  const changes = layers.filter((layer) => {
    const { source, overlap, ids }: Traits = JSON.parse(layer.traits);
    const [series, identity] = [`${source.kind} ${source.till}`, identityOf(layer)];
    byId &&= ids === "all";
    byContent &&= ids === "none" && overlap === null;
    return newest.get(series) !== identity && newest.set(series, identity);
  });
  if (!byId && !byContent) return changes;
  const alike = Map.groupBy(changes, identityOf);
  return changes.filter((layer) => [0, -1].some((end) => alike.get(identityOf(layer))?.at(end) === layer));
}

export async function readLayers(run: Run, refs: readonly LayerRef[]): Promise<DayLayer[]> {
  const layers: DayLayer[] = [];
  for (const ref of refs) {
    // Lines are missing only if another process has just undone their import, and publishing notices that.
    for (const { bytes } of await run(selectLines, ref))
      layers.push({ ...JSON.parse(ref.traits), lines: decodeLines(bytes) });
  }
  return layers;
}
