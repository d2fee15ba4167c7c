import { nearestClause, type Surroundings, until } from "./clause.ts";
import type { Language } from "./languages/language.ts";
import type { Form, Ledger } from "./ledger.ts";
import { type Measures, measuresOf } from "./measures.ts";
import { type Subjects, subjectsOf } from "./subjects.ts";
import { gap, type Token, type When } from "./token.ts";

/** What a figure says, as far as the words around it tell. */
export interface Claim {
  subjects: Subjects;
  measures: Measures;
  /** Further measures that a share may be of. */
  shareOf: string[];
  /** Most plainly meant first. */
  forms: Form[];
  /** The periods that a level may be of. */
  periods: When[];
  /** The periods that a change may be from. */
  baselines: When[];
  /** The word that says which way a change went. */
  heading: Token | undefined;
  /** It is one end of a move: "to 229", "from 261". */
  isEndOfMove: boolean;
}

export interface Reading {
  ledger: Ledger;
  language: Language;
  /** Nothing in the draft says "this week", so "last week" may be the week that it reports. */
  mayLookBack: boolean;
}

export function readClaim(around: Surroundings, { ledger, language, mayLookBack }: Reading): Claim {
  const { token, before, after, earlier, later, sentence } = around;
  const { verbFinal, headFinal } = language;
  const figure = token.figure as NonNullable<Token["figure"]>;

  const marker = verbFinal
    ? after[0]
    : before.find((other) => !other.periods && !(other.link && !other.from && !other.to && !other.by && !other.versus));
  const isMarked = marker && gap(marker, token) <= (verbFinal ? 0 : before.slice(0, before.indexOf(marker)).length + 1);
  const pointsOn = later[0]?.to && later.slice(1, 4).find((other) => other.figure)?.figure?.unit === figure.unit;
  const isArrowed = before[0]?.to && before[0].change;
  const isTo = Boolean((isMarked && marker.to) || isArrowed);
  // "Was" marks an earlier figure only when it opens an aside: "(was $2,268)".
  const isWas = marker?.from && !marker.link && !headFinal && !language.decimalComma && before[1]?.pause !== true;
  const isFrom = Boolean(
    (isMarked && ((marker.from && !isWas) || (marker.versus && !marker.periods))) ||
      pointsOn ||
      (before[0]?.versus && !before[0].periods),
  );
  // In French "de" is also "by" and "of", so it marks an earlier figure only when a later one follows.
  const opensMove =
    isFrom &&
    (!marker?.link ||
      Boolean(pointsOn) ||
      later.slice(0, 6).some(({ to }) => to) ||
      (!language.decimalComma && earlier.some((other) => other.figure?.unit === figure.unit || other.direction)));

  const heading = headingOf(around, verbFinal);
  const hasBaseline = around.clause.some((other) => other.isBaseline);
  const saysChange = [...before, ...after].some(({ change }) => change) || (sentence.borrowed > 0 && hasBaseline);
  const isDelta = figure.sign !== undefined || Boolean(isMarked && marker.by && heading);
  const mayBeChange =
    isDelta ||
    saysChange ||
    ((heading || hasBaseline || marker?.by) &&
      !(isTo && !headFinal && heading && marker?.to && !marker.link) &&
      !(isTo && pointsBack(around)));
  const saysShare = [...before, ...after.filter((other) => gap(token, other) <= 3 && !headFinal)].some(
    ({ share }) => share,
  );
  const isMoveItself =
    heading &&
    gap(heading, token) <= (verbFinal ? 0.5 : 1) &&
    !isTo &&
    !opensMove &&
    !saysShare &&
    !after
      .slice(0, 2)
      .some(
        (other) =>
          other.link &&
          !other.versus &&
          !other.to &&
          !heading.link &&
          gap(token, other) === 0 &&
          after.some(({ measures }) => measures),
      );

  const forms: Form[] = [];
  if (figure.unit === "percent") {
    if (saysShare || !(isDelta || isMoveItself)) forms.push("share", "level");
    if (
      !saysShare ||
      (heading &&
        !isTo &&
        before.findIndex(({ share }) => share) > before.findIndex(({ measures }) => measures) &&
        before.some(({ measures }) => measures) &&
        gap(before.find(({ share }) => share) as Token, token) > 4)
    )
      forms[mayBeChange ? "unshift" : "push"]("changePercent");
    if (!heading || isTo || figure.isSpelled)
      if (hasBaseline || around.clause.some(({ periods }) => periods?.includes("previous")) || figure.isSpelled)
        forms.push("ratio");
  } else if (figure.unit === "points") forms.push("shareChange", "change");
  else if (figure.unit === "times") forms.push("ratio");
  else {
    if (!isDelta || figure.sign === -1) forms.push("level");
    if (mayBeChange) forms[isDelta || isMoveItself ? "unshift" : "push"]("change");
    if (
      [...sentence.tokens, ...sentence.context].some((other) => other.perDay || other.hints?.includes("averageTicket"))
    )
      forms.push("perDay");
  }

  // In "refunds were $50, or 2% of sales" the sales are only what it is a share of.
  const rated = [...earlier, ...sentence.context.toReversed()].flatMap(
    (other) => other.measured ?? other.measures ?? [],
  );

  return {
    shareOf: rated.filter((measure) => measure === "refunds" || measure === "discounts").slice(0, 1),
    subjects: subjectsOf(around, ledger, verbFinal),
    measures: measuresOf(around, headFinal),
    forms,
    periods: periodsOf(around, { isFrom: opensMove, isTo, headFinal, mayLookBack }),
    baselines: baselinesOf(around),
    heading,
    isEndOfMove: isTo || opensMove,
  };
}

/** The figure before it is where the move began. */
const pointsBack = ({ clauseBefore, token }: Surroundings) =>
  clauseBefore.some(
    (other, index) =>
      other.figure?.unit === token.figure?.unit && (clauseBefore[index + 1]?.from || clauseBefore[index - 1]?.from),
  );

/** The nearest word of direction. A clause that has none may lean on its neighbour's: "both fell, by 5% and 8%". */
function headingOf(
  { token, before, after, earlier, later, clauseBefore, clauseAfter }: Surroundings,
  verbFinal: boolean,
): Token | undefined {
  const moves = (other: Token) => Boolean(other.direction);
  const [back, ahead] = [before.find(moves), after.find(moves)];
  if (verbFinal)
    return (
      ahead ??
      back ??
      (clauseAfter.length > after.length
        ? undefined
        : until(later, (other) => other.figure || other.measures || other.subject).find(moves))
    );
  const isAheadNear = ahead && gap(token, ahead) <= 3 && !until(after, (other) => other === ahead).some(({ to }) => to);
  if (back && isAheadNear)
    return gap(back, token) < gap(token, ahead) ||
      (gap(back, token) === 0 && ahead.versus === undefined && gap(token, ahead) > 0)
      ? back
      : ahead;
  if (back ?? isAheadNear) return back ?? ahead;
  if (
    before.some((other) => other.subject || other.measures || other.share) &&
    clauseBefore.length === before.length &&
    !before[0]?.by &&
    !before[0]?.from
  )
    return ahead;
  // "Up $445, or 19.7%", and "up 19.7% ($445)".
  const lean = [
    ...until(earlier, ({ clause }) => clause < token.clause - 1),
    ...earlier.filter(
      ({ clause }) =>
        clause === token.clause - 2 &&
        earlier.some(
          (other) => other.clause === token.clause - 1 && other.figure && other.figure.unit === token.figure?.unit,
        ),
    ),
  ];
  const leaned = lean.find(moves) ?? ahead;
  return leaned && { ...leaned, at: -1000 };
}

interface Marks {
  isFrom: boolean;
  isTo: boolean;
  headFinal: boolean;
  mayLookBack: boolean;
}

function periodsOf(
  { token, before, after, earlier, later, sentence }: Surroundings,
  { isFrom, isTo, headFinal, mayLookBack }: Marks,
): When[] {
  const dates = (other: Token) => (other.periods?.length ?? 0) > 0;
  const stopsAtMove = (tokens: Token[]) => until(tokens, (other) => other.direction && !other.periods);
  const back = (isTo || before.find(dates)?.isBaseline ? stopsAtMove(before) : before).find(dates);
  const isBackTied = back && (!back.isBaseline || (gap(back, token) <= 4 && !back.direction));
  const aside =
    later[0]?.opensAside &&
    later[1] &&
    (later[2]?.clause ?? Infinity) > later[1].clause &&
    later[1].clause === later[0].clause
      ? later.slice(1, 2)
      : [];
  const ahead = [...(headFinal ? [] : stopsAtMove(after)), ...aside].find(dates);
  // In "$69,913 in February" and "121 on the previous Tuesday" a small word ties the period on, though it can also compare.
  const isAheadTied = ahead && gap(token, ahead) <= 5 && (!ahead.isBaseline || (isFrom && !ahead.versus));

  const tied = [isAheadTied ? ahead : undefined, isBackTied ? back : undefined].filter((other) => other !== undefined);
  const isPast = (other: Token) => dates(other) && !other.periods?.includes("current");
  if (tied.length > 0 && !(isFrom && !tied.some(isPast))) {
    const isUnsure = tied.some(
      (other) =>
        other.isBaseline ||
        other.subject ||
        (mayLookBack && (other.when === "weekAgo" || other.when === "monthAgo")) ||
        (other.when === "before" && gap(other, token) > 2) ||
        other.when === "usual",
    );
    return [...tied.flatMap(({ periods }) => periods ?? []), ...(isUnsure ? (["current"] as const) : [])];
  }
  if (isTo && !earlier.some((other) => isPast(other) && !other.isBaseline)) return ["current"];

  const lastSaid = [...earlier.filter((other) => !other.isBaseline), ...sentence.context.toReversed()].find(dates);
  const mentioned = isFrom ? sentence.tokens.filter(isPast).flatMap(({ periods }) => periods ?? []) : [];
  return [
    ...(isFrom ? (["previous"] as const) : []),
    "current",
    ...mentioned,
    ...(lastSaid && !lastSaid.isBaseline ? (lastSaid.periods ?? []) : []),
  ];
}

function baselinesOf({ before, after, earlier, clause, sentence }: Surroundings): When[] {
  const isPast = (other: Token) =>
    other.periods?.some((when) => when !== "current" && (when !== "other" || other.isBaseline));
  const periodsIn = (tokens: readonly Token[]) => tokens.filter(isPast).flatMap(({ periods }) => periods ?? []);
  const near = [periodsIn([...before, ...after]), periodsIn(clause)].find((periods) => periods.length > 0);
  return (
    near ?? ["previous", ...periodsIn([...nearestClause(earlier, isPast), ...sentence.tokens, ...sentence.context])]
  );
}
