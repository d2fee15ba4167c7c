import type { DateOrder } from "../files/dates.ts";
import type { Format, RowKind } from "./formats.ts";
import type { Field } from "./vocabulary.ts";

export interface SalesOptions {
  /** One of `SALES_FORMATS`. Without it, the header decides. */
  format?: string;
  /** From one of `SALES_FIELDS` to a column's name. An empty name says that the file has no such column. */
  map?: Record<string, string>;
  dateOrder?: DateOrder;
  /** What `1,234` or `1.234` has for a decimal mark, where nothing else in the file shows it. */
  decimal?: "point" | "comma";
  /** The workbook's sheet to read. */
  sheet?: string;
  encoding?: string;
  onProgress?(fraction: number): void;
}

export type Columns = Partial<Record<Field, number>>;

export interface Discount {
  column: number;
  as: "amount" | "perUnit" | "fraction" | "percent";
}

/** One way to work out a row's sales, before refunds. */
export interface Formula {
  column: number;
  timesQuantity: boolean;
  /** The column is before the discount. */
  lessDiscount: boolean;
  /** Tax, tips and charges that the column includes. */
  less: number[];
}

export interface AmountRule {
  formula: Formula;
  /** Other ways to the same amount, which every row must agree with. */
  checks: Formula[];
  discount: Discount | undefined;
  refunds: number[];
  /** The amount is already after what the refund columns show. */
  isAfterRefunds: boolean;
  /** Columns that speak of a whole order: `repeated` on each of its rows, or filled `once`. */
  orderLevel: ReadonlyMap<number, "repeated" | "once">;
}

/** How to read one file: its format's declaration, or what was worked out from its names, bound to its columns. */
export interface Plan {
  format: Omit<Format, "required" | "columns">;
  columns: Columns;
  /** Undefined for a file without amounts. */
  amounts: AmountRule | undefined;
  refundsShareOf?: number;
  rules: { column: number; pattern: RegExp; kind: RowKind }[];
  notes: string[];
}

export function describeFormula(
  formula: Formula,
  names: readonly string[],
  quantity?: number,
  discount?: Discount,
): string {
  const base =
    formula.timesQuantity && quantity !== undefined
      ? `${names[formula.column]} × ${names[quantity]}`
      : names[formula.column];
  const how = { amount: "", perUnit: " (per unit)", fraction: " (as a rate)", percent: " (as a percentage)" };
  const discounts = formula.lessDiscount && discount ? [`${names[discount.column]}${how[discount.as]}`] : [];
  return [base, ...discounts, ...formula.less.map((column) => names[column])].join(" − ");
}

export const hasUnpricedItems = ({ amounts, columns }: Plan): boolean =>
  columns.item !== undefined && columns.price === undefined && amounts?.orderLevel.has(amounts.formula.column) === true;

/** The column that a total row sums, or -1. A sum of unit prices would mean nothing. */
export const summedColumn = ({ amounts }: Plan): number =>
  (amounts && [amounts.formula, ...amounts.checks].find(({ timesQuantity }) => !timesQuantity)?.column) ?? -1;
