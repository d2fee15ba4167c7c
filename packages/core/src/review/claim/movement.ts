import { gap, type Token } from "../read/token.ts";
import { type Surroundings, until } from "./surroundings.ts";

/** A figure's part in a move: "rose by 5", "from 140", "to 145". */
export interface Movement {
  /** The word that says which way. */
  heading: Token | undefined;
  /** That word is in the figure's own clause. */
  isHeadingOwn: boolean;
  isFrom: boolean;
  isTo: boolean;
  isBy: boolean;
}

export function movementOf(around: Surroundings): Movement {
  const own = ownHeading(around);
  const marker = markerOf(around);
  const isArrowed = around.before[0]?.to && around.before[0].change;
  const isTo = Boolean(marker?.to || isArrowed);
  return {
    heading: own ?? borrowedHeading(around, isTo),
    isHeadingOwn: own !== undefined,
    isFrom: startsAMove(around, marker),
    isTo,
    isBy: marker?.by === true,
  };
}

/** The small word that governs the figure: before it, past any "last week's"; or in Japanese right after it. */
function markerOf({ token, before, after, reading }: Surroundings): Token | undefined {
  if (reading.language.verbFinal) return after[0]?.unknownBefore === 0 && !after[0].change ? after[0] : undefined;
  const index = before.findIndex(
    (other) => !other.periods && !other.only && (!other.link || other.from || other.to || other.by || other.versus),
  );
  const marker = before[index];
  return marker && gap(marker, token) <= index + 1 ? marker : undefined;
}

function startsAMove({ token, before, earlier, later, reading }: Surroundings, marker: Token | undefined): boolean {
  const unit = token.figure?.unit;
  if (later[0]?.to && later.slice(1, 4).find(({ figure }) => figure)?.figure?.unit === unit) return true;
  const compares = [marker, before[0]].find((other) => other?.versus && !other.periods);
  if (compares && !compares.link) return true;
  if (!marker?.from && !compares) return false;
  // "Was" marks an earlier figure only when it opens an aside: "(was $2,268)".
  if (!marker?.link) return reading.language.headFinal || reading.language.decimalComma || before[1]?.pause === true;
  // "From" may also be "out of", and "de" may be "by", so they need the rest of a move around them.
  if (later.slice(0, 6).some(({ to }) => to)) return true;
  return !reading.language.decimalComma && earlier.some((other) => other.figure?.unit === unit || other.direction);
}

const moves = (token: Token) => Boolean(token.direction);

function ownHeading(around: Surroundings): Token | undefined {
  const { token, before, after, reading } = around;
  const [back, ahead] = [before.find(moves), after.find(moves)];
  if (reading.language.verbFinal) return ahead ?? back;
  if (!back || !ahead) return back ?? ahead;
  const isAheadNear = gap(token, ahead) <= Math.min(3, gap(back, token)) && !around.between(ahead).some(({ to }) => to);
  return isAheadNear ? ahead : back;
}

/** "Up $445, or 19.7%", "both fell, by 5% and 8%", "dine-in lost $659, takeaway $346". */
function borrowedHeading(around: Surroundings, isTo: boolean): Token | undefined {
  const { token, before, clauseBefore, earlier, later, reading } = around;
  if (reading.language.verbFinal) {
    return around.hasFigureAfter
      ? undefined
      : until(later, ({ figure, measures, subject }) => figure || measures || subject).find(moves);
  }
  // "$47 (2.9%) less than last week".
  const [bracket, inside, , word] = later;
  if (
    bracket?.opensAside &&
    inside?.figure &&
    word?.direction &&
    word.unknownBefore === 0 &&
    (word.versus || word.degree)
  )
    return word;
  const last = earlier.find(({ figure }) => figure?.unit === token.figure?.unit);
  if (last?.truth?.form.startsWith("change") && !isTo && !before.some(({ from }) => from)) return earlier.find(moves);

  const hasOwnTopic =
    clauseBefore.length === before.length &&
    before.some(({ subject, measures, share }) => subject || measures || share);
  if (hasOwnTopic && !before[0]?.by && !before[0]?.from) return undefined;
  const reach = last?.clause === token.clause - 1 ? 2 : 1;
  return until(earlier, ({ clause }) => clause < token.clause - reach).find(moves);
}
