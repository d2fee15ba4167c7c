import type { Sentence, Token } from "./token.ts";

/** A token's neighbours in its sentence, nearest first on each side. */
export class Surroundings {
  readonly token: Token;
  readonly sentence: Sentence;
  /** All that comes before it, and after it, in the sentence. */
  readonly earlier: Token[];
  readonly later: Token[];
  /** The same, within its clause. */
  readonly clauseBefore: Token[];
  readonly clauseAfter: Token[];
  /** The same, up to the neighbouring figure. */
  readonly before: Token[];
  readonly after: Token[];

  constructor(sentence: Sentence, index: number) {
    const { tokens } = sentence;
    const token = tokens[index] as Token;
    const isOutside = (other: Token) => other.clause !== token.clause;
    const isFigure = (other: Token) => other.figure !== undefined;
    this.token = token;
    this.sentence = sentence;
    this.earlier = tokens.slice(0, index).reverse();
    this.later = tokens.slice(index + 1);
    this.clauseBefore = until(this.earlier, isOutside);
    this.clauseAfter = until(this.later, isOutside);
    this.before = until(this.clauseBefore, isFigure);
    this.after = until(this.clauseAfter, isFigure);
  }

  get clause(): Token[] {
    return [...this.clauseBefore, this.token, ...this.clauseAfter];
  }
}

export function until(tokens: readonly Token[], stops: (token: Token) => unknown): Token[] {
  const end = tokens.findIndex(stops);
  return end < 0 ? [...tokens] : tokens.slice(0, end);
}

/** The tokens of the nearest clause that has a token like this. */
export function nearestClause(tokens: readonly Token[], has: (token: Token) => unknown): Token[] {
  const clause = tokens.find(has)?.clause;
  return tokens.filter((token) => token.clause === clause);
}
