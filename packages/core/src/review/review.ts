import type { ReportFacts, TracedFigure } from "../report/facts.ts";
import { formatterFor } from "../report/format.ts";
import { checkDirection } from "./check/direction.ts";
import { FigureCheck } from "./check/figure.ts";
import { isIncidental, isRecalled } from "./check/incidental.ts";
import { findOmissions } from "./check/omissions.ts";
import { checkOrder } from "./check/order.ts";
import { checkListed, checkRank } from "./check/rank.ts";
import { readClaim } from "./claim/claim.ts";
import { type Reading, Surroundings } from "./claim/surroundings.ts";
import type { Finding, Outcome, Review } from "./finding.ts";
import { isChange } from "./ledger.ts";
import { readSentences } from "./read/layout.ts";
import { prepare } from "./read/source.ts";
import type { Sentence, Token } from "./read/token.ts";

const MOST_FINDINGS = 100;
const QUOTE_REACH = 60;

/** Reads each figure, direction and ranking of a draft as a claim, and checks it against the facts. No model is used. */
export function reviewDraft(draft: string, facts: ReportFacts): Review & { figures: TracedFigure[] } {
  const { source, ledger } = prepare(draft, facts);
  const sentences = readSentences(source);
  const saysWhichPeriod = ({ when, isBaseline, periods }: Token) =>
    when === "now" || (isBaseline && periods?.includes("previous"));
  const mayLookBack = facts.period !== "daily" && !sentences.some(({ tokens }) => tokens.some(saysWhichPeriod));
  const reading: Reading = { ledger, language: source.language, mayLookBack };

  const findings: Finding[] = [];
  const figures: TracedFigure[] = [];
  let checked = 0;
  for (const sentence of sentences) {
    if (findings.length >= MOST_FINDINGS) break;
    for (const [token, outcome] of checkSentence(sentence, reading, facts)) {
      const { start, end, truth, isAdvice } = token;
      if (outcome) checked++;
      if (typeof outcome === "object") findings.push({ ...outcome, quote: quoteOf(token, sentence, draft) });
      else if (outcome && truth?.factId && !isAdvice)
        figures.push({ start, end, factId: truth.factId, aspect: truth.aspect });
    }
  }
  findings.push(...findOmissions(source.text, sentences, figures, facts));
  return { passed: findings.length === 0, checked, findings, figures };
}

/** Figures come first, since what they turn out to be tells what the words around them are about. */
function checkSentence(sentence: Sentence, reading: Reading, facts: ReportFacts): [Token, Outcome][] {
  const { tokens, borrowed } = sentence;
  const outcomes: [Token, Outcome][] = [];
  const checkedWithFigure = new Set<Token | undefined>();
  for (let index = borrowed; index < tokens.length; index++) {
    const token = tokens[index] as Token;
    if (token.figure)
      outcomes.push([token, checkFigure(new Surroundings(sentence, index, reading), checkedWithFigure, facts)]);
    else if (token.misdated && token.date)
      outcomes.push([
        token,
        { kind: "wrong_period", message: `That date is ${formatterFor(facts).day(token.date.from, "full")}.` },
      ]);
  }

  for (let index = borrowed; index < tokens.length; index++) {
    const token = tokens[index] as Token;
    const orders = token.follows || (token.versus && token.direction);
    const moves = token.direction !== undefined && !checkedWithFigure.has(token);
    if (token.isAdvice || !(token.rank || orders || moves)) continue;
    const around = new Surroundings(sentence, index, reading);
    if (token.rank) outcomes.push([token, checkRank(around, facts)]);
    else
      outcomes.push([
        token,
        (orders ? checkOrder(around, facts) : undefined) ?? (moves ? checkDirection(around, facts) : undefined),
      ]);
  }
  if (tokens[0] && sentence.ordinal) outcomes.push([tokens[0], checkListed(sentence, reading, facts)]);
  return outcomes;
}

function checkFigure(around: Surroundings, checkedWithFigure: Set<Token | undefined>, facts: ReportFacts): Outcome {
  const { token } = around;
  const claim = readClaim(around);
  const check = new FigureCheck(around, claim);
  const { heading, isHeadingOwn, isFrom, isTo } = claim.movement;
  token.truth = check.findTruth();
  token.endsAMove = token.truth !== undefined && (isFrom || isTo);
  if ((!token.truth || isChange(token.truth)) && (isHeadingOwn || !token.figure?.sign)) checkedWithFigure.add(heading);
  if (token.truth) return "holds";

  const objection = check.object(facts);
  return isRecalled(around, objection) || !isIncidental(around, claim) ? objection : undefined;
}

/** The token's clause, or the whole of a short sentence or a table's row. */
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
