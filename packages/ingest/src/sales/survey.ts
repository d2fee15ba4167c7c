import type { Row } from "../files/table.ts";
import type { AMOUNT_FIELDS, Candidates } from "./by-name.ts";
import { isBlank, type Numbers } from "./cells.ts";
import { BadCell } from "./evidence.ts";
import { type Header, rowsBelow } from "./header.ts";
import type { Columns, Plan } from "./plan.ts";
import { fold, TOTAL_LABEL } from "./vocabulary.ts";

export type AmountField = (typeof AMOUNT_FIELDS)[number];

const OPENING_ROWS = 1000;
const ROWS_FOR_A_RARE_COLUMN = 50;

/** What is known of a file when the meaning of its amounts is worked out. */
export interface Survey {
  header: Header;
  plan: Plan;
  found: Candidates;
  mapped: Columns;
  sample: readonly Row[];
  numbersFor(row: Row): Numbers;
}

export const openingRows = (headers: readonly Header[]): Row[] =>
  rowsBelow(headers)
    .filter((row) => row.filter(Boolean).length > 1)
    .take(OPENING_ROWS)
    .toArray();

/** The sales among the opening rows, and later ones for any discount, tax or charge that those never show. */
export function sampleOfSales(headers: readonly Header[], opening: Row[], { columns }: Plan, found: Candidates): Row[] {
  const { date = -1, order = -1, item = -1, net, price, gross, total, amount } = columns;
  const isSale = (row: Row) => {
    if (!row[order] && [date, item].some((column) => TOTAL_LABEL.test(fold(row[column] ?? "")))) return false;
    return isBlank(row[date]) ? order !== -1 && !isBlank(row[item]) : /\d\D+\d|\d{5}/.test(row[date] ?? "");
  };
  const sample = opening.filter(isSale);
  const isNetAlone = net !== undefined && (price ?? gross ?? total ?? amount) === undefined;
  if (opening.length < OPENING_ROWS || isNetAlone) return sample;

  const shows = (row: Row, column: number) => /[1-9]/.test(row[column] ?? "");
  const unseen = [...found.discount, ...found.discountRate, ...found.tax, ...found.tip, ...found.charges].filter(
    (column) => !sample.some((row) => shows(row, column)),
  );
  const wanted = new Map(unseen.map((column) => [column, ROWS_FOR_A_RARE_COLUMN]));
  for (const row of rowsBelow(headers)) {
    if (wanted.size === 0) break;
    const column = unseen.find((one) => wanted.has(one) && shows(row, one));
    if (column === undefined || !isSale(row)) continue;
    sample.push(row);
    wanted.set(column, (wanted.get(column) ?? 0) - 1);
    if (wanted.get(column) === 0) wanted.delete(column);
  }
  return sample;
}

/** A figure for each row of the sample. A bad cell is NaN here, and is reported with its line when the rows are read. */
export function forSample(
  { sample, numbersFor }: Survey,
  figure: (row: Row, numbers: Numbers, index: number) => number,
): number[] {
  return sample.map((row, index) => {
    try {
      return figure(row, numbersFor(row), index);
    } catch (error) {
      if (error instanceof BadCell) return Number.NaN;
      throw error;
    }
  });
}

export const moneyIn = (survey: Survey, column: number): number[] =>
  forSample(survey, (row, numbers) => numbers.money(row, column));

export function quantitiesIn(survey: Survey): number[] {
  const { quantity = -1 } = survey.plan.columns;
  return forSample(survey, (row, numbers) => (isBlank(row[quantity]) ? 1 : numbers.count(row, quantity)));
}
