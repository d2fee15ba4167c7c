import { markAdvice } from "./advice.ts";
import { markClauses } from "./clauses.ts";
import type { Figure } from "./numbers.ts";
import { scan } from "./scan.ts";
import type { Source } from "./source.ts";
import { hasFigure, LONGEST_SENTENCE, type Sentence, type Token } from "./token.ts";

const WORDS_BORROWED = 24;

export interface Cell {
  tokens: Token[];
  start: number;
  end: number;
}

/** A line's cells, if it is a row of a table. */
export function cellsOf(source: Source, start: number, line: string, isInTable: boolean): Cell[] | undefined {
  const end = start + line.length;
  if (!line.includes("|")) return undefined;
  if (!isInTable && !/^\s*\|/.test(line) && !/^\n[ :|]*-{2,}[ :]*\|/.test(source.text.slice(end, end + 40)))
    return undefined;
  const inner = line.replace(/^\s*\|/, (edge) => " ".repeat(edge.length));
  return Array.from(inner.matchAll(/(?:\\.|[^|\\])+|(?<=\|)(?=\|)/g), ({ 0: cell, index }) => ({
    tokens: scan(source, start + index, start + index + cell.length).filter(({ stops }) => !stops),
    start: start + index,
    end: start + index + cell.length,
  }));
}

/** Each cell reads as a sentence: its row's label, its column's heading, and then itself. */
export function readRow(row: Cell[], heads: Cell[], context: Token[], rowNumber: number, source: Source): Sentence[] {
  const [first] = row;
  const isNumbered = first?.tokens.length === 1 && first.tokens[0]?.figure?.value === rowNumber;
  const [start, end] = [first?.start ?? 0, row.at(-1)?.end ?? 0];
  const textOf = (cell: Cell | undefined) => (cell ? source.text.slice(cell.start, cell.end) : "");

  // The first cell is the label. So is the second after a number, a blank, or a ranking such as "Best day".
  const goesOn = isNumbered || first?.tokens.length === 0 || first?.tokens.some(({ rank }) => rank);
  const labels = row.slice(0, goesOn ? 2 : 1).filter(({ tokens }) => !hasFigure(tokens));
  const label = labels.flatMap(({ tokens }) => tokens);
  const sentences: Sentence[] = [
    { tokens: label, context, ordinal: isNumbered ? rowNumber : undefined, borrowed: 0, start, end },
  ];

  let measuresToTheLeft: Token[] = [];
  for (const [column, cell] of row.entries()) {
    if ((isNumbered && cell === first) || cell.tokens.length === 0 || labels.includes(cell)) continue;
    const head = heads[column]?.tokens ?? [];
    const words = [...label, ...head]
      .filter(({ pause, figure, and }) => !pause && !figure && !and)
      .slice(-WORDS_BORROWED);
    const borrowed = words.map((token, index) => {
      const copy = { ...token };
      copy.at = index - words.length;
      copy.clause = copy.unknownBefore = 0;
      return copy;
    });
    const own = cell.tokens.slice(0, LONGEST_SENTENCE);
    for (const { figure } of own) if (figure?.unit === "bare") applyUnit(figure, textOf(heads[column]) + textOf(first));
    markClauses(own, source);
    markAdvice(own, head, source);
    sentences.push({
      tokens: [...borrowed, ...own],
      context: [...context, ...measuresToTheLeft],
      borrowed: borrowed.length,
      start,
      end,
    });

    const measures = head.filter((token) => token.measures || token.share);
    if (measures.length > 0) measuresToTheLeft = measures;
  }
  return sentences;
}

/** A heading such as "Sales (万元)" or "Share (%)" gives its unit to the bare numbers under it. */
function applyUnit(figure: Figure, heading: string): void {
  const scale = /\(万|万[元円]/.test(heading) ? 1e4 : /千[元円]|k€|\$k|\(k\)|\$000/.test(heading) ? 1e3 : 1;
  if (/pts|\bpp\b|points|百分点|ポイント/.test(heading)) figure.unit = "points";
  else if (heading.includes("%")) figure.unit = "percent";
  else Object.assign(figure, { value: figure.value * scale, step: figure.step * scale });
}
