import type { SalesReading, SalesSink } from "@asm/core";
import { openTables, type Row } from "../files/table.ts";
import { quoted, refusal } from "../files/text.ts";
import { chooseAmountRule } from "./amount-rule.ts";
import { findCandidates, planByName } from "./by-name.ts";
import { Numbers, remembering } from "./cells.ts";
import { BadCell, Evidence } from "./evidence.ts";
import { findHeaders, type Header, mappedColumns, vendorPlan } from "./header.ts";
import { Moments } from "./moments.ts";
import { Outlet } from "./outlet.ts";
import { hasUnpricedItems, type Plan, type SalesOptions, summedColumn } from "./plan.ts";
import { cleanLabel, RowReader } from "./rows.ts";
import { withJoinedDate } from "./split-date.ts";
import { summarise } from "./summary.ts";
import { openingRows, sampleOfSales } from "./survey.ts";
import { splitName } from "./vocabulary.ts";

const MAX_LOCATIONS = 1000;
const NO_ROWS = "The file has no rows of sales below a header. Check the dates of the export.";

/** Reads a till's export (CSV, TSV or xlsx) into a sink. After a refusal, the caller discards what the sink took. */
export async function readSales(path: string, sink: SalesSink, options: SalesOptions = {}): Promise<SalesReading> {
  const [best, ...others] = findHeaders(await openTables(path, options.encoding), options);
  const [header, rest] = [withJoinedDate(best), others.map(withJoinedDate)];
  const otherSheets = rest.filter(({ table }) => table.sheet !== undefined);
  const headers = [header, ...otherSheets.filter(({ keys }) => keys.join() === header.keys.join())];
  const mapped = mappedColumns(header, options.map);

  const sample = header.format ? [] : openingRows(headers);
  if (!header.format && sample.length === 0) throw refusal(NO_ROWS);
  const found = findCandidates(header, sample, mapped);
  const plan = header.format ? vendorPlan(header, header.format, mapped) : planByName(header, sample, found, mapped);
  const evidence = new Evidence(headers, plan.columns, options);
  const moments = new Moments(header, plan.columns, evidence, options.dateOrder !== undefined);
  const outlets = new Map<string, Outlet>();
  const outletFor = outletFinder(header, plan, evidence, sink, outlets);

  if (!header.format) {
    const sales = sampleOfSales(headers, sample, plan, found);
    // A row that goes on with an order names no location, and must not be taken for the default store's.
    const numbersFor = (row: Row) => outletFor(row[plan.columns.date ?? -1] ? row : (sales[0] ?? row)).numbers;
    plan.amounts = chooseAmountRule({
      header,
      plan,
      found,
      mapped,
      sample: sales,
      numbersFor,
    });
    if (hasUnpricedItems(plan))
      plan.notes.push("The file has amounts for whole orders only, so its product mix is by quantity.");
  }
  for (const { table } of otherSheets.filter((other) => !headers.includes(other)))
    plan.notes.push(`The sheet ${quoted(table.sheet ?? "")} was not read. --sheet chooses another.`);

  const reader = new RowReader(header, plan, evidence, moments, outletFor);
  const gaps: string[] = [];
  for (const [position, { table, rowsAbove }] of headers.entries()) {
    reader.beginSheet(table.sheet);
    for (const { rows, lineOf, fraction } of table.batches(rowsAbove)) {
      let index = 0;
      const line = () => lineOf(index);
      try {
        for (; index < rows.length; index++) reader.read(rows[index] ?? [], line);
      } catch (error) {
        if (!(error instanceof BadCell)) throw error;
        const where = headers.length > 1 ? `Sheet ${quoted(table.sheet ?? "")}, line` : "Line";
        throw refusal(
          `${where} ${line()}, column ${quoted(header.names[error.column] ?? "")}: ${quoted(rows[index]?.[error.column] ?? "")} ${error.message}.`,
        );
      }
      await sink.drain();
      options.onProgress?.((position + fraction) / headers.length);
    }
    const [outlet] = outlets.values();
    const gap = outlet && reader.totals.gap(quoted(header.names[summedColumn(plan)] ?? ""), outlet.numbers.currency);
    if (gap) gaps.push(gap);
  }
  if (outlets.values().every(({ days }) => days.size === 0)) throw refusal(NO_ROWS);
  for (const outlet of outlets.values()) await outlet.finish();
  return summarise(header, plan, reader, [...outlets.values()], gaps, evidence.notes);
}

function outletFinder(
  { names }: Header,
  plan: Plan,
  evidence: Evidence,
  sink: SalesSink,
  outlets: Map<string, Outlet>,
): (row: Row) => Outlet {
  const { location = -1, item, net, price, gross, total, amount } = plan.columns;
  const joinsOrders = item !== undefined && !plan.format.ids;
  const locations = new Set<string | null>();
  const outletOf = remembering((cell) => {
    const name = cleanLabel(cell);
    if (locations.add(name).size > MAX_LOCATIONS) {
      throw refusal(
        `${quoted(names[location] ?? "")} names over ${MAX_LOCATIONS} locations. If they are not your stores, add --map location=`,
      );
    }
    const store = sink.storeFor(name);
    const outlet = outlets.get(store.id) ?? new Outlet(store, new Numbers(store.currency, evidence), sink, joinsOrders);
    outlets.set(store.id, outlet);
    const column = net ?? total ?? amount ?? price ?? gross ?? -1;
    const sign = splitName(names[column] ?? "").currency;
    try {
      if (sign) outlet.numbers.checkCurrency(sign, column);
    } catch (error) {
      throw error instanceof BadCell ? refusal(`The column ${quoted(names[column] ?? "")} ${error.message}.`) : error;
    }
    return outlet;
  });
  return (row) => outletOf(location === -1 ? "" : (row[location] ?? ""));
}
