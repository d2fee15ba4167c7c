import { type Ledger, TOTAL } from "../ledger.ts";
import { gap, type Mention, type Sentence, type Token } from "../read/token.ts";
import { pairedWith, subjectsListedWith } from "./lists.ts";
import { type Surroundings, until } from "./surroundings.ts";

/** One subject's key, or several to add up. */
type Choice = string[];

const MENTIONS_COMPARED = 8;

export const keysOf = ({ kind, names }: Mention, ledger: Ledger): string[] =>
  names.map((name) => `${kind}:${name}`).filter((key) => ledger.has(key));
const kindOf = (key: string) => key.slice(0, key.indexOf(":"));
const hasSubject = (token: Token) => token.subject !== undefined;

/** Whether a token names a subject that the sentence is about, and not one that it compares with: "than takeout". */
export function isOwnSubject(token: Token, { sentence: { tokens }, reading }: Surroundings): boolean {
  if (!token.subject) return false;
  const index = tokens.indexOf(token);
  const [before, twoBefore] = [tokens[index - 1], tokens[index - 2]];
  const marker = reading.language.verbFinal ? tokens[index + 1] : before?.link && !before.versus ? twoBefore : before;
  const isPlainMarker =
    marker && (marker.versus || marker.follows) && !marker.link && !marker.joinsList && !marker.periods;
  return !(isPlainMarker && gap(marker, token) <= 2);
}

/**
 * Whom a figure may be about, the plainest reading first. A subject that the figure's own clause names is the only one.
 * Otherwise the grammar is harder to be sure of, so any that is named nearby will do.
 */
export function* subjectsOf(around: Surroundings): Generator<Choice> {
  const { token, sentence, earlier, later, reading } = around;
  const { ledger } = reading;
  const isOwn = (other: Token) => isOwnSubject(other, around);
  const beside = subjectsBeside(around);
  const isFirm = beside.some(isOwn);
  const anchor = beside.find(isOwn) ?? earlier.find(isOwn);

  if (!anchor) yield [TOTAL];
  for (const named of isFirm || !anchor ? beside : [anchor, ...beside]) {
    const list = subjectsListedWith(named, sentence.tokens);
    const partner = pairedWith(token, list, sentence.tokens);
    for (const member of partner ? [partner] : list) yield* readingsOf(member, ledger);
    if (list.length > 1) yield [...new Set(list.flatMap((member) => keysOf(member.subject as Mention, ledger)))];
  }
  if (anchor && mayBeTotal(around, anchor, isFirm)) yield [TOTAL];

  const isPaired = anchor && pairedWith(token, subjectsListedWith(anchor, sentence.tokens), sentence.tokens);
  // A day or an hour only says when, so a subject of another kind may still be meant.
  const tellsWhen =
    anchor?.subject && (anchor.subject.kind === "day" || anchor.subject.kind === "hour" || anchor.subject.isLoose);
  // In "Tomato Soup sold 29 bowls" the last word is no Grain Bowl.
  const mayBeAWord = anchor?.subject?.isLoose && anchor.subject.kind === "item" && !isPaired;
  const isFromAbove = (other: Token) =>
    !anchor || mayBeAWord || (tellsWhen && other.subject?.kind !== anchor.subject?.kind);
  const inSentence = [...earlier, ...later].filter(
    (other) => other.subject && ((!isFirm && !isPaired) || isFromAbove(other)),
  );
  for (const other of [...inSentence, ...sentence.context.filter((one) => one.subject && isFromAbove(one))])
    yield* readingsOf(other, ledger);

  if (!anchor) yield* unnamedSubjects(around);
  yield* groupsMeant(around, isFirm);
}

/** The subjects that stand with the figure: before it in its clause, tied on after it, or just before its brackets. */
function subjectsBeside(around: Surroundings): Token[] {
  const { token, before, after, clauseBefore, earlier, hasFigureAfter } = around;
  const isOwn = (other: Token) => isOwnSubject(other, around);
  // In "Thursday was a midweek high" the wider word adds nothing.
  const isNarrowest = ({ subject }: Token) =>
    subject &&
    !before.some(
      (other) =>
        other.subject?.kind === subject.kind &&
        other.subject.names.length < subject.names.length &&
        subject.names.includes(other.subject.names[0] as string),
    );
  const leading = before.filter(isNarrowest);
  const follower = after.find(hasSubject);
  if (follower && isOwn(follower)) {
    const isLinked =
      around.between(follower).some(({ link }) => link) &&
      gap(token, follower) <= (around.reading.language.verbFinal ? 1.5 : 5);
    const touches = gap(token, follower) <= (hasFigureAfter ? 0 : 1);
    const isFree = !leading.some(isOwn) || follower.subject?.kind !== leading[0]?.subject?.kind;
    if (isLinked || (touches && isFree)) return [follower, ...leading];
  }
  if (leading.some(isOwn)) return leading;

  const inClause = clauseBefore.find(isOwn);
  const isAside =
    earlier[0]?.pause && earlier[1]?.subject && earlier[0].unknownBefore + token.unknownBefore === 0 && !hasFigureAfter;
  const isAlone = !around.sentence.tokens.some(
    (other) => other.subject && other !== earlier[1] && other.clause === earlier[1]?.clause,
  );
  return [...leading, ...(inClause ? [inClause] : isAside && isAlone ? earlier.slice(1, 2) : [])];
}

/** "Delivery soared, so sales reached $2,714": a later clause, or a verb with an object, can turn to the whole shop. */
function mayBeTotal(around: Surroundings, anchor: Token, isFirm: boolean): boolean {
  if (anchor.subject?.isLoose || (anchor.subject?.kind === "hour" && anchor.at > around.token.at)) return true;
  // Only the whole shop has a target, so "$9,500 to go" is not takeout.
  if (anchor.at > around.token.at && around.isOfTarget) return true;
  // "107 of the 225 orders", 225件中107件.
  const { before, after, clauseBefore, clauseAfter, reading } = around;
  const isWhole = reading.language.headFinal
    ? clauseAfter.length > after.length && after.every(({ link, counts }) => link || counts) && after.length <= 1
    : clauseBefore.length > before.length && before.some(({ idle, link, to, from }) => idle || (link && !to && !from));
  if (isWhole && around.token.figure?.unit !== "percent") return true;
  if (isFirm) {
    const since = anchor.at < around.token.at ? around.between(anchor) : [];
    return since.some(
      (other, index) =>
        (other.total && !other.periods && !other.idle) ||
        (other.measures && since.slice(index + 1).some(({ direction }) => direction)),
    );
  }
  if (before.some(({ refersBack }) => refersBack)) return false;
  const since = [...until(around.earlier, ({ clause }) => clause === anchor.clause), ...around.after];
  return (
    around.token.counts !== undefined ||
    since.some((other) => other.measures || other.total || other.periods?.includes("current"))
  );
}

/** With none named: what the figures before were about, and any channel if unknown words may be the shop's name for one. */
function* unnamedSubjects({ token, earlier, sentence, reading }: Surroundings): Generator<Choice> {
  for (const { truth } of [...earlier, ...sentence.context]) if (truth) yield [...truth.subjects];
  const lead = [token, ...earlier];
  const isLabelled = earlier.length === 1;
  const opensUnknown = (lead.at(-1)?.unknownBefore ?? 0) >= 1 && (isLabelled || !earlier.some(({ pause }) => pause));
  const hasUnknownRun =
    lead.some(({ unknownBefore }) => unknownBefore >= 2) && !lead.at(-1)?.measures?.includes("netSales");
  const saysTotal = earlier.some(({ total, figure }) => total || figure) || sentence.tokens.some(hasSubject);
  if (!(opensUnknown || hasUnknownRun) || saysTotal) return;
  const kinds = new Set([
    "channel",
    ...(opensUnknown ? sentence.context.flatMap(({ subject }) => subject?.kind ?? []) : []),
  ]);
  for (const kind of kinds) for (const key of reading.ledger.keysOf(kind)) yield [key];
}

/** "Together they…", "the top three…", "the remaining channel", "the next hour". */
function* groupsMeant(
  { clause, earlier, sentence, reading: { ledger } }: Surroundings,
  isFirm: boolean,
): Generator<Choice> {
  const byKind = Map.groupBy(new Set(mentionedIn(sentence, ledger).flat()), kindOf);
  const [isTogether, isOther] = [clause.some(({ together }) => together), clause.some(({ someOther }) => someOther)];
  for (const [kind, named] of byKind) {
    if ((isTogether || !isFirm) && named.length > 1) yield* [named, named.slice(0, 2)];
    const others = isOther ? ledger.keysOf(kind).filter((key) => !named.includes(key)) : [];
    if (others.length > 0) yield* [others, ...others.map((key) => [key])];
  }
  if (isFirm) return;
  const places = [...earlier, ...sentence.context].find((other) => other.places)?.places;
  for (const kind of places ? ["item", "store", "hour"] : isTogether ? ["item"] : []) {
    const top = ledger
      .keysOf(kind)
      .sort((a, b) => (ledger.levelOf(b, "netSales") ?? 0) - (ledger.levelOf(a, "netSales") ?? 0));
    if (top.length > 1) for (const size of places ? [places] : [2, 3]) yield top.slice(0, size);
  }
}

/** The keys of each subject that the sentence, or the one before it, names. */
export function mentionedIn({ tokens, context }: Sentence, ledger: Ledger): string[][] {
  const mentions = [...tokens.filter(hasSubject), ...context.filter(hasSubject).slice(-4)].slice(0, MENTIONS_COMPARED);
  return mentions.map(({ subject }) => keysOf(subject as Mention, ledger));
}

/** The subjects that a sentence may be comparing with each other. */
export function pairsIn(sentence: Sentence, ledger: Ledger): [string, string][] {
  const singles = mentionedIn(sentence, ledger).flatMap((keys) => (keys.length === 1 ? keys : []));
  return singles.flatMap((a) =>
    singles.flatMap((b): [string, string][] => (a !== b && kindOf(a) === kindOf(b) ? [[a, b]] : [])),
  );
}

/** A set of subjects may mean their sum or any one of them, and a part of the day any run of its hours. */
function readingsOf({ subject }: Token, ledger: Ledger): Choice[] {
  const keys = subject ? keysOf(subject, ledger) : [];
  if (keys.length <= 1) return keys.length ? [keys] : [];
  const isDaypart = subject?.kind === "hour" && subject.isLoose;
  const runs = isDaypart
    ? keys.flatMap((_, from) => keys.slice(from + 1).map((_, more) => keys.slice(from, from + more + 2)))
    : [];
  return [keys, ...keys.map((key) => [key]), ...runs];
}
