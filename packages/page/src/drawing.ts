// Positions are percentages in SVG attributes. So a chart fits any width while its text keeps its size, it prints
// without background graphics, and the policy need not allow inline styles.
import type { Locale } from "@asm/core";
import { type Content, type Html, html } from "./html.ts";

const PLOT = { top: 18, height: 150, labels: 38 };
const MOST_LABELS = 8;

const round = (value: number) => Math.round(value * 100) / 100;

export interface Column {
  /** One or two short lines under the column. */
  label: string[];
  title: string;
  /** Undefined where there is no data, which is not zero. */
  value: number | undefined;
  previous?: number | undefined;
  isMarked?: boolean;
}

/** Round steps that take in every value, and zero. */
function axisOf(values: number[], wholeNumbers: boolean): number[] {
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  const rough = Math.max((high - low) / 4, wholeNumbers || high === low ? 1 : 0);
  const magnitude = 10 ** Math.floor(Math.log10(rough));
  const step = magnitude * ([1, 2, 5].find((factor) => factor * magnitude >= rough) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.max(2, Math.ceil(high / step) - first + 1) }, (_, index) => (first + index) * step);
}

export function columnChart(name: string, columns: Column[], locale: Locale, wholeNumbers: boolean): Html {
  const ticks = axisOf(
    columns.flatMap(({ value = 0, previous = 0 }) => [value, previous]),
    wholeNumbers,
  );
  const [low = 0, high = 1] = [ticks[0], ticks.at(-1)];
  const y = (value: number) => round(PLOT.top + ((high - value) / (high - low)) * PLOT.height);
  const x = (position: number) => `${round((position / columns.length) * 100)}%`;
  const compact = new Intl.NumberFormat(locale, { notation: "compact", maximumSignificantDigits: 3 });
  const labelEvery = Math.ceil(
    columns.length / (columns.every(({ label }) => label.join("").length <= 2) ? 14 : MOST_LABELS),
  );
  const half = Math.min(0.34, columns.length * 0.06);
  const height = PLOT.top + PLOT.height + PLOT.labels;

  const draw = ({ label, title, value, previous, isMarked }: Column, index: number) => {
    const middle = index + 0.5;
    const bar =
      value === undefined
        ? html`<text class="gap" x="${x(middle)}" y="${y(0) - 5}">×</text>`
        : html`<rect class="${isMarked ? "bar marked" : "bar"}" x="${x(middle - half)}" width="${x(half * 2)}" y="${y(Math.max(value, 0))}" height="${round(Math.abs(y(value) - y(0)))}" rx="2"/>`;
    const before =
      previous !== undefined &&
      html`<line class="before" x1="${x(middle - half)}" x2="${x(middle + half)}" y1="${y(previous)}" y2="${y(previous)}"/>`;
    const lines = index % labelEvery === 0 ? label : [];
    return html`<g><title>${title}</title>${bar}${before}${lines.map(
      (line, row) => html`<text x="${x(middle)}" y="${y(low) + 17 + row * 14}">${line}</text>`,
    )}</g>`;
  };

  return html`<svg class="columns" width="100%" height="${height}" role="img" aria-label="${name}">
    ${ticks.map(
      (tick) =>
        html`<line class="grid" x1="0" x2="100%" y1="${y(tick)}" y2="${y(tick)}"/><text class="tick" x="-6" y="${y(tick) + 4}">${compact.format(tick)}</text>`,
    )}
    ${columns.map(draw)}
  </svg>`;
}

export interface Bar {
  name: string;
  value: number;
  figure: Content;
  detail?: Content;
  isFaint?: boolean;
}

/** With a `goal`, each bar lies on a track of that length. A loss draws no bar; its figure has the sign. */
export function barList(bars: Bar[], goal?: number): Html {
  const full = goal ?? Math.max(...bars.map(({ value }) => value));
  const draw = ({ name, value, figure, detail, isFaint }: Bar) => html`<li>
    <bdi class="name">${name}</bdi><span class="value">${figure}</span>
    <svg width="100%" height="8" aria-hidden="true">${goal !== undefined && html`<rect class="track" width="100%" height="8" rx="4"/>`}<rect class="${isFaint ? "bar" : "bar marked"}" width="${value > 0 ? round(Math.min(1, value / full) * 100) : 0}%" height="8" rx="4"/></svg>
    ${detail && html`<span class="detail">${detail}</span>`}
  </li>`;
  return html`<ul class="bars">${bars.map(draw)}</ul>`;
}
