import { MEASURES } from "../languages/language.ts";
import { gap, type Token } from "../read/token.ts";
import { listedWith, pairedWith } from "./lists.ts";
import { nearestClause, type Surroundings, until } from "./surroundings.ts";

const MONEY = ["netSales", "averageTicket", "discounts", "refunds"];
const COUNTS = ["orders", "guests", "quantity"];

export interface Measures {
  /** Most plainly meant first. Undefined when the words leave it open. */
  allowed: string[] | undefined;
  /** A word in the figure's own clause names it. */
  isNamed: boolean;
}

/** What a figure may measure. */
export function measuresOf(around: Surroundings): Measures {
  const words = new MeasureWords(around);
  const named = words.listed() ?? words.counted() ?? words.beside();
  if (named?.includes("foreign")) return { allowed: ["foreign"], isNamed: true };
  const allowed = named ?? words.carriedOn();
  return {
    allowed: allowed && [...allowed, ...(around.isOfTarget ? MEASURES.target : [])],
    isNamed: named !== undefined,
  };
}

class MeasureWords {
  readonly #around: Surroundings;
  readonly #token: Token;
  readonly #isBare: boolean;
  /** The nearest word before the figure that names a measure that fits its unit. */
  readonly #lead: Token | undefined;
  /** The same after it, and whether that belongs to it. */
  readonly #follower: Token | undefined;
  readonly #isTied: boolean;

  constructor(around: Surroundings) {
    this.#around = around;
    this.#token = around.token;
    this.#isBare = around.token.figure?.unit === "bare";
    this.#lead = around.before.find((other) => this.#namesOne(other));
    this.#follower = around.after.find((other) => this.#namesOne(other));
    this.#isTied = this.#follower !== undefined && this.#belongsToFigure(this.#follower);
  }

  /** "Discounts and refunds came to $299 and $108", or to $407 between them. */
  listed(): string[] | undefined {
    const { earlier, sentence } = this.#around;
    const last = earlier.find(({ measures }) => measures);
    const list = last && !this.#isTied ? listedWith(last, sentence.tokens, ({ measures }) => measures) : [];
    if (list.length < 2) return undefined;
    const partner = pairedWith(this.#token, list, sentence.tokens);
    if (partner) return this.#of([partner]);
    return this.#token.counts ? undefined : [...this.#of(list), "givenBack"];
  }

  /** A count is of the noun that follows it, whatever came before: "145 orders", 196名, "48 quiches". */
  counted(): string[] | undefined {
    const { before, after, reading } = this.#around;
    const [{ counts }, lead, follower] = [this.#token, this.#lead, this.#follower];
    if (!this.#isBare) return undefined;
    if (follower && this.#isTied && !(reading.language.headFinal && lead && counts)) {
      const following = this.#of(phraseAround(follower, after));
      const isItsNoun = this.#around
        .between(follower)
        .every(({ direction, subject, link }) => direction || subject || link);
      if (isItsNoun && following.some((measure) => !MONEY.includes(measure))) return following;
    }
    if (counts && after.some((other) => other.measures?.includes("foreign") && gap(this.#token, other) <= 2))
      return ["foreign"];
    if (!counts) return after[0]?.subject?.kind === "item" && after[0].unknownBefore === 0 ? ["quantity"] : undefined;

    const leading = lead ? this.#of(phraseAround(lead, before)) : [];
    const agreed = leading.filter((measure) => counts.includes(measure) || measure === "foreign");
    if (agreed.length > 0) return counts.includes("quantity") ? [...agreed, "quantity"] : agreed;
    // 客数：196件 names one measure and counts in another. The label is what a reader takes it for.
    const isLabel =
      lead &&
      gap(lead, this.#token) <= (leading.includes("guests") ? 1 : 2) &&
      !this.#around.between(lead).some(({ hints }) => hints);
    if (isLabel) return leading;
    const countsRefunds = [...before, ...after].some(
      (other) => other.measures?.includes("refunds") && gap(other, this.#token) <= 1.5,
    );
    return countsRefunds ? ["refunds"] : [...counts];
  }

  /** The measures named in the figure's own stretch of its clause. */
  beside(): string[] | undefined {
    const { before, after, earlier } = this.#around;
    const [lead, follower] = [this.#lead, this.#follower];
    const following = follower && this.#isTied ? this.#of(phraseAround(follower, after)) : [];
    if (!lead && following.length === 0) {
      // "38% of them were repeat customers."
      const isFirstOfKind =
        !earlier.some(({ figure }) => figure?.unit === this.#token.figure?.unit) &&
        !before.some(({ subject }) => subject);
      return follower?.measures?.includes("foreign") && isFirstOfKind ? ["foreign"] : undefined;
    }

    // In "money handed back to customers" and "discounts grew faster than sales" the nearest is not the one that matters.
    const further =
      lead && (lead.measures?.includes("guests") || before[before.indexOf(lead) + 1]?.versus)
        ? before.filter((other) => other.measures && !other.measures.includes("foreign"))
        : [];
    const isForeignAside = lead && follower && following.includes("foreign") && gap(this.#token, follower) > 2;
    const hinted = this.#hinted().filter((measure) => measure === "averageTicket" || this.#isBare);
    return [
      ...(lead ? this.#of(phraseAround(lead, before)) : []),
      ...(isForeignAside ? [] : following),
      ...this.#of(further),
      ...hinted,
    ];
  }

  /** With none named, it goes on from the clause before, or is the takings. */
  carriedOn(): string[] | undefined {
    const { token, earlier, later, before, after, clause, sentence, unknownInClause } = this.#around;
    const unit = token.figure?.unit;
    const hinted = this.#hinted();
    const last = nearestClause(
      earlier,
      (other) => this.#namesOne(other) || (other.figure && unit !== "money" && other.figure.unit !== "percent"),
    );
    // After "$589 (671 sold)" either may be meant.
    const beforeAside = last.at(-1)?.opensAside
      ? earlier.filter(({ clause }) => clause === (last[0]?.clause ?? 0) - 1)
      : [];
    const inherited = this.#measuredIn([...last, ...beforeAside]);
    // "A quarter fewer deliveries" counts them, and an item that "rose 5%" may have done so in either.
    const isCountable =
      after.some(({ subject }) => subject) ||
      [...earlier, ...sentence.context.filter(({ subject }) => subject)].some(
        ({ subject, counts }) => counts || (subject && subject.kind !== "channel"),
      );

    if (inherited.length === 0) {
      const nearby = this.#of([...sentence.context, ...later]);
      const isOpen =
        unit === "money" ||
        this.#isBare ||
        (hinted.length + nearby.length === 0 && earlier.some(({ figure }) => figure));
      return isOpen ? undefined : ["netSales", ...hinted, ...nearby, ...(isCountable ? MEASURES.volume : [])];
    }
    // "Orders doubled, and the amount grew 126%."
    if (unit === "percent" && hinted.join() === "netSales")
      return ["netSales", ...inherited.filter((measure) => MONEY.includes(measure))];

    const hasNewSubject =
      before.some(({ total }) => total) ||
      until(earlier, (other) => last.includes(other)).some(({ subject }) => subject);
    const isNewTopic = hasNewSubject || unknownInClause >= 2;
    const followsForeignFigure =
      inherited.includes("foreign") && last.some(({ figure }) => figure) && (last[0]?.clause ?? 0) >= token.clause - 1;
    if (followsForeignFigure && !isNewTopic && hinted.length === 0) return ["foreign"];

    const countsAnew =
      this.#isBare &&
      (isNewTopic || (after[0]?.unknownBefore ?? 0) > 0 || !inherited.some((measure) => COUNTS.includes(measure)));
    return [
      ...inherited.filter((measure) => measure !== "foreign"),
      ...hinted,
      ...this.#of(this.#follower ? [this.#follower] : []),
      ...(unit !== "percent" || isNewTopic || inherited.includes("foreign") ? ["netSales"] : []),
      // A later clause may go back to the sentence's own topic.
      ...this.#of(isNewTopic || !last.some(({ measures }) => measures) ? earlier : sentence.tokens.slice(0, 1)).filter(
        (measure) => measure !== "foreign",
      ),
      ...(countsAnew ? COUNTS : []),
      ...(clause.some(({ together }) => together) ? ["givenBack"] : []),
    ];
  }

  #fits(measure: string): boolean {
    const { figure, counts } = this.#token;
    if (figure?.unit === "money") return !COUNTS.includes(measure);
    return !counts || !MONEY.includes(measure) || counts.includes(measure);
  }

  #namesOne(token: Token): boolean {
    return token.measures?.some((measure) => this.#fits(measure)) ?? false;
  }

  #of(tokens: readonly Token[]): string[] {
    const named: string[] = [];
    for (const { measures, hints } of tokens) {
      if (measures) named.push(...measures);
      if (hints) named.push(...hints);
    }
    return named.filter((measure) => this.#fits(measure));
  }

  #hinted(): string[] {
    const { before, after } = this.#around;
    return this.#of(
      [...before, ...after.filter((other) => gap(this.#token, other) <= 2)].filter(({ measures }) => !measures),
    );
  }

  /** What an earlier clause named, and what its figures were found to be. */
  #measuredIn(clause: readonly Token[]): string[] {
    const namesMoney = clause.some(({ measures }) => measures?.some((measure) => MONEY.includes(measure)));
    const measures = clause.flatMap((token) => {
      if (token.truth) return token.truth.measure;
      if (!token.figure) return this.#of([token]);
      return token.figure.unit === "money" && !namesMoney ? "netSales" : (token.counts ?? []);
    });
    return measures.filter((measure) => this.#fits(measure));
  }

  /** "$2,714 in net sales", "8% fewer guests", 450円の返金. A noun with a figure of its own after it is not this one's. */
  #belongsToFigure(noun: Token): boolean {
    const { before, hasFigureAfter, reading } = this.#around;
    const between = this.#around.between(noun);
    const distance = gap(this.#token, noun);
    if (between.some((other) => (other.versus && !other.link) || other.and)) return false;
    // "Sales $2,714 orders 145".
    const isNextLabel = hasFigureAfter && between.length === 0 && before.some(({ measures }) => measures);
    if (reading.language.headFinal)
      return !isNextLabel && distance <= (between.some(({ link }) => link) ? 1.5 : hasFigureAfter ? 0 : 0.5);
    if (distance <= 1) return this.#isBare || !isNextLabel;
    return distance <= 5 && between.some(({ link, direction, subject }) => link || direction || subject);
  }
}

/** A measure's word with those that touch it: "refunded orders", "repeat customers", "cost of sales". */
function phraseAround(word: Token, tokens: readonly Token[]): Token[] {
  const liesBetween = (joiner: Token, other: Token) => (joiner.at - word.at) * (joiner.at - other.at) < 0;
  const isJoined = (other: Token) =>
    gap(other, word) <= 0.5 ||
    (gap(other, word) <= 2 && tokens.some((joiner) => (joiner.and || joiner.link) && liesBetween(joiner, other)));
  return tokens.filter((other) => other === word || (other.measures && isJoined(other)));
}
