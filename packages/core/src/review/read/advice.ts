import type { Source } from "./source.ts";
import { gap, type Token } from "./token.ts";

/** Numbers in advice are not claims. Advice runs from its cue's clause to the sentence's end, or to a reason for it. */
export function markAdvice(tokens: Token[], context: readonly Token[], { text, language }: Source): void {
  // "Add 1 packer at noon" has a direction too.
  const figures = tokens.filter(({ figure }) => figure);
  const reportsSomething =
    !(figures.length === 1 && figures[0]?.figure?.unit === "bare" && figures[0].figure.value <= 3) &&
    tokens.some(({ measures, subject }) => measures || subject) &&
    tokens.some(({ direction, periods }) => direction !== undefined || periods?.includes("previous"));
  const reportsProgress =
    tokens.some(({ figure }) => figure?.unit === "percent") &&
    tokens.some(({ measures }) => measures?.includes("target"));
  // "Findings and advice" heads both, and 下月重点 only advice.
  const isUnderAdvice =
    context.some(({ advice }) => advice) &&
    !context.some(({ findings, start }, index) => findings && context[index - 1]?.end !== start);

  // A Japanese line of advice ends in a verb's plain form, whatever it recalls on the way.
  const rest = text.slice(tokens.at(-1)?.start, (tokens.at(-1)?.end ?? 0) + 30);
  const endsAsATask =
    language.verbFinal && /^[^。\n]*(?<![まで])(?<![いあ](?=る))[るうくぐすぶむ](?:[。\n]|$)/.test(rest);

  let isAdvice = isUnderAdvice && !reportsProgress && (!reportsSomething || endsAsATask);
  for (const [index, token] of tokens.entries()) {
    if (token.reason && !language.verbFinal) isAdvice = false;
    if (token.advice || isCommand(tokens, index, text)) {
      isAdvice = true;
      for (let back = index - 1; back >= 0 && reachesBack(tokens, back, token, text, language.verbFinal); back--) {
        (tokens[back] as Token).isAdvice = true;
      }
    }
    token.isAdvice ||= isAdvice;
  }
}

/** A verb that opens its clause. "Check: $18" and "Target 92%" are labels. */
function isCommand(tokens: readonly Token[], index: number, text: string): boolean {
  const [before, token, next] = [tokens[index - 1], tokens[index] as Token, tokens[index + 1]];
  const followsAWord = /[a-z] $/.test(text.slice(Math.max(before?.end ?? 0, token.start - 2), token.start));
  if (!token.command || token.unknownBefore > 0 || followsAWord || (before && !before.pause)) return false;
  const labels = next && gap(token, next) === 0 && (next.measures || text.charAt(next.start) === ":");
  return !(labels && (token.measures || token.hints));
}

/** Where the verb comes last, advice begins after the last clause that states something: …ので、…が、…で、 */
function reachesBack(tokens: readonly Token[], index: number, cue: Token, text: string, verbFinal: boolean): boolean {
  const [token, next] = [tokens[index] as Token, tokens[index + 1] as Token];
  if (token.clause === cue.clause) return true;
  const endsAStatement =
    next.pause && (next.reason || /(が|り|で|し|ものの)、?$/.test(text.slice(Math.max(0, next.start - 3), next.end)));
  return verbFinal && !endsAStatement;
}
