import type { ReportFacts } from "../report/facts.ts";
import type { Reading } from "./claim.ts";
import { nearestClause, type Surroundings } from "./clause.ts";
import { state, subjectName } from "./describe.ts";
import type { Finding } from "./finding.ts";
import type { Form, Ledger, Truth } from "./ledger.ts";
import { isYardstick, keysOf, listedWith } from "./subjects.ts";
import { gap, type Mention, type Sentence, type Token } from "./token.ts";

type Outcome = Omit<Finding, "quote"> | "holds" | undefined;

interface Ranking {
  subject: Mention;
  /** The best and worst place that the words allow. Negative places count from the bottom. */
  places: [number, number];
  /** Words that say by what. */
  words: readonly Token[];
  /** The ranking is of changes in this direction. */
  change?: number | undefined;
}

const RANKED = ["netSales", "orders", "guests", "quantity", "averageTicket"];

/** Checks a superlative: "best day", "peak", 最忙, "le plus calme". */
export function checkRank(around: Surroundings, { ledger, language }: Reading, facts: ReportFacts): Outcome {
  const { token, clause, sentence, earlier, later } = around;
  const degree = around.after.find((other) => other.degree && gap(token, other) <= (language.verbFinal ? 5 : 1));
  const rank = (token.rank as number) > 0 && degree?.degree === -1 ? -(token.rank as number) : (token.rank as number);
  const isPast = (other: Token) => other.periods && !other.periods.includes("current") && !other.isBaseline;
  const isForeign = (other: Token) => other.measures?.some((measure) => !RANKED.includes(measure));
  if (
    clause.some(
      (other) =>
        other.qualifies ||
        other.negates ||
        isPast(other) ||
        isForeign(other) ||
        (other !== token && other.rank && other.rank !== rank && gap(other, token) <= 1),
    )
  )
    return undefined;

  const isOwn = (other: Token) => other.subject && !isYardstick(other, sentence.tokens, language.verbFinal);
  const inClause = clause.filter(isOwn).sort((a, b) => gap(a, token) - gap(b, token));
  const [last, next] = [nearestClause(earlier, isOwn).find(isOwn), later.find(isOwn)];
  // With none in its clause, it is about the subject that comes next, unless another ranking has that, or the one before.
  const isNextFree =
    next &&
    next.clause <= token.clause + 2 &&
    !later.some((other) => other.at < next.at && ((other.figure && other.clause > token.clause) || other.follows)) &&
    !later.some((other) => other.rank && other.clause === next.clause);
  const isLastFree = last && !earlier.some((other) => other.rank && other.rank !== rank && other.at > last.at);
  const neighbours = [isNextFree && next, isLastFree && last].filter((other) => typeof other === "object");
  const onlyTellsWhen = inClause.every(({ subject }) => subject?.isLoose);
  const choices = inClause.length > 0 ? [...inClause, ...(onlyTellsWhen ? neighbours : [])] : neighbours;
  // "The busiest hour on Saturday" ranks within a day, which the facts cannot.
  if (
    choices.length === 0 ||
    (new Set(inClause.map(({ subject }) => subject?.kind)).size > 1 &&
      inClause.some(({ subject }) => subject?.kind === "day" || subject?.isLoose))
  )
    return undefined;

  const moves = clause.find(
    (other) =>
      other.direction &&
      !other.versus &&
      !other.degree &&
      gap(other, token) <= 3 &&
      !(other.start === token.end && other.end - other.start === 1),
  );
  const isOfChange = moves ?? clause.find((other) => other.change && gap(other, token) <= 3);
  const outcomes = choices.slice(0, 3).map((choice) => {
    const group = listedWith(choice, sentence.tokens);
    const reach = Math.max(token.places ?? 1, group.length) - 1;
    const places: [number, number] = rank > 0 ? [rank, rank + reach] : [rank - reach, rank];
    const words = [
      ...clause,
      ...(clause.some(({ measures }) => measures)
        ? []
        : nearestClause(earlier, ({ measures }) => measures).filter(
            ({ clause }) => !sentence.tokens.some((other) => other.clause === clause && other.figure),
          )),
    ];
    const results = group.map(({ subject }) =>
      judge(
        { subject: subject as Mention, places, words, change: isOfChange && (isOfChange.direction ?? 0) },
        ledger,
        facts,
      ),
    );
    return results.find((result) => typeof result === "object") ?? results[0];
  });
  return outcomes.includes("holds") ? "holds" : outcomes.includes(undefined) ? undefined : outcomes[0];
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
  return judge({ subject, places: [ordinal, ordinal], words: context }, ledger, facts);
}

function judge({ subject, places, words, change }: Ranking, ledger: Ledger, facts: ReportFacts): Outcome {
  const keys = keysOf(subject, ledger);
  const rivals = ledger.keysOf(subject.kind);
  const isBottom = places[0] < 0;
  // The facts hold only the top items, so they cannot tell the bottom one.
  if (
    rivals.length < 2 ||
    (keys.length === 0 && subject.isLoose) ||
    (isBottom && subject.kind === "item" && rivals.length >= 10)
  )
    return undefined;

  const named = words.flatMap(({ measures }) => measures ?? []).filter((measure) => RANKED.includes(measure));
  const hinted = words.flatMap(({ hints, rank }) => (rank && hints?.length === 1 ? hints : []));
  const counts = subject.kind === "item" && named.includes("orders") ? ["quantity"] : [];
  // A figure's noun is not what the ranking is by: "the best day, with 200 orders".
  const isLoose = named.length === 0 || words.some(({ figure }) => figure) || subject.kind === "hour";
  const measures =
    hinted.length > 0
      ? hinted
      : [
          ...new Set([
            ...named,
            ...counts,
            ...(isLoose
              ? [subject.kind === "hour" ? "orders" : "netSales", ...(named.length > 0 ? [] : RANKED.slice(0, 4))]
              : []),
          ]),
        ];
  const forms: Form[] =
    change === undefined ? ["level"] : words.some(({ share }) => share) ? ["shareChange"] : ["changePercent", "change"];

  let leader: Truth | undefined;
  for (const measure of measures) {
    for (const form of forms) {
      const score = ({ value }: Truth) =>
        (change === undefined ? value : change === 0 ? Math.abs(value) : value * change) * (isBottom ? -1 : 1);
      const table = rivals
        .flatMap(
          (key) =>
            ledger
              .truthsOf([key])
              .find(
                (truth) =>
                  truth.measure === measure &&
                  truth.form === form &&
                  truth.when === (change === undefined ? "current" : "previous"),
              ) ?? [],
        )
        .sort((a, b) => score(b) - score(a));
      const [best, worst] = isBottom ? [-places[1], -places[0]] : places;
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
      leader ??= highest;
    }
  }
  // A set such as "Saturdays" or "lunch" can lead in sum without holding the top one.
  if (!leader || (keys.length > 1 && leadsOnAverage(keys, rivals, leader.measure, isBottom, ledger))) return undefined;
  return {
    kind: "wrong_rank",
    message: `That place belongs to ${subjectName(leader.subjects[0] as string, facts)}. ${state(leader, facts)}`,
    ...(leader.factId && { factId: leader.factId }),
  };
}

function leadsOnAverage(keys: string[], rivals: string[], measure: string, isBottom: boolean, ledger: Ledger): boolean {
  const averageOf = (some: string[]) =>
    (ledger.truthsOf(some).find((truth) => truth.measure === measure && truth.form === "level")?.value ?? 0) /
    some.length;
  const isOfDays = keys[0]?.startsWith("day:");
  return isOfDays === true && averageOf(keys) > averageOf(rivals) !== isBottom;
}
