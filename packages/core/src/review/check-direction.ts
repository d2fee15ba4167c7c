import type { ReportFacts } from "../report/facts.ts";
import { directionOf } from "./check-figure.ts";
import type { Reading } from "./claim.ts";
import { nearestClause, type Surroundings, until } from "./clause.ts";
import { state } from "./describe.ts";
import type { Finding } from "./finding.ts";
import { TOTAL, type Truth } from "./ledger.ts";
import { isYardstick, keysOf, listedWith } from "./subjects.ts";
import { gap, type Token } from "./token.ts";

/** "Flat" is fair up to this many percent either way. */
const FLAT_PERCENT = 10;

/** The figures that were found true in the sentence. */
export type Verified = ReadonlyMap<Token, { truth: Truth; isEndOfMove: boolean }>;

/**
 * Checks a word of direction that has no change of its own beside it: "guests fell to 229", "takeout grew".
 * Undefined when it is not plainly a claim about a fact; such words are common, so only plain ones are judged.
 */
export function checkDirection(
  around: Surroundings,
  verified: Verified,
  reading: Reading,
  facts: ReportFacts,
): Omit<Finding, "quote"> | "holds" | undefined {
  const { token, clause, sentence } = around;
  const { verbFinal } = reading.language;
  const isAside = (other: Token) =>
    other.negates || other.rank || other.qualifies || (other.subject && isYardstick(other, sentence.tokens, verbFinal));
  const isOverTime = sentence.tokens.some(({ subject }) => subject?.kind === "day" || subject?.kind === "hour");
  const periods = clause.flatMap((other) => (other.periods && !other.periods.includes("current") ? [other] : []));
  if (
    clause.some(isAside) ||
    isOverTime ||
    periods.some((other) => !other.isBaseline && !clause.some(({ figure }) => figure))
  )
    return undefined;

  const against = periods[0]?.periods ?? ["previous"];
  const changes = movedThings(around, verified, reading).flatMap(({ subjects, measure, isShare }) =>
    reading.ledger
      .truthsOf(subjects)
      .filter(
        (truth) =>
          truth.measure === measure &&
          against.includes(truth.when) &&
          truth.form === (isShare ? "shareChange" : "changePercent"),
      ),
  );
  const agrees = ({ value, measure, form }: Truth) => {
    const said = directionOf(token, measure);
    return said === 0
      ? Math.abs(value) <= (form === "shareChange" ? FLAT_PERCENT / 2 : FLAT_PERCENT)
      : said === undefined || said * value > 0;
  };
  const [first] = changes;
  if (!first) return undefined;
  return changes.some(agrees)
    ? "holds"
    : {
        kind: "wrong_direction",
        message: `The facts say otherwise. ${state(first, facts)}`,
        ...(first.factId && { factId: first.factId }),
      };
}

interface Moved {
  subjects: readonly string[];
  measure: string;
  isShare: boolean;
}

/** All that the word could be about. */
function movedThings(
  { token, clause, before, after, earlier, clauseBefore, clauseAfter, sentence }: Surroundings,
  verified: Verified,
  { ledger, language }: Reading,
): Moved[] {
  const movedBy = (figure: Token | undefined): Moved[] => {
    const truth = figure && verified.get(figure)?.truth;
    return truth ? [{ subjects: truth.subjects, measure: truth.measure, isShare: truth.form.startsWith("share") }] : [];
  };
  const nearest =
    (language.verbFinal ? clauseBefore : clauseAfter).find(({ figure }) => figure) ??
    clauseBefore.find(({ figure }) => figure);
  const between = nearest ? until(nearest.at > token.at ? after : before, (other) => other === nearest) : [];
  if (
    nearest &&
    verified.get(nearest)?.isEndOfMove &&
    gap(nearest, token) <= 5 &&
    !between.some(({ direction }) => direction)
  )
    return movedBy(nearest);

  const isTopic = (other: Token) => other.subject || other.measures || other.share;
  const lead = before.find(isTopic);
  const follower = after.find(isTopic);
  const isLed =
    lead &&
    gap(lead, token) <= (language.verbFinal ? 5 : before.some(({ isBaseline }) => isBaseline) ? 5 : 2) &&
    !until(before, (other) => other === lead).some(({ direction }) => direction !== undefined);
  const isFollowed = follower && !language.verbFinal && gap(token, follower) <= (after[0]?.link ? 2 : 0);
  if (!isLed && !isFollowed) {
    // "Guests: 229, down on last week" goes on from the figure before.
    const compares = clause.some(({ isBaseline }) => isBaseline) && !clause.some(isTopic);
    const last = nearestClause(earlier, (other) => other.figure || isTopic(other));
    return compares && (last[0]?.clause ?? -9) >= token.clause - 2 ? last.flatMap(movedBy) : [];
  }

  const words = [...(isLed ? before : []), ...(isFollowed ? after : [])];
  if (words.some(({ measures }) => measures?.includes("foreign") || measures?.includes("target"))) return [];
  const own = words.filter(({ subject }) => subject).flatMap((other) => listedWith(other, sentence.tokens));
  const isPlain = own.length > 0 && !own.some(({ subject }) => subject?.isLoose) && !(isLed && isFollowed);
  const others = isPlain ? [] : [...earlier, ...sentence.context].filter(({ subject }) => subject);
  const subjects = [
    ...[...own, ...others].flatMap(({ subject }) => (subject ? keysOf(subject, ledger) : [])),
    ...(isPlain ? [] : [TOTAL]),
  ];
  const isShare = words.some(({ share }) => share);
  const named = words.flatMap(({ measures = [], hints = [] }) => [...measures, ...hints]);
  const measures = isShare || named.length === 0 ? ["netSales", "orders", "quantity"] : named;
  // A channel can "gain" in share while its sales fall.
  const inShare = named.length === 0 && [...earlier, ...sentence.context].some(({ share }) => share);
  return subjects.flatMap((key) =>
    measures.flatMap((measure) => [
      { subjects: [key], measure, isShare },
      ...(inShare ? [{ subjects: [key], measure, isShare: true }] : []),
    ]),
  );
}
