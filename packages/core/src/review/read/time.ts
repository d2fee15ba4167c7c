import type { ReportFrame } from "../../report/facts.ts";
import { addMonths, type DayRange, daysOf, weekdayOf } from "../../sales/calendar.ts";
import type { Roles } from "../languages/language.ts";
import { daysWithin, type Moment } from "./moments.ts";
import type { Source } from "./source.ts";
import { gap, type Token, type When } from "./token.ts";

const hoursOf = ([from, to]: readonly [number, number]) =>
  Array.from({ length: to - from }, (_, index) => String(from + index));

export function tokenOfMoment(moment: Moment, { period, from }: ReportFrame): Partial<Token> {
  if ("days" in moment) return { date: moment.days };
  if ("hours" in moment) return { subject: { kind: "hour", names: [...new Set(moment.hours.flatMap(hoursOf))] } };
  const thisYear = Number(from.slice(0, 4));
  if (!("month" in moment)) return moment.year === thisYear - 1 ? { periods: ["lastYear"] } : {};
  if (period !== "monthly") return {};
  const isBack = (months: number) => {
    const month = addMonths(from.slice(0, 7), -months);
    return (
      Number(month.slice(5)) === moment.month &&
      (moment.year ?? Number(month.slice(0, 4))) === Number(month.slice(0, 4))
    );
  };
  if (isBack(0)) return { periods: ["current"], total: true };
  if (isBack(-1)) return { advice: true };
  return { periods: [isBack(1) ? "previous" : isBack(12) ? "lastYear" : "other"] };
}

function periodsOf(when: NonNullable<Roles["when"]>, { period }: ReportFrame): When[] {
  const periods: Record<typeof when, When[]> = {
    now: ["current"],
    // A daily report is read the next morning. As a baseline, yesterday is a day that it does not have.
    dayAgo: period === "daily" ? ["current"] : [],
    weekAgo: [period === "monthly" ? "other" : "previous"],
    monthAgo: [period === "monthly" ? "previous" : "other"],
    yearAgo: ["lastYear"],
    before: ["previous"],
    sameTimeBefore: period === "daily" ? ["previous", "lastYear"] : ["lastYear"],
    usual: ["usual"],
  };
  return periods[when];
}

const overlaps = (date: DayRange, range: DayRange | null) =>
  range !== null && date.from >= range.from && date.from <= range.to;

/** Decides whether each date, weekday and word of time is a subject or a period of this report. */
export function placeInTime(scanned: Token[], { frame, text, language }: Source): Token[] {
  const tokens = joinNeighbours(scanned, text);
  readBareHours(tokens, text);
  const hasClockTime = (index: number) =>
    tokens.slice(Math.max(0, index - 6), index + 7).some(({ subject }) => subject?.kind === "hour" && !subject.isLoose);

  for (const [index, token] of tokens.entries()) {
    const { date, weekdays, when, daypart } = token;
    if (when) token.periods = periodsOf(when, frame);
    if (daypart && !hasClockTime(index)) token.subject = { kind: "hour", names: hoursOf(daypart), isLoose: true };
    if (date)
      placeDate(
        token,
        date,
        frame,
        /week|semaine/.test(text.slice(Math.max(0, token.start - 16), token.start)) ||
          /^\s?(の|那|这|当)?一?周/.test(text.slice(token.end, token.end + 4)),
      );
    else if (weekdays && frame.period === "daily") {
      if (!weekdays.includes(weekdayOf(frame.from))) token.periods = weekdays.length === 1 ? ["other"] : undefined;
      else token.periods ??= ["current"];
    } else if (weekdays) {
      const names = daysOf(frame).filter((day) => weekdays.includes(weekdayOf(day)));
      token.subject = { kind: "day", names };
    }

    if (!token.periods) continue;
    const [before, twoBefore, after] = [tokens[index - 1], tokens[index - 2], tokens[index + 1]];
    const marks = (other: Token | undefined, reach: number) =>
      other &&
      !other.figure &&
      gap(other, token) <= reach &&
      (other.versus || other.from || other.direction === 0 || (other.hedge === "about" && !language.headFinal));
    token.isBaseline = Boolean(
      token.versus ||
        (language.verbFinal
          ? marks(after, 1.5) ||
            text.charAt(token.end) === "を" ||
            (after?.direction && gap(token, after) <= 0.5) ||
            (before && /^(vs|对)/.test(text.slice(before.start, before.end)))
          : marks(before, 2) || (before?.link && marks(twoBefore, 3))),
    );
    if (when === "dayAgo" && token.isBaseline && frame.period === "daily") token.periods = ["other"];
  }
  return tokens;
}

/** In "20 orders at 8, and 15 from 9 to 10" the small numbers are times. */
function readBareHours(tokens: Token[], text: string): void {
  for (const [index, token] of tokens.entries()) {
    const { figure, start, end } = token;
    if (figure?.unit !== "bare" || figure.step !== 1 || figure.value > 12) continue;
    const near = tokens.slice(Math.max(0, index - 6), index);
    const isAmongHours = near.some(
      (other) => other.figure?.unit === "bare" || other.subject?.kind === "hour" || other.daypart,
    );
    const rest = text.slice(end, end + 12);
    const isAt = text.startsWith(" at ", start - 4) && /^($|[,.;)\n]| and )/.test(rest);
    const isSpan =
      /(from|between) $/.test(text.slice(Math.max(0, start - 8), start)) &&
      new RegExp(`^ (to|and) ${(figure.value % 12) + 1}($|[,.;)\n]| and | but )`).test(rest);
    if (!isAmongHours || !(isAt || isSpan)) continue;
    if (isSpan) tokens.splice(index + 1, 2);
    token.subject = { kind: "hour", names: [...new Set([figure.value, (figure.value % 12) + 12])].map(String) };
    token.figure = undefined;
  }
}

function placeDate(token: Token, date: DayRange, frame: ReportFrame, namesAWeek: boolean): void {
  const days = daysWithin(date, frame);
  const isWhole =
    date.from === frame.from && (date.to >= frame.dataThrough || (namesAWeek && frame.period === "weekly"));
  token.misdated = date.from === date.to && token.weekdays?.length === 1 && token.weekdays[0] !== weekdayOf(date.from);
  if (isWhole || (namesAWeek && frame.period === "weekly" && days.length > 0))
    Object.assign(token, { periods: ["current"], total: true });
  else if (days.length > 0) token.subject = { kind: "day", names: days };
  else if (overlaps(date, frame.previousRange)) token.periods = ["previous"];
  else if (overlaps(date, frame.lastYearRange)) token.periods = ["lastYear"];
  else if (date.from > frame.to) token.advice = true;
  else token.periods = ["other"];
}

/** Makes one token of "Sunday, March 22", "last Tuesday", 先週の火曜 and "Monday to Friday". */
function joinNeighbours(tokens: Token[], text: string): Token[] {
  const joined: Token[] = [];
  let shift = 0;
  for (const token of tokens) {
    token.at -= shift;
    const isFiller = (other: Token | undefined) =>
      other &&
      /^(,|\(|の|的|de|du|le|on|of|to|through|au|a|-|–|~|至|到|から)$/.test(text.slice(other.start, other.end));
    const skips = isFiller(joined.at(-1)) ? 1 : 0;
    const first = joined.at(-1 - skips);
    const between = first && token.start - first.end < 14 ? text.slice(first.end, token.start) : "?";
    const merged = first && mergeOf(first, token, between);
    if (!first || !merged) joined.push(token);
    else {
      joined.length -= skips;
      shift += token.at - first.at;
      Object.assign(first, merged, { end: token.end });
    }
  }
  return joined;
}

function mergeOf(first: Token, second: Token, between: string): Partial<Token> | undefined {
  const [from, to] = [first.weekdays?.[0], second.weekdays?.[0]];
  if (
    from !== undefined &&
    to !== undefined &&
    !first.date &&
    /^\s?(to|through|thru|au|a|[-–~至到]|から)\s?$/.test(between)
  ) {
    return { weekdays: Array.from({ length: ((to - from + 7) % 7) + 1 }, (_, step) => (from + step) % 7) };
  }
  if (!/^[\s,(]*(の|的|the|le|de|de la|(?:de )?l'|du|of|同|同じ)?\s*$/.test(between)) return undefined;
  if (first.weekdays?.length === 1 && !first.date && second.date) return { date: second.date };
  if (first.date && !first.weekdays && second.weekdays?.length === 1 && !between.includes(","))
    return { weekdays: second.weekdays };
  if (/[,(]/.test(between)) return undefined;
  if (second.weekdays && (first.earlier || (first.when && first.when !== "now")))
    return { weekdays: second.weekdays, when: first.earlier ? "weekAgo" : first.when };
  if (first.weekdays && (second.earlier || second.when === "weekAgo" || second.when === "yearAgo"))
    return { when: second.when === "yearAgo" ? "yearAgo" : "weekAgo" };
  // "March last year", 去年3月. In January, last year's December is only the month before.
  const isYearAgo = ({ when, versus, direction }: Token) => when === "yearAgo" && !versus && !direction;
  const month = isYearAgo(first) ? second : isYearAgo(second) && between !== "" ? first : undefined;
  if (month?.periods)
    return {
      when: undefined,
      total: undefined,
      periods: month.periods.includes("current") ? ["lastYear"] : month.periods,
    };
  // In 同比上周 and 环比2月 the later word says which period.
  if (first.when && first.versus && !first.direction && (second.when || second.periods))
    return { when: second.when, periods: second.periods };
  return undefined;
}
