import { currencyDecimals, MONEY_PER_MINOR_UNIT } from "@asm/core";
import type { Row } from "../files/table.ts";
import { quoted } from "../files/text.ts";
import { AMOUNT_FIELDS, type Candidates, filledCells } from "./by-name.ts";
import { isBlank, type Numbers } from "./cells.ts";
import { BadCell } from "./evidence.ts";
import { type Header, unsure } from "./header.ts";
import type { AmountRule, Columns, Discount, Formula, Plan } from "./plan.ts";
import { NAMES } from "./vocabulary.ts";

type AmountField = (typeof AMOUNT_FIELDS)[number];

export interface Survey {
  header: Header;
  plan: Plan;
  found: Candidates;
  mapped: Columns;
  /** Dated rows from the start of the file, and the first few that show each sparse column at work. */
  sample: readonly Row[];
  numbersFor(row: Row): Numbers;
}

/** A bad cell is no evidence. It is reported, with its line, when the rows are read. */
function tolerant(work: () => number): number {
  try {
    return work();
  } catch (error) {
    if (error instanceof BadCell) return Number.NaN;
    throw error;
  }
}

/**
 * Works out how a file's columns make net sales. Names give the order of preference; the rows then show which
 * reading makes the columns agree, such as whether a total is before or after its discount.
 */
export function chooseAmountRule(survey: Survey): AmountRule | undefined {
  const { header, plan, found, mapped, sample, numbersFor } = survey;
  const name = (column: number | undefined) => quoted(header.names[column ?? -1] ?? "");
  const key = (column: number | undefined) => header.keys[column ?? -1] ?? "";
  const moneyIn = (column: number) => sample.map((row) => tolerant(() => numbersFor(row).money(row, column)));
  const isUsed = (column: number) => moneyIn(column).some(Boolean);

  const named = AMOUNT_FIELDS.filter((field) => found[field].length > 0);
  const filled = named.filter((field) => filledCells(sample, plan.columns[field] ?? -1).length > 0);
  const present = filled.length > 0 ? filled : named;
  if (present.length === 0) return undefined;
  const orderLevel = findOrderLevel(survey, present, moneyIn);
  const ofLines = present.filter((field) => !orderLevel.has(plan.columns[field] ?? -1));
  // Prices alone say less than an order's own total does, which has its discounts and extras in it.
  const isListOnly =
    ofLines.length === 1 && ofLines[0] === "price" && plan.columns.net !== undefined && present.includes("net");
  const fields = ofLines.length > 0 && !isListOnly ? ofLines : present.filter((field) => !ofLines.includes(field));

  const [mainTax] = found.tax;
  const hasTotalTax = NAMES.tax[0]?.test(key(mainTax));
  const taxes = (hasTotalTax ? found.tax.slice(0, 1) : found.tax).filter((column) => !isTaxRate(survey, column));
  const extras = [...found.tip.slice(0, 1), ...found.charges];
  const discounts = discountReadings(survey);
  const hasQuantity = plan.columns.quantity !== undefined;

  const readings = (field: AmountField): Formula[] => {
    const column = plan.columns[field] ?? -1;
    const isTotal = field === "total" || field === "orderTotal";
    const taxIsInside =
      /^内|included|^dont|^davon|^enthalten/.test(key(mainTax)) || /ttc|税込|含税|brutto/.test(key(column));
    const withTax = [taxes, [...taxes, ...extras], ...extras.map((extra) => [...taxes, extra])];
    let less: number[][] = [[], ...withTax];
    if (field === "net") less = [[]];
    // A line's total can be before tax, but only a column that is surely so can show it.
    else if (isTotal)
      less = [
        [...taxes, ...extras],
        ...withTax,
        ...(fields.some((other) => other === "net" || other === "gross") ? [[]] : []),
      ];
    else if (taxIsInside) less = withTax;
    const isBeforeDiscount = field === "price" || field === "gross";
    const timesQuantity = field === "price" && hasQuantity ? (fields.length > 1 ? [true, false] : [true]) : [false];
    return timesQuantity.flatMap((times) =>
      [isBeforeDiscount, !isBeforeDiscount].flatMap((lessDiscount) =>
        less.map((parts) => ({ column, timesQuantity: times, lessDiscount, less: parts })),
      ),
    );
  };

  const quantities = sample.map((row) =>
    isBlank(row[plan.columns.quantity ?? -1])
      ? 1
      : tolerant(() => numbersFor(row).count(row, plan.columns.quantity ?? -1)),
  );
  const refunds = found.refund.slice(0, 1);
  const [lead = [], ...others] = fields.map(readings);
  const ruleFor = (formula: Formula, discount: Discount | undefined): AmountRule => ({
    formula,
    checks: [],
    discount,
    refunds,
    isAfterRefunds: fields[0] === "net" && /net|净/.test(key(formula.column)),
    orderLevel,
  });
  const valuesOf = (formula: Formula, rule: AmountRule) =>
    sample.map((row, n) => tolerant(() => numbersFor(row).evaluate(formula, rule, row, quantities[n] ?? 1)));

  let best: { rule: AmountRule; misses: number } | undefined;
  for (const discount of discounts) {
    if (best?.misses === 0) break;
    const known = new Map<string, number[]>();
    const values = (formula: Formula) => {
      const id = JSON.stringify(formula);
      const result = known.get(id) ?? valuesOf(formula, ruleFor(formula, discount));
      known.set(id, result);
      return result;
    };
    for (const formula of lead) {
      const rule = ruleFor(formula, discount);
      const own = values(formula);
      // A reading under which the cells cannot be read, or discounts exceed sales, is not the file's.
      let misses = others.length > 0 && formula.lessDiscount ? own.filter(Number.isNaN).length : 0;
      for (const options of others) {
        const rated = options
          .filter((option) =>
            [
              ...option.less,
              ...formula.less,
              ...(discount && (option.lessDiscount || formula.lessDiscount) ? [discount.column] : []),
            ].every((column) => !orderLevel.has(column)),
          )
          .map((option) => ({
            option,
            count: values(option).filter((value, n) => !(Math.abs(value - (own[n] ?? 0)) <= MONEY_PER_MINOR_UNIT))
              .length,
          }));
        const [closest] = rated.toSorted((a, b) => a.count - b.count);
        if (closest) rule.checks.push(closest.option);
        misses += closest?.count ?? 0;
      }
      if (!best || misses < best.misses) best = { rule, misses };
      if (misses === 0) break;
    }
  }
  if (!best) return undefined;
  const { rule } = best;
  const { formula, discount } = rule;

  if (fields[0] === "amount" && rule.checks.length === 0 && !("amount" in mapped)) {
    const rival = found.amount.find(
      (column) => sample.some((row) => row[column] !== row[formula.column]) && isUsed(column),
    );
    if (rival !== undefined)
      throw unsure(
        header.names,
        `Both ${name(formula.column)} and ${name(rival)} may be the sales. Choose with --map net=COLUMN.`,
      );
    if (formula.less.length === 0 && taxes.some(isUsed) && !NAMES.amount[0]?.test(key(formula.column))) {
      const column = name(formula.column);
      throw unsure(
        header.names,
        `Nothing shows whether ${column} includes ${name(mainTax)}. Add --map total=${column} if it does, or --map net=${column} if not.`,
      );
    }
  }
  if (found.tax.length > 0 && taxes.length === 0 && fields[0] !== "net") {
    plan.notes.push(`${name(mainTax)} holds a rate, so no tax was taken from the amounts.`);
  }

  const isProven = rule.checks.some((check) => check.lessDiscount !== formula.lessDiscount);
  if (discount?.as === "amount" && !isProven && !("discount" in mapped)) {
    const bases = valuesOf({ ...formula, lessDiscount: false, less: [] }, rule);
    if (
      mayBeRate(
        moneyIn(discount.column),
        bases,
        formula.lessDiscount && !orderLevel.has(discount.column),
        sample[0] && numbersFor(sample[0]),
      )
    ) {
      const column = name(discount.column);
      const fix = `--map discountRate=${column} if it is a rate, or --map discount=${column} if it is an amount`;
      if (formula.lessDiscount) throw unsure(header.names, `${column} may be a rate. Add ${fix}.`);
      plan.notes.push(
        `${column} may be a rate, so discounts are left unknown. Net sales do not depend on it. To count them, add ${fix}.`,
      );
      rule.discount = undefined;
    }
  }
  return rule;
}

/** Fractions of one unit beside large amounts, or more than the amount itself. */
function mayBeRate(
  discounts: number[],
  bases: number[],
  basesAreGross: boolean,
  numbers: Numbers | undefined,
): boolean {
  const unit = 10 ** currencyDecimals(numbers?.currency ?? "") * MONEY_PER_MINOR_UNIT;
  const given = discounts.flatMap((discount, n) =>
    discount ? [{ discount: Math.abs(discount), base: Math.abs(bases[n] || 0) }] : [],
  );
  if (given.length === 0) return false;
  const meanBase = given.reduce((sum, { base }) => sum + base, 0) / given.length;
  if (given.every(({ discount }) => discount < unit) && meanBase >= 25 * unit) return true;
  return (
    basesAreGross &&
    given.every(({ discount }) => discount <= 100 * unit) &&
    given.some(({ discount, base }) => base > 0 && discount > base)
  );
}

function discountReadings({ found, sample, header, mapped }: Survey): (Discount | undefined)[] {
  const [amount] = found.discount;
  const column = amount ?? found.discountRate[0];
  if (column === undefined) return [undefined];
  const cells = sample.map((row) => row[column] ?? "");
  const readings = (...kinds: Discount["as"][]) => kinds.map((as) => ({ column, as }));
  if (cells.some((cell) => cell.includes("%"))) return readings("percent");
  if (amount !== undefined)
    return "discount" in mapped ? readings("amount") : readings("amount", "fraction", "percent", "perUnit");
  const sizes = cells.map((cell) => Math.abs(Number(cell.replace(",", "."))) || 0);
  const isWhole =
    sizes.some((size) => size > 1) || (sizes.every(Number.isInteger) && /%|percent/.test(header.keys[column] ?? ""));
  return isWhole ? readings("percent") : readings("fraction", "percent");
}

/** "VAT" may hold 20, or 0.19, on every row. A tax amount follows the row's amount. */
function isTaxRate({ sample, plan, mapped }: Survey, column: number): boolean {
  if ("tax" in mapped) return false;
  const amountColumn =
    plan.columns.total ??
    plan.columns.amount ??
    plan.columns.net ??
    plan.columns.gross ??
    plan.columns.orderTotal ??
    plan.columns.price ??
    -1;
  const valueIn = (row: Row, at: number) => Math.abs(Number((row[at] ?? "").replace(",", ".")));
  const taxed = sample.filter((row) => valueIn(row, column) > 0 && valueIn(row, amountColumn) > 0);
  const groups = [...Map.groupBy(taxed, (row) => valueIn(row, column))];
  if (groups.length === 0 || groups.length > 4 || groups.some(([tax]) => tax > 27)) return false;
  return groups.some(([tax, rows]) => {
    const amounts = rows.map((row) => valueIn(row, amountColumn));
    return (
      Math.max(...amounts) > 1.5 * Math.min(...amounts) &&
      tax > 0.04 &&
      (rows.length > 2 || tax > Math.min(...amounts) / 2)
    );
  });
}

/** Finds the money columns that speak of a whole order, by looking at orders with several different lines. */
function findOrderLevel(
  { header, plan, found, mapped, sample }: Survey,
  present: AmountField[],
  moneyIn: (column: number) => number[],
): AmountRule["orderLevel"] {
  const level = new Map<number, "repeated" | "once">();
  const { order, date = -1, location = -1, item = -1, quantity = -1, price = -1 } = plan.columns;
  if (order === undefined) return level;
  if (mapped.orderTotal !== undefined) level.set(mapped.orderTotal, "repeated");

  let lastKey = "";
  const keyed = Map.groupBy(sample.keys(), (n) => {
    const row = sample[n] ?? [];
    if (/e\+\d/i.test(row[order] ?? "") || (!row[order] && row[date])) return `row ${n}`;
    if (row[date]) lastKey = `${row[location]}|${row[date]?.slice(0, 10)}|${row[order]}`;
    return lastKey;
  });
  const orders = [...keyed.values()].filter(
    (rows) => new Set(rows.map((n) => [item, quantity, price].map((column) => sample[n]?.[column]).join())).size > 1,
  );

  const amountColumns = present.filter((field) => field !== "price").map((field) => plan.columns[field] ?? -1);
  for (const column of [
    ...amountColumns,
    ...found.tax,
    ...found.tip,
    ...found.charges,
    ...found.discount,
    ...found.refund,
  ]) {
    const isAmount = amountColumns.includes(column);
    if (level.has(column) || (isAmount && Object.values(mapped).includes(column))) continue;
    const values = moneyIn(column);
    const telling = orders.filter((rows) => rows.some((n) => values[n]));
    if (telling.length === 0) continue;
    if (isAmount && telling.every((rows) => rows.filter((n) => !isBlank(sample[n]?.[column])).length === 1))
      level.set(column, "once");
    if (!telling.every((rows) => rows.every((n) => values[n] === values[rows[0] ?? 0]))) continue;

    const isNamedSo =
      /^order|^(receipt|invoice|ticket|bill|check)/.test(header.keys[column] ?? "") ||
      found.orderTotal.includes(column);
    if (!isAmount) {
      if (isNamedSo || amountColumns.some((other) => level.has(other))) level.set(column, "repeated");
      continue;
    }
    const prices = price === -1 ? undefined : moneyIn(price);
    const lineValue = (n: number) => (prices?.[n] ?? 0) * (Number(sample[n]?.[quantity]) || 1);
    if (
      prices &&
      telling.every((rows) => rows.every((n) => Math.abs(lineValue(n) - lineValue(rows[0] ?? 0)) < 1)) &&
      Math.abs(lineValue(telling[0]?.[0] ?? 0) - (values[telling[0]?.[0] ?? 0] ?? 0)) < 1
    )
      continue;
    const isOnePrice = new Set(values).size === 1 && telling.length > 2;
    if (isNamedSo || present.length > 1 ? !isOnePrice && (isNamedSo || prices || telling.length > 2) : false)
      level.set(column, "repeated");
    else if (present.length === 1 && !isOnePrice && (telling.length > 2 || found.total.includes(column))) {
      const name = quoted(header.names[column] ?? "");
      throw unsure(
        header.names,
        `${name} is the same on every line of an order. Add --map orderTotal=${name} if it is the order's total, or --map total=${name} if it is each line's.`,
      );
    }
  }
  return level;
}
