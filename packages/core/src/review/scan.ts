import type { ReportFrame } from "../report/facts.ts";
import type { Language, Roles } from "./languages/language.ts";
import { endOfWord, isDigit, type Lexicon } from "./lexicon.ts";
import type { Moment } from "./moments.ts";
import type { Names } from "./names.ts";
import { FRACTION_STEP, type NumberReader } from "./numbers.ts";
import { placeInTime, tokenOfMoment } from "./time.ts";
import { gap, newToken, type Token } from "./token.ts";

/** A folded draft, with all that is needed to read it. */
export interface Source {
  text: string;
  frame: ReportFrame;
  /** The language whose word order the draft follows. */
  language: Language;
  vocabulary: Lexicon<Roles>;
  names: Names;
  numbers: NumberReader;
  triangleIsMinus: boolean;
  moments: ReadonlyMap<number, Moment>;
}

const MAY_START_A_NUMBER = /[-+–▲△.\d$€£¥₩₹a-z〇零一二两三四五六七八九十百千万新台人负壹贰叁肆伍陆柒捌玖拾]/;
const CJK = /[\u3040-\u9fff]/;

/** The known words, names, dates and figures of one stretch of a line. The longest reading at each place wins. */
export function scan(source: Source, start: number, end: number): Token[] {
  const { text } = source;
  const tokens: Token[] = [];
  let words = 0;
  for (let at = start; at < end; ) {
    const char = text.charAt(at);
    const token = char === " " || char === "*" ? undefined : tokenAt(source, at, end);
    if (token) {
      token.at = words++;
      tokens.push(token);
      at = token.end;
    } else if (char >= "a" && char <= "z") {
      // Digits inside a word, as in Q1 or B2B, are part of it.
      for (at = endOfWord(text, at); isDigit(text.charCodeAt(at)); ) at = endOfWord(text, at + 1);
      words += text.charAt(at) === "'" || (char === "s" && text.charAt(at - 2) === "'") ? 0 : 1;
    } else {
      words += CJK.test(char) ? 0.5 : 0;
      at++;
    }
  }
  return placeInTime(bindToFigures(tokens, source), source);
}

function tokenAt(
  { text, frame, vocabulary, names, numbers, triangleIsMinus, moments }: Source,
  start: number,
  limit: number,
): Token | undefined {
  const char = text.charAt(start);
  const [name, word, moment] = [names.lexicon.match(text, start), vocabulary.match(text, start), moments.get(start)];
  const number = !moment && MAY_START_A_NUMBER.test(char) ? numbers.read(text, start, triangleIsMinus) : undefined;
  const end = Math.max(name?.end ?? 0, word?.end ?? 0, moment?.end ?? 0, number?.end ?? 0);

  if (end === 0 || end > limit) {
    const isFullStop = "!?。".includes(char) || (char === "." && !/[a-z\d]/.test(text.charAt(start + 1)));
    if (isFullStop) return newToken(start, start + 1, { stops: true });
    const isDash =
      (char === "-" || char === "/" || char === "|") &&
      text.charAt(start - 1) === " " &&
      text.charAt(start + 1) === " ";
    return isDash || char === ":" || char === "/" ? newToken(start, start + 1, { pause: true }) : undefined;
  }
  if (name?.end === end) return newToken(start, end, name.value);
  if (moment?.end === end) return newToken(start, end, tokenOfMoment(moment, frame));
  if (word?.end !== end) return number && newToken(start, end, { figure: number.figure });

  const token = newToken(start, end, word.value);
  const { percent, times, hedge, channel } = token;
  if (percent)
    token.figure = {
      value: percent,
      step: percent === 50 ? 7 : FRACTION_STEP,
      unit: "percent",
      isSpelled: true,
      hedge,
      sign: token.direction || undefined,
    };
  if (times) token.figure = { value: times, step: 0.5, unit: "times", isSpelled: true };
  if (token.figure) [token.direction, token.hedge] = [undefined, undefined];
  if (channel)
    token.subject = { kind: "channel", names: names.channels[channel], isLoose: names.channels[channel].length === 0 };
  return token;
}

/** Folds hedges and counters into their figures, and drops the numerals that claim nothing. */
function bindToFigures(tokens: Token[], { text }: Source): Token[] {
  const absorbed = new Set<Token>();
  for (const [index, token] of tokens.entries()) {
    const { figure } = token;
    if (!figure) continue;
    const touching = (other: Token | undefined, reach = 0) =>
      other && !absorbed.has(other) && gap(other, token) <= reach ? other : undefined;
    const before = touching(tokens[index - 1]);

    let next = index + 1;
    const following = () =>
      tokens[next] && gap(tokens[next - 1] as Token, tokens[next] as Token) === 0 ? tokens[next] : undefined;
    const takeHedge = () => {
      const after = following();
      // In 多了 and 多 3 单 the character is a verb.
      if (
        !after?.hedgeAfter ||
        (after.direction && !after.versus && /^[了出卖]|^\s?\d/.test(text.slice(after.end, after.end + 2)))
      )
        return;
      figure.hedge = after.hedgeAfter;
      token.mayBeExact = after.versus;
      if (!after.versus) absorbed.add(after);
      next++;
    };
    takeHedge();
    const counter = figure.unit === "bare" ? following() : undefined;
    if (counter && /^(x|×|times|fois)$/.test(text.slice(counter.start, counter.end)) && figure.value < 15)
      figure.unit = "times";
    else if (counter?.counts && !(counter.idle && figure.value <= 10)) {
      token.counts = counter.counts;
      if (!counter.measures && !counter.hints) absorbed.add(counter);
      next++;
      takeHedge();
    }
    if (
      /multiplie[a-z]* par $|[x×]\s?$/.test(text.slice(Math.max(0, token.start - 20), token.start)) &&
      figure.unit === "bare" &&
      figure.value < 15
    )
      figure.unit = "times";

    // One small word may stand between: "over a", "dépasse les".
    const hedge = before?.hedge
      ? before
      : before?.link && touching(tokens[index - 2], 1)?.hedge
        ? tokens[index - 2]
        : touching(tokens[index - 1], 1);
    const endsAChange = hedge?.direction && (tokens[index - 2]?.figure || before?.link) && hedge !== before;
    if (
      hedge?.hedge &&
      !hedge.figure &&
      !endsAChange &&
      !(hedge !== before && /'s|last|prior/.test(text.slice(hedge.end, token.start)))
    ) {
      figure.hedge = hedge.hedge;
      token.mayBeExact = hedge.direction !== undefined && hedge.versus && figure.step < figure.value / 500;
      if (!token.mayBeExact) absorbed.add(hedge);
    }

    if (
      figure.unit !== "bare" &&
      !(
        figure.unit === "points" &&
        figure.step === 1 &&
        !tokens.some((other) => other.share || other.direction || other.figure?.unit === "percent") &&
        !figure.sign
      )
    ) {
      if (figure.isSpelled && figure.unit === "other") absorbed.add(token);
      continue;
    }
    if (before?.rank && figure.value <= 20) before.places = figure.value;
    const isWhole = figure.step === 1 && !figure.sign;
    const isIdle =
      (counter?.idle && figure.value <= 400) ||
      (before?.idle && !before.counts && /[#°.第每前满位k]$/.test(text.slice(before.start, before.end)) && isWhole);
    const isOrdinal = /^(st|nd|rd|th|e|er|re|eme|oz|-for|-star)(?![a-z])/.test(text.slice(token.end, token.end + 6));
    const isTooSlight =
      figure.isSpelled &&
      (figure.value <= 1 || (figure.value < 100 && !token.counts && !counter?.measures && !counter?.direction));
    if (isIdle && before?.idle && figure.value <= 20 && /前|上位/.test(text.slice(before.start, before.end)))
      Object.assign(before, { rank: 1, places: figure.value });
    if (isIdle || isOrdinal || isTooSlight || before?.places || figure.unit === "points") absorbed.add(token);
  }

  // What is absorbed leaves no gap behind it.
  let shift = 0;
  return tokens.filter((token) => {
    token.at -= shift;
    if (absorbed.has(token)) shift++;
    return !absorbed.has(token);
  });
}
