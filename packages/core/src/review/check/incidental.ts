import type { Claim } from "../claim/claim.ts";
import { subjectsOf } from "../claim/subjects.ts";
import type { Surroundings } from "../claim/surroundings.ts";
import type { Objection } from "../finding.ts";
import type { Figure } from "../read/numbers.ts";
import { gap } from "../read/token.ts";
import { fairRange, isRound, roundness } from "./precision.ts";

const LARGEST_SMALL_NUMBER = 10;

/** Whether a figure that matches no fact was never meant to: it is advice, a mark to measure by, or counts something else. */
export function isIncidental(around: Surroundings, claim: Claim): boolean {
  const { token, clause } = around;
  const figure = token.figure as Figure;
  // "Never reached $2,400" and "every item cleared $150" name a line, and not a figure.
  const isUnreached =
    isRound(figure) &&
    clause.some(
      (other) =>
        (other.negates && gap(other, token) <= (figure.hedge === "over" ? 4 : 2)) ||
        (other.every && (figure.hedge === "over" || figure.hedge === "under")),
    );
  const isOffer =
    figure.unit !== "bare" &&
    clause.some(
      (other) =>
        other.offers &&
        (other.particle
          ? other.start === token.end + 1 && !clause.some(({ periods }) => periods)
          : gap(other, token) <= 3),
    ) &&
    !claim.measures.isNamed;
  return token.isAdvice === true || isOffer || isUnreached || isSmallTalk(around, claim) || isMilestone(around, claim);
}

/** Advice can also recall a figure, wrongly. Nobody proposes one with five digits that count, unless as a daily goal. */
export function isRecalled({ token, sentence }: Surroundings, { kind }: Objection): boolean {
  const figure = token.figure as Figure;
  // An odd figure that is right but for its direction is no coincidence.
  if (kind === "wrong_direction") return figure.value % 5 !== 0;
  const isExact = figure.value >= 1000 && figure.value >= roundness(figure) * 10_000;
  return kind === "wrong_value" && isExact && !sentence.tokens.some(({ perDay }) => perDay);
}

/** "3 quick notes", "leave 2 people on". A small number is a claim only when it is tied closely to something. */
function isSmallTalk({ token, before, earlier, after }: Surroundings, { measures, movement }: Claim): boolean {
  const { unit, step, value, sign } = token.figure as Figure;
  if (unit !== "bare" || step !== 1 || value > LARGEST_SMALL_NUMBER || sign) return false;
  const isLabelled = before.some(
    (other) =>
      (other.subject || other.measures) &&
      gap(other, token) <= (other.subject && measures.isNamed && !measures.allowed?.includes("guests") ? 6 : 1),
  );
  const isMoved = movement.isFrom || (movement.heading && movement.isHeadingOwn && gap(movement.heading, token) <= 1);
  const countsTheUncounted =
    measures.isNamed && measures.allowed?.some((measure) => ["foreign", "refunds", "discounts"].includes(measure));
  const countsOrders = after[0]?.measures?.includes("orders") && earlier.some(({ subject }) => subject);
  return !(countsOrders || isLabelled || isMoved || countsTheUncounted);
}

/** "Two orders short of 1,000": one figure is a round mark, and the other is how far a true figure is from it. */
function isMilestone(around: Surroundings, { measures: { allowed } }: Claim): boolean {
  const { token, sentence, reading } = around;
  const fits = (mark: Figure | undefined, distance: Figure | undefined) => {
    if (!mark || !distance || mark.unit !== distance.unit || !isRound(mark) || distance.value > mark.value / 10)
      return false;
    const [low, high] = fairRange(distance, false);
    return subjectsOf(around)
      .flatMap((keys) => reading.ledger.truthsOf(keys))
      .filter(
        ({ form, when, measure }) => form === "level" && when === "current" && (allowed?.includes(measure) ?? true),
      )
      .some(({ value }) => Math.abs(value - mark.value) >= low && Math.abs(value - mark.value) <= high);
  };
  return sentence.tokens.some(
    (other) => other !== token && (fits(token.figure, other.figure) || fits(other.figure, token.figure)),
  );
}
