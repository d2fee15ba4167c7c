import { MONEY_PER_MINOR_UNIT } from "@asm/core";
import { quoted } from "../files/text.ts";
import { AMOUNT_FIELDS, filledCells } from "./by-name.ts";
import { unsure } from "./header.ts";
import { findOrderLevel } from "./order-level.ts";
import type { AmountRule, Discount, Formula } from "./plan.ts";
import { checkUnitPrice } from "./prices.ts";
import { discountReadings, isTaxRate, mayBeRate } from "./rates.ts";
import { type AmountField, forSample, moneyIn, quantitiesIn, type Survey } from "./survey.ts";
import { fold, NAMED_WITH_TAX, NAMES } from "./vocabulary.ts";

const NAMED_AS_INSIDE = /^内|included|^dont|^davon|^enthalten/;

/**
 * Works out how a file's columns make net sales. Names give the order of preference; the rows then show which
 * reading makes the columns agree, such as whether a subtotal is before or after its discount.
 */
export function chooseAmountRule(survey: Survey): AmountRule | undefined {
  const { header, plan, found, sample } = survey;
  const named = AMOUNT_FIELDS.filter((field) => found[field].length > 0);
  const filled = named.filter((field) => filledCells(sample, plan.columns[field] ?? -1).length > 0);
  const present = (filled.length > 0 ? filled : named).filter((field) => field !== "gross" || !hidesDiscounts(survey));

  const orderLevel = findOrderLevel(survey, present);
  const { true: ofOrders = [], false: ofLines = [] } = Object.groupBy(
    present,
    (field) => `${orderLevel.has(plan.columns[field] ?? -1)}`,
  );
  // Prices alone say less than an order's own net amount, which has its discounts and extras in it.
  const usesOrders = ofLines.length === 0 || (ofLines.join() === "price" && ofOrders.includes("net"));
  const [lead, ...rest] = usesOrders ? ofOrders : ofLines;
  if (!lead) return undefined;

  const isTaxTotal = NAMES.tax[0]?.test(header.keys[found.tax[0] ?? -1] ?? "");
  const taxes = found.tax.slice(0, isTaxTotal ? 1 : undefined).filter((column) => !isTaxRate(survey, column));
  const fields = [lead, ...rest.filter((field) => canCheck(survey, lead, field, taxes))];
  const rule = bestReading(
    survey,
    fields.map((field) => readingsOf(survey, field, fields, taxes)),
    {
      refunds: found.refund.slice(0, 1),
      isAfterRefunds: lead === "net" && /net|净/.test(header.keys[plan.columns.net ?? -1] ?? ""),
      orderLevel,
    },
  );
  if (!rule) return undefined;

  if (lead === "amount") checkLoneAmount(survey, rule.formula, taxes);
  if (lead === "price") checkTaxInPrices(survey, rule, taxes);
  if (lead === "price" && rule.checks.length === 0) checkUnitPrice(survey, rule.formula);
  if (lead !== "net") {
    if (found.tax.length > 0 && taxes.length === 0)
      plan.notes.push(`${nameOf(survey, found.tax[0])} holds a rate, so no tax was taken from the amounts.`);
    else if (taxes.length === 0 && NAMED_WITH_TAX.test(header.keys[rule.formula.column] ?? ""))
      plan.notes.push(`${nameOf(survey, rule.formula.column)} includes tax, which stays in: no column has its amount.`);
    checkDiscount(survey, rule);
  }
  if (refundsHaveRows(survey, rule.formula)) plan.rules = plan.rules.filter(({ kind }) => kind !== "refunded");
  return rule;
}

const nameOf = ({ header }: Survey, column = -1) => quoted(header.names[column] ?? "");

/** With no column of discounts, a total that is less than the amount due has them in it. */
function hidesDiscounts(survey: Survey): boolean {
  const { plan, found } = survey;
  const { gross, total } = plan.columns;
  const parts = [found.discount, found.discountRate, found.refund, found.tax].flat();
  if (gross === undefined || total === undefined || parts.length > 0) return false;
  const paid = moneyIn(survey, total).map(Math.abs);
  const gaps = moneyIn(survey, gross).map((due, n) => Math.abs(due) - (paid[n] ?? 0));
  return (
    gaps.some((gap, n) => gap > MONEY_PER_MINOR_UNIT && paid[n]) && !gaps.some((gap) => gap < -MONEY_PER_MINOR_UNIT)
  );
}

/** Two columns can be held against each other only when the file also shows what lies between them. */
function canCheck({ header, plan, found }: Survey, lead: AmountField, field: AmountField, taxes: number[]): boolean {
  const hasDiscount = found.discount.length + found.discountRate.length > 0;
  if (field === "price") return true;
  if (field === "gross") return lead !== "net" || hasDiscount;
  if (taxes.length > 0) return true;
  const hasUnshownTax =
    found.tax.length > 0 ||
    header.keys.some((key) => NAMES.tax[0]?.test(key)) ||
    NAMED_WITH_TAX.test(header.keys[plan.columns[field] ?? -1] ?? "") ||
    header.keys.some((key) => /(tax|vat|gst|mwst|iva)(%|rate|satz)|tauxd?e?tva|税率/.test(key));
  return !hasUnshownTax && lead !== "net" && (lead !== "gross" || hasDiscount);
}

/** What a column may mean, the likeliest first. */
function readingsOf(
  { header, plan, found }: Survey,
  field: AmountField,
  fields: AmountField[],
  taxes: number[],
): Formula[] {
  const column = plan.columns[field] ?? -1;
  const extras = [...found.tip.slice(0, 1), ...found.charges];
  const withTax = [[...taxes, ...extras], taxes, ...extras.map((extra) => [...taxes, extra])];
  const isTotal = field === "total" || field === "orderTotal";
  const isLead = field === fields[0];

  let less = [[], ...withTax];
  if (field === "net") less = [[]];
  // A line's total can be before tax, but only a column that is surely so can show it.
  else if (isTotal) less = fields.includes("net") || fields.includes("gross") ? [...withTax, []] : withTax;
  else if (
    NAMED_AS_INSIDE.test(header.keys[found.tax[0] ?? -1] ?? "") ||
    NAMED_WITH_TAX.test(header.keys[column] ?? "")
  )
    less = [taxes, ...withTax];

  let discounted = [false, true];
  if (field === "price" || field === "gross") discounted = field === "price" && isLead ? [true] : [true, false];
  else if (isLead || (isTotal && fields[0] !== "net")) discounted = [false];

  const isUnitPrice = field === "price" && plan.columns.quantity !== undefined;
  const times = isUnitPrice && fields.length > 1 ? [true, false] : [isUnitPrice];
  return times.flatMap((timesQuantity) =>
    discounted.flatMap((lessDiscount) => less.map((parts) => ({ column, timesQuantity, lessDiscount, less: parts }))),
  );
}

/** The first reading under which all columns agree; else the nearest, which will be refused at its first bad row. */
function bestReading(
  survey: Survey,
  [leads = [], ...others]: Formula[][],
  base: Pick<AmountRule, "refunds" | "isAfterRefunds" | "orderLevel">,
): AmountRule | undefined {
  const quantities = quantitiesIn(survey);
  const refunds = moneyIn(survey, base.refunds[0] ?? -1);
  let best: { rule: AmountRule; misses: number } | undefined;
  for (const discount of discountReadings(survey)) {
    const known = new Map<Formula, number[]>();
    for (const formula of leads) {
      const rule: AmountRule = { ...base, formula, discount, checks: [] };
      const valuesOf = (one: Formula) => {
        const values =
          known.get(one) ??
          forSample(survey, (row, numbers, n) => numbers.evaluate(one, rule, row, quantities[n] ?? 1));
        known.set(one, values);
        return values;
      };
      const own = valuesOf(formula);
      const isComparable = (other: Formula) =>
        [formula, other]
          .flatMap((one) => partsOf(one, discount))
          .every((column) => base.orderLevel.has(column) === base.orderLevel.has(formula.column));
      let misses = 0;
      for (const options of others) {
        if (!options[0] || !isComparable(options[0])) continue;
        const rated = options.filter(isComparable).map((option) => ({
          option,
          count: valuesOf(option).filter((value, n) => !agree(value, own[n] ?? 0, Math.abs(refunds[n] ?? 0))).length,
        }));
        const [closest] = rated.sort((a, b) => a.count - b.count);
        if (closest) rule.checks.push(closest.option);
        misses += closest?.count ?? 0;
      }
      if (misses === 0) return rule;
      if (!best || misses < best.misses) best = { rule, misses };
    }
  }
  return best?.rule;
}

const partsOf = ({ less, lessDiscount }: Formula, discount: Discount | undefined) =>
  lessDiscount && discount ? [...less, discount.column] : less;

/** Within one minor unit. A refund's row may sign only one of them, and one may be after the refund. */
export const agree = (a: number, b: number, refund: number): boolean =>
  Math.abs(Math.abs(a) - Math.abs(b)) <= MONEY_PER_MINOR_UNIT ||
  Math.abs(Math.abs(a - b) - refund) <= MONEY_PER_MINOR_UNIT;

function checkLoneAmount(survey: Survey, { column, less }: Formula, taxes: number[]): void {
  const { header, found, mapped, sample } = survey;
  if ("amount" in mapped) return;
  const name = nameOf(survey, column);
  const isUsed = (other: number) => moneyIn(survey, other).some(Boolean);
  const rival = found.amount.find((other) => sample.some((row) => row[other] !== row[column]) && isUsed(other));
  if (rival !== undefined)
    throw unsure(
      header.names,
      `Both ${name} and ${nameOf(survey, rival)} may be the sales. Choose with --map net=COLUMN.`,
    );
  // Sales and revenue are without tax by their meaning. An amount can be either.
  if (less.length === 0 && taxes.some(isUsed) && !NAMES.amount[0]?.test(header.keys[column] ?? "")) {
    throw taxInDoubt(header.names, name, nameOf(survey, taxes[0]));
  }
}

/** Where price × quantity is the total, prices include the tax. A line's total, though, is often before tax. */
function checkTaxInPrices(survey: Survey, { formula, checks }: AmountRule, taxes: number[]): void {
  const { keys, names } = survey.header;
  const [tax = -1] = taxes;
  const lineTotal = checks.find(({ column }) =>
    /^(line|item|lineitem|row)total$|^totalprice$/.test(keys[column] ?? ""),
  );
  if (
    !lineTotal ||
    !formula.less.includes(tax) ||
    NAMED_AS_INSIDE.test(keys[tax] ?? "") ||
    !moneyIn(survey, tax).some(Boolean)
  )
    return;
  throw taxInDoubt(names, nameOf(survey, lineTotal.column), nameOf(survey, tax));
}

const taxInDoubt = (names: string[], name: string, tax: string) =>
  unsure(
    names,
    `Nothing shows whether ${name} includes ${tax}. Add --map total=${name} if it does, or --map net=${name} if not.`,
  );

/** A column named Discount may hold 0.2 for a fifth off. */
function checkDiscount(survey: Survey, rule: AmountRule): void {
  const { header, plan, found, mapped, sample, numbersFor } = survey;
  const { formula, discount, checks, orderLevel } = rule;
  const isProven = checks.some((check) => check.lessDiscount !== formula.lessDiscount);
  if (discount?.as !== "amount" || isProven || "discount" in mapped || !sample[0]) return;
  const second = found.discount.find((column) => column !== discount.column && moneyIn(survey, column).some(Boolean));
  if (second !== undefined && formula.lessDiscount) {
    throw unsure(
      header.names,
      `Both ${nameOf(survey, discount.column)} and ${nameOf(survey, second)} hold discounts. Name the one that holds them all with --map discount=COLUMN, or add a column of net sales.`,
    );
  }
  const quantities = quantitiesIn(survey);
  const bases = forSample(survey, (row, numbers, n) => numbers.base(formula, row, quantities[n] ?? 1));
  if (
    !mayBeRate(
      moneyIn(survey, discount.column),
      bases,
      formula.lessDiscount && !orderLevel.has(discount.column),
      numbersFor(sample[0]),
    )
  )
    return;
  const name = nameOf(survey, discount.column);
  const fix = `--map discountRate=${name} if it is a rate, or --map discount=${name} if it is an amount`;
  if (formula.lessDiscount)
    throw unsure(
      header.names,
      `${name} may be a rate. Add ${fix}; --map discount= says that the prices are already after it.`,
    );
  plan.notes.push(
    `${name} may be a rate, so discounts are left unknown. Net sales do not depend on it. To count them, add ${fix}.`,
  );
  rule.discount = undefined;
}

/** Where a sale is marked as refunded and the refund also has a row, it must be taken off only once. */
function refundsHaveRows(survey: Survey, { column }: Formula): boolean {
  const { plan, sample } = survey;
  const amounts = moneyIn(survey, column);
  const quantities = quantitiesIn(survey);
  const isKind = (wanted: string, n: number) =>
    plan.rules.some((rule) => rule.kind === wanted && rule.pattern.test(fold(sample[n]?.[rule.column] ?? "")));
  const isBack = (n: number) => (amounts[n] ?? 0) < 0 || (quantities[n] ?? 1) < 0 || isKind("refund", n);
  const returned = new Set(amounts.filter((_, n) => isBack(n)).map(Math.abs));
  return amounts.some((amount, n) => returned.has(amount) && !isBack(n) && isKind("refunded", n));
}
