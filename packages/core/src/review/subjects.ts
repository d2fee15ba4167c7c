import { nearestClause, type Surroundings, until } from "./clause.ts";
import { type Ledger, TOTAL } from "./ledger.ts";
import { gap, type Mention, type Sentence, type Token } from "./token.ts";

export interface Subjects {
  /** What the words most plainly mean, first. Each is one key, or several to add up. */
  choices: string[][];
  /** Pairs that the sentence may be comparing. */
  pairs(): [string, string][];
}

export const keysOf = ({ kind, names }: Mention, ledger: Ledger): string[] =>
  names.map((name) => `${kind}:${name}`).filter((key) => ledger.has(key));
const hasSubject = (token: Token) => token.subject !== undefined;

/** "Than takeout", 比外带, テイクアウトより: a subject that something else is measured against. */
export function isYardstick(token: Token, tokens: readonly Token[], verbFinal: boolean): boolean {
  const index = tokens.indexOf(token);
  const marker = verbFinal
    ? tokens[index + 1]
    : tokens[index - 1]?.link && !tokens[index - 1]?.versus
      ? tokens[index - 2]
      : tokens[index - 1];
  return Boolean(
    marker &&
      (marker.versus || marker.follows) &&
      !marker.link &&
      !marker.and &&
      !marker.periods &&
      gap(marker, token) <= 2,
  );
}

/** The subjects that are listed with this one: "Latte, Mocha and Tea". In the order written. */
export function listedWith(token: Token, tokens: readonly Token[]): Token[] {
  const group = [token];
  for (const step of [-1, 1]) {
    for (let index = tokens.indexOf(token), joiners = 0; ; ) {
      index += step;
      const next = tokens[index];
      const edge = (step < 0 ? group[0] : group.at(-1)) as Token;
      if (!next || gap(next, edge) > 3) break;
      if (next.subject?.kind === token.subject?.kind) {
        if (joiners === 0 && gap(next, edge) > 0.5) break;
        step < 0 ? group.unshift(next) : group.push(next);
        joiners = 0;
      } else if (
        next.and ||
        next.link ||
        (next.end - next.start === 1 && !next.figure && !next.direction && !next.versus)
      )
        joiners++;
      else break;
    }
  }
  return group;
}

/** Whom a figure is about. */
export function subjectsOf(around: Surroundings, ledger: Ledger, verbFinal: boolean): Subjects {
  const { token, sentence, earlier, later, before, after, clauseBefore } = around;
  const { tokens, context } = sentence;
  const isOwn = (other: Token) => hasSubject(other) && !isYardstick(other, tokens, verbFinal);

  const follower = after.find(hasSubject);
  const between = follower ? until(after, (other) => other === follower) : [];
  const ownsNextFigure =
    follower &&
    around.clauseAfter.length > after.length &&
    !between.some(({ link }) => link) &&
    gap(token, follower) > 0;
  const isTied =
    follower &&
    isOwn(follower) &&
    !ownsNextFigure &&
    (gap(token, follower) <= 1 || (between.some(({ link }) => link) && gap(token, follower) <= (verbFinal ? 1.5 : 5)));

  let named = before.filter(hasSubject);
  // With a subject on each side, the one that is tied to the figure by a word such as "from" counts too.
  if (
    isTied &&
    (!named.some(isOwn) || between.some(({ link }) => link) || follower.subject?.kind !== named[0]?.subject?.kind)
  )
    named.unshift(follower);
  if (!named.some(isOwn)) named = [...named, ...clauseBefore.filter(isOwn).slice(0, 1)];
  const isInClause = named.some(isOwn);
  if (!isInClause) named = [...named, ...nearestClause(earlier, isOwn).filter(isOwn).slice(0, 2)];
  const anchor = named.find(isOwn);

  const choices: string[][] = [];
  const add = (mention: Mention | undefined) => mention && choices.push(...readingsOf(mention, ledger));
  for (const one of named) {
    const group = listedWith(one, tokens);
    const keys = group.flatMap(({ subject }) => keysOf(subject as Mention, ledger));
    const position = group.length > 1 ? positionAmong(token, group, tokens) : undefined;
    for (const member of position === undefined ? group : [group[position] as Token]) add(member.subject);
    if (group.length > 1 && keys.length > 1) choices.push(keys);
  }

  // The whole shop is meant when no subject is named, and may be once a later clause brings in a measure of its own.
  const sinceAnchor =
    anchor && !isInClause ? [...until(earlier, ({ clause }) => clause === anchor.clause), ...after] : [];
  const bringsMeasure =
    sinceAnchor.some((other) => other.measures || other.total || other.periods?.includes("current")) ||
    (!isInClause && token.counts);
  const saysTotal =
    anchor &&
    isInClause &&
    until(clauseBefore, (other) => other === anchor).some(
      (other) =>
        other.total ||
        (other.measures && clauseBefore.some((verb) => verb.direction && verb.at > anchor.at && verb.at < other.at)),
    );
  if (!anchor) choices.unshift([TOTAL]);
  else if (
    bringsMeasure ||
    saysTotal ||
    named.some(({ subject }) => subject?.isLoose) ||
    (anchor.subject?.kind === "hour" && anchor === follower)
  )
    choices.push([TOTAL]);

  // A day or an hour says when, so the subject of the clause before may still be meant.
  const isWhen =
    anchor && (anchor.subject?.kind === "day" || anchor.subject?.kind === "hour" || anchor.subject?.isLoose);
  if (isWhen) add(earlier.find((other) => isOwn(other) && other.subject?.kind !== anchor.subject?.kind)?.subject);
  if (!isInClause && follower) add(follower.subject);
  const carried =
    anchor && !isWhen ? [] : [...(anchor ? [] : later.filter(hasSubject).slice(0, 1)), ...context.filter(hasSubject)];
  for (const other of carried) if (!anchor || other.subject?.kind !== anchor.subject?.kind) add(other.subject);

  if ([...clauseBefore, ...after].some(({ together }) => together)) {
    const byKind = Map.groupBy(new Set(mentionedIn(sentence, ledger).flat()), kindOf);
    for (const keys of byKind.values()) if (keys.length > 1) choices.push(keys, keys.slice(0, 2));
  }
  const places = isInClause ? undefined : [...earlier, ...context].find((other) => other.places)?.places;
  if (places) choices.push(...["item", "store", "hour"].flatMap((kind) => topOf(ledger, kind, places)));
  return { choices, pairs: () => pairsIn(sentence, ledger) };
}

const kindOf = (key: string) => key.slice(0, key.indexOf(":"));

function mentionedIn({ tokens, context }: Sentence, ledger: Ledger): string[][] {
  const mentions = [...tokens.filter(hasSubject), ...context.filter(hasSubject).slice(-4)].slice(0, 8);
  return mentions.map(({ subject }) => keysOf(subject as Mention, ledger));
}

function pairsIn(sentence: Sentence, ledger: Ledger): [string, string][] {
  const singles = mentionedIn(sentence, ledger).flatMap((keys) => (keys.length === 1 ? keys : []));
  return singles.flatMap((a) =>
    singles.flatMap((b): [string, string][] => (a !== b && kindOf(a) === kindOf(b) ? [[a, b]] : [])),
  );
}

/** A set of subjects may mean any one of them or their sum, and a loose one any run of them. */
function readingsOf(mention: Mention, ledger: Ledger): string[][] {
  const keys = keysOf(mention, ledger);
  if (keys.length <= 1) return [keys.length ? keys : [`${mention.kind}:${mention.names[0] ?? ""}`]];
  const runs =
    mention.kind === "hour" && mention.isLoose
      ? keys.flatMap((_, from) => keys.slice(from + 1).map((_, more) => keys.slice(from, from + more + 2)))
      : [];
  return [keys, ...keys.map((key) => [key]), ...runs];
}

/** "A and B took 1 and 2": as many like figures as subjects pair off in order. */
function positionAmong(figure: Token, group: readonly Token[], tokens: readonly Token[]): number | undefined {
  const rest = until(tokens.slice(tokens.indexOf(group.at(-1) as Token) + 1), (other) => other.subject);
  const alike = rest.filter((other) => other.figure && other.figure.unit === figure.figure?.unit);
  const isRun = alike.every((other, index) => index === 0 || gap(alike[index - 1] as Token, other) <= 2);
  const isPlainList = !rest.some(
    (other) =>
      (other.from && other.link) ||
      (other.versus && !other.and && !other.link) ||
      (other.to && other.at > (alike[0]?.at ?? 0)),
  );
  return alike.length === group.length && isRun && isPlainList && alike.includes(figure)
    ? alike.indexOf(figure)
    : undefined;
}

function topOf(ledger: Ledger, kind: string, places: number): string[][] {
  const salesOf = (key: string) => ledger.truthsOf([key]).find(({ measure }) => measure === "netSales")?.value ?? 0;
  const keys = ledger.keysOf(kind).sort((a, b) => salesOf(b) - salesOf(a));
  return keys.length >= places && places > 1 ? [keys.slice(0, places)] : [];
}
