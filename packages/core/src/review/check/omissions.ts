import type { Issue, ReportFacts, TracedFigure } from "../../report/facts.ts";
import type { Finding } from "../finding.ts";
import { fold } from "../read/fold.ts";
import type { Sentence, Token } from "../read/token.ts";

const MEASURE_OF_ISSUE: Record<string, string> = {
  rising_discounts: "discounts",
  rising_refunds: "refunds",
  target_at_risk: "target",
};

/** A finding for each critical issue that the draft does not speak of. */
export function findOmissions(
  text: string,
  sentences: readonly Sentence[],
  figures: readonly TracedFigure[],
  facts: ReportFacts,
): Finding[] {
  const says = (isIt: (token: Token) => unknown) => sentences.some(({ tokens }) => tokens.some(isIt));
  const isSaid = ({ kind, subject, evidence, message, keywords = [] }: Issue) => {
    if ([message, ...keywords].some((words) => text.includes(fold(words)))) return true;
    const measure = MEASURE_OF_ISSUE[kind];
    if (measure) return says(({ measures }) => measures?.includes(measure));
    const isTheDay = subject?.kind === "day" && facts.period === "daily";
    if (isTheDay) return says((token) => token.direction === -1 || token.figure?.sign === -1 || token.when === "usual");
    const isNamed =
      subject && says((token) => token.subject?.kind === subject.kind && token.subject.names.includes(subject.name));
    return Boolean(isNamed) || figures.some(({ factId }) => evidence.includes(factId));
  };
  return facts.sections
    .flatMap(({ issues }) => issues)
    .filter((issue) => issue.severity === "critical" && !isSaid(issue))
    .map(({ message, nextStep, evidence: [factId] }) => ({
      kind: "omission",
      quote: "",
      message: `A critical issue is not mentioned: ${message} ${nextStep}`.trim(),
      ...(factId && { factId }),
    }));
}
