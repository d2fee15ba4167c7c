import { ASPECTS, type Aspect, type Fact, type TracedFigure } from "./facts.ts";
import type { Formatter } from "./format.ts";
import { escapeMarkdown } from "./markdown.ts";

export interface FilledText {
  text: string;
  figures: TracedFigure[];
  /** Citations that name no figure. They stay in the text as they were written. */
  unknown: string[];
}

/** A citation for a template, or nothing when the fact lacks that figure. */
export function cite(fact: Fact | undefined, aspect: Aspect = "value"): string {
  return fact?.[aspect] === undefined ? "" : `{{${fact.id}${aspect === "value" ? "" : `.${aspect}`}}}`;
}

/**
 * Replaces `{{id}}`, `{{id.change}}` and the like with formatted figures, which are so right by construction.
 * `{{id.change:size}}` leaves the sign off, and `{{id.name}}` is the fact's subject.
 */
export function fillCitations(
  draft: string,
  facts: ReadonlyMap<string, Fact>,
  format: Formatter,
  escapeName = escapeMarkdown,
): FilledText {
  const filled: FilledText = { text: "", figures: [], unknown: [] };
  let at = 0;
  for (const match of draft.matchAll(/\{\{([^{}\n]{1,400})\}\}/g)) {
    filled.text += draft.slice(at, match.index);
    at = match.index + match[0].length;

    const [, path = "", size] = /^(.*?)(:size)?$/.exec((match[1] as string).trim()) ?? [];
    const dot = facts.has(path) ? -1 : path.lastIndexOf(".");
    const fact = facts.get(dot < 0 ? path : path.slice(0, dot));
    const part = dot < 0 ? "value" : path.slice(dot + 1);
    const aspect = ASPECTS.find((candidate) => candidate === part);
    const figure = fact && aspect && format.figure(fact, aspect, size !== undefined);

    if (fact && aspect && figure) {
      filled.figures.push({
        start: filled.text.length,
        end: filled.text.length + figure.length,
        factId: fact.id,
        aspect,
      });
      filled.text += figure;
    } else if (fact?.subject && part === "name") filled.text += escapeName(format.subject(fact.subject));
    else {
      filled.unknown.push(match[0]);
      filled.text += match[0];
    }
  }
  filled.text += draft.slice(at);
  return filled;
}
