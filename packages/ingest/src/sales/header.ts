import type { AsmError } from "@asm/core";
import type { Row, Table } from "../files/table.ts";
import { quoted, refusal } from "../files/text.ts";
import { BY_NAME, COMPANIONS, type ColumnName, FORMATS, type Format, SALES_FORMATS } from "./formats.ts";
import type { Columns, Plan, SalesOptions } from "./plan.ts";
import { type Field, fold, NAMES, SALES_FIELDS, splitName } from "./vocabulary.ts";

const MAX_COLUMNS = 1000;

export interface Header {
  table: Table;
  /** How many rows come before the first of data. */
  rowsAbove: number;
  names: string[];
  keys: string[];
  format: Format | undefined;
}

function columnsNamed(keys: readonly string[], name: ColumnName): number[] {
  const wanted = typeof name === "string" ? fold(name) : name;
  return keys.flatMap((key, column) =>
    (typeof wanted === "string" ? key === wanted : wanted.test(key)) ? [column] : [],
  );
}

/** A refusal that shows the file's columns, so that the user can write the `--map` that it asks for. */
export function unsure(names: Row, message: string): AsmError {
  const shown = names.filter((name) => name !== "").slice(0, 100);
  return refusal(`${message} The columns are ${shown.map(quoted).join(", ")}.`);
}

/** The best header of each table that has one, the best of all first. */
export function findHeaders(tables: Table[], options: SalesOptions): [Header, ...Header[]] {
  const formats = FORMATS.filter(
    ({ id, till }) => options.format === undefined || options.format === id || options.format === till,
  );
  if (formats.length === 0 && options.format !== BY_NAME) {
    throw refusal(`${quoted(options.format ?? "")} is not a format. Choose from ${SALES_FORMATS.join(", ")}.`);
  }
  const chosen = tables.filter(({ sheet }) => options.sheet === undefined || fold(sheet ?? "") === fold(options.sheet));
  if (chosen.length === 0) {
    throw refusal(
      `The file has no such sheet. It has ${tables.flatMap(({ sheet }) => (sheet ? quoted(sheet) : [])).join(", ") || "none"}.`,
    );
  }
  const mapped = new Set(Object.values(options.map ?? {}).map((name) => splitName(name).key));

  const best = chosen.flatMap((table) => {
    const rated = table.head.map((row, index) => {
      const names = row.slice(0, MAX_COLUMNS).map((name) => name.trim());
      // Cells that begin with a digit are data, and not worth matching against every name.
      const keys = names.map((name) => (/^\d+[-/.:]\d/.test(name) ? "" : splitName(name).key));
      const filled = keys.filter((key) => key !== "");
      const known = filled.filter(
        (key) => mapped.has(key) || SALES_FIELDS.some((field) => NAMES[field].some((pattern) => pattern.test(key))),
      );
      const format =
        known.length < 2
          ? undefined
          : formats.find(({ required }) => required.every((name) => columnsNamed(keys, name).length > 0));
      const hasDate = filled.some((key) => mapped.has(key) || NAMES.date.some((pattern) => pattern.test(key)));
      // With no known name at all, the first of the widest rows is the one to show to the user.
      const score =
        (format ? 1e6 : 0) +
        (hasDate && filled.length > 1 ? 1e4 : 0) +
        (known.length > 1 ? new Set(known).size * 100 : 0) +
        Math.min(filled.length, 99);
      return { table, rowsAbove: index + 1, names, keys, format, score };
    });
    return rated.toSorted((a, b) => b.score - a.score).slice(0, 1);
  });
  const [first, ...others] = best.toSorted((a, b) => b.score - a.score);
  if (!first || first.score === 0) throw refusal("The file has no header row. Add one that names the columns.");
  if (!first.format && options.format !== undefined && options.format !== BY_NAME) {
    throw unsure(
      first.names,
      `This is not a ${options.format} export: some of its columns are missing. Leave --format out.`,
    );
  }
  const companion = COMPANIONS.find(({ required }) =>
    required.every((name) => columnsNamed(first.keys, name).length > 0),
  );
  if (companion && options.format === undefined) {
    throw refusal(
      `This file lists ${companion.name}, which repeat the sales in its other exports. Import ${companion.instead} instead.`,
    );
  }
  return [first, ...others];
}

export function* rowsBelow(headers: readonly Header[]): Generator<Row> {
  for (const { table, rowsAbove } of headers) for (const { rows } of table.batches(rowsAbove)) yield* rows;
}

/** The user's `--map`, bound to columns. A field that the user emptied is present, and undefined. */
export function mappedColumns({ names, keys }: Header, map: Record<string, string> = {}): Columns {
  const columns: Columns = {};
  for (const [given, name] of Object.entries(map)) {
    const field =
      SALES_FIELDS.find((one) => one.toLowerCase() === fold(given)) ??
      SALES_FIELDS.find((one) => NAMES[one][0]?.test(fold(given)));
    if (!field) throw refusal(`--map has no field ${quoted(given)}. Choose from ${SALES_FIELDS.join(", ")}.`);
    const column = names.includes(name.trim()) ? names.indexOf(name.trim()) : keys.indexOf(splitName(name).key || "?");
    if (column === -1 && name !== "") throw unsure(names, `--map ${given}: the file has no column ${quoted(name)}.`);
    columns[field] = name === "" ? undefined : column;
  }
  return columns;
}

const LABELS: readonly Field[] = [
  "date",
  "time",
  "location",
  "order",
  "channel",
  "guests",
  "item",
  "quantity",
  "currency",
];

export function vendorPlan({ keys }: Header, format: Format, mapped: Columns): Plan {
  const all = (names: ColumnName[] = []) => names.flatMap((name) => columnsNamed(keys, name));
  const columns: Columns = {};
  for (const field of SALES_FIELDS) {
    if (field in mapped && !LABELS.includes(field)) {
      throw refusal(
        `This is a ${format.name} export, whose amounts have a fixed method. To map ${field}, add --format ${BY_NAME}.`,
      );
    }
    const names = [format.columns[field], format.otherwise?.[field]].filter((name) => name !== undefined);
    columns[field] = field in mapped ? mapped[field] : all(names)[0];
  }
  const column = columns.net ?? columns.total;
  if (column === undefined) throw new Error(`The format ${format.id} does not require its amount column.`);
  return {
    format,
    columns,
    amounts: {
      formula: { column, timesQuantity: false, lessDiscount: false, less: all(format.less) },
      checks: [],
      discount: columns.discount === undefined ? undefined : { column: columns.discount, as: "amount" },
      refunds: all(format.refunds),
      isAfterRefunds: false,
      orderLevel: new Map(format.totalsOnFirstRow ? [[column, "once"]] : []),
    },
    refundsShareOf: format.refundsShareOf === undefined ? undefined : all([format.refundsShareOf])[0],
    rules: (format.rules ?? []).flatMap(([name, pattern, kind]) =>
      all([name]).map((column) => ({ column, pattern, kind })),
    ),
    notes: format.note ? [format.note] : [],
  };
}
