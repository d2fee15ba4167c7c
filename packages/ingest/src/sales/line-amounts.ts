import { divideRounded, MONEY_PER_MINOR_UNIT, type SaleLine, toMajorUnits } from "@asm/core";
import type { Row } from "../files/table.ts";
import { quoted } from "../files/text.ts";
import { agree } from "./amount-rule.ts";
import { isBlank, type Numbers, roundMoney } from "./cells.ts";
import { BadCell } from "./evidence.ts";
import type { RowKind } from "./formats.ts";
import { type AmountRule, describeFormula, type Plan } from "./plan.ts";
import { DISCOUNT_ITEM, fold } from "./vocabulary.ts";

export type FillAmounts = (line: SaleLine, row: Row, numbers: Numbers, kind: RowKind | null) => void;

/** Makes the function that gives a line its money, and tells a sale from a refund. */
export function amountFiller(plan: Plan, rule: AmountRule, names: readonly string[]): FillAmounts {
  const { formula, checks, discount, refunds, isAfterRefunds, orderLevel } = rule;
  const { price, gross, quantity: quantityColumn } = plan.columns;
  const { refundsShareOf, format } = plan;
  const isOrderTotal = orderLevel.has(formula.column);
  const sharedDiscount = discount && formula.lessDiscount && orderLevel.has(discount.column);
  const isRate = discount?.as === "fraction" || discount?.as === "percent";
  const beforeDiscount = checks.find((check) => check.lessDiscount) ?? (formula.lessDiscount ? formula : undefined);

  function check(amount: number, refund: number, row: Row, numbers: Numbers, quantity: number): void {
    for (const other of checks) {
      // A price may be left out of a row, as for an open amount.
      if (row[other.column] === "") continue;
      const value = numbers.evaluate(other, rule, row, quantity);
      if (agree(value, amount, refund)) continue;
      const [own, theirs] = [formula, other].map((one) => describeFormula(one, names, quantityColumn, discount));
      const shown = (money: number) => toMajorUnits(money, numbers.currency);
      const right = formula.timesQuantity ? other : formula;
      const fix = `--map ${right.less.length > 0 ? "total" : "net"}=${quoted(names[right.column] ?? "")}`;
      throw new BadCell(
        formula.column,
        `disagrees with its row: ${own} is ${shown(amount)}, but ${theirs} is ${shown(value)}. Correct it, or name the column to trust, as in ${fix}`,
      );
    }
  }

  function discountOf(row: Row, numbers: Numbers, amount: number, quantity: number): number {
    if (!discount)
      return format.discountIsGap && gross !== undefined ? Math.max(0, numbers.money(row, gross) - amount) : 0;
    if (format.surcharges) return Math.max(0, -numbers.money(row, discount.column));
    if (!isRate) return numbers.discount(rule, row, 1, quantity);
    if (beforeDiscount) return numbers.discount(rule, row, numbers.base(beforeDiscount, row, quantity), quantity);
    const rate = numbers.discount(rule, row, 1, quantity);
    return rate < 1 ? (amount * rate) / (1 - rate) : 0;
  }

  return (line, row, numbers, kind) => {
    const { quantity } = line;
    let amount = numbers.evaluate(formula, rule, row, isOrderTotal ? 1 : quantity);
    if (
      formula.timesQuantity &&
      quantity === 1 &&
      amount !== 0 &&
      checks.length === 0 &&
      isBlank(row[quantityColumn ?? -1])
    ) {
      throw new BadCell(quantityColumn ?? -1, "is not a quantity, and the amount depends on it. Fill it in");
    }
    let refund = 0;
    for (const column of refunds) refund += Math.abs(roundMoney(numbers.money(row, column)));
    if (checks.length > 0) check(amount, refund, row, numbers, isOrderTotal ? 1 : quantity);
    if (refund > 0 && refundsShareOf !== undefined) {
      const total = numbers.money(row, refundsShareOf);
      if (total > 0) refund = shareOf(refund, amount, total);
    }

    const isNegative = amount < 0 && !(sharedDiscount && numbers.base(formula, row, quantity) >= 0);
    if (
      isNegative &&
      kind === null &&
      quantity >= 0 &&
      line.item !== null &&
      !isOrderTotal &&
      DISCOUNT_ITEM.test(fold(line.item))
    ) {
      Object.assign(line, { sold: false, item: null, quantity: 0, netSales: amount, discounts: -amount });
      return;
    }
    if (isNegative || kind === "refund") {
      // A refund's row may show its amount twice, once in each column.
      amount = 0 - (format.refunds ? Math.abs(amount) + refund : Math.abs(amount) || refund);
      line.sold = false;
      line.quantity = 0 - Math.abs(quantity);
      line.refunds = 0 - amount;
    } else {
      line.discounts = roundMoney(Math.abs(discountOf(row, numbers, amount, quantity)));
      if (kind === "refunded" && refund === 0) [refund, amount] = [amount, 0];
      else if (refund > 0 && !isAfterRefunds) {
        if (amount === 0 && !format.totalsOnFirstRow) line.sold = false;
        amount -= refund;
      }
      line.refunds = refund;
    }
    line.netSales = amount;
    if (isOrderTotal) line.itemSales = price === undefined ? 0 : roundMoney(numbers.money(row, price) * line.quantity);
    else line.itemSales = sharedDiscount ? amount + line.discounts : amount;
  };
}

/** `refund × goods / total`, to the minor unit. */
function shareOf(refund: number, goods: number, total: number): number {
  const minor = (money: number) => Math.round(money / MONEY_PER_MINOR_UNIT);
  return divideRounded(minor(refund) * minor(goods), Math.max(1, minor(total))) * MONEY_PER_MINOR_UNIT;
}
