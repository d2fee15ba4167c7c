import { daysOf, type Fact } from "@asm/core";
import { type Bar, barList, type Column, columnChart } from "./drawing.ts";
import { type Content, html } from "./html.ts";
import type { Row, View } from "./view.ts";

const MOST_BARS = 10;

const card = (title: string, unit: Content, body: Content) =>
  html`<section class="card chart"><header><h2>${title}</h2><p>${unit}</p></header>${body}</section>`;

/** Money where the files hold it, and otherwise what they do hold. */
const measureOf = (rows: Row[], otherwise: string) => (rows.some(({ of }) => of.netSales) ? "netSales" : otherwise);

/** A chart with nothing to show is left out. */
export function charts(view: View): Content {
  const { words, page } = view;
  // The short lists share a column, beside the long one.
  const stack = [
    ranking(view, words.sections.channel_breakdown, view.rows("channel"), "orders", "share"),
    ranking(view, page.stores, view.rows("store"), "orders"),
  ].filter(Boolean);
  return [
    view.facts.period === "daily" ? comparison(view) : trend(view),
    hours(view),
    stack.length > 0 && html`<div class="stack">${stack}</div>`,
    ranking(view, page.topItems, view.rows("item"), "quantity"),
    target(view),
  ];
}

function trend(view: View): Content {
  const { facts, format, page } = view;
  const rows = view.rows("day");
  const measure = measureOf(rows, "orders");
  const sample = rows.find(({ of }) => of[measure])?.of[measure];
  if (!sample) return undefined;

  const best = view.byId.get("bestDay");
  const weekday = new Intl.DateTimeFormat(facts.locale, { weekday: "short", timeZone: "UTC" });
  const columns = daysOf(facts).map((day): Column => {
    const fact = rows.find(({ subject }) => subject.name === day)?.of[measure];
    const date = String(Number(day.slice(8)));
    return {
      label: facts.period === "weekly" ? [weekday.format(Date.parse(day)), date] : [date],
      title: `${format.day(day)} · ${fact ? format.figure(fact) : page.noData}`,
      value: fact?.value,
      previous: fact?.previous,
      isMarked: day === best?.subject?.name,
    };
  });
  const unit = `${view.label(sample)}${sample.unit === "money" ? ` (${facts.currency})` : ""}`;
  return card(page.byDay, unit, [
    columnChart(page.byDay, columns, facts.locale, sample.unit === "count"),
    legend(view, columns, best),
  ]);
}

function hours(view: View): Content {
  const { facts, format, page } = view;
  const byHour = new Map(view.rows("hour").map(({ subject, of }) => [Number(subject.name), of.orders]));
  if (byHour.size === 0) return undefined;

  const peak = view.byId.get("peakHour");
  const columns = openingHours([...byHour.keys()]).map((hour): Column => {
    const { value = 0, previous } = byHour.get(hour) ?? {};
    const title = `${format.hour(hour)} · ${format.amount(value, "count")}`;
    return { label: [String(hour)], title, value, previous, isMarked: String(hour) === peak?.subject?.name };
  });
  return card(page.byHour, "", [columnChart(page.byHour, columns, facts.locale, true), legend(view, columns, peak)]);
}

/** From the end of the longest pause, so that a bar's night reads from left to right across midnight. */
function openingHours(busy: number[]): number[] {
  const since = (hour: number, start: number) => (hour - start + 24) % 24;
  const spans = busy
    .toSorted((a, b) => a - b)
    .map((start) => ({ start, length: Math.max(...busy.map((hour) => since(hour, start))) + 1 }));
  const { start, length } = spans.reduce((shortest, span) => (span.length < shortest.length ? span : shortest));
  return Array.from({ length }, (_, index) => (start + index) % 24);
}

function legend(view: View, columns: Column[], marked: Fact | undefined): Content {
  const { facts, format, words, page } = view;
  return html`<p class="legend">
    ${marked?.subject && html`<span class="key-marked">${format.subject(marked.subject)} · ${view.figure(marked)}</span>`}
    ${columns.some(({ previous }) => previous !== undefined) && html`<span class="key-before">${words.previous[facts.period]}</span>`}
    ${columns.some(({ value }) => value === undefined) && html`<span>× ${page.noData}</span>`}
  </p>`;
}

/** One day has no trend of its own, so it is set beside the days that it is compared with. */
function comparison(view: View): Content {
  const { facts, format, words, page } = view;
  const fact = view.byId.get("netSales") ?? view.byId.get("orders");
  if (!fact) return undefined;
  const days = [
    ["value", words.current.daily, facts],
    ["previous", words.previous.daily, facts.previousRange],
    ["lastYear", page.lastYear, facts.lastYearRange],
  ] as const;
  const bars = days.flatMap(([aspect, name, range]): Bar[] => {
    const value = fact[aspect];
    if (value === undefined || !range) return [];
    return [
      { name, value, figure: view.figure(fact, aspect), detail: format.range(range), isFaint: aspect !== "value" },
    ];
  });
  return bars.length > 1 && card(page.comparison, view.label(fact), barList(bars));
}

function ranking(view: View, title: string, rows: Row[], otherwise: string, aside = otherwise): Content {
  const measure = measureOf(rows, otherwise);
  const ranked = rows
    .flatMap(({ subject, of }) => (of[measure] ? [{ name: subject.name, fact: of[measure], second: of[aside] }] : []))
    .sort((a, b) => b.fact.value - a.fact.value);
  if (!ranked[0]) return undefined;

  const bars = ranked.slice(0, MOST_BARS).map(({ name, fact, second }) => ({
    name,
    value: fact.value,
    figure: [view.figure(fact), view.change(fact)],
    detail: second && second !== fact && html`${view.label(second)} ${view.figure(second)}`,
  }));
  return card(title, view.label(ranked[0].fact), barList(bars));
}

function target(view: View): Content {
  const [goal, soFar, progress] = ["target", "monthToDate", "targetProgress"].map((id) => view.byId.get(id));
  if (!goal || !soFar) return undefined;
  const bar = {
    name: view.label(soFar),
    value: soFar.value,
    figure: view.figure(soFar),
    detail: progress && html`${view.label(progress)} ${view.figure(progress)}`,
  };
  return card(view.label(goal), view.figure(goal), barList([bar], goal.value));
}
