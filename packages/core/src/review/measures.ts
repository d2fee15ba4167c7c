import { nearestClause, type Surroundings, until } from "./clause.ts";
import { MEASURES } from "./languages/language.ts";
import { gap, type Token } from "./token.ts";

const MONEY = ["netSales", "averageTicket", "discounts", "refunds"];
const COUNTS = ["orders", "guests", "quantity"];

export interface Measures {
  /** Most plainly meant first. Undefined when the words leave it open. */
  allowed: string[] | undefined;
  /** A word in the figure's own clause names it. */
  isNamed: boolean;
}

/** What a figure measures. */
export function measuresOf(around: Surroundings, headFinal: boolean): Measures {
  const { token, before, after, earlier, sentence } = around;
  const unit = token.figure?.unit;
  const fits = (measure: string) =>
    !(unit === "money" && COUNTS.includes(measure)) &&
    !(token.counts && MONEY.includes(measure) && !token.counts.includes(measure));
  const namesOne = (other: Token) => other.measures?.some(fits);
  const of = (tokens: readonly Token[]) =>
    tokens.flatMap((other) => [...(other.measures ?? []), ...(other.hints ?? [])]).filter(fits);
  const extra = sentence.tokens.some(({ measures }) => measures?.includes("target")) ? MEASURES.target : [];
  const named = (measures: string[]): Measures => ({
    allowed: measures.includes("foreign") ? ["foreign"] : [...measures, ...extra],
    isNamed: true,
  });

  const follower = after.find(namesOne);
  const lead = before.find(namesOne);
  const between = follower ? until(after, (other) => other === follower) : [];
  const isTied = follower && isTiedTo(token, follower, between, around, headFinal);
  const [leading, following] = [
    lead ? of(phraseAround(lead, before)) : [],
    isTied ? of(phraseAround(follower, after)) : [],
  ];

  // The noun that a count stands before is what it counts, whatever came earlier.
  const isCounted =
    unit === "bare" &&
    isTied &&
    between.every((other) => other.direction || other.subject || other.link) &&
    following.some((measure) => !MONEY.includes(measure));
  if (isCounted && !(headFinal && lead && token.counts)) return named(following);
  if (token.counts) {
    const agreed = leading.filter((measure) => token.counts?.includes(measure) || measure === "foreign");
    // "Guests: 196件" names one measure and counts in another, so it is judged by the name.
    const isLabelled =
      lead &&
      gap(lead, token) <= 2 &&
      !before.slice(0, before.indexOf(lead)).some(({ hints }) => hints) &&
      !(lead.measures?.includes("guests") && gap(lead, token) > 1);
    if (agreed.length > 0 || isLabelled)
      return named(
        agreed.length > 0 ? [...agreed, ...(token.counts.includes("quantity") ? ["quantity"] : [])] : leading,
      );
    const refunded = [...before.slice(0, 2), ...after.slice(0, 2)].some(
      (other) => other.measures?.includes("refunds") && gap(other, token) <= 1.5,
    );
    return named(refunded ? ["refunds"] : [...token.counts]);
  }
  if (unit === "bare" && after[0]?.subject?.kind === "item" && gap(token, after[0]) === 0) return named(["quantity"]);

  const hinted = of(
    [...before, ...after.filter((other) => gap(token, other) <= 2)].filter(({ measures }) => !measures),
  );
  if (lead || isTied) {
    // "Average" turns sales or orders into the ticket.
    const averaged =
      hinted.includes("averageTicket") ||
      (unit !== "bare" && before.some((other) => other.measures?.includes("averageTicket")))
        ? ["averageTicket"]
        : [];
    const isForeignAside = following.includes("foreign") && lead && gap(token, follower as Token) > 2;
    return named([
      ...leading,
      ...(isForeignAside ? [] : following),
      ...averaged,
      ...(unit === "bare" && leading.includes("netSales") ? hinted : []),
    ]);
  }
  if (
    follower?.measures?.includes("foreign") &&
    !earlier.some(({ figure }) => figure?.unit === unit) &&
    !before.some(({ subject }) => subject)
  )
    return named(["foreign"]);

  // Otherwise it goes on from the clause or figure before, or is the takings.
  const speaks = (other: Token) =>
    namesOne(other) || (other.figure && unit !== "money" && other.figure.unit !== "percent");
  const last = nearestClause(earlier, speaks);
  const inherited = last
    .flatMap((other) =>
      other.measured
        ? [other.measured]
        : other.figure
          ? [
              ...(other.counts ?? []),
              ...(other.figure.unit === "money" && !last.some((word) => word.measures?.some((m) => MONEY.includes(m)))
                ? ["netSales"]
                : []),
            ]
          : of([other]),
    )
    .filter(fits);
  const isNewTopic =
    before.some(({ subject, total }) => subject || total) ||
    until(earlier, (other) => last.includes(other)).some(({ subject }) => subject);
  if (inherited.length === 0) {
    const carried = of([...sentence.context, ...around.later]);
    const isOpen =
      unit === "money" ||
      unit === "bare" ||
      (hinted.length === 0 && carried.length === 0 && earlier.some(({ figure }) => figure));
    return {
      allowed: isOpen
        ? undefined
        : [
            "netSales",
            ...hinted,
            ...carried,
            ...extra,
            ...(isNewTopic || sentence.context.some(({ subject }) => subject) ? MEASURES.volume : []),
          ],
      isNamed: false,
    };
  }
  const fallback = unit === "money" || unit === "bare" || isNewTopic ? ["netSales"] : [];
  const following2 = follower ? of([follower]) : [];
  const own = [...hinted, ...following2, ...fallback, ...extra, ...(unit === "bare" && isNewTopic ? COUNTS : [])];
  if (
    inherited.includes("foreign") &&
    !isNewTopic &&
    hinted.length === 0 &&
    last.some(({ clause }) => clause >= token.clause - 1) &&
    last.some(({ figure }) => figure)
  )
    return named(["foreign"]);
  return {
    allowed: [
      ...inherited.filter((measure) => measure !== "foreign"),
      ...own,
      ...(inherited.includes("foreign") ? ["netSales"] : []),
    ],
    isNamed: false,
  };
}

/** "$2,714 in net sales", "8% fewer guests", 450円の返金. A noun with a figure of its own after it is not this one's. */
function isTiedTo(
  figure: Token,
  noun: Token,
  between: readonly Token[],
  around: Surroundings,
  headFinal: boolean,
): boolean {
  if (between.some((other) => (other.versus && !other.link) || other.and)) return false;
  const hasOwnFigure = around.clauseAfter.length > around.after.length;
  if (headFinal)
    return (
      gap(figure, noun) <= (between.some(({ link }) => link) ? 1.5 : hasOwnFigure ? 0 : 0.5) &&
      !(hasOwnFigure && around.before.some(({ measures }) => measures) && between.length === 0)
    );
  if (gap(figure, noun) <= 1)
    return !(
      hasOwnFigure &&
      figure.figure?.unit !== "bare" &&
      between.length === 0 &&
      around.before.some(({ measures }) => measures)
    );
  return gap(figure, noun) <= 5 && between.some((other) => other.link || other.direction || other.subject);
}

/** A measure's word with those that touch it: "refunded orders", "repeat customers", "orders and guests". */
function phraseAround(word: Token, tokens: readonly Token[]): Token[] {
  const isJoined = (other: Token) =>
    gap(other, word) <= 0.5 ||
    (gap(other, word) <= 2 &&
      tokens.some((joiner) => (joiner.and || joiner.link) && (joiner.at - word.at) * (joiner.at - other.at) < 0));
  return tokens.filter((other) => other === word || (other.measures && isJoined(other)));
}
