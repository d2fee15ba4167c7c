import { bindFigures } from "./bind-figures.ts";
import { endOfWord, isDigit } from "./lexicon.ts";
import { FRACTION_STEP } from "./numbers.ts";
import type { Source } from "./source.ts";
import { placeInTime, tokenOfMoment } from "./time.ts";
import { newToken, type Token } from "./token.ts";

const MAY_START_A_NUMBER = /[-+–▲△.\d$€£¥₩₹a-z〇零一二两三四五六七八九十百千万新台人负壹贰叁肆伍陆柒捌玖拾]/;
const CJK = /[\u3040-\u9fff]/;

/** The known words, names, dates and figures of one stretch of a line. The longest reading at each place wins. */
export function scan(source: Source, start: number, end: number): Token[] {
  const { text } = source;
  const tokens: Token[] = [];
  let unknown = 0;
  for (let at = start; at < end; ) {
    const char = text.charAt(at);
    const token = char === " " || char === "*" ? undefined : tokenAt(source, at, end);
    if (token) {
      if (token.particle && unknown > 0 && isPartOfAVerb(token, text)) token.direction = undefined;
      if (!isOnlyFiller(token)) {
        const last = tokens.at(-1);
        if (last) last.unknownAfter = unknown > 0;
        token.unknownBefore = unknown;
        token.at = (last?.at ?? -1) + unknown + 1;
        tokens.push(token);
        unknown = 0;
      }
      at = token.end;
    } else if (char >= "a" && char <= "z") {
      // Digits inside a word, as in Q1 or B2B, are part of it.
      for (at = endOfWord(text, at); isDigit(text.charCodeAt(at)); ) at = endOfWord(text, at + 1);
      unknown += text.charAt(at) === "'" ? 0 : 1;
    } else {
      unknown += CJK.test(char) ? 0.5 : 0;
      at++;
    }
  }
  const last = tokens.at(-1);
  if (last) last.unknownAfter = unknown > 0;
  return placeInTime(bindFigures(tokens, text), source);
}

/** "Racked up 200 orders" has no direction, and "bumped up 5%" has. */
const isPartOfAVerb = ({ start, end }: Token, text: string) =>
  /(ed|ing) $/.test(text.slice(Math.max(0, start - 4), start)) &&
  !/^ (by )?[\d.]+(%| points?\b)(?! of)/.test(text.slice(end, end + 24));

const isOnlyFiller = ({ filler, direction, rank, degree, hedge, link, to, command }: Token) =>
  filler && !(direction || rank || degree || hedge || link || to || command);

function tokenAt(source: Source, start: number, limit: number): Token | undefined {
  const { text, frame, vocabulary, names, numbers, triangleIsMinus, moments } = source;
  const name = names.lexicon.match(text, start);
  const known = vocabulary.match(text, start);
  const word = known && runsIntoName(source, start, known.end) ? undefined : known;
  const moment = moments.get(start);
  const number =
    !moment && MAY_START_A_NUMBER.test(text.charAt(start)) ? numbers.read(text, start, triangleIsMinus) : undefined;
  const end = Math.max(name?.end ?? 0, word?.end ?? 0, moment?.end ?? 0, number?.end ?? 0);

  if (end === 0 || end > limit) return punctuationAt(text, start);
  if (name?.end === end) return newToken(start, end, name.value);
  if (moment?.end === end) return newToken(start, end, tokenOfMoment(moment, frame));
  if (word?.end === end) return withMeaning(newToken(start, end, word.value), source);
  return number && newToken(start, end, { figure: number.figure });
}

/** Without spaces, a known word can seem to take the start of a name: 以内 in 以内用为主. */
function runsIntoName({ text, names }: Source, start: number, end: number): boolean {
  return end - start > 1 && CJK.test(text.charAt(start)) && (names.lexicon.match(text, end - 1)?.end ?? 0) > end;
}

function punctuationAt(text: string, at: number): Token | undefined {
  const char = text.charAt(at);
  if ("!?。".includes(char) || (char === "." && !/[a-z\d]/.test(text.charAt(at + 1))))
    return newToken(at, at + 1, { stops: true });
  const standsAlone = (char === "-" || char === "|") && text.charAt(at - 1) === " " && text.charAt(at + 1) === " ";
  return standsAlone || char === ":" || char === "/" ? newToken(at, at + 1, { pause: true }) : undefined;
}

/** Words such as "half" and "doubled" are figures, and words such as "takeaway" are the shop's channels. */
function withMeaning(token: Token, { names }: Source): Token {
  const { percent, points, times, hedge, direction, channel } = token;
  const spelled = { isSpelled: true, hedge, sign: direction || undefined };
  if (percent) token.figure = { value: percent, step: percent === 50 ? 7 : FRACTION_STEP, unit: "percent", ...spelled };
  if (points) token.figure = { value: points, step: 0.5, unit: "points", ...spelled };
  if (times) token.figure = { value: times, step: 0.5, unit: "times", ...spelled };
  if (token.figure) [token.direction, token.hedge] = [undefined, undefined];
  if (channel)
    token.subject = { kind: "channel", names: names.channels[channel], isLoose: names.channels[channel].length === 0 };
  return token;
}
