import type { Figure } from "./numbers.ts";
import { gap, type Token } from "./token.ts";

/** "3x" and "multiplié par 3" are multiples. Larger numbers with an x are quantities. */
const LARGEST_MULTIPLE = 15;

/** Folds hedges and counters into their figures, and drops the numerals that claim nothing. */
export function bindFigures(tokens: Token[], text: string): Token[] {
  const absorbed = new Set<Token>();
  for (const [index, token] of tokens.entries()) {
    if (!token.figure) continue;
    const binding = new Binding(tokens, index, text, absorbed);
    binding.takeWhatFollows();
    binding.takeHedgeBefore();
    if (binding.claimsNothing()) absorbed.add(token);
  }

  // What is absorbed leaves no gap behind it.
  let [shift, unknown] = [0, 0];
  return tokens.filter((token) => {
    token.at -= shift;
    token.unknownBefore += unknown;
    unknown = absorbed.has(token) ? token.unknownBefore : 0;
    if (absorbed.has(token)) shift++;
    return !absorbed.has(token);
  });
}

class Binding {
  readonly #tokens: Token[];
  readonly #index: number;
  readonly #text: string;
  readonly #absorbed: Set<Token>;
  readonly #token: Token;
  readonly #figure: Figure;
  /** The word right after a bare number. */
  #noun: Token | undefined;

  constructor(tokens: Token[], index: number, text: string, absorbed: Set<Token>) {
    this.#tokens = tokens;
    this.#index = index;
    this.#text = text;
    this.#absorbed = absorbed;
    this.#token = tokens[index] as Token;
    this.#figure = this.#token.figure as Figure;
  }

  /** 30 多份, 30件強: a hedge may come before the counter or after it. */
  takeWhatFollows(): void {
    const figure = this.#figure;
    let next = this.#index + 1;
    if (this.#takeHedgeAfter(next)) next++;
    if (figure.unit !== "bare") return;

    const noun = this.#touching(next);
    this.#noun = noun;
    const saysTimes =
      /^(x|×|times|fois)$/.test(this.#wordOf(noun)) || /(multiplie[a-z]* par |\bx|×)\s?$/.test(this.#textBefore(20));
    if (saysTimes && figure.value < LARGEST_MULTIPLE) figure.unit = "times";
    else if (noun?.counts && !(noun.idle && figure.value <= 10)) {
      this.#token.counts = noun.counts;
      if (!noun.measures && !noun.hints) this.#absorbed.add(noun);
      this.#takeHedgeAfter(next + 1);
    }
  }

  takeHedgeBefore(): void {
    const [before, twoBefore] = [this.#before(1, 1), this.#before(2, 1.5)];
    // One small word may stand between, as in "dépasse les 4 000". Then a word of direction is not a hedge.
    const hedge = this.#hedgeOfFraction() ?? (before?.link && !before.hedge ? twoBefore : before);
    if (
      !hedge?.hedge ||
      (gap(hedge, this.#token) > 0 &&
        hedge.direction &&
        !this.#figure.isSpelled &&
        !/^ (les?|la) $/.test(this.#text.slice(hedge.end, this.#token.start)))
    )
      return;
    this.#figure.hedge = hedge.hedge;
    // "Below $2,268.11" compares with an exact figure, and "below $2,300" is a bound.
    this.#token.mayBeExact =
      hedge.direction !== undefined && hedge.versus && this.#figure.step < this.#figure.value / 500;
    if (!this.#token.mayBeExact) this.#absorbed.add(hedge);
  }

  /** In 不到上周的一半 and 超过总营收的一半, what it is a fraction of stands between. */
  #hedgeOfFraction(): Token | undefined {
    const link = this.#before(1, 0);
    if (!this.#figure.isSpelled || !link?.link || link.by) return undefined;
    return [2, 3, 4].map((places) => this.#before(places, 4)).find((other) => other?.hedge || other?.pause);
  }

  claimsNothing(): boolean {
    const { unit, value, step, sign, isSpelled } = this.#figure;
    const isWhole = step === 1 && !sign;
    // 每四元, 一块 and 十分 are turns of phrase.
    if (unit === "money") return Boolean(isSpelled && isWhole && (value === 1 || this.#textBefore(1) === "每"));
    if (unit === "other") return Boolean(isSpelled);
    if (unit === "points") return isWhole && value <= 5 && !this.#isAmongShares();
    return unit === "bare" && (this.#sizesARanking() || this.#namesSomething(isWhole) || this.#countsSomethingElse());
  }

  /** "Top 3", 前3名. */
  #sizesARanking(): boolean {
    const before = this.#before(1, 0);
    if (
      !before ||
      this.#figure.value > 20 ||
      !/^(top|best|bottom|worst|前|上位|ベスト|トップ|ワースト)$/.test(this.#wordOf(before))
    )
      return false;
    before.rank ??= 1;
    before.places = this.#figure.value;
    return true;
  }

  /** "Week 12", "#4", "2nd", "12oz". */
  #namesSomething(isWhole: boolean): boolean {
    const before = this.#before(1, 0);
    const isNumbered =
      before?.numbers &&
      this.#figure.value <= 53 &&
      !this.#token.counts &&
      !this.#noun?.measures &&
      this.#token.start - before.end <= 1;
    const isMarked = before?.idle && !before.counts && /[#°.第每满位k]$/.test(this.#wordOf(before));
    return (
      Boolean(isWhole && (isNumbered || isMarked)) ||
      /^(st|nd|rd|th|e|er|re|eme|oz|-for|-star)(?![a-z])/.test(this.#text.slice(this.#token.end, this.#token.end + 6))
    );
  }

  /** "7 days", "the 3", and spelled numbers that count nothing known. */
  #countsSomethingElse(): boolean {
    const { value, isSpelled } = this.#figure;
    const noun = this.#noun;
    // "Three Saturdays", 三个周六.
    if (value <= 5 && this.#touching(this.#index + (this.#token.counts ? 2 : 1))?.weekdays && !noun?.measures)
      return true;
    if (noun?.idle && value <= (noun.counts ? 10 : 400)) return true;
    if (value <= 10 && /\b(the|all|les) $/.test(this.#textBefore(5)) && !noun?.measures) return true;
    return (
      Boolean(isSpelled) && (value <= 1 || (value < 100 && !this.#token.counts && !noun?.measures && !noun?.direction))
    );
  }

  /** Without these nearby, "3 points" are things to note. */
  #isAmongShares(): boolean {
    const near = this.#tokens.slice(Math.max(0, this.#index - 20), this.#index + 20);
    return near.some(({ share, direction, figure }) => share || direction || figure?.unit === "percent");
  }

  #takeHedgeAfter(index: number): boolean {
    const word = this.#touching(index);
    // In 多了 and 多 3 单 the character is a verb.
    const isVerb = word?.direction && !word.versus && /^[了出卖]|^\s?\d/.test(this.#text.slice(word.end, word.end + 2));
    if (!word?.hedgeAfter || isVerb) return false;
    this.#figure.hedge = word.hedgeAfter;
    this.#token.mayBeExact = word.versus;
    if (!word.versus) this.#absorbed.add(word);
    return true;
  }

  #touching(index: number): Token | undefined {
    const token = this.#tokens[index];
    return token?.unknownBefore === 0 ? token : undefined;
  }

  #before(places: number, reach: number): Token | undefined {
    const token = this.#tokens[this.#index - places];
    return token && !this.#absorbed.has(token) && gap(token, this.#token) <= reach ? token : undefined;
  }

  #wordOf(token: Token | undefined): string {
    return token ? this.#text.slice(token.start, token.end) : "";
  }

  #textBefore(length: number): string {
    return this.#text.slice(Math.max(0, this.#token.start - length), this.#token.start);
  }
}
