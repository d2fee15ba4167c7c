import { MONEY_PER_MINOR_UNIT } from "@asm/core";
import { quoted } from "../files/text.ts";
import { filledCells } from "./by-name.ts";
import { unsure } from "./header.ts";
import type { Formula } from "./plan.ts";
import { moneyIn, quantitiesIn, type Survey } from "./survey.ts";

const COUNT_WORD =
  /sold|(?<!dis|ac)count|qty|quant|cantidad|vendid|vendu|menge|anzahl|stuck|volume|pieces|^orders$|^nb|数|量/;
const OTHER_COUNT = /guest|customer|people|visit|line|stock|invent|人|客|库存|在庫|点数/;
/** So many changes of price in step with the quantity are no coincidence. */
const STEPS_FOR_PROOF = 3;

/** For a file whose only amount is a price, where no total would show a wrong reading of it. */
export function checkUnitPrice(survey: Survey, formula: Formula): void {
  const { header, plan, found, mapped, sample } = survey;
  if (plan.columns.quantity === undefined && !("quantity" in mapped)) {
    const used = new Set(Object.values(found).flat());
    const likely = header.keys.findIndex((key, column) => {
      if (used.has(column) || !COUNT_WORD.test(key) || OTHER_COUNT.test(key)) return false;
      const cells = filledCells(sample, column);
      return cells.every((cell) => /^\s*-?\d{1,4}([.,]\d+)?\s*$/.test(cell)) && cells.some((cell) => cell !== "1");
    });
    if (likely === -1) return;
    const name = quoted(header.names[likely] ?? "");
    throw unsure(
      header.names,
      `${name} may be the quantity. Add --map quantity=${name} if it is, or else --map quantity=`,
    );
  }
  if (formula.timesQuantity && !("price" in mapped) && growsWithQuantity(survey, formula.column)) {
    formula.timesQuantity = false;
    plan.notes.push(
      `${quoted(header.names[formula.column] ?? "")} grows with an item's quantity, so it was read as the whole line's price.`,
    );
  }
}

function growsWithQuantity(survey: Survey, column: number): boolean {
  const { item = -1 } = survey.plan.columns;
  if (item === -1) return false;
  const [prices, quantities] = [moneyIn(survey, column), quantitiesIn(survey)];
  const last = new Map<string | undefined, { price: number; quantity: number }>();
  let [inStep, others] = [0, 0];
  for (const [n, row] of survey.sample.entries()) {
    const [price = 0, quantity = 0] = [prices[n], quantities[n]];
    if (!(price > 0 && quantity > 0)) continue;
    const before = last.get(row[item]);
    last.set(row[item], { price, quantity });
    if (!before || before.quantity === quantity) continue;
    const isInStep = Math.abs(price / quantity - before.price / before.quantity) <= MONEY_PER_MINOR_UNIT;
    if (isInStep && price !== before.price) inStep++;
    else others++;
  }
  return inStep >= STEPS_FOR_PROOF && inStep >= 4 * others;
}
