import type { Access } from "../policy/access.ts";
import type { Audience } from "./ports.ts";
import { forEachTerm, termText } from "./tokenise.ts";

/** A pair overlaps its two characters, so it gets less than a word's weight. */
const PAIR_WEIGHT = 0.5;

export function weighTerms(text: string): Map<string, number> {
  const weights = new Map<string, number>();
  forEachTerm(text, (term) => {
    const key = termText(term);
    const weight = typeof term === "number" && key.length === 2 ? PAIR_WEIGHT : 1;
    // Saying a word again adds to its weight, by less each time.
    weights.set(key, Math.hypot(weights.get(key) ?? 0, weight));
  });
  return weights;
}

export const visibleTo =
  (access: Access) =>
  ({ storeId, managersOnly }: Audience): boolean =>
    (!managersOnly || access.can("manager_documents")) &&
    (storeId === null || access.stores.some(({ id }) => id === storeId));
