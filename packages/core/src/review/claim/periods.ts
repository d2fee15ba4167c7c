import { gap, type Token, type When } from "../read/token.ts";
import type { Movement } from "./movement.ts";
import { type Surroundings, until } from "./surroundings.ts";

const namesPeriod = (token: Token) => (token.periods?.length ?? 0) > 0;
const namesPast = (token: Token) => namesPeriod(token) && !token.periods?.includes("current");

function periodsIn(tokens: readonly Token[]): When[] {
  const named: When[] = [];
  for (const { periods } of tokens) if (periods) named.push(...periods);
  return named;
}

/** The periods that a level may be of. Without a word that says otherwise, it is this period's. */
export function periodsOf(around: Surroundings, { isFrom, isTo }: Movement): When[] {
  const { earlier, sentence } = around;
  const tied = [tiedAfter(around, isFrom), tiedBefore(around, isTo)].filter((other) => other !== undefined);
  if (isFrom ? tied.some(namesPast) : tied.length > 0) {
    return [
      ...periodsIn(tied),
      ...(tied.some((other) => mayLeaveItCurrent(other, around)) ? (["current"] as const) : []),
    ];
  }

  // "Last week was slower, with 121 orders."
  const setting = [...earlier, ...sentence.context.toReversed()].find(
    (other) => namesPeriod(other) && !other.isBaseline,
  );
  if (isTo) return ["current", ...(setting && earlier.includes(setting) ? periodsIn([setting]) : [])];
  const compared: When[] = isFrom ? ["previous", ...periodsIn(sentence.tokens.filter(namesPast))] : [];
  return [...compared, "current", ...periodsIn(setting ? [setting] : [])];
}

/** The periods that a change may be from: the nearest that is named, or else the previous one. */
export function baselinesOf({ before, after, clause, sentence }: Surroundings): When[] {
  // 昨天的4倍 compares with a day that the facts do not have.
  if (before[0]?.link && before[1]?.when === "dayAgo") return ["other"];
  const isBaseline = (other: Token) =>
    other.periods?.some((when) => when !== "current" && (when !== "other" || other.isBaseline || other.when));
  const named = [[...before, ...after], clause]
    .map((tokens) => periodsIn(tokens.filter(isBaseline)))
    .find((periods) => periods.length > 0);
  return named ?? ["previous", ...periodsIn([...sentence.tokens, ...sentence.context].filter(isBaseline))];
}

const upToAMove = (tokens: Token[]) => until(tokens, (other) => other.direction && !other.periods);

/** "Last Tuesday: $2,268", "than last Tuesday ($2,268)", 比上周二的38元. */
function tiedBefore({ token, before, earlier: [bracket, outside] }: Surroundings, isTo: boolean): Token | undefined {
  if (bracket?.opensAside && outside?.isBaseline) return outside;
  const period = (isTo || before.find(namesPeriod)?.isBaseline ? upToAMove(before) : before).find(namesPeriod);
  return period && (!period.isBaseline || (gap(period, token) <= 4 && !period.direction)) ? period : undefined;
}

/** "$69,913 in February", 148件（前週）. */
function tiedAfter({ token, after, later, reading }: Surroundings, isFrom: boolean): Token | undefined {
  const [bracket, inside, next] = later;
  const aside =
    bracket?.opensAside && inside?.clause === bracket.clause && next?.clause !== inside.clause ? [inside] : [];
  const period = [
    ...(reading.language.headFinal ? [] : until(upToAMove(after), ({ negates }) => negates)),
    ...aside,
  ].find(namesPeriod);
  // "On the previous Tuesday" may compare or date, and after "against 121" it dates.
  return period && gap(token, period) <= 5 && (!period.isBaseline || (isFrom && !period.versus)) ? period : undefined;
}

function mayLeaveItCurrent(period: Token, { token, clauseBefore, reading }: Surroundings): boolean {
  // In "within 1% of last week at $17.78" it belongs to the figure before.
  if (period.at < token.at && clauseBefore.some(({ figure }) => figure?.unit === "percent")) return true;
  const { isBaseline, subject, when } = period;
  const mayBeThisPeriod = reading.mayLookBack && (when === "weekAgo" || when === "monthAgo");
  return (
    Boolean(isBaseline || subject) ||
    mayBeThisPeriod ||
    when === "usual" ||
    (when === "before" && gap(period, token) > 2)
  );
}
