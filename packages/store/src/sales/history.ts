import type { DayRange, SalesReading } from "@asm/core";
import type { Run } from "../database/database.ts";
import { query } from "../database/query.ts";

export interface ImportedStore {
  id: string;
  name: string;
  currency: string;
  /** What the file calls it. */
  locations: string[];
  days: DayRange;
  /** The import created it. */
  isNew: boolean;
}

export interface SalesImport extends SalesReading {
  /** Null when nothing was stored: a dry run, or a file that says only what is there already. */
  id: string | null;
  outcome: "imported" | "unchanged" | "dry_run";
  file: string;
  /** Milliseconds since 1970. */
  at: number;
  stores: ImportedStore[];
  /** Location names that this import was the first to use. */
  newLocations: string[];
  /** Orders that it took from the day an earlier import had them on. */
  movedOrders: number;
}

const selectImports = query((tables, { limit }: { limit: number }) =>
  tables.from("asm_sales_import").select(["sequence", "summary"]).orderBy("sequence", "desc").limit(limit),
);

/** Newest first. */
export const listImports = async (run: Run, limit = 2 ** 31 - 1): Promise<SalesImport[]> =>
  (await run(selectImports, { limit })).map(({ summary }) => JSON.parse(summary));

export const nextSequence = async (run: Run): Promise<number> =>
  ((await run(selectImports, { limit: 1 }))[0]?.sequence ?? 0) + 1;
