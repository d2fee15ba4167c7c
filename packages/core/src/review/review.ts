import type { ReportFacts, TracedFigure } from "../report/facts.ts";
import { AsmError } from "../toolbox/failure.ts";
import type { Review } from "./finding.ts";

export function reviewDraft(_draft: string, _facts: ReportFacts): Review & { figures: TracedFigure[] } {
  throw new AsmError("not_configured", "The review is not built yet.");
}
