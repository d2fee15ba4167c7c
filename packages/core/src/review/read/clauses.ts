import type { Source } from "./source.ts";
import { gap, type Token } from "./token.ts";

/** Up to this many words before a colon are a label, and one clause with what follows. */
const LONGEST_LABEL = 6;

/** Numbers a sentence's clauses. Afterwards only the tokens that open one are pauses. */
export function markClauses(tokens: Token[], { text, language }: Source): void {
  let clause = 0;
  let clauseStart = tokens[0];
  let clauseHasFigure = false;
  for (const [index, token] of tokens.entries()) {
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    const mark = text.slice(token.start, token.end);
    const touchesBoth = before !== undefined && after !== undefined && gap(before, token) + gap(token, after) <= 1;
    // A Japanese comma after a particle ends a clause, and not an entry in a list.
    const isListMark = mark !== "、" || token.unknownBefore === 0;
    const joinsLikes: boolean =
      touchesBoth &&
      isListMark &&
      Boolean((before.subject && after.subject) || (before.measures && after.measures && !clauseHasFigure));

    const isLabel = mark === ":" && token.at - (clauseStart?.at ?? 0) <= LONGEST_LABEL && !before?.figure;
    const isPer: boolean = mark === "/" && !clauseHasFigure && before?.end === token.start;
    const followsTopic = language.verbFinal && mark === "、" && /[はがも]$/.test(text.charAt(token.start - 1));
    token.joinsList = joinsLikes && (token.and || mark === "、" || (mark === "/" && before?.subject !== undefined));
    const opensClause: boolean =
      !token.joinsList && Boolean(token.pause ? !isLabel && !isPer && !followsTopic : token.and && !language.headFinal);

    if (opensClause) [clause, clauseStart] = [clause + 1, token];
    token.clause = clause;
    token.pause = opensClause || undefined;
    clauseHasFigure = !opensClause && (clauseHasFigure || token.figure !== undefined);
  }
}
