/** What a word can do in a claim. One word may do several things, and its neighbours decide which. */
export interface Roles {
  /** The measures that it can name. `foreign` is any that sales facts do not have, such as a margin. */
  measures?: readonly string[];
  /** Like `measures`, but giving way to any word that names one outright: "sold", "average". */
  hints?: readonly string[];
  /** What it counts when it comes right after a number: "cups", 件. */
  counts?: readonly string[];
  share?: true;
  perDay?: true;
  /** The whole shop is meant, or may be. */
  total?: true;
  /** Several subjects are added up. */
  together?: true;
  /** The channels that it stands for. */
  channel?: "dineIn" | "takeout" | "delivery";
  /** The hours that it covers, from the first up to the last. */
  daypart?: readonly [number, number];
  /** 0 for Monday. */
  weekdays?: readonly number[];
  when?: "now" | "dayAgo" | "weekAgo" | "monthAgo" | "yearAgo" | "before" | "sameTimeBefore" | "usual";
  /** Moves the weekday beside it back a week: "last", "dernier". */
  earlier?: true;
  direction?: 1 | -1 | 0;
  /** The direction is a judgement, which is reversed for refunds and discounts: "better". */
  judges?: true;
  /** Speaks of a change without saying which way. */
  change?: true;
  from?: true;
  to?: true;
  by?: true;
  versus?: true;
  /** Ties a figure to the word after it: "in", "de", の. */
  link?: true;
  and?: true;
  /** Ends a clause. */
  pause?: true;
  opensAside?: true;
  /** Says which end of a ranking is meant when it follows "most": 高, 低, "bas". */
  degree?: 1 | -1;
  hedge?: Hedge;
  /** The same, after the figure. */
  hedgeAfter?: Hedge;
  /** 1 for the top, 2 for the second, -1 for the bottom. */
  rank?: number;
  /** The ranking is over a part only, or is not firm: "drink", "one of". */
  qualifies?: true;
  /** The next subject comes after the one before: "followed by". */
  follows?: true;
  advice?: true;
  /** Advice, when it opens a sentence. */
  command?: true;
  /** Goes back from advice to what happened: "because". */
  reason?: true;
  /** A heading with this is about what happened, even if it also promises advice. */
  findings?: true;
  negates?: true;
  /** A figure beside it is no claim about sales: "days", "no.", 第. */
  idle?: true;
  /** Takes up no room between a claim's words: "is", "slightly". */
  filler?: true;
  /** After an unknown verb it is part of that verb: "dried up". */
  particle?: true;
  /** Praise that may be for growth as well as for size: "star". */
  praises?: true;
  /** The ranking is of percent changes, not of amounts. */
  byPercent?: true;
  /** Stands for a subject that is not named: "the remaining channel", "the next hour". */
  someOther?: true;
  only?: true;
  /** "Its": the subject of the clause before goes on. */
  refersBack?: true;
  every?: true;
  /** The number after it is its name: "week 12". */
  numbers?: true;
  /** A bare "most", whose adjective says which end is meant. */
  isOpenEnded?: true;
  /** The ranking is among those just named: "of these", 其中. */
  amongThese?: true;
  /** A price or a percentage beside it is an offer's, and no figure of sales: "coupon". */
  offers?: true;
  /** For "top 3". */
  places?: number;
  points?: number;
  percent?: number;
  times?: number;
}

export type Hedge = "about" | "over" | "under" | "nearly";

/** Phrases joined with `|`. A `*` stands for the rest of a word. A phrase with no roles only shields its words. */
export type Vocabulary = readonly (readonly [phrases: string, roles: Roles])[];

export interface Language {
  /** Modifiers come before what they modify, so a period after a figure does not date it. */
  headFinal: boolean;
  /** Particles and verbs follow the figure. */
  verbFinal: boolean;
  /** Writes 1 234,5. */
  decimalComma: boolean;
  /** January first, each with its spellings joined with `|`. */
  months: readonly string[];
  /** Spelled numbers. 100 and above multiply what comes before them. */
  numerals: Readonly<Record<string, number>>;
  vocabulary: Vocabulary;
}

export const MEASURES = {
  sales: ["netSales"],
  orders: ["orders"],
  guests: ["guests"],
  ticket: ["averageTicket"],
  discounts: ["discounts"],
  refunds: ["refunds"],
  quantity: ["quantity"],
  traffic: ["guests", "orders"],
  volume: ["orders", "quantity"],
  sold: ["quantity", "netSales", "orders"],
  busy: ["orders", "netSales", "guests", "quantity"],
  target: [
    "target",
    "monthToDate",
    "projection",
    ...["Progress", "Gap", "PercentGap"].flatMap((what) => [`target${what}`, `projected${what}`]),
  ],
  foreign: ["foreign"],
} as const;

export const WEEKEND = [5, 6];
export const WORKDAYS = [0, 1, 2, 3, 4];

/** One entry for each weekday, Monday first. */
export const weekdayEntries = (names: readonly string[], roles: Roles = {}): Vocabulary =>
  names.map((name, day) => [name, { ...roles, weekdays: [day] }]);

/** What every language shares. */
export const SYMBOLS: Vocabulary = [
  [",|;|(|)|，|、|—|–|…|·|•|「|」|[|]|【|】", { pause: true }],
  ["(", { opensAside: true }],
  ["&|+", { and: true }],
  ["→|⇒|->|=>|➡", { to: true, change: true }],
  ["↑|⬆|↗|🔺", { direction: 1 }],
  ["↓|⬇|↘|🔻|▼|▽", { direction: -1 }],
  ["δ|±|+/-", { change: true }],
  ["~|≈", { hedge: "about" }],
  [">|≥", { hedge: "over" }],
  ["<|≤", { hedge: "under" }],
  ["#|n°|no.", { idle: true }],
  ["#1|no.1|no. 1|no 1|n°1|n° 1|top1|top 1|🥇|🏆", { rank: 1 }],
  ["#2|no.2|no. 2|n°2|n° 2|🥈", { rank: 2 }],
  ["#3|no.3|no. 3|n°3|n° 3|🥉", { rank: 3 }],
  ["vs|vs.", { versus: true }],
];
