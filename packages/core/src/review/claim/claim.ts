import type { Form } from "../ledger.ts";
import type { When } from "../read/token.ts";
import { formsOf } from "./forms.ts";
import { type Measures, measuresOf } from "./measures.ts";
import { type Movement, movementOf } from "./movement.ts";
import { baselinesOf, periodsOf } from "./periods.ts";
import type { Surroundings } from "./surroundings.ts";

/** What a figure says, as far as the words around it tell. Its subjects come from `subjectsOf`, one at a time. */
export interface Claim {
  measures: Measures;
  /** What a share may be a share of, beyond those measures. */
  sharesOf: string[];
  forms: Form[];
  periods: When[];
  baselines: When[];
  movement: Movement;
}

export function readClaim(around: Surroundings): Claim {
  const movement = movementOf(around);
  return {
    measures: measuresOf(around),
    sharesOf: sharesOf(around),
    forms: formsOf(around, movement),
    periods: periodsOf(around, movement),
    baselines: baselinesOf(around),
    movement,
  };
}

/** A share is of sales unless the words say otherwise. In "refunds were $50, or 2% of sales" it is the refunds'. */
function sharesOf({ before, earlier, sentence }: Surroundings): string[] {
  const isGivenBack = (measure: string) => measure === "refunds" || measure === "discounts";
  const last = [...earlier, ...sentence.context.toReversed()].find(({ measures }) => measures?.some(isGivenBack));
  if (!last?.measures) return ["netSales"];
  return [...last.measures, "givenBack", ...(before.includes(last) ? [] : ["netSales"])];
}
