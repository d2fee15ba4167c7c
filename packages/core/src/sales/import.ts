import type { Store } from "../policy/tenant.ts";
import type { DayRange } from "./calendar.ts";
import type { SaleLine, SalesSource } from "./layer.ts";
import type { Money } from "./money.ts";

/** Where a reader puts an export's lines. Nothing is visible to a query until the import is published. */
export interface SalesSink {
  /**
   * The store that a location's name stands for, or the default one for null. A reader asks before it reads
   * a row's time and amounts, because the store's zone, day and currency decide what they mean.
   */
  storeFor(location: string | null): Store;
  /** Takes lines in any order. */
  add(storeId: string, day: string, line: SaleLine): void;
  /** A reader awaits this between chunks of a file, so that the sink can write out what it holds. */
  drain(): Promise<void>;
}

/** What a reader knows once it has read a whole export. */
export interface SalesReading {
  /** Such as `Toast orders`, or `columns by name`. */
  format: string;
  source: SalesSource;
  /** The till never uses an id twice, so the same id on another day is an order that moved. */
  lastingIds: boolean;
  /** The file's columns that were used, by field. */
  columns: Record<string, string>;
  /** How net sales were worked out, in the file's own column names. */
  method: string;
  rowsKept: number;
  rowsSkipped: { reason: string; count: number }[];
  /** Undefined when no row was kept. */
  days: DayRange | undefined;
  netSales: Money | null;
  /** Days that the export is known to cover only in part. */
  partialDays: string[];
  /** What the owner should know: estimates, a gap against the total row, ruined ids. */
  notes: string[];
}
