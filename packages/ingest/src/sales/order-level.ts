import { quoted } from "../files/text.ts";
import { isBlank } from "./cells.ts";
import { unsure } from "./header.ts";
import type { AmountRule } from "./plan.ts";
import { type AmountField, moneyIn, quantitiesIn, type Survey } from "./survey.ts";

/** So many orders that repeat an amount on all their lines are no coincidence. */
const ORDERS_FOR_PROOF = 3;

/** The sample's orders that have different lines, each as its rows' positions. */
function mixedOrders({ sample, plan }: Survey): number[][] {
  const { order = -1, date = -1, location = -1, item = -1, quantity = -1, price = -1 } = plan.columns;
  let key = "";
  const orders = Map.groupBy(sample.keys(), (n) => {
    const row = sample[n] ?? [];
    if (/e\+\d/i.test(row[order] ?? "") || (!row[order] && row[date])) return `row ${n}`;
    if (row[date]) key = `${row[location]}|${row[date]?.split(/[ T]\d\d?:/)[0]}|${row[order]}`;
    return key;
  });
  // Without items, an order's rows are such things as its payments.
  const hasItems = Math.max(item, quantity, price) !== -1;
  const content = (n: number) =>
    String(hasItems ? [item, quantity, price].map((column) => sample[n]?.[column]) : sample[n]);
  return [...orders.values()].filter((rows) => new Set(rows.map(content)).size > 1);
}

/** Finds the money columns that speak of a whole order, so that they are not counted for each of its lines. */
export function findOrderLevel(survey: Survey, present: AmountField[]): AmountRule["orderLevel"] {
  const { header, plan, found, mapped, sample } = survey;
  const level = new Map<number, "repeated" | "once">();
  if (plan.columns.order === undefined) return level;
  if (mapped.orderTotal !== undefined) level.set(mapped.orderTotal, "repeated");

  const orders = mixedOrders(survey);
  const quantities = quantitiesIn(survey);
  const listed = present.includes("price")
    ? moneyIn(survey, plan.columns.price ?? -1).map((price, n) => price * (quantities[n] ?? 1))
    : undefined;
  const amounts = present.flatMap((field) => (field === "price" ? [] : (plan.columns[field] ?? [])));

  for (const column of [...amounts, ...found.tax, ...found.tip, ...found.charges, ...found.discount, ...found.refund]) {
    const isAmount = amounts.includes(column);
    if (level.has(column) || (isAmount && Object.values(mapped).includes(column))) continue;
    const values = moneyIn(survey, column);
    const telling = orders.filter((rows) => rows.some((n) => values[n]));
    if (telling.length === 0) continue;
    if (isAmount && telling.every((rows) => rows.filter((n) => !isBlank(sample[n]?.[column])).length === 1))
      level.set(column, "once");
    const repeating = telling.filter((rows) => rows.every((n) => values[n] === values[rows[0] ?? 0]));
    const isNamedSo =
      /^(order|receipt|invoice|ticket|bill|check)/.test(header.keys[column] ?? "") || found.orderTotal.includes(column);
    // An order may also hold a line that was added, or refunded, later.
    if (repeating.length < telling.length * 0.9) continue;

    const isProven = repeating.length >= ORDERS_FOR_PROOF;
    if (!isAmount) {
      const isCharge = found.charges.includes(column) || found.tip.includes(column);
      if (isNamedSo || amounts.some((other) => level.has(other)) || (isCharge && isProven))
        level.set(column, "repeated");
      continue;
    }
    const isEachLine =
      listed &&
      repeating.every((rows) =>
        rows.every(
          (n) => listed[n] === listed[rows[0] ?? 0] && Math.abs(values[n] ?? 0) < 1.5 * Math.abs(listed[n] ?? 0),
        ),
      );
    const hasOnePrice = isProven && new Set(values).size === 1 && !isNamedSo;
    if (isEachLine || hasOnePrice) continue;
    if (isNamedSo || listed || (isProven && amounts.length > 1)) level.set(column, "repeated");
    else if (isProven || (found.total.includes(column) && amounts.length === 1)) {
      const name = quoted(header.names[column] ?? "");
      throw unsure(
        header.names,
        `${name} is the same on every line of an order. Add --map orderTotal=${name} if it is the order's total, or --map total=${name} if it is each line's.`,
      );
    }
  }
  return level;
}
