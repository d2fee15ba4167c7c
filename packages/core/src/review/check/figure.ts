import type { ReportFacts } from "../../report/facts.ts";
import type { Claim } from "../claim/claim.ts";
import { pairsIn, subjectsOf } from "../claim/subjects.ts";
import type { Surroundings } from "../claim/surroundings.ts";
import type { Objection } from "../finding.ts";
import { isChange, type Truth } from "../ledger.ts";
import type { Figure } from "../read/numbers.ts";
import { gap, type Token } from "../read/token.ts";
import { nameOf, state } from "./describe.ts";
import { fairRange } from "./precision.ts";

const UNSUPPORTED: Objection = { kind: "unsupported", message: "The facts do not have this figure. Leave it out." };

/** Which way a word points for this measure. "Better" refunds are smaller, though people also use it for "more". */
export const directionOf = (word: Token | undefined, measure: string): number | undefined =>
  word?.judges && (measure === "refunds" || measure === "discounts") ? undefined : word?.direction;

/** Holds a figure against what is true. It is right when some truth about its subject passes every test. */
export class FigureCheck {
  readonly #around: Surroundings;
  readonly #claim: Claim;
  readonly #figure: Figure;

  constructor(around: Surroundings, claim: Claim) {
    this.#around = around;
    this.#claim = claim;
    this.#figure = around.token.figure as Figure;
  }

  /** The truth that the figure states, if there is one. */
  findTruth(): Truth | undefined {
    const holds = (truth: Truth) =>
      this.#unit(truth) && this.#describes(truth) && this.#value(truth) && this.#direction(truth);
    for (const truths of this.#truthsMeant()) {
      const truth = truths.find(holds);
      if (truth) return truth;
    }
    return undefined;
  }

  /** How a figure that states no truth misses, with the right value. */
  object(facts: ReportFacts): Objection {
    if (this.#claim.measures.allowed?.[0] === "foreign") return UNSUPPORTED;
    const candidates = [...this.#truthsMeant()].flat().filter((truth) => this.#unit(truth));
    const sameValue = candidates.filter((truth) => this.#value(truth));
    const reversed = sameValue.find((truth) => this.#describes(truth));
    if (reversed)
      return {
        kind: "wrong_direction",
        message: `The direction is the wrong way round. ${state(reversed, facts)}`,
        factId: reversed.factId,
      };

    const expected = this.#likeliest(candidates.filter((truth) => this.#describes(truth)));
    const { ledger } = this.#around.reading;
    const isOfAnother = (truth: Truth) => this.#unit(truth) && this.#describes(truth) && this.#value(truth);
    const misplaced = [
      ["wrong_period", sameValue.find((truth) => this.#measure(truth) && this.#form(truth))],
      ["wrong_measure", expected && sameValue.find((truth) => this.#form(truth) && this.#period(truth))],
      [
        "wrong_subject",
        ledger
          .keysOf()
          .values()
          .flatMap((key) => ledger.truthsOf([key]))
          .find(isOfAnother),
      ],
    ] as const;
    const [kind, actual] = misplaced.find(([, truth]) => truth) ?? ["wrong_value"];
    if (!actual && !expected) return UNSUPPORTED;
    const right = expected ? state(expected, facts) : "The facts do not have the figure that the words describe.";
    return {
      kind,
      message: `This figure is ${actual ? nameOf(actual, facts) : "wrong"}. ${right}`,
      factId: expected?.factId,
    };
  }

  *#truthsMeant(): Generator<Truth[]> {
    const { sentence, reading } = this.#around;
    for (const keys of subjectsOf(this.#around)) yield reading.ledger.truthsOf(keys);
    const { clause } = this.#around;
    const { unit, isSpelled, hedge } = this.#figure;
    const { heading } = this.#claim.movement;
    const saysGap =
      unit === "times" ||
      isSpelled ||
      hedge === "under" ||
      heading?.degree ||
      heading?.versus ||
      (heading && !this.#around.before.some(({ subject }) => subject)) ||
      clause.some(({ change, versus, link }) => change || (versus && !link));
    if (!saysGap || clause.some(({ isBaseline, subject }) => isBaseline && !subject)) return;
    for (const [a, b] of pairsIn(sentence, reading.ledger)) yield reading.ledger.gapsBetween(a, b);
  }

  /** The one that the words most plainly describe. */
  #likeliest(truths: Truth[]): Truth | undefined {
    const { forms, periods, baselines, measures } = this.#claim;
    const placeOf = (truth: Truth) =>
      forms.indexOf(truth.form) * 100 +
      (isChange(truth) ? baselines : periods).indexOf(truth.when) * 10 +
      [...(measures.allowed ?? ["netSales"]), truth.measure].indexOf(truth.measure);
    const own = truths.filter((truth) => !isGap(truth));
    return own.filter(({ subjects }) => subjects === own[0]?.subjects).sort((a, b) => placeOf(a) - placeOf(b))[0];
  }

  #describes(truth: Truth): boolean {
    return this.#form(truth) && this.#period(truth) && this.#measure(truth);
  }

  #unit({ unit }: Truth): boolean {
    const { counts } = this.#around.token;
    if (this.#figure.unit !== "bare") return this.#figure.unit === unit;
    return unit === "count" || unit === "number" || (unit === "money" && (!counts || counts.includes("netSales")));
  }

  #form(truth: Truth): boolean {
    // "Within $10 of the wings" compares two subjects with no word of change. A gap from the target reads as either.
    return (
      this.#claim.forms.includes(truth.form) ||
      (truth.form === "level" && truth.measure.endsWith("Gap")) ||
      (isGap(truth) && truth.form === "change" && this.#figure.hedge === "under")
    );
  }

  #measure({ measure, form }: Truth): boolean {
    const { allowed } = this.#claim.measures;
    // An item has no orders of its own, so "353 orders of wings" counts portions.
    if (measure === "quantity" && allowed?.includes("orders")) return true;
    return (
      !allowed ||
      allowed.includes(measure) ||
      (form.startsWith("share") && allowed[0] !== "foreign" && this.#claim.sharesOf.includes(measure))
    );
  }

  #period(truth: Truth): boolean {
    return (
      isGap(truth) ||
      (isChange(truth) || truth.form === "ratio" ? this.#claim.baselines : this.#claim.periods).includes(truth.when)
    );
  }

  #value({ value, unit, form, slack }: Truth): boolean {
    const isCount = unit === "count" && form !== "perDay";
    const within = (figure: Figure, size: number) => {
      const [low, high] = fairRange(figure, isCount);
      return size >= low - slack && size <= high + slack;
    };
    // In Chinese, to grow by 一倍 is to double.
    const isGrowthMultiple =
      unit === "times" && this.#claim.movement.heading?.direction === 1 && within(this.#figure, value - 1);
    const isExact =
      this.#around.token.mayBeExact === true && within({ ...this.#figure, hedge: undefined }, Math.abs(value));
    return within(this.#figure, Math.abs(value)) || isGrowthMultiple || isExact;
  }

  #direction(truth: Truth): boolean {
    const { sign, value } = this.#figure;
    const { heading, isHeadingOwn } = this.#claim.movement;
    if (!isChange(truth))
      return sign !== -1 || truth.value < 0 || truth.measure === "discounts" || truth.measure === "refunds";
    // Beside a sign, a word must agree only if it plainly speaks of this figure: "up -5%", but not "lagged at +2%".
    const wordCounts =
      heading &&
      (!sign || (isHeadingOwn && !heading.versus && !isOfTheTable(heading) && gap(heading, this.#around.token) <= 1));
    return (
      value === 0 ||
      [sign, wordCounts ? directionOf(heading, truth.measure) : 0].every((way) => !way || way * truth.value >= 0)
    );
  }
}

/** A column's heading, such as "Growth", holds for cells of either sign. */
const isOfTheTable = ({ at }: Token) => at < 0;

/** A comparison of two subjects, and not of two periods. */
const isGap = (truth: Truth) => truth.when === "current" && (isChange(truth) || truth.form === "ratio");
