import type { ReportFacts, TracedFigure } from "../report/facts.ts";
import { formatterFor } from "../report/format.ts";
import { checkDirection } from "./check-direction.ts";
import { checkFigure, isChange } from "./check-figure.ts";
import { checkListed, checkRank } from "./check-rank.ts";
import { type Claim, type Reading, readClaim } from "./claim.ts";
import { Surroundings } from "./clause.ts";
import type { Finding, Review } from "./finding.ts";
import { readSentences } from "./layout.ts";
import type { Truth } from "./ledger.ts";
import { findOmissions } from "./omissions.ts";
import { prepare } from "./source.ts";
import type { Sentence, Token } from "./token.ts";

const MOST_FINDINGS = 100;
const QUOTE_REACH = 60;

/** Reads each figure, direction and ranking of a draft as a claim, and checks it against the facts. No model is used. */
export function reviewDraft(draft: string, facts: ReportFacts): Review & { figures: TracedFigure[] } {
  const { source, ledger } = prepare(draft, facts);
  const sentences = readSentences(source);
  const saysWhichPeriod = ({ when, isBaseline, periods }: Token) =>
    when === "now" || (isBaseline && periods?.includes("previous"));
  const reading: Reading = {
    ledger,
    language: source.language,
    mayLookBack: facts.period !== "daily" && !sentences.some(({ tokens }) => tokens.some(saysWhichPeriod)),
  };

  const findings: Finding[] = [];
  const figures: TracedFigure[] = [];
  let checked = 0;
  for (const sentence of sentences) {
    if (findings.length >= MOST_FINDINGS) break;
    const note = (token: Token, outcome: Omit<Finding, "quote"> | "holds" | undefined) => {
      if (outcome) checked++;
      if (typeof outcome === "object") findings.push({ ...outcome, quote: quoteOf(token, sentence, draft) });
    };
    const own = Array.from(sentence.tokens.entries()).slice(sentence.borrowed);
    const verified = new Map<Token, { truth: Truth; isEndOfMove: boolean }>();
    const spokenFor = new Set<number>();

    for (const [index, token] of own) {
      if (token.misdated && token.date)
        note(token, {
          kind: "wrong_period",
          message: `That date is ${formatterFor(facts).day(token.date.from, "full")}.`,
        });
      if (!token.figure) continue;
      const claim = readClaim(new Surroundings(sentence, index), reading);
      const verdict = checkFigure(token, claim, ledger, facts);
      if ("truth" in verdict) {
        const { truth } = verdict;
        token.measured = truth.measure;
        verified.set(token, { truth, isEndOfMove: claim.isEndOfMove });
        if (truth.factId && !token.isAdvice)
          figures.push({ start: token.start, end: token.end, factId: truth.factId, aspect: truth.aspect });
      }
      if (claim.heading && !("truth" in verdict && !isChange(verdict.truth))) spokenFor.add(claim.heading.start);
      // Advice can recall a figure, and one that is right but for its direction is no coincidence.
      if ("truth" in verdict) note(token, "holds");
      else if (isClaim(token, claim) || (verdict.finding.kind === "wrong_direction" && token.figure.value % 5 !== 0))
        note(token, verdict.finding);
    }

    for (const [index, token] of own) {
      if (token.isAdvice) continue;
      if (token.rank) note(token, checkRank(new Surroundings(sentence, index), reading, facts));
      else if (token.direction !== undefined && !spokenFor.has(token.start))
        note(token, checkDirection(new Surroundings(sentence, index), verified, reading, facts));
    }
    if (sentence.tokens[0]) note(sentence.tokens[0], checkListed(sentence, reading, facts));
  }

  findings.push(...findOmissions(source.text, sentences, figures, facts));
  return { passed: findings.length === 0, checked, findings, figures };
}

/** Advice may hold any number, and a small one that nothing ties to a measure counts something else: "3 quick notes". */
function isClaim({ figure, isAdvice }: Token, { measures, heading }: Claim): boolean {
  if (isAdvice || !figure) return false;
  return !(
    figure.unit === "bare" &&
    figure.step === 1 &&
    figure.value <= 10 &&
    !figure.sign &&
    !measures.isNamed &&
    (!heading || heading.at < 0)
  );
}

/** The token's clause, or its row in a table. */
function quoteOf(token: Token, sentence: Sentence, draft: string): string {
  const clause = sentence.tokens.filter((other) => other.clause === token.clause && !other.pause);
  const isBrief = sentence.borrowed > 0 || clause.length <= 2;
  const [start, end] = isBrief
    ? [sentence.start, sentence.end]
    : [clause[0]?.start ?? token.start, clause.at(-1)?.end ?? token.end];
  return draft
    .slice(Math.max(start, token.start - QUOTE_REACH), Math.min(end, token.end + QUOTE_REACH))
    .trim()
    .toWellFormed();
}
