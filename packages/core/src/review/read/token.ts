import type { Subject } from "../../report/facts.ts";
import type { Roles } from "../languages/language.ts";
import type { Truth } from "../ledger.ts";
import type { Figure } from "./numbers.ts";

/** `other` is any period that the facts do not cover. */
export type When = "current" | "previous" | "lastYear" | "usual" | "other";

/** Words that name one subject, or a set of them: "Delivery", "the weekend", "11:00–14:00". */
export interface Mention {
  kind: Subject["kind"];
  names: readonly string[];
  /** It may mean any run of its names, or none of them: "lunch", or one word of an item's name. */
  isLoose?: boolean;
}

export interface Token extends Roles {
  start: number;
  end: number;
  /** How many words into its line it stands. A Chinese or Japanese character that is not a known word is half of one. */
  at: number;
  /** How many words that are not known stand right before it. */
  unknownBefore: number;
  /** A word that is not known follows it. */
  unknownAfter?: boolean;
  /** Its clause's number within its sentence. */
  clause: number;
  figure?: Figure | undefined;
  subject?: Mention;
  periods?: readonly When[];
  /** A full stop. */
  stops?: boolean;
  /** The days that a date covers, until it is known whether they are a subject or a period. */
  date?: { from: string; to: string };
  /** Its weekday is not that date's. */
  misdated?: boolean;
  /** The period is the one that something is compared with. */
  isBaseline?: boolean;
  isAdvice?: boolean;
  /** A comma inside a list of names. */
  joinsList?: boolean;
  /** What the figure turned out to say, for the clauses that go on from it. */
  truth?: Truth | undefined;
  /** It is true, and one end of a move: "to 229", "from 261". */
  endsAMove?: boolean;
  /** The figure's bound is also a word of direction, so the figure may be exact: "below last week's 148". */
  mayBeExact?: boolean;
}

const BLANK: Record<keyof Token, unknown> = {
  start: 0,
  end: 0,
  at: 0,
  clause: 0,
  unknownBefore: 0,
  offers: undefined,
  unknownAfter: undefined,
  endsAMove: undefined,
  isOpenEnded: undefined,
  amongThese: undefined,
  measures: undefined,
  hints: undefined,
  counts: undefined,
  share: undefined,
  perDay: undefined,
  total: undefined,
  together: undefined,
  channel: undefined,
  daypart: undefined,
  weekdays: undefined,
  when: undefined,
  earlier: undefined,
  direction: undefined,
  judges: undefined,
  change: undefined,
  from: undefined,
  to: undefined,
  by: undefined,
  versus: undefined,
  link: undefined,
  and: undefined,
  pause: undefined,
  opensAside: undefined,
  degree: undefined,
  hedge: undefined,
  hedgeAfter: undefined,
  rank: undefined,
  qualifies: undefined,
  follows: undefined,
  advice: undefined,
  command: undefined,
  reason: undefined,
  findings: undefined,
  negates: undefined,
  idle: undefined,
  percent: undefined,
  times: undefined,
  numbers: undefined,
  joinsList: undefined,
  filler: undefined,
  particle: undefined,
  praises: undefined,
  byPercent: undefined,
  someOther: undefined,
  only: undefined,
  refersBack: undefined,
  every: undefined,
  points: undefined,
  figure: undefined,
  subject: undefined,
  periods: undefined,
  stops: undefined,
  date: undefined,
  misdated: undefined,
  isBaseline: undefined,
  places: undefined,
  isAdvice: undefined,
  truth: undefined,
  mayBeExact: undefined,
};

/** Every token has every property, in one order. Reading tokens of many shapes takes the engine twice as long. */
export function newToken(start: number, end: number, parts: Partial<Token> | undefined): Token {
  const token = Object.assign({ ...BLANK }, parts) as Token;
  token.start = start;
  token.end = end;
  return token;
}

export interface Sentence {
  tokens: Token[];
  /** What headings, a list's lead-in and the sentence before have been about. */
  context: readonly Token[];
  /** Its number in a list or a table. */
  ordinal?: number | undefined;
  /** It is a table's cell, with its row's and column's words put before it. Those are checked elsewhere, or not at all. */
  borrowed: number;
  start: number;
  end: number;
}

/** The number of words between two tokens. */
export const gap = (a: Token, b: Token): number => Math.max(0, Math.abs(b.at - a.at) - 1);

export const hasFigure = (tokens: readonly Token[]): boolean => tokens.some(({ figure }) => figure);

/** Longer sentences are cut, which keeps the work on each figure bounded. */
export const LONGEST_SENTENCE = 160;
