import type { ReportFacts } from "../../report/facts.ts";
import { subjectsListedWith } from "../claim/lists.ts";
import { isOwnSubject, keysOf, mentionedIn } from "../claim/subjects.ts";
import { nearestClause, type Reading, type Surroundings } from "../claim/surroundings.ts";
import type { Outcome } from "../finding.ts";
import { isChange } from "../ledger.ts";
import { gap, type Mention, type Sentence, type Token } from "../read/token.ts";
import { checkPlacing, type Placing, RANKED_MEASURES } from "./league.ts";

/** One that holds is enough, and one that cannot be judged spares the rest. */
const kindest = (outcomes: Outcome[]): Outcome =>
  outcomes.includes("holds") ? "holds" : outcomes.includes(undefined) ? undefined : outcomes[0];

/** Checks a superlative: "best day", "peak", 最忙, "le plus calme". */
export function checkRank(around: Surroundings, facts: ReportFacts): Outcome {
  const { token, sentence, reading } = around;
  // The adjective follows "most", and comes before "than any other".
  const [side, reach] = token.isOpenEnded
    ? [around.after, reading.language.verbFinal ? 5 : 1]
    : [reading.language.headFinal ? [] : around.before, 2];
  const degree = side.find((other) => other.degree && gap(token, other) <= reach);
  if (!isPlainRanking(around, degree)) return undefined;

  const rank = (token.rank as number) * (token.rank === 1 && degree ? (degree.degree as number) : 1);
  const outcomes = subjectsRanked(around).map((ranked) => {
    // "The top three were A ($664), B ($595) and C."
    const following = token.places
      ? around.later.filter(({ subject }) => subject?.kind === ranked.subject?.kind).slice(0, token.places)
      : [];
    const list = following.includes(ranked) ? following : subjectsListedWith(ranked, sentence.tokens);
    const reach = Math.max(token.places ?? 1, list.length) - 1;
    const places: Placing["places"] = rank > 0 ? [rank, rank + reach] : [rank - reach, rank];
    const results = list.map(({ subject }) => {
      const placings = placingsMeant(
        around,
        { subject: subject as Mention, places, words: wordsOf(around), change: changeRanked(around) },
        degree,
      );
      return kindest(placings.map((placing) => checkPlacing(placing, reading.ledger, facts)));
    });
    return results.find((result) => typeof result === "object") ?? results[0];
  });
  return kindest(outcomes);
}

/** Checks that a numbered line under "Top 3" holds the subject with that place. */
export function checkListed({ tokens, context, ordinal }: Sentence, { ledger }: Reading, facts: ReportFacts): Outcome {
  const subject = tokens[0]?.subject;
  const title = context.findLast(({ rank }) => rank);
  if (
    !ordinal ||
    !subject ||
    subject.isLoose ||
    !title?.places ||
    title.rank !== 1 ||
    context.some(({ qualifies }) => qualifies)
  )
    return undefined;
  return checkPlacing({ subject, places: [ordinal, ordinal], words: context }, ledger, facts);
}

function isPlainRanking({ token, clause }: Surroundings, degree: Token | undefined): boolean {
  return !clause.some(
    (other) =>
      other.qualifies ||
      // "Just behind that record".
      (other.versus && other.direction === -1 && other.at < token.at && gap(other, token) <= 1) ||
      // In 振るわなかった the negation is part of the adjective.
      (other.negates && !degree) ||
      (other.periods && !other.periods.includes("current") && !other.isBaseline) ||
      other.measures?.some((measure) => !RANKED_MEASURES.includes(measure)) ||
      // In "the second most popular" the ordinal is the ranking.
      ((other.rank ?? 0) > 1 && other.at < token.at && gap(other, token) <= 3) ||
      ((other.rank ?? 0) < 0 && (token.rank ?? 0) > 1),
  );
}

/** The subjects that it may be about: those of its clause, or else the next or the last that no other ranking has. */
function subjectsRanked(around: Surroundings): Token[] {
  const { token, clause, earlier, later } = around;
  const isOwn = (other: Token) => isOwnSubject(other, around);
  const inClause = clause.filter(isOwn).sort((a, b) => gap(a, token) - gap(b, token));
  // "The busiest hour on Saturday" ranks within a day, which the facts cannot.
  const isMixed = new Set(inClause.map(({ subject }) => subject?.kind)).size > 1;
  if (isMixed && inClause.some(({ subject }) => subject?.kind === "day" || subject?.isLoose)) return [];
  if (inClause.some(({ subject }) => !subject?.isLoose)) return inClause.slice(0, 3);

  const [last, next] = [earlier.find(isOwn), later.find(isOwn)];
  const isNextFree =
    next &&
    next.clause <= token.clause + 2 &&
    !around.between(next).some((other) => other.follows || (other.figure && other.clause > token.clause)) &&
    !later.some((other) => other.rank && other.clause === next.clause);
  const isLastFree = last && !around.between(last).some((other) => other.rank && other.rank !== token.rank);
  return [...inClause.slice(0, 1), ...(isNextFree ? [next] : []), ...(isLastFree ? [last] : [])];
}

/** Its clause, an earlier "by sales,", and the figures that the sentence gives. */
function wordsOf({ clause, earlier, sentence }: Surroundings): Token[] {
  const setting = clause.some(({ measures }) => measures) ? [] : nearestClause(earlier, ({ measures }) => measures);
  const isSettingPlain = !setting.some(({ figure }) => figure);
  return [
    ...clause,
    ...(isSettingPlain ? setting : []),
    ...earlier.filter(({ byPercent }) => byPercent),
    ...sentence.tokens.filter(({ truth }) => truth),
  ];
}

/** For "grew fastest" and "the biggest drop", the direction of the change that is ranked. */
function changeRanked({ token, clause, earlier, after }: Surroundings): number | undefined {
  const isNear = (other: Token) =>
    gap(other, token) <= (token.hints || (token.rank === -1 && !token.isOpenEnded) ? 0 : 3) &&
    (token.rank as number) <= 1;
  // After 最, a character such as 高 is the adjective.
  const isAdjective = (other: Token) =>
    other.degree !== undefined || (other.start === token.end && other.end - other.start === 1);
  const word =
    clause.find((other) => other.direction && !other.versus && !isAdjective(other) && isNear(other)) ??
    [...clause, ...earlier].find(({ byPercent, direction }) => byPercent && direction) ??
    (token.byPercent ? earlier.find(({ direction }) => direction) : undefined) ??
    // To move the most units is to sell them.
    clause.find(
      (other) => other.change && other.end - other.start > 1 && isNear(other) && !(other.hints && after[0]?.measures),
    );
  return word && (word.direction ?? 0);
}

/** The plain reading first, and then the others that the words leave open. */
function placingsMeant(
  { token, clause, earlier, later, sentence, reading }: Surroundings,
  plain: Placing,
  degree: Token | undefined,
): Placing[] {
  const placings = [plain];
  const showsGrowth = sentence.tokens.some(({ truth }) => truth?.form.startsWith("change"));
  const mayBeGrowth =
    (plain.subject.kind === "channel" || plain.subject.kind === "store") &&
    plain.change === undefined &&
    !plain.words.some(({ share }) => share);
  if (mayBeGrowth && (token.praises || (showsGrowth && token.unknownAfter))) placings.push({ ...plain, change: 1 });
  if (sentence.tokens.some(({ periods }) => periods?.includes("lastYear")))
    placings.push({ ...plain, since: "lastYear" });
  // "Cake showed the strongest growth, and Tea the weakest" is about growth too.
  const moved = [...earlier, ...later].find(({ direction, versus }) => direction && !versus);
  if (showsGrowth && moved && token.praises && plain.change === undefined && !clause.some(({ measures }) => measures))
    placings.push({ ...plain, change: moved.direction });
  // The day that "fell furthest" may simply be the lowest.
  const isWhen = plain.subject.kind === "day" || plain.subject.kind === "hour";
  if (isWhen && plain.change) {
    const asLevel: Placing = {
      ...plain,
      change: undefined,
      places: plain.change > 0 ? plain.places : [-plain.places[1], -plain.places[0]],
    };
    if (reading.ledger.truthsOf(keysOf(plain.subject, reading.ledger)).some(isChange)) placings.push(asLevel);
    else placings[0] = asLevel;
  }
  // "Most" before an adjective that is not known may be either end.
  if (token.isOpenEnded && !degree && token.unknownAfter)
    placings.push({ ...plain, places: [-plain.places[1], -plain.places[0]] });
  const [from, to] = clause.find(({ daypart }) => daypart)?.daypart ?? [0, 0];
  const hours = reading.ledger
    .keysOf("hour")
    .filter((key) => Number(key.slice(5)) >= from && Number(key.slice(5)) < to);
  // "The morning peak" is the top of the morning.
  if (plain.subject.kind === "hour" && !plain.subject.isLoose && hours.length > 1)
    placings.push({ ...plain, among: hours });
  if ([...clause, ...earlier].some(({ amongThese }) => amongThese)) {
    const among = [...new Set(mentionedIn(sentence, reading.ledger).flat())].filter((key) =>
      key.startsWith(`${plain.subject.kind}:`),
    );
    const wasNamed =
      [...earlier, ...sentence.context].filter(({ subject }) => subject?.names[0] === plain.subject.names[0]).length >
      (clause.some((other) => other.subject === plain.subject && other.at < token.at) ? 1 : 0);
    if (among.length > 1 && wasNamed) placings.push({ ...plain, among });
  }
  return placings;
}
