import type { ReportFacts } from "../../report/facts.ts";
import { subjectsListedWith } from "../claim/lists.ts";
import { keysOf } from "../claim/subjects.ts";
import type { Surroundings } from "../claim/surroundings.ts";
import type { Outcome } from "../finding.ts";
import { gap, type Token } from "../read/token.ts";
import { state } from "./describe.ts";
import { checkPlacing } from "./league.ts";

const hasSubject = ({ subject }: Token) => subject !== undefined;

/** Checks words that put subjects in order: "Latte beat Tea", and "followed by Tea" after a ranking. */
export function checkOrder(around: Surroundings, facts: ReportFacts): Outcome {
  const { token, clause } = around;
  if (
    clause.some(
      ({ qualifies, negates, periods, rank }) => qualifies || negates || periods?.includes("previous") || rank,
    )
  )
    return undefined;
  return token.versus && token.direction ? checkPair(around, facts) : checkRunnerUp(around, facts);
}

function checkPair(
  { token, before, after, earlier, clause, sentence, reading: { ledger, language } }: Surroundings,
  facts: ReportFacts,
): Outcome {
  const [beaten, beater] = language.verbFinal
    ? before.filter(hasSubject)
    : [after.find(hasSubject), earlier.find(hasSubject)];
  const speaksOfChange = sentence.tokens.some(
    (other) => other !== token && (other.direction || other.change || other.byPercent),
  );
  if (!beaten?.subject || beater?.subject?.kind !== beaten.subject.kind || gap(beaten, token) > 1 || speaksOfChange)
    return undefined;
  const [[a, ...moreOfA], [b, ...moreOfB]] = [keysOf(beater.subject, ledger), keysOf(beaten.subject, ledger)];
  if (!a || !b || a === b || moreOfA.length + moreOfB.length > 0) return undefined;

  const named = clause.flatMap(({ measures = [] }) => measures);
  const meant = [...named, ...sentence.tokens.flatMap(({ truth }) => truth?.measure ?? [])];
  const gaps = ledger
    .gapsBetween(a, b)
    .filter(({ form, measure }) => form === "change" && (named.length === 0 || meant.includes(measure)));
  if (gaps.length === 0) return undefined;
  if (gaps.some(({ value }) => value * (token.direction as number) > 0)) return "holds";
  const levels = [a, b].flatMap(
    (key) => ledger.truthsOf([key]).find(({ measure }) => measure === gaps[0]?.measure) ?? [],
  );
  return {
    kind: "wrong_rank",
    message: `It is the other way round. ${levels.map((truth) => state(truth, facts)).join(" ")}`,
  };
}

function checkRunnerUp(
  { token, earlier, later, clauseAfter, sentence, reading }: Surroundings,
  facts: ReportFacts,
): Outcome {
  const leader = earlier.find(({ rank }) => rank);
  const next = (reading.language.headFinal ? clauseAfter : later).slice(0, 2).find(hasSubject);
  if (leader?.rank !== 1 || !next?.subject || next.subject.isLoose || gap(token, next) > 1) return undefined;
  const placed = earlier.filter(({ subject }) => subject?.kind === next.subject?.kind).length;
  const isOfLevels = !sentence.tokens.some(
    (other) => other.qualifies || other.byPercent || (other.direction && !other.degree && gap(other, leader) <= 3),
  );
  if (placed === 0 || !isOfLevels) return undefined;

  const words = [...sentence.tokens, ...sentence.context].filter(
    ({ measures, hints, truth }) => measures || hints || truth,
  );
  return checkPlacing(
    { subject: next.subject, places: [2, placed + subjectsListedWith(next, sentence.tokens).length], words },
    reading.ledger,
    facts,
  );
}
