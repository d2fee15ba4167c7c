import type { ReportFacts } from "../report/facts.ts";
import type { Claim } from "./claim.ts";
import { nameOf, state } from "./describe.ts";
import type { Finding } from "./finding.ts";
import type { Ledger, Truth } from "./ledger.ts";
import type { Figure } from "./numbers.ts";
import { fairRange } from "./precision.ts";
import type { Token } from "./token.ts";

const CHANGES = ["change", "changePercent", "shareChange"];
export const isChange = ({ form }: Truth): boolean => CHANGES.includes(form);

/** Which way a word points for this measure. "Better" refunds are smaller, though people also use it for "more". */
export const directionOf = (word: Token | undefined, measure: string): number | undefined =>
  word?.judges && (measure === "refunds" || measure === "discounts") ? undefined : word?.direction;

function unitFits({ unit }: Figure, token: Token, truth: Truth): boolean {
  if (unit !== "bare") return unit === truth.unit;
  return (
    truth.unit === "count" ||
    truth.unit === "number" ||
    (truth.unit === "money" && (!token.counts || token.counts.includes("netSales")))
  );
}

/** The ways in which a figure can agree with a truth. It is right when all of them hold. */
function testsOf(token: Token, claim: Claim) {
  const figure = token.figure as Figure;
  const rangesFor = (isCount: boolean) => [
    fairRange(figure, isCount),
    ...(token.mayBeExact ? [fairRange({ ...figure, hedge: undefined }, isCount)] : []),
  ];
  const ranges = { count: rangesFor(true), other: rangesFor(false) };
  const { allowed } = claim.measures;
  return {
    unit: (truth: Truth) => unitFits(figure, token, truth),
    value(truth: Truth) {
      // In Chinese, growing by 一倍 is doubling.
      const sizes =
        truth.unit === "times" && claim.heading?.direction === 1
          ? [truth.value, truth.value - 1]
          : [Math.abs(truth.value)];
      const own = truth.unit === "count" && truth.form !== "perDay" ? ranges.count : ranges.other;
      return sizes.some((size) => own.some(([low, high]) => size >= low - truth.slack && size <= high + truth.slack));
    },
    // A share is of sales unless the words say otherwise.
    measure: (truth: Truth) =>
      !allowed ||
      allowed.includes(truth.measure) ||
      (truth.form.startsWith("share") &&
        ["netSales", ...claim.shareOf].includes(truth.measure) &&
        allowed[0] !== "foreign"),
    form: (truth: Truth) => claim.forms.includes(truth.form),
    period: (truth: Truth) =>
      isChange(truth) || truth.form === "ratio"
        ? truth.when === "current" || claim.baselines.includes(truth.when)
        : claim.periods.includes(truth.when),
    direction(truth: Truth) {
      if (!isChange(truth))
        return (
          figure.sign !== -1 ||
          truth.value < 0 ||
          (truth.form === "level" && (truth.measure === "discounts" || truth.measure === "refunds"))
        );
      // A word that was borrowed from another clause may not be this figure's.
      const said = figure.sign ?? directionOf(claim.heading, truth.measure);
      const word =
        figure.sign && claim.heading && Math.abs(claim.heading.at - token.at) <= 2
          ? directionOf(claim.heading, truth.measure)
          : undefined;
      return [said, word].every((way) => !way || way * truth.value >= 0 || figure.value === 0);
    },
  };
}

function* truthsMeant({ subjects, heading, forms }: Claim, ledger: Ledger): Generator<Truth[]> {
  for (const keys of subjects.choices) yield ledger.truthsOf(keys);
  const compares = heading || forms.includes("change") || forms.includes("ratio");
  if (compares) for (const [a, b] of subjects.pairs()) yield ledger.gapsBetween(a, b);
}

export type Verdict = { truth: Truth } | { finding: Omit<Finding, "quote"> };

/** Finds the truth that a figure states, or says how it misses. */
export function checkFigure(token: Token, claim: Claim, ledger: Ledger, facts: ReportFacts): Verdict {
  const tests = testsOf(token, claim);
  const { measure, form, period, direction } = tests;
  const holds = (one: Truth) =>
    tests.unit(one) && form(one) && tests.value(one) && measure(one) && period(one) && direction(one);
  const lists: Truth[][] = [];
  for (const list of truthsMeant(claim, ledger)) {
    const truth = list.find(holds);
    if (truth) return { truth };
    lists.push(list);
  }

  const candidates = lists.flat().filter(tests.unit);
  const sameValue = candidates.filter(tests.value);
  const order = (one: Truth) =>
    claim.forms.indexOf(one.form) * 100 +
    (isChange(one) ? claim.baselines : claim.periods).indexOf(one.when) * 10 +
    (claim.measures.allowed ?? ["netSales"]).concat(one.measure).indexOf(one.measure);
  const meant = candidates.filter(
    (one) =>
      measure(one) &&
      form(one) &&
      period(one) &&
      (one.subjects.length === 1 || !isChange(one) || one.when !== "current"),
  );
  const expected = meant
    .filter((one) => one.subjects.join() === meant[0]?.subjects.join())
    .sort((a, b) => order(a) - order(b))[0];
  const right = expected ? ` ${state(expected, facts)}` : " The facts do not have the figure that the words describe.";
  const finding = (kind: Finding["kind"], message: string, factId = expected?.factId): Verdict => ({
    finding: { kind, message, ...(factId && { factId }) },
  });

  const reversed = sameValue.find((one) => measure(one) && form(one) && period(one));
  if (reversed)
    return finding(
      "wrong_direction",
      `The direction is the wrong way round. ${state(reversed, facts)}`,
      reversed.factId,
    );
  if (claim.measures.allowed?.[0] === "foreign" || (!expected && sameValue.length === 0)) {
    return finding("unsupported", "The facts do not have this figure. Leave it out.", undefined);
  }
  const misplaced: [Finding["kind"], () => Truth | undefined][] = [
    ["wrong_period", () => sameValue.find((one) => measure(one) && form(one))],
    ["wrong_measure", () => sameValue.find((one) => form(one) && period(one))],
    [
      "wrong_subject",
      () =>
        ledger
          .keysOf()
          .flatMap((key) => ledger.truthsOf([key]))
          .find((one) => tests.unit(one) && measure(one) && form(one) && period(one) && tests.value(one)),
    ],
  ];
  for (const [kind, find] of misplaced) {
    const actual = find();
    if (actual) return finding(kind, `This figure is ${nameOf(actual, facts)}.${right}`);
  }
  return expected
    ? finding("wrong_value", `This figure is wrong.${right}`)
    : finding("unsupported", "The facts do not have this figure. Leave it out.");
}
