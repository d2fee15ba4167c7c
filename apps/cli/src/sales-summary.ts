import { currencyDecimals, type DayRange, toMajorUnits } from "@asm/core";
import type { SalesImport } from "@asm/store";
import { counted, table } from "./table.ts";

const SHOWN = 20;

export const describeDays = (days: DayRange | undefined) =>
  days && (days.from === days.to ? days.from : `${days.from} to ${days.to}`);

/** As it is printed with `--json`. Stores with different currencies have no total. */
export function inMajorUnits(summary: SalesImport): SalesImport & { currency: string | null } {
  const currencies = new Set(summary.stores.map(({ currency }) => currency));
  const [currency = null] = currencies.size === 1 ? currencies : [];
  return {
    ...summary,
    currency,
    netSales: currency && summary.netSales !== null ? toMajorUnits(summary.netSales, currency) : null,
  };
}

export function describeTotal({ netSales, currency }: ReturnType<typeof inMajorUnits>): string | undefined {
  if (netSales === null || currency === null) return undefined;
  return `${netSales.toLocaleString("en", { minimumFractionDigits: currencyDecimals(currency) })} ${currency}`;
}

const someOf = (lines: string[]) =>
  lines.length > SHOWN ? [...lines.slice(0, SHOWN), `and ${lines.length - SHOWN} more`] : lines;

/** What an owner needs to compare an import with the till. */
export function describeImport(summary: SalesImport): string {
  const { id, file, outcome, stores, partialDays, movedOrders } = summary;
  const heading = {
    imported: `Imported ${file}. To take it back: asm import undo ${id}`,
    unchanged: `${file} is imported already, so nothing changed.`,
    dry_run: `A dry run of ${file}: nothing was stored.`,
  }[outcome];
  const describeStore = ({ id, name, isNew, locations }: SalesImport["stores"][number]) =>
    `${name} (${id})${isNew ? ", a new store" : ""}${locations.length > 0 && !isNew ? `, in the file "${locations.join('", "')}"` : ""}`;
  const parts: Record<string, (string | undefined)[]> = {
    Format: [summary.format],
    Columns: Object.entries(summary.columns).map(([field, column]) => `${field} = ${column}`),
    Dates: [describeDays(summary.days)],
    Stores: someOf(stores.map(describeStore)),
    Kept: [counted(summary.rowsKept, "row")],
    Skipped: summary.rowsSkipped.map(({ reason, count }) => `${counted(count, "row")}: ${reason}`),
    Moved: movedOrders > 0 ? [`${counted(movedOrders, "order")} from the day that an earlier export gave`] : [],
    "Net sales": [describeTotal(inMajorUnits(summary)) ?? "no total"],
    Method: [summary.method],
    "Partial days": partialDays.length > 0 ? [someOf(partialDays).join(", ")] : [],
    Notes: summary.notes,
  };
  const rows = Object.entries(parts).flatMap(([label, lines]) =>
    lines.map((line, index) => ["", index === 0 ? label : "", line]),
  );
  return `${heading}\n${table(rows)}`;
}
