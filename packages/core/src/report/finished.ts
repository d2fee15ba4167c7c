import type { Finding } from "../review/finding.ts";
import type { ReportFacts, TracedFigure } from "./facts.ts";
import { escapeMarkdown, markdownToText } from "./markdown.ts";
import { reportTitle } from "./template.ts";
import { wordsFor } from "./words/words.ts";
import type { TokenUse } from "./writer.ts";

/**
 * `verified`: a model wrote it and it passed the review. `facts_only`: no model was set, so it is the template.
 * `degraded_facts_only`: the template stands in for a model that failed or was wrong twice.
 */
export type ReportStatus = "verified" | "facts_only" | "degraded_facts_only";

export interface FinishedReport {
  id: string;
  createdAt: number;
  status: ReportStatus;
  /** Why it degraded. */
  reason: string | null;
  /** The body, in Markdown. The title and the notes on the data come from the facts, whoever wrote the body. */
  text: string;
  /** Each checked figure's place in `text`, in order and never overlapping. */
  figures: TracedFigure[];
  facts: ReportFacts;
  /** What the review found in each draft, in order. */
  reviews: { passed: boolean; findings: Finding[] }[];
  model: string | null;
  usage: TokenUse;
}

/** The whole report: its title, its body and the notes on its data. */
export function reportMarkdown({ text, facts }: FinishedReport): string {
  const notes = facts.notes.map((note) => `- ${escapeMarkdown(note)}`).join("\n");
  const parts = [
    `# ${escapeMarkdown(reportTitle(facts))}`,
    text.trim(),
    notes && `## ${wordsFor(facts.locale).notes.title}\n\n${notes}`,
  ];
  return parts.filter(Boolean).join("\n\n");
}

export const reportText = (report: FinishedReport): string => markdownToText(reportMarkdown(report));
