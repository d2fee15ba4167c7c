import type { ReportFacts } from "../../report/facts.ts";
import { keysOf } from "../claim/subjects.ts";
import type { Outcome } from "../finding.ts";
import type { Form, Ledger, Truth } from "../ledger.ts";
import type { Mention, Token, When } from "../read/token.ts";
import { state, subjectName } from "./describe.ts";

export const RANKED_MEASURES = ["netSales", "orders", "guests", "quantity", "averageTicket"];

/** The facts hold this many items at least, and none below them. */
const ITEMS_HELD = 10;

export interface Placing {
  subject: Mention;
  /** The best and worst place that the words allow. Negative places count from the bottom. */
  places: [number, number];
  /** The words that may say by what. */
  words: readonly Token[];
  /** The ranking is of changes in this direction, or for 0 in either. */
  change?: number | undefined;
  /** What the changes are from. Default: the previous period. */
  since?: When | undefined;
  /** Only these take part. Default: all of the subject's kind. */
  among?: string[] | undefined;
}

/** Whether a subject has the place that is claimed for it, by any measure that the words allow. */
export function checkPlacing(placing: Placing, ledger: Ledger, facts: ReportFacts): Outcome {
  const { subject, places, change } = placing;
  const keys = keysOf(subject, ledger);
  const rivals = placing.among ?? ledger.keysOf(subject.kind);
  const isBottom = places[0] < 0;
  if (
    rivals.length < 2 ||
    (keys.length === 0 && subject.isLoose) ||
    (isBottom && subject.kind === "item" && rivals.length >= ITEMS_HELD)
  )
    return undefined;

  // The facts pass over a day that is only partly there, and so may the draft.
  const title =
    change === undefined && places[0] === places[1] ? { 1: "bestDay", [-1]: "worstDay" }[places[0]] : undefined;
  const titled = facts.sections.flatMap((section) => section.facts).find(({ id }) => id === title)?.subject;
  if (titled && keys.includes(`day:${titled.name}`) && measuresOf(placing).includes("netSales")) return "holds";

  const score = ({ value }: Truth) =>
    (change === undefined ? value : change === 0 ? Math.abs(value) : value * change) * (isBottom ? -1 : 1);
  const [best, worst] = isBottom ? [-places[1], -places[0]] : places;
  const when = change === undefined ? "current" : (placing.since ?? "previous");
  let holder: Truth | undefined;
  for (const measure of measuresOf(placing)) {
    for (const form of formsOf(placing)) {
      const table = rivals
        .flatMap(
          (key) =>
            ledger
              .truthsOf([key])
              .find((truth) => truth.measure === measure && truth.form === form && truth.when === when) ?? [],
        )
        .sort((a, b) => score(b) - score(a));
      const [highest, lowest] = [table[best - 1], table[Math.min(worst, table.length) - 1]];
      if (!highest || !lowest) continue;
      // Comparing scores lets ties share a place.
      if (
        table.some(
          (truth) =>
            keys.includes(truth.subjects[0] as string) &&
            score(truth) <= score(highest) &&
            score(truth) >= score(lowest),
        )
      )
        return "holds";
      holder ??= highest;
    }
  }
  if (
    !holder ||
    (subject.kind === "day" && keys.length > 1 && isAboveAverage(keys, rivals, holder.measure, ledger) !== isBottom)
  )
    return undefined;
  return {
    kind: "wrong_rank",
    message: `That place belongs to ${subjectName(holder.subjects[0] as string, facts)}. ${state(holder, facts)}`,
    factId: holder.factId,
  };
}

function measuresOf({ subject, words }: Placing): string[] {
  const named = words
    .flatMap(
      ({ measures, counts, figure }, index) =>
        measures ?? (words[index - 1]?.rank && !figure ? counts : undefined) ?? [],
    )
    .filter((measure) => RANKED_MEASURES.includes(measure));
  if (named.length === 0 && words.some(({ hints }) => hints?.join() === "netSales")) return ["netSales"];

  const isOfCrowds = words.some(({ hints }) => hints?.includes("orders"));
  const usual =
    { hour: ["orders", "netSales"], item: ["netSales", "quantity"] }[subject.kind as string] ??
    (isOfCrowds ? RANKED_MEASURES.slice(0, 3) : ["netSales"]);
  const shown = words.flatMap(({ truth }) => truth?.measure ?? []);
  if (named.length === 0) return [...new Set([...usual, ...shown])];
  // A figure's noun need not be what the ranking is by: "the best day, with 200 orders".
  const mayBeUsual =
    subject.kind === "hour" ||
    words.some(({ figure, clause }) => figure && words.some((word) => word.measures && word.clause === clause));
  return [
    ...new Set([
      ...named,
      ...(subject.kind === "item" && named.includes("orders") ? ["quantity"] : []),
      ...(mayBeUsual ? usual.slice(0, 1) : []),
    ]),
  ];
}

function formsOf({ change, words }: Placing): Form[] {
  if (change === undefined) return ["level"];
  if (words.some(({ share }) => share)) return ["shareChange"];
  return words.some(({ byPercent }) => byPercent) ? ["changePercent"] : ["changePercent", "change"];
}

/** "Saturdays were best" can hold although the month's best day was a Sunday. */
function isAboveAverage(keys: string[], rivals: string[], measure: string, ledger: Ledger): boolean {
  const averageOf = (some: string[]) =>
    some.reduce((sum, key) => sum + (ledger.levelOf(key, measure) ?? 0), 0) / some.length;
  return averageOf(keys) > averageOf(rivals);
}
