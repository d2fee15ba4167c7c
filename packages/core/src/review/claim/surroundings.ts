import type { Language } from "../languages/language.ts";
import type { Ledger } from "../ledger.ts";
import type { Sentence, Token } from "../read/token.ts";

/** What holds for a whole draft. */
export interface Reading {
  ledger: Ledger;
  language: Language;
  /** Nothing in the draft says "this week", so "last week" may be the week that it reports. */
  mayLookBack: boolean;
}

/** A token's neighbours in its sentence, nearest first on each side. */
export class Surroundings {
  readonly token: Token;
  readonly sentence: Sentence;
  readonly reading: Reading;
  /** All that comes before it, and after it, in the sentence. */
  readonly earlier: Token[];
  readonly later: Token[];
  /** The same, within its clause. */
  readonly clauseBefore: Token[];
  readonly clauseAfter: Token[];
  /** The same, up to the neighbouring figure. */
  readonly before: Token[];
  readonly after: Token[];
  readonly clause: Token[];

  constructor(sentence: Sentence, index: number, reading: Reading) {
    const { tokens } = sentence;
    const token = tokens[index] as Token;
    const isOutside = (other: Token) => other.clause !== token.clause;
    const isFigure = (other: Token) => other.figure !== undefined;
    this.token = token;
    this.sentence = sentence;
    this.reading = reading;
    this.earlier = tokens.slice(0, index).reverse();
    this.later = tokens.slice(index + 1);
    this.clauseBefore = until(this.earlier, isOutside);
    this.clauseAfter = until(this.later, isOutside);
    this.before = until(this.clauseBefore, isFigure);
    this.after = until(this.clauseAfter, isFigure);
    this.clause = tokens.slice(index - this.clauseBefore.length, index + 1 + this.clauseAfter.length);
  }

  /** Another figure follows in the same clause. */
  get hasFigureAfter(): boolean {
    return this.clauseAfter.length > this.after.length;
  }

  /** The sentence, or what leads up to it, speaks of the monthly target. */
  get isOfTarget(): boolean {
    const namesTarget = ({ measures }: Token) => measures?.includes("target");
    return this.sentence.tokens.some(namesTarget) || this.sentence.context.some(namesTarget);
  }

  /** The words before the token in its clause that are not known. They may name something of their own. */
  get unknownInClause(): number {
    return this.clauseBefore.reduce(
      (sum, other) => sum + (other.pause ? 0 : other.unknownBefore),
      this.token.unknownBefore,
    );
  }

  /** The known words between the token and another. */
  between(other: Token): Token[] {
    return until(other.at > this.token.at ? this.later : this.earlier, (one) => one === other);
  }
}

export function until(tokens: readonly Token[], stops: (token: Token) => unknown): Token[] {
  const end = tokens.findIndex(stops);
  return tokens.slice(0, end < 0 ? undefined : end);
}

/** The tokens of the nearest clause that has a token like this. */
export function nearestClause(tokens: readonly Token[], has: (token: Token) => unknown): Token[] {
  const clause = tokens.find(has)?.clause;
  return tokens.filter((token) => token.clause === clause);
}
