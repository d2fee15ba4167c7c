import { fold } from "./fold.ts";

interface Node<Value> {
  next?: Map<number, Node<Value>>;
  whole?: Value;
  /** For a phrase that ends in `*`. */
  stem?: Value;
}

const SPACE = 32;
const BACKSLASH = 92;
/** Past the end `charCodeAt` gives NaN, which slows every comparison that has once seen it. */
const unitAt = (text: string, at: number) => (at < text.length ? text.charCodeAt(at) : 0);
const isLetter = (unit: number) => (unit >= 97 && unit <= 122) || unit === 0x153;
export const isDigit = (unit: number): boolean => unit >= 48 && unit <= 57;
const spaced = (unit: number) => (unit === 45 ? SPACE : unit);

export function endOfWord(text: string, from: number): number {
  let end = from;
  while (isLetter(unitAt(text, end))) end++;
  return end;
}

function splitsWord(text: string, at: number): boolean {
  const last = text.charCodeAt(at - 1);
  const next = unitAt(text, at);
  if (isLetter(last)) return isLetter(next);
  return isDigit(last) && (isDigit(next) || (".,".includes(text.charAt(at)) && isDigit(unitAt(text, at + 1))));
}

/** Finds the longest phrase at a place in folded text. Latin phrases match whole words, and a hyphen is a space. */
export class Lexicon<Value extends object> {
  readonly #root: Node<Value> = {};

  /** A phrase that is added twice has the properties of both values. */
  add(phrase: string, value: Value, isStem = false): void {
    let node = this.#root;
    const text = fold(phrase);
    for (let at = 0; at < text.length; at++) {
      const unit = at === 0 ? text.charCodeAt(at) : spaced(text.charCodeAt(at));
      node.next ??= new Map();
      const next = node.next.get(unit) ?? {};
      node.next.set(unit, next);
      node = next;
    }
    const slot = isStem ? "stem" : "whole";
    node[slot] = { ...node[slot], ...value };
  }

  match(text: string, start: number): { end: number; value: Value } | undefined {
    let found: { end: number; value: Value } | undefined;
    let node = this.#root.next?.get(text.charCodeAt(start));
    for (let end = start + 1; node; end++) {
      if (node.stem) found = { end: endOfWord(text, end), value: node.stem };
      if (node.whole && !splitsWord(text, end)) {
        // A word that is listed whole keeps what its stem means, unless it is listed only to shield it.
        const stem = found?.end === end && Object.keys(node.whole).length > 0 ? found.value : undefined;
        found = { end, value: stem ? { ...stem, ...node.whole } : node.whole };
      }
      // Markdown's escapes are not part of a name.
      if (unitAt(text, end) === BACKSLASH) end++;
      node = node.next?.get(spaced(unitAt(text, end)));
    }
    return found;
  }
}
