import { numericClock, splitClock } from "../files/dates.ts";
import { spellingOf } from "../files/numbers.ts";
import type { Row } from "../files/table.ts";
import { quoted } from "../files/text.ts";
import { isBlank } from "./cells.ts";
import { BY_NAME, SET_APART, VOIDED } from "./formats.ts";
import { type Header, unsure } from "./header.ts";
import type { Columns, Plan } from "./plan.ts";
import * as words from "./vocabulary.ts";

/** Every column that a field's names match and whose cells suit it, the surest first. */
export type Candidates = Record<words.Field, number[]>;

export const AMOUNT_FIELDS = ["net", "price", "gross", "total", "orderTotal", "amount"] as const;
const LABELS: readonly words.Field[] = ["location", "order", "channel", "item"];
const CELLS_TRIED = 200;

export const filledCells = (sample: readonly Row[], column: number): string[] =>
  sample
    .values()
    .map((row) => row[column] ?? "")
    .filter((cell) => !isBlank(cell))
    .take(CELLS_TRIED)
    .toArray();

/** Tells a measure from its namesakes, such as a Discount that says Yes. A few bad cells are left to be reported. */
function suits(field: words.Field, cells: string[]): boolean {
  const mostly = (test: (cell: string) => unknown) => cells.filter(test).length * 2 >= cells.length;
  // A status may be filled on a few rows only, far down the file.
  if (field === "status" || field === "currency") return true;
  if (LABELS.includes(field)) return cells.length > 0;
  if (field === "date")
    return (
      cells.length > 0 &&
      mostly((cell) => /\d\D+\d+\D+\d|\p{L}{3}\D{0,9}\d|^\d{5}/u.test(splitClock(cell)?.rest ?? cell))
    );
  if (field === "time")
    return (
      cells.length > 0 &&
      mostly(
        (cell) =>
          /\d:\d/.test(cell) || splitClock(cell)?.clock || numericClock(cell.trim()) || /^\d{5}\.\d+$/.test(cell),
      )
    );

  return mostly((cell) => /\d/.test(cell)) && (field !== "tax" || !cells.some((cell) => cell.includes("%")));
}

export function findCandidates({ keys }: Header, sample: readonly Row[], mapped: Columns): Candidates {
  const taken = new Set(Object.values(mapped));
  const hasMappedAmount = AMOUNT_FIELDS.some((field) => mapped[field] !== undefined) || "net" in mapped;
  const entries = words.SALES_FIELDS.map((field): [words.Field, number[]] => {
    if (field in mapped) return [field, mapped[field] === undefined ? [] : [mapped[field]]];
    // The user's choice of an amount is final, and no other column argues with it.
    if (hasMappedAmount && AMOUNT_FIELDS.some((one) => one === field)) return [field, []];
    if (field.startsWith("discount") && (mapped.discount ?? mapped.discountRate) !== undefined) return [field, []];
    const named = words.NAMES[field].flatMap((pattern) =>
      keys.flatMap((key, column) => (pattern.test(key) && !taken.has(column) ? [column] : [])),
    );
    let found = [...new Set(named)].filter((column) => suits(field, filledCells(sample, column)));
    const all = (column: number, test: (cell: string) => boolean) => filledCells(sample, column).every(test);
    // "Items" may count them, and "Location" may say where the order was eaten.
    if (field === "item")
      found = found.filter(
        (column) => !(/s$|sold$/.test(keys[column] ?? "") && all(column, (cell) => /^\d{1,3}$/.test(cell))),
      );
    if (field === "orderCount")
      found = found.filter((column) =>
        all(column, (cell) => !/\p{L}|\p{Sc}|[.,]\d\d?$|\d{7}/u.test(cell.replace(/[.,]00?$/, ""))),
      );
    // An "Order name" is Shopify's #1001, and elsewhere what is called out at the counter.
    if (field === "order")
      found = found.filter((column) => keys[column] !== "ordername" || all(column, (cell) => /\d$/.test(cell)));
    // Whatever its name, a column that says only "sale", "return" or "void" gives each row's kind.
    if (field === "status")
      found.push(
        ...keys.keys().filter((column) => !taken.has(column) && !found.includes(column) && isKind(sample, column)),
      );
    if (field === "price") found = withoutTaxFirst(found, keys);
    if (field === "location") found = found.filter((column) => !isChannel(sample, column));
    if (field === "channel")
      found.push(
        ...keys
          .keys()
          .filter((column) => keys[column] === "location" && !taken.has(column) && isChannel(sample, column)),
      );
    // A bare "Name" is a customer's, unless it stands beside a product's variant.
    const nameAt = keys.indexOf("name");
    if (field === "item" && nameAt !== -1 && keys[nameAt + 1] === "variant") found.unshift(nameAt);
    // Beside a column of fees, a bare "Net" is a payout.
    if (
      field === "net" &&
      keys.some((key) =>
        /^(card|processing)?(fees?|commission)$|^(gebuhr(en)?|frais|comision|手续费|手数料)$/.test(key),
      )
    ) {
      found = found.filter((column) => /sales|umsatz|vente|venta|卖|销/.test(keys[column] ?? ""));
    }
    const [first] = found;
    if (first !== undefined && field !== "channel") taken.add(first);
    return [field, found];
  });
  return Object.fromEntries(entries) as Candidates;
}

function isKind(sample: readonly Row[], column: number): boolean {
  const cells = [...new Set(filledCells(sample, column))];
  if (cells.length > 10) return false;
  const others = cells.map(words.fold).filter((cell) => !words.PLAIN_SALE.test(cell));
  return others.length < cells.length && others.every((cell) => words.VOID.test(cell) || words.REFUND.test(cell));
}

/** Of a price with tax and one without, the second gives net sales. */
function withoutTaxFirst(prices: number[], keys: readonly string[]): number[] {
  const bare = prices.find((column) => /ht$|net(t?o)?$|税抜|未税/.test(keys[column] ?? ""));
  const hasTax = words.NAMED_WITH_TAX.test(keys[prices[0] ?? -1] ?? "");
  return hasTax && bare !== undefined ? [bare, ...prices.filter((column) => column !== bare)] : prices;
}

function isChannel(sample: readonly Row[], column: number): boolean {
  const cells = filledCells(sample, column);
  return (
    cells.length > 0 && cells.filter((cell) => words.CHANNEL_VALUE.test(words.fold(cell))).length > cells.length * 0.8
  );
}

const MONEY_WORD =
  /price|amount|total|sales|revenue|paid|charge|^cash$|现金|現金|实[收付]|额|价|卖上|prix|montant|preis|betrag|umsatz|precio|importe/;
const NOT_REVENUE =
  /discount|rabatt|折扣|costofgoods|unitcost|costprice|cogs|profit|margin|running|cumul|balance|rating|weight|temp|latitude|longitude|id$|成本|原价|利/;

/** Everything about a file but its amounts, from its columns' names. */
export function planByName(header: Header, sample: readonly Row[], found: Candidates, mapped: Columns): Plan {
  const { names, keys } = header;
  const columns: Columns = Object.fromEntries(words.SALES_FIELDS.map((field) => [field, found[field][0]]));
  if (columns.date === undefined)
    throw unsure(names, "No column holds the date of sale. Name it with --map date=COLUMN.");
  // The last of the names for a date fits any column that is called one, which will do only for a file's only date.
  const isNamedLoosely = !words.NAMES.date.slice(0, -1).some((pattern) => pattern.test(keys[columns.date ?? -1] ?? ""));
  if (isNamedLoosely && found.date.length > 1)
    throw unsure(names, "Several columns may hold the date of sale. Choose with --map date=COLUMN.");

  for (const field of ["date", "order", "quantity", ...AMOUNT_FIELDS] as const) {
    const [first = -1, ...others] = found[field];
    const twin = others.find((other) => keys[other] === keys[first] && sample.some((row) => row[other] !== row[first]));
    if (twin !== undefined) {
      throw unsure(
        names,
        `Columns ${first + 1} and ${twin + 1} are both named like ${quoted(names[twin] ?? "")}, and differ. Rename one, or choose with --map ${field}=COLUMN.`,
      );
    }
  }

  if (AMOUNT_FIELDS.every((field) => found[field].length === 0) && !("net" in mapped)) {
    const used = new Set(Object.values(found).flat());
    const likely = keys.findIndex((key, column) => {
      const numbers = filledCells(sample, column).map(spellingOf);
      if (
        used.has(column) ||
        NOT_REVENUE.test(key) ||
        numbers.length === 0 ||
        numbers.filter(Boolean).length * 2 <= numbers.length
      )
        return false;
      return (
        MONEY_WORD.test(key) ||
        numbers.some((number) => /[.,]\d\d$/.test(number?.digits ?? "") || /\p{Sc}/u.test(number?.unit ?? ""))
      );
    });
    if (likely !== -1) {
      const name = quoted(names[likely] ?? "");
      throw unsure(
        names,
        `${name} may hold the amounts. Add --map net=${name} for a row's sales, --map price=${name} for a unit price, or --map net= if the file has no amounts.`,
      );
    }
  }

  const named = (pattern: RegExp) =>
    "status" in mapped
      ? []
      : keys
          .keys()
          .filter((column) => pattern.test(keys[column] ?? "") && !found.refund.includes(column))
          .toArray();
  const flags = (pattern: RegExp) =>
    named(pattern).filter((column) => filledCells(sample, column).every((cell) => !/\d\d|\d[.,]/.test(cell)));
  const statuses = [...found.status, ...found.channel.filter((column) => /type|类/.test(keys[column] ?? ""))];
  const rule = (among: number[], pattern: RegExp, kind: Plan["rules"][number]["kind"]) =>
    among.map((column) => ({ column, pattern, kind }));
  // Among ways to pay, "Gift card" is a sale paid with one.
  const isTender = (column: number) =>
    /payment|支付|付款/.test(keys[column] ?? "") ||
    filledCells(sample, column).some((cell) => /^(cash|card|credit|debit|visa)/i.test(cell));
  // Ids count orders better, and an order of two items would be in the counts of both.
  const unusedCount = columns.order === undefined && columns.item !== undefined ? columns.orderCount : undefined;
  if ((columns.order ?? columns.item) !== undefined) columns.orderCount = undefined;
  return {
    format: {
      id: BY_NAME,
      name: "columns by name",
      till: BY_NAME,
      kind: columns.item === undefined ? "orders" : "items",
    },
    columns,
    amounts: undefined,
    rules: [
      ...rule(flags(words.VOID_FLAG), words.YES, VOIDED),
      ...rule(named(/^(cancell?ed|voided)(at|on|date)$/), /\d/, VOIDED),
      ...rule(statuses, words.VOID, VOIDED),
      ...rule(found.status, words.NOT_SALES, SET_APART).filter(({ column }) => !isTender(column)),
      ...rule(statuses, words.REFUND, "refund"),
      ...rule(flags(words.REFUND_FLAG), words.YES, "refund"),
      ...rule(statuses, words.REFUNDED, "refunded"),
      ...rule(flags(words.REFUNDED_FLAG), words.YES, "refunded"),
    ],
    notes:
      unusedCount === undefined
        ? []
        : [
            `${quoted(names[unusedCount] ?? "")} is not used, since it counts by item: each row counts as one order. For true order counts, export one row per sale.`,
          ],
  };
}
