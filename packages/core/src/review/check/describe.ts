import type { ReportFacts, Subject } from "../../report/facts.ts";
import { formatterFor } from "../../report/format.ts";
import { TOTAL, type Truth } from "../ledger.ts";

const MEASURE_NAMES: Record<string, string> = { averageTicket: "average ticket", quantity: "quantity sold" };

const measureName = (measure: string) =>
  MEASURE_NAMES[measure] ?? measure.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

export function subjectName(key: string, facts: ReportFacts): string {
  const colon = key.indexOf(":");
  return formatterFor(facts).subject({ kind: key.slice(0, colon) as Subject["kind"], name: key.slice(colon + 1) });
}

/** "the change in Delivery's net sales from the previous period" */
export function nameOf({ subjects, measure, form, when }: Truth, facts: ReportFacts): string {
  const who = subjects[0] === TOTAL ? "total" : `${subjects.map((key) => subjectName(key, facts)).join(" + ")}'s`;
  const isShare = form === "share" || form === "shareChange";
  const what =
    isShare && who === "total"
      ? `${measureName(measure)} as a share of net sales`
      : `${who} ${isShare ? "share of " : ""}${measureName(measure)}`;
  const period = {
    current: "",
    previous: "the previous period",
    lastYear: "last year",
    usual: "a usual day",
    other: "",
  }[when];
  if (form === "level" || form === "share" || form === "perDay")
    return `${what}${form === "perDay" ? " per day" : ""}${period && ` in ${period}`}`;
  return `the ${form === "ratio" ? "ratio of" : "change in"} ${what}${period && ` ${form === "ratio" ? "to" : "from"} ${period}`}`;
}

function figureOf({ value, unit, form }: Truth, facts: ReportFacts): string {
  const format = formatterFor(facts);
  const signed = form === "change" || form === "changePercent" || form === "shareChange";
  if (unit === "points") return `${format.amount(Math.round(value * 10) / 10, "number", signed)} points`;
  return unit === "times"
    ? `${format.amount(value, "number")} times`
    : format.amount(value, unit === "count" ? "number" : unit, signed);
}

/** A sentence that gives the right value. */
export function state(truth: Truth, facts: ReportFacts): string {
  const name = nameOf(truth, facts);
  return `${name.charAt(0).toUpperCase()}${name.slice(1)}: ${figureOf(truth, facts)}.`;
}
