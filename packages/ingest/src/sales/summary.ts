import type { SalesReading } from "@asm/core";
import { BY_NAME } from "./formats.ts";
import type { Header } from "./header.ts";
import type { Outlet } from "./outlet.ts";
import { describeFormula, hasUnpricedItems, type Plan } from "./plan.ts";
import type { RowReader } from "./rows.ts";

export function summarise(
  { names }: Header,
  plan: Plan,
  reader: RowReader,
  outlets: Outlet[],
  gaps: string[],
  assumptions: string[],
): SalesReading {
  const { format, amounts, columns } = plan;
  const notes = [...plan.notes, ...assumptions];
  const allDays = outlets.flatMap(({ days }) => Array.from(days.values(), ({ text }) => text)).sort();
  const [from, to] = [allDays[0], allDays.at(-1)];
  const days = from && to && reader.rowsKept > 0 ? { from, to } : undefined;

  const isAtLimit = reader.rowsKept === format.rowLimit;
  // Nothing says which end was cut, and an export of the newest orders also stops in the middle of today.
  const partialDays = days && (gaps.length > 0 || isAtLimit) ? [...new Set([days.from, days.to])] : [];
  if (partialDays.length > 0) {
    const limit = isAtLimit ? [`This till stops an export at ${reader.rowsKept.toLocaleString("en")} orders.`] : [];
    notes.push(
      [
        ...gaps,
        ...limit,
        `The export seems cut short; marked as partial: ${partialDays.join(" and ")}. Export shorter ranges to fill the gap.`,
      ].join(" "),
    );
  }
  const isEstimate = plan.refundsShareOf !== undefined && reader.hasRefunds;
  if (isEstimate) {
    notes.push(
      "Refunds, and so net sales, are estimates: the file gives one undated sum with tax in it. The goods' share of it is counted on the day of the order.",
    );
  }
  if (reader.ids.ruined > 0) {
    notes.push(
      `A spreadsheet rounded the order ids of ${reader.ids.ruined} rows (as in 5E+17), so they cannot join rows into orders. For true order counts, import the till's file unopened.`,
    );
  }
  if (reader.blankAmounts > 0) notes.push(`${reader.blankAmounts} rows have no amount, and count as sold for 0.`);
  const isOneCurrency = new Set(outlets.map(({ numbers }) => numbers.currency)).size <= 1;
  if (!isOneCurrency) notes.push("The stores have different currencies, so there is no total.");

  const isByName = format.id === BY_NAME;
  const showsDiscounts =
    amounts?.discount !== undefined ||
    (format.discountIsGap === true && columns.gross !== undefined) ||
    reader.hasDiscounts;
  return {
    format: format.name,
    source: {
      till: format.till,
      kind: format.kind,
      holds: {
        netSales: amounts !== undefined,
        guests: columns.guests !== undefined,
        discounts: showsDiscounts,
        refunds:
          amounts !== undefined && (format.refundRows === true || amounts.refunds.length > 0 || reader.hasRefunds),
      },
      estimated: isEstimate ? ["refunds", "netSales"] : [],
      ...(hasUnpricedItems(plan) && { unpricedItems: true }),
    },
    // A refund's row may carry the id of a sale on an earlier day, which has not moved.
    lastingIds: isByName
      ? columns.order !== undefined && reader.ids.areUnrepeatable && !reader.hasRefunds
      : format.ids === "lasting",
    columns: columnsUsed(plan, names),
    method: describeMethod(plan, names),
    rowsKept: reader.rowsKept,
    rowsSkipped: Array.from(reader.skipped, ([reason, count]) => ({ reason, count })),
    days,
    netSales: amounts && isOneCurrency ? reader.netSales : null,
    partialDays,
    notes,
  };
}

function columnsUsed({ columns, amounts, rules }: Plan, names: string[]): Record<string, string> {
  const formulas = amounts ? [amounts.formula, ...amounts.checks] : [];
  const inAmounts = new Set([
    ...formulas.flatMap(({ column, less }) => [column, ...less]),
    amounts?.discount?.column,
    ...(amounts?.refunds ?? []),
  ]);
  const isMoney = (field: string) =>
    /^(net|gross|total|orderTotal|amount|tax|tip|charges|discount|discountRate|refund|status)$/.test(field);
  const used = Object.entries(columns).filter(
    ([field, column]) => column !== undefined && (!isMoney(field) || inAmounts.has(column)),
  );
  const statuses = [...new Set(rules.map(({ column }) => names[column]))].join(", ");
  return {
    ...Object.fromEntries(used.map(([field, column]) => [field, names[column] ?? ""])),
    ...(statuses && { status: statuses }),
  };
}

function describeMethod({ amounts, columns, refundsShareOf }: Plan, names: string[]): string {
  if (!amounts) return "none: the file has no amounts";
  const refunds = amounts.isAfterRefunds
    ? []
    : amounts.refunds.map((column) => `${refundsShareOf === undefined ? "" : "the goods' share of "}${names[column]}`);
  const method = [describeFormula(amounts.formula, names, columns.quantity, amounts.discount), ...refunds].join(" − ");
  return amounts.orderLevel.has(amounts.formula.column) ? `${method}, once per order` : method;
}
