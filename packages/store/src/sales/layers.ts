import type { DayLayer, DayRange, SalesSource } from "@asm/core";
import type { Run } from "../database/database.ts";
import { query } from "../database/query.ts";
import { decodeLines } from "./codec.ts";
import type { StoreDay } from "./spool.ts";

export const STAGED = 0;

/** A stored layer whose lines have not been read. */
export interface LayerRef {
  import_id: string;
  traits: string;
  digest: string;
}

export type Traits = Omit<DayLayer, "lines">;

const selectRefs = query((tables, { storeId, day }: StoreDay) =>
  tables
    .from("asm_sales_layer")
    .select(["import_id", "traits", "digest"])
    .where("store_id", "=", storeId)
    .where("day", "=", day)
    .where("sequence", ">", STAGED)
    .orderBy("sequence"),
);

export const selectLines = query((tables, { digest }: { digest: string }) =>
  tables.from("asm_sales_lines").select("bytes").where("digest", "=", digest),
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

const deleteOwnLines = query((tables, { id }: { id: string }) =>
  tables
    .delete("asm_sales_lines")
    .where("digest", "in", tables.from("asm_sales_layer").select("digest").where("import_id", "=", id))
    .where(({ not, exists, ref }) =>
      not(
        exists(
          tables
            .from("asm_sales_layer")
            .select("day")
            .where("digest", "=", ref("asm_sales_lines.digest"))
            .where("import_id", "!=", id),
        ),
      ),
    ),
);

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

const identityOf = ({ digest, traits }: Omit<LayerRef, "import_id">) => digest + traits;

/** Whether a layer says exactly what the newest one of its till and kind says, so that it changes nothing. */
export function repeatsNewest(
  older: readonly LayerRef[],
  layer: Omit<LayerRef, "import_id">,
  { till, kind }: SalesSource,
): boolean {
  const newest = older.findLast(({ traits }) => {
    const { source }: Traits = JSON.parse(traits);
    return source.till === till && source.kind === kind;
  });
  return newest !== undefined && identityOf(newest) === identityOf(layer);
}

/**
 * Of layers that are exactly alike only the first and last are read, since the last says again all that those between
 * did. So an export that grows daily does not make its early days ever slower to settle.
 */
export async function readLayers(run: Run, refs: readonly LayerRef[]): Promise<DayLayer[]> {
  const alike = Map.groupBy(refs, identityOf);
  const layers: DayLayer[] = [];
  for (const ref of refs) {
    const copies = alike.get(identityOf(ref));
    if (ref !== copies?.[0] && ref !== copies?.at(-1)) continue;
    // Lines are missing only if another process has just undone their import, and publishing notices that.
    for (const { bytes } of await run(selectLines, ref))
      layers.push({ ...JSON.parse(ref.traits), lines: decodeLines(bytes) });
  }
  return layers;
}
