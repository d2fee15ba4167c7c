import type { ReportFacts } from "../../report/facts.ts";
import { subjectsListedWith } from "../claim/lists.ts";
import { isOwnSubject, keysOf } from "../claim/subjects.ts";
import { nearestClause, type Surroundings } from "../claim/surroundings.ts";
import type { Outcome } from "../finding.ts";
import { isChange, TOTAL, type Truth } from "../ledger.ts";
import { gap, type Token } from "../read/token.ts";
import { state } from "./describe.ts";
import { directionOf } from "./figure.ts";

/** "Flat" is fair up to this many percent either way. */
const FLAT_PERCENT = 10;

interface Moved {
  subjects: readonly string[];
  measure: string;
  isShare: boolean;
}

/**
 * Checks a word of direction that has no change of its own beside it: "guests fell to 229", "takeout grew".
 * Such words have many other uses, so only plain claims are judged.
 */
export function checkDirection(around: Surroundings, facts: ReportFacts): Outcome {
  const { token, clause, reading } = around;
  const past = clause.filter(({ periods }) => periods && !periods.includes("current"));
  if (!isPlainClaim(around, past)) return undefined;

  const against = past[0]?.periods ?? ["previous"];
  const changes = movedThings(around).flatMap(({ subjects, measure, isShare }) =>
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
    : { kind: "wrong_direction", message: `The facts say otherwise. ${state(first, facts)}`, factId: first.factId };
}

function isPlainClaim(around: Surroundings, past: readonly Token[]): boolean {
  const { token, clause, clauseAfter, sentence } = around;
  const isHedged = clause.some(
    (other) => other.negates || other.rank || other.qualifies || (other.subject && !isOwnSubject(other, around)),
  );
  // A rise within the period, from one day or hour to the next, is not a change from the period before.
  const isWithinPeriod = sentence.tokens.some(({ subject }) => subject?.kind === "day" || subject?.kind === "hour");
  const isAboutThePast = past.some(({ isBaseline }) => !isBaseline) && !clause.some(({ figure }) => figure);
  // "Added $278", "right behind at $4,316".
  const next = clauseAfter.find(({ figure }) => figure);
  const takesALevel = next?.truth && gap(token, next) <= 1 && !next.endsAMove;
  // "Softened the blow with a 26% gain": the clause's change has a word of its own.
  const isFigurative =
    token.unknownAfter && !around.reading.language.headFinal && clause.some(({ truth }) => truth && isChange(truth));
  // "Held up better" may compare with another channel.
  const isOpenComparison =
    token.judges &&
    past.length === 0 &&
    !(around.before[0] && isTopic(around.before[0]) && token.unknownBefore === 0) &&
    !around.reading.language.headFinal;
  const isPerDay = sentence.tokens.some(({ perDay }) => perDay);
  return !(
    isPerDay ||
    isFigurative ||
    isOpenComparison ||
    isHedged ||
    isWithinPeriod ||
    isAboutThePast ||
    takesALevel ||
    (token.versus && past.length === 0)
  );
}

const movedBy = ({ truth }: Token): Moved[] =>
  truth ? [{ subjects: truth.subjects, measure: truth.measure, isShare: truth.form.startsWith("share") }] : [];
const isTopic = ({ subject, measures, share }: Token) => subject || measures || share;

/** All that the word could be about. */
function movedThings(around: Surroundings): Moved[] {
  const { token, clause, before, after, earlier, clauseBefore, clauseAfter, reading } = around;
  const { verbFinal } = reading.language;
  const isUninterrupted = (other: Token) => !around.between(other).some(({ direction }) => direction !== undefined);

  // "Discounts went down, to $58".
  const ahead =
    clauseAfter.length === 0 && !token.degree && around.later[1]?.to ? around.later.slice(2, 3) : clauseAfter;
  const figure = [...(verbFinal ? [] : ahead), ...clauseBefore].find((other) => other.figure);
  if (figure?.endsAMove && gap(figure, token) <= 5 && isUninterrupted(figure)) return movedBy(figure);

  const [lead, follower] = [before.find(isTopic), after.find(isTopic)];
  const reach = verbFinal || before.some(({ isBaseline, only }) => isBaseline || only) ? 6 : 2;
  const isLed = lead !== undefined && gap(lead, token) <= reach && isUninterrupted(lead);
  const isFollowed = follower !== undefined && !verbFinal && gap(token, follower) <= (after[0]?.link ? 2 : 0);
  if (isLed || isFollowed)
    return namedThings(around, [...(isLed ? before : []), ...(isFollowed ? after : [])], isLed && isFollowed);

  // "Guests: 229, down on last week" goes on from the figure before.
  const last = nearestClause(earlier, (other) => other.figure || isTopic(other));
  const goesOn =
    clause.some(({ isBaseline }) => isBaseline) && !clause.some(isTopic) && (last[0]?.clause ?? -9) >= token.clause - 2;
  return goesOn ? last.flatMap(movedBy) : [];
}

/** With words on both sides, as in "delivery lifted sales", the whole shop may be what moved. */
function namedThings(
  { earlier, sentence, reading: { ledger } }: Surroundings,
  words: Token[],
  hasObject: boolean,
): Moved[] {
  const named = words.flatMap(({ measures = [], hints = [] }) => [...measures, ...hints]);
  if (named.includes("foreign") || named.includes("target")) return [];

  const own = words.filter(({ subject }) => subject).flatMap((other) => subjectsListedWith(other, sentence.tokens));
  const isFirm = own.length > 0 && !hasObject && !own.some(({ subject }) => subject?.isLoose);
  const nearby = [...earlier, ...sentence.context];
  const keysIn = (tokens: Token[]) =>
    tokens.flatMap(({ subject, truth }) =>
      subject ? keysOf(subject, ledger) : truth?.subjects.length === 1 ? truth.subjects : [],
    );
  const keys = isFirm ? keysIn(own) : [...keysIn([...own, ...nearby]), TOTAL];

  const isShare = words.some(({ share }) => share);
  const measures = isShare || named.length === 0 ? ["netSales", "orders", "quantity"] : named;
  // Among talk of shares, a channel can "gain" while its sales fall.
  const readings = named.length === 0 && nearby.some(({ share }) => share) ? [isShare, true] : [isShare];
  return keys.flatMap((key) =>
    measures.flatMap((measure) => readings.map((asShare) => ({ subjects: [key], measure, isShare: asShare }))),
  );
}
