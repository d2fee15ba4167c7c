import type { Form } from "../ledger.ts";
import { gap } from "../read/token.ts";
import type { Movement } from "./movement.ts";
import type { Surroundings } from "./surroundings.ts";

/** Whether a figure may be a level, a change, a share and so on. The plainest reading comes first. */
export function formsOf(around: Surroundings, movement: Movement): Form[] {
  const unit = around.token.figure?.unit;
  if (unit === "points") return ["shareChange", "change"];
  if (unit === "times") return ["ratio"];
  return unit === "percent" ? percentForms(around, movement) : amountForms(around, movement);
}

/** Nothing but a change has a sign, or follows "rose by". */
const isPlainlyChange = ({ token }: Surroundings, { isBy, heading }: Movement) =>
  token.figure?.sign !== undefined || (isBy && heading !== undefined);

/** It stands right by its word of direction, as in "up 5%". In "up to 21%" and "a rising 21% of sales" it is a level. */
function touchesHeading(
  { token, after, reading }: Surroundings,
  { heading, isHeadingOwn, isTo, isFrom }: Movement,
): boolean {
  const isShareOf =
    heading?.direction === 1 &&
    after[0]?.link &&
    !after[0].versus &&
    !after[0].to &&
    after[0].unknownBefore === 0 &&
    after.some(({ measures }) => measures);
  const reach = reading.language.verbFinal ? 0.5 : 1;
  return heading !== undefined && isHeadingOwn && gap(heading, token) <= reach && !isTo && !isFrom && !isShareOf;
}

function amountForms(around: Surroundings, movement: Movement): Form[] {
  const { token, before, after, clause, clauseBefore, sentence } = around;
  const isChange = isPlainlyChange(around, movement);
  const endsAMove =
    movement.isTo &&
    clauseBefore.some(
      (other, index) => other.figure && (clauseBefore[index + 1]?.from || clauseBefore[index - 1]?.from),
    );
  const compares =
    movement.heading !== undefined ||
    movement.isBy ||
    clause.some(
      ({ isBaseline, periods }) =>
        isBaseline || (periods && (token.figure?.hedge === "under" || before.some(({ hedge }) => hedge === "under"))),
    );
  // Before a verb that is not known, or later in a sentence that compares, a figure may be a difference.
  const isLabelled = before[0] !== undefined && (before[0].measures || before[0].subject) && token.unknownBefore === 0;
  const hasUnknownVerb = token.unknownAfter || (after[0]?.measures && after[0].unknownAfter);
  const goesOnComparing =
    !movement.isTo &&
    !movement.isFrom &&
    !isLabelled &&
    (hasUnknownVerb ||
      around.earlier.some(({ direction, isBaseline, truth }) => direction || isBaseline || truth?.form === "change"));
  const mayBeChange =
    isChange ||
    goesOnComparing ||
    [...before, ...after].some(({ change, to }) => change && !to) ||
    (compares && !endsAMove && !roseTo(around, movement));

  // Discounts and refunds are sometimes written with a minus.
  const forms: Form[] = !isChange || token.figure?.sign === -1 ? ["level"] : [];
  if (mayBeChange) forms[isChange || touchesHeading(around, movement) ? "unshift" : "push"]("change");
  if ([...sentence.tokens, ...sentence.context].some(({ perDay, hints }) => perDay || hints?.includes("averageTicket")))
    forms.push("perDay");
  return forms;
}

/** "Rose to $445" is never a rise of $445, though "the rise came to $445" is. */
const roseTo = ({ before, reading }: Surroundings, { isTo, heading }: Movement) =>
  isTo && !reading.language.headFinal && heading !== undefined && before[1] === heading;

function percentForms(around: Surroundings, movement: Movement): Form[] {
  const { token, before, after, clause, reading } = around;
  const { heading, isTo } = movement;
  const saysShare =
    before.some(({ share }) => share) ||
    (!reading.language.headFinal && after.some((other) => other.share && gap(token, other) <= 3));
  const isChange = isPlainlyChange(around, movement) || touchesHeading(around, movement);

  const forms: Form[] = saysShare || !isChange ? ["share", "level"] : [];
  if (!saysShare || (heading && !isTo)) forms[heading || isChange ? "unshift" : "push"]("changePercent");
  // In Japanese, 前週比109% is the ratio. So is "half of last week's".
  const compares = clause.some(({ isBaseline, periods }) => isBaseline || periods?.includes("previous"));
  if ((token.figure?.isSpelled || compares) && (!heading || isTo || !movement.isHeadingOwn || heading.versus))
    forms.push("ratio");
  return forms;
}
