import { type Aspect, type Fact, factsById, formatterFor, type ReportFacts, type Subject, wordsFor } from "@asm/core";
import { type Content, type Html, html } from "./html.ts";
import { PAGE_WORDS } from "./words.ts";

const MORE_IS_WORSE = ["discounts", "refunds"];

/** One subject's facts, by measure. */
export interface Row {
  subject: Subject;
  of: Record<string, Fact | undefined>;
}

/** A report's facts in its language. It remembers which were shown, so that each gets the card that explains it. */
export class View {
  readonly facts: ReportFacts;
  readonly byId: Map<string, Fact>;
  readonly format;
  readonly words;
  readonly page;
  readonly #cards = new Map<Fact, string>();

  constructor(facts: ReportFacts) {
    this.facts = facts;
    this.byId = factsById(facts.sections);
    this.format = formatterFor(facts);
    this.words = wordsFor(facts.locale);
    this.page = PAGE_WORDS[facts.locale];
  }

  /** The built-in sections' subjects of one kind, in their order. A chain's stores may share a name, but not an id. */
  rows(kind: Subject["kind"]): Row[] {
    const rows = new Map<string, Row>();
    const sections = this.facts.sections.filter(({ id }) => id !== "issues_and_actions");
    for (const fact of factsById(sections).values()) {
      const { id, subject, measure } = fact;
      if (subject?.kind !== kind || !id.startsWith(`${kind}.`)) continue;
      const key = kind === "store" ? id.slice(0, id.lastIndexOf(".")) : subject.name;
      const row = rows.get(key) ?? { subject, of: {} };
      rows.set(key, row);
      row.of[measure] = this.byId.get(id);
    }
    return [...rows.values()];
  }

  label({ label, measure }: Fact): string {
    const known = new Map(Object.entries({ ...this.words.measures, ...this.page.measures }));
    const rate = /^(?:discounts|refunds)(Usual)?Rate$/.exec(measure);
    return label ?? known.get(rate ? (rate[1] ? "usualRate" : "rate") : measure) ?? measure;
  }

  /** A figure that opens its fact's card. Nothing, when the fact lacks that figure. */
  figure(fact: Fact | undefined, aspect: Aspect = "value", written?: string): Html | undefined {
    const text = fact && (written ?? this.format.figure(fact, aspect));
    if (!fact || text === undefined) return undefined;
    const card = this.#cards.get(fact) ?? `fact-${this.#cards.size}`;
    this.#cards.set(fact, card);
    return html`<button class="figure" popovertarget="${card}">${text}</button>`;
  }

  /** The arrow says which way it went, and the colour whether that is welcome. */
  change(fact: Fact | undefined): Html | undefined {
    if (fact?.change === undefined) return undefined;
    const figure = this.figure(fact, fact.changePercent === undefined ? "change" : "changePercent");
    if (Math.abs(fact.changePercent ?? fact.change) < 0.05) return html`<span class="change">${figure}</span>`;
    const isUp = fact.change > 0;
    const tone = isUp === MORE_IS_WORSE.includes(fact.measure) ? "bad" : "good";
    return html`<span class="change ${tone} ${isUp ? "up" : "down"}">${figure}</span>`;
  }

  /** Call it last. The cards are popovers, which need no script. */
  cards(): Content {
    return Array.from(this.#cards, ([fact, id]) => this.#card(fact, id));
  }

  #card(fact: Fact, id: string): Html {
    const { facts, format, words, page } = this;
    const figures = (...aspects: Aspect[]) => {
      const [figure = "", percent] = aspects.map((aspect) => format.figure(fact, aspect));
      return percent ? `${figure} (${percent})` : figure;
    };
    const isOneDay = fact.subject?.kind === "day";
    const line = (name: string, value: string, range?: { from: string; to: string } | null) =>
      value &&
      html`<dt>${name}</dt><dd>${value}</dd>${range && !isOneDay && html`<dd class="dates">${format.range(range)}</dd>`}`;
    return html`<aside class="fact" id="${id}" popover>
      <h3>${fact.subject && html`<bdi>${format.subject(fact.subject)}</bdi> · `}${this.label(fact)}</h3>
      <p class="amount">${figures("value")}</p>
      <dl>
        ${line(words.previous[facts.period], figures("previous"), facts.previousRange)}
        ${line(words.change, figures("change", "changePercent"))}
        ${line(page.lastYear, figures("lastYear"), facts.lastYearRange)}
        ${line(words.againstLastYear, figures("lastYearChange", "lastYearChangePercent"))}
      </dl>
      <p class="source"><span>${page.fact} <code>${fact.id}</code></span>
      <button popovertarget="${id}" popovertargetaction="hide">${page.close}</button></p>
    </aside>`;
  }
}
