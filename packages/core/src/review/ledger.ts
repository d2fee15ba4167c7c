import type { Aspect, Fact, ReportFacts } from "../report/facts.ts";
import { countDays } from "../sales/calendar.ts";
import { currencyDecimals } from "../sales/money.ts";
import type { When } from "./read/token.ts";

/** The key of the whole shop. Any other subject's is `kind:name`. */
export const TOTAL = "";

export type Form = "level" | "perDay" | "share" | "change" | "changePercent" | "shareChange" | "ratio";
type Unit = Fact["unit"] | "points" | "times";

/** Something true that a figure could be saying. */
export interface Truth {
  /** One key, or several when they are added up or compared. */
  subjects: readonly string[];
  measure: string;
  form: Form;
  /** The period that a level is of, or that a change is from. */
  when: When;
  unit: Unit;
  value: number;
  /** How far the facts' own rounding may have moved the value. */
  slack: number;
  factId: string | undefined;
  aspect: Aspect;
}

export const isChange = ({ form }: Truth): boolean =>
  form === "change" || form === "changePercent" || form === "shareChange";

interface Entry extends Partial<Record<When, number | undefined>> {
  current: number;
  unit: Fact["unit"];
  factId?: string;
}

type Entries = Map<string, Entry>;

const PAST = ["previous", "lastYear", "usual"] as const;
const ADDITIVE = ["netSales", "orders", "guests", "quantity"];

/** The facts, and all that follows from them by simple arithmetic: shares, averages, sums and differences. */
export class Ledger {
  readonly #entries = new Map<string, Entries>();
  readonly #truths = new Map<string, Truth[]>();
  readonly #days: Partial<Record<When, number>>;
  readonly #halfCoin: number;

  constructor(report: ReportFacts, facts: ReadonlyMap<string, Fact>) {
    this.#halfCoin = 10 ** -currencyDecimals(report.currency) / 2;
    for (const { id, subject, measure, unit, value, previous, lastYear } of facts.values()) {
      const isWholePeriod = !subject || (subject.kind === "day" && report.period === "daily");
      const entries = this.#entriesOf(isWholePeriod ? TOTAL : `${subject.kind}:${subject.name}`);
      if (!entries.has(measure)) entries.set(measure, { current: value, previous, lastYear, unit, factId: id });
    }
    for (const entries of this.#entries.values()) foldUsual(entries);
    addTargetGaps(this.#entriesOf(TOTAL));
    const daysWithData = this.keysOf("day").length;
    this.#days =
      report.period === "daily"
        ? {}
        : { current: daysWithData, previous: report.previousRange ? countDays(report.previousRange) : 0 };
  }

  keysOf(kind?: string): string[] {
    return [...this.#entries.keys()].filter((key) => kind === undefined || key.startsWith(`${kind}:`));
  }

  has(key: string): boolean {
    return this.#entries.has(key);
  }

  levelOf(key: string, measure: string): number | undefined {
    return this.#entries.get(key)?.get(measure)?.current;
  }

  /** What is true of one subject, or of several added up. */
  truthsOf(keys: readonly string[]): Truth[] {
    const id = keys.join("\n");
    let truths = this.#truths.get(id);
    if (!truths) {
      truths = this.#derive(keys, keys.length === 1 ? new Map(this.#entries.get(keys[0] as string)) : this.#sum(keys));
      this.#truths.set(id, truths);
    }
    return truths;
  }

  /** How far one subject is ahead of another. */
  gapsBetween(first: string, second: string): Truth[] {
    return ADDITIVE.flatMap((measure) => {
      const [a, b] = [first, second].map((key) => this.#entries.get(key)?.get(measure));
      if (!a || !b || b.current <= 0) return [];
      const base = {
        subjects: [first, second],
        measure,
        when: "current",
        slack: 0,
        factId: a.factId,
        aspect: "value",
      } as const;
      return [
        { ...base, form: "change", unit: a.unit, value: a.current - b.current },
        { ...base, form: "changePercent", unit: "percent", value: (a.current / b.current - 1) * 100 },
        { ...base, form: "ratio", unit: "percent", value: (a.current / b.current) * 100 },
        { ...base, form: "ratio", unit: "times", value: a.current / b.current },
      ];
    });
  }

  #entriesOf(key: string): Entries {
    const entries = this.#entries.get(key) ?? new Map();
    this.#entries.set(key, entries);
    return entries;
  }

  #sum(keys: readonly string[]): Entries {
    const sums: Entries = new Map();
    for (const measure of ADDITIVE) {
      const parts = keys.flatMap((key) => this.#entries.get(key)?.get(measure) ?? []);
      const add = (when: When) =>
        parts.every((part) => part[when] !== undefined)
          ? parts.reduce((sum, part) => sum + (part[when] ?? 0), 0)
          : undefined;
      if (parts[0])
        sums.set(measure, {
          current: add("current") ?? 0,
          previous: add("previous"),
          lastYear: add("lastYear"),
          unit: parts[0].unit,
        });
    }
    return sums;
  }

  #derive(subjects: readonly string[], entries: Entries): Truth[] {
    const total = this.#entriesOf(TOTAL);
    const isTotal = subjects[0] === TOTAL;
    const truths: Truth[] = [];
    const add = (measure: string, entry: Entry | undefined, asShare = false, slack = 0) => {
      if (entry) truths.push(...statements({ subjects, measure, factId: entry.factId, slack }, entry, asShare));
    };

    for (const [measure, entry] of entries) {
      if (!/^(share|(discounts|refunds)(Usual)?Rate)$/.test(measure))
        add(measure, entry, false, measure === "averageTicket" ? this.#halfCoin * 2 : 0);
    }
    const [discounts, refunds] = [entries.get("discounts"), entries.get("refunds")];
    const givenBack: Entry | undefined = discounts &&
      refunds && { current: discounts.current + refunds.current, unit: "money" };
    add("givenBack", givenBack);
    add("givenBack", quotient(givenBack, entries.get("netSales"), "percent"), true);
    const sales = entries.get("netSales");
    // 客単価 is often per guest, and an item's average is its price.
    for (const count of ["orders", "guests", "quantity"])
      add("averageTicket", quotient(sales, entries.get(count), "money", entries.get("averageTicket")?.factId));
    add("guests", quotient(entries.get("guests"), entries.get("orders"), "number"));
    for (const measure of isTotal ? [] : ADDITIVE) {
      add(
        measure,
        quotient(
          entries.get(measure),
          total.get(measure),
          "percent",
          entries.get(measure === "netSales" ? "share" : "")?.factId,
        ),
        true,
        0.005,
      );
    }
    for (const measure of isTotal ? ["discounts", "refunds"] : []) {
      const rate = quotient(entries.get(measure), sales, "percent", entries.get(`${measure}Rate`)?.factId);
      add(measure, rate && { ...rate, usual: entries.get(`${measure}UsualRate`)?.current }, true);
    }

    const isOfDays = subjects[0]?.startsWith("day:");
    for (const { measure, form, when, value, ...rest } of [...truths]) {
      const days = isOfDays ? subjects.length : (this.#days[when] ?? 0);
      if (form === "level" && days > 1 && measure !== "averageTicket")
        truths.push({ ...rest, measure, form: "perDay", when, value: value / days });
    }
    return truths.map(inOneShape);
  }
}

const inOneShape = ({ subjects, measure, form, when, unit, value, slack, factId, aspect }: Truth): Truth => ({
  subjects,
  measure,
  form,
  when,
  unit,
  value,
  slack,
  factId,
  aspect,
});

/** An issue's "usual" figure is one more period of the measure that it is about. */
function foldUsual(entries: Entries): void {
  const sales = entries.get("netSales");
  if (sales) sales.usual = entries.get("usualSales")?.current;
  entries.delete("usualSales");
}

/** How far from the target the month is, and how far it is on course to end. */
function addTargetGaps(total: Entries): void {
  const target = total.get("target")?.current;
  for (const [name, reached] of Object.entries({ target: "monthToDate", projected: "projection" })) {
    const level = total.get(reached)?.current;
    if (!target || level === undefined) continue;
    total.set(`${name}Gap`, { current: Math.abs(level - target), unit: "money" });
    total.set(`${name}PercentGap`, { current: Math.abs(level / target - 1) * 100, unit: "percent" });
    if (!total.has(`${name}Progress`))
      total.set(`${name}Progress`, { current: (level / target) * 100, unit: "percent" });
  }
}

function quotient(
  top: Entry | undefined,
  bottom: Entry | undefined,
  unit: Entry["unit"],
  factId = top?.factId,
): Entry | undefined {
  const at = (when: When) => {
    const [a, b] = [top?.[when], bottom?.[when]];
    return a === undefined || !b ? undefined : (a / b) * (unit === "percent" ? 100 : 1);
  };
  const current = at("current");
  return current === undefined
    ? undefined
    : { current, previous: at("previous"), lastYear: at("lastYear"), unit, factId };
}

function statements(
  base: Pick<Truth, "subjects" | "measure" | "factId" | "slack">,
  entry: Entry,
  asShare: boolean,
): Truth[] {
  const { current, unit } = entry;
  const form = asShare ? "share" : "level";
  const truths: Truth[] = [{ ...base, form, when: "current", unit, value: current, aspect: "value" }];
  for (const when of PAST) {
    const before = entry[when];
    if (before === undefined) continue;
    const past = { ...base, when };
    const [level, change, percent] =
      when === "lastYear"
        ? (["lastYear", "lastYearChange", "lastYearChangePercent"] as const)
        : (["previous", "change", "changePercent"] as const);
    truths.push({ ...past, form, unit, value: before, aspect: when === "usual" ? "value" : level });
    truths.push({
      ...past,
      form: asShare ? "shareChange" : "change",
      unit: unit === "percent" ? "points" : unit,
      value: current - before,
      aspect: change,
    });
    if (before <= 0 || unit === "percent") continue;
    // Writers round twice: 15.047 to 15.05, and that to 15.1.
    const ratio = { ...past, slack: 0.005, aspect: percent };
    truths.push({ ...ratio, form: "changePercent", unit: "percent", value: (current / before - 1) * 100 });
    truths.push({ ...ratio, form: "ratio", unit: "percent", value: (current / before) * 100 });
    truths.push({ ...ratio, form: "ratio", unit: "times", value: current / before });
  }
  return truths;
}
