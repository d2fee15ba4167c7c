import { clip, type SaleLine } from "@asm/core";
import { DAY_SECONDS } from "../files/dates.ts";
import type { Row } from "../files/table.ts";
import { quoted, refusal } from "../files/text.ts";
import { isBlank, remembering } from "./cells.ts";
import { BadCell, type Evidence } from "./evidence.ts";
import { BY_NAME, type RowKind } from "./formats.ts";
import type { Header } from "./header.ts";
import { OrderIds } from "./ids.ts";
import { amountFiller, type FillAmounts } from "./line-amounts.ts";
import { dayText, type Moments } from "./moments.ts";
import type { Outlet } from "./outlet.ts";
import { type Plan, summedColumn } from "./plan.ts";
import { TotalRows } from "./total-rows.ts";
import { fold, TOTAL_LABEL } from "./vocabulary.ts";

const MAX_LABEL_LENGTH = 200;
const MAX_COUNT = 1e7;
/** Toast's order numbers start again when its own day ends, by default at 04:00. */
const TILL_DAY_START = 4 * 3600;

export const cleanLabel = (cell: string): string | null =>
  clip(
    cell
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim()
      .normalize(),
    MAX_LABEL_LENGTH,
  ) || null;

/** Turns rows into lines, and keeps the counts for the summary. Columns that the file lacks are -1. */
export class RowReader {
  rowsKept = 0;
  netSales = 0;
  blankAmounts = 0;
  hasRefunds = false;
  hasDiscounts = false;
  readonly skipped = new Map<string, number>();
  readonly ids: OrderIds;
  totals = new TotalRows();

  #sheet: string | undefined;
  readonly #plan: Plan;
  readonly #header: Header;
  readonly #moments: Moments;
  readonly #outletFor: (row: Row) => Outlet;
  readonly #fillAmounts: FillAmounts | undefined;
  readonly #at: Record<
    "date" | "order" | "orderCount" | "channel" | "guests" | "item" | "quantity" | "currency" | "amount" | "summed",
    number
  >;
  readonly #repeated: number[];
  readonly #rules: { column: number; kindOf(cell: string): RowKind | null }[];
  readonly #channelOf = remembering(cleanLabel);
  readonly #itemOf: (cell: string) => { name: string | null; isTotal: boolean };
  /** The row before, for one that goes on with its order. */
  #outlet: Outlet | undefined;
  #orderCell = "";
  #orderId: string | null = null;
  #channel: string | null = null;
  #kind: RowKind | null = null;
  #currencyCell = "";

  constructor(header: Header, plan: Plan, evidence: Evidence, moments: Moments, outletFor: (row: Row) => Outlet) {
    const { date = -1, order = -1, channel = -1, guests = -1, item = -1, quantity = -1, currency = -1 } = plan.columns;
    this.#at = {
      date,
      order,
      orderCount: plan.columns.orderCount ?? -1,
      channel,
      guests,
      item,
      quantity,
      currency,
      amount: plan.amounts?.formula.column ?? -1,
      summed: summedColumn(plan),
    };
    this.#plan = plan;
    this.#header = header;
    this.#moments = moments;
    this.#outletFor = outletFor;
    this.ids = new OrderIds(order, evidence);
    this.#fillAmounts = plan.amounts && amountFiller(plan, plan.amounts, header.names);
    this.#repeated = [...(plan.amounts?.orderLevel ?? [])].flatMap(([column, how]) =>
      how === "repeated" ? [column] : [],
    );
    this.#rules = plan.rules.map(({ column, pattern, kind }) => ({
      column,
      kindOf: remembering((cell) => (pattern.test(fold(cell)) ? kind : null)),
    }));
    this.#itemOf = remembering((cell) => ({
      name: plan.format.notItems?.test(fold(cell)) ? null : cleanLabel(cell),
      isTotal: TOTAL_LABEL.test(fold(cell)),
    }));
  }

  beginSheet(sheet: string | undefined): void {
    this.#sheet = sheet;
    this.totals = new TotalRows();
  }

  read(row: Row, line: () => number): void {
    const at = this.#at;
    const { format } = this.#plan;
    const orderCell = at.order === -1 ? "" : (row[at.order] ?? "");
    const item = at.item === -1 ? undefined : this.#itemOf(row[at.item] ?? "");
    const isDated = this.#moments.isDated(row);
    const isSameOrder = orderCell === this.#orderCell && orderCell !== "";
    const continues = isDated
      ? format.totalsOnFirstRow === true && isSameOrder && row[at.amount] === ""
      : this.#orderCell !== "" &&
        isBlank(row[at.date]) &&
        (isSameOrder || (orderCell === "" && !!item?.name && !row.some(isTotalLabel)));
    if (!isDated && !continues) {
      this.#readUndated(row, line);
      return;
    }
    if (row.length !== this.#header.names.length) this.#checkWidth(row, line);

    if (
      orderCell === "" &&
      (item?.isTotal || (at.order !== -1 && !item?.name)) &&
      this.#readDatedTotal(row, line, item?.isTotal === true)
    )
      return;

    const outlet = continues && this.#outlet ? this.#outlet : this.#outletFor(row);
    const { numbers } = outlet;
    if (!continues) {
      this.#moments.place(row, outlet.clock);
      this.#checkCurrency(row, outlet);
      this.#outlet = outlet;
      this.#orderCell = orderCell;
      this.#orderId = this.ids.read(orderCell);
      this.#channel = at.channel === -1 ? null : this.#channelOf(row[at.channel] ?? "");
    }
    const kind =
      this.#kindOf(row) ?? (continues && this.#rules.every(({ column }) => !row[column]) ? this.#kind : null);
    if (!continues) this.#kind = kind;

    const day = outlet.day(this.#moments.day, this.#sheet);
    if (day.sheet !== this.#sheet) {
      throw refusal(
        `The sheets ${quoted(day.sheet ?? "")} and ${quoted(this.#sheet ?? "")} both hold sales of ${day.text}, and may be copies. Import one at a time with --sheet NAME.`,
      );
    }
    const sale: SaleLine = {
      second: this.#moments.second,
      orderId: this.#identify(kind),
      sold: false,
      channel: this.#channel,
      guests: 0,
      netSales: 0,
      discounts: 0,
      refunds: 0,
      item: null,
      quantity: 0,
      itemSales: 0,
    };

    if (kind !== null && typeof kind === "object") {
      this.#skip(kind.reason);
      if (/\d/.test(row[at.summed] ?? "")) this.totals.add(numbers.money(row, at.summed), false, 0);
      if (sale.orderId !== null) outlet.add(day, sale);
      return;
    }

    sale.item = item?.name ?? null;
    sale.quantity = at.quantity === -1 ? 1 : this.#count(row, at.quantity, outlet, 1);
    // Without an id to join them, an order's later rows would each count as an order.
    sale.sold = sale.quantity > 0 && kind !== "refund" && !(continues && sale.orderId === null);
    if (at.orderCount !== -1) sale.orders = Math.max(0, Math.round(this.#count(row, at.orderCount, outlet, 0)));
    if (at.guests !== -1) sale.guests = Math.max(0, Math.round(this.#count(row, at.guests, outlet, 0)));
    if (this.#fillAmounts) {
      let cells = row;
      if (this.#repeated.length > 0 && sale.orderId !== null) {
        day.counted ??= new Set();
        if (day.counted.has(sale.orderId))
          cells = row.map((cell, column) => (this.#repeated.includes(column) ? "" : cell));
        day.counted.add(sale.orderId);
      }
      this.#fillAmounts(sale, cells, numbers, kind);
      const written = at.summed === -1 ? sale.netSales : numbers.money(cells, at.summed);
      if (written <= 0 && !this.#plan.amounts?.orderLevel.has(at.amount) && isBlank(row[at.amount])) {
        // "n/a" or "NaN" says that the amount is unknown, which is not 0.
        if (/[a-z]/i.test(row[at.amount] ?? "")) throw new BadCell(at.amount, "is not an amount. Correct it");
        if (written === 0) this.blankAmounts++;
      }
      this.totals.add(written, true, sale.netSales);
      this.netSales += sale.netSales;
      this.hasRefunds ||= sale.refunds > 0;
      this.hasDiscounts ||= sale.discounts > 0;
    } else if (kind === "refund") sale.quantity = 0 - Math.abs(sale.quantity);
    this.rowsKept++;
    outlet.add(day, sale);
  }

  #kindOf(row: Row): RowKind | null {
    for (const { column, kindOf } of this.#rules) {
      const kind = kindOf(row[column] ?? "");
      if (kind !== null) return kind;
    }
    return null;
  }

  #identify(kind: RowKind | null): string | null {
    const id = this.#orderId;
    const { format } = this.#plan;
    if (id === null || format.id === BY_NAME) return id;
    const { day, second } = this.#moments;
    if (format.ids === "daily") {
      const isNight = second !== null && second % DAY_SECONDS < TILL_DAY_START;
      return `${dayText(day + Math.floor((second ?? 0) / DAY_SECONDS))}${isNight ? " night" : ""} #${id}`;
    }
    // A refund may carry its sale's id, and must neither replace that sale nor move it to its own day.
    return kind === "refund" && format.ids === "lasting"
      ? `${id} refund ${dayText(day)} ${Math.floor((second ?? 0) / 60)}`
      : id;
  }

  #count(row: Row, column: number, { numbers }: Outlet, whenBlank: number): number {
    const count = numbers.count(row, column);
    if (Math.abs(count) > MAX_COUNT) throw new BadCell(column, "is too large. Correct it");
    return count === 0 && isBlank(row[column]) ? whenBlank : count;
  }

  #checkCurrency(row: Row, outlet: Outlet): void {
    if (this.#at.currency === -1) return;
    const cell = row[this.#at.currency] ?? "";
    if ((cell !== this.#currencyCell || outlet !== this.#outlet) && !isBlank(cell))
      outlet.numbers.checkCurrency(cell, this.#at.currency);
    this.#currencyCell = cell;
  }

  #checkWidth(row: Row, line: () => number): void {
    const width = this.#header.names.length;
    const isShifted = row.length > width && row.some((cell, column) => column >= width && cell.trim() !== "");
    if (!isShifted && row.length > Math.max(this.#at.amount, this.#at.quantity)) return;
    const cause = isShifted
      ? "Put quotation marks round any cell that holds the separator"
      : "The file may have been cut off; export it again";
    throw refusal(`Line ${line()} has ${row.length} cells, but the header has ${width}. ${cause}.`);
  }

  /** A day's subtotal can carry its date. Its amount tells it from a product named Total, or a sale without an id. */
  #readDatedTotal(row: Row, line: () => number, isLabelled: boolean): boolean {
    const numbers = this.#outlet?.numbers;
    // A sale names its location, which may have another currency than the row before.
    if (!numbers || (!isLabelled && row[this.#plan.columns.location ?? -1])) return false;
    if (!isLabelled && (this.#orderCell === "" || !isBlank(row[this.#plan.columns.time ?? -1]))) return false;
    const stated = numbers.money(row, this.#at.summed === -1 ? this.#at.amount : this.#at.summed);
    if (!(isLabelled && this.#at.order !== -1 && this.#orderCell !== "") && !this.totals.isSumSoFar(stated))
      return false;
    this.totals.state(stated, line);
    this.#skip("total rows");
    return true;
  }

  #readUndated(row: Row, line: () => number): void {
    const at = this.#at;
    const filled = row.filter((cell) => !isBlank(cell));
    if (filled.length === 0) return;
    if (fold(row[at.date] ?? "") === fold(this.#header.names[at.date] ?? "")) {
      if (this.#header.names.some((name, column) => fold(name) !== fold(row[column] ?? ""))) {
        throw refusal(`Line ${line()} begins another table, with other columns. Save each table as a file of its own.`);
      }
      this.#skip("repeated headers");
      return;
    }
    const hasFigure = (column: number) => /\d/.test(row[column] ?? "");
    const isBare =
      isBlank(row[at.date]) &&
      isBlank(row[at.order]) &&
      isBlank(row[at.item]) &&
      isBlank(row[this.#plan.columns.time ?? -1]);
    const isLabelled = filled.some(isTotalLabel);
    if (isLabelled || (isBare && hasFigure(at.summed))) {
      if (hasFigure(at.summed)) {
        const stated = (this.#outlet ?? this.#outletFor(row)).numbers.money(row, at.summed);
        // With no label, and less than the rows above it, this is more likely a sale that lost its date.
        if (!isLabelled && this.totals.exceeds(stated)) throw new BadCell(at.date, "is not a date. Fill it in");
        this.totals.state(stated, line);
      }
      this.#skip("total rows");
    } else if (!hasFigure(at.amount) && !hasFigure(at.quantity) && filled.length <= (at.amount === -1 ? 1 : 2))
      this.#skip("notes and headings");
    else if (isBlank(row[at.date])) throw new BadCell(at.date, "is not a date. Every sale needs one: fill it in");
    else throw new BadCell(at.date, "is not a date, or puts day and month in another order than the rest. Correct it");
  }

  #skip(reason: string): void {
    this.skipped.set(reason, (this.skipped.get(reason) ?? 0) + 1);
  }
}

const isTotalLabel = (cell: string) => TOTAL_LABEL.test(fold(cell));
