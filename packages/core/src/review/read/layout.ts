import { markAdvice } from "./advice.ts";
import { markClauses } from "./clauses.ts";
import { scan } from "./scan.ts";
import type { Source } from "./source.ts";
import { type Cell, cellsOf, readRow } from "./tables.ts";
import { hasFigure, LONGEST_SENTENCE, type Sentence, type Token } from "./token.ts";

const CONTEXT_KEPT = 24;
const DEEPEST_LIST = 6;

const HEADING = String.raw`(?<heading>#{1,6}\s|[■◆▶【])`;
const BULLET = String.raw`[-*+]\s|[・•●◦▪]|[一二三四五六七八九十]、`;
const NUMBERED = String.raw`\**\(?(?<number>\d{1,2}(?=[.)、](?!\d)|\uFE0F?\u20E3)|[①-⑨])[.)、]?`;
const MARKER = new RegExp(String.raw`^(?<indent>\s*)(?:>\s*)*(?:${HEADING}|(?<item>${BULLET}|${NUMBERED}))?`);

const isTopical = (token: Token) =>
  token.subject ||
  token.measures ||
  token.hints ||
  token.periods ||
  token.rank ||
  token.share ||
  token.advice ||
  token.findings ||
  token.perDay ||
  token.qualifies ||
  token.byPercent;
const topicOf = (tokens: readonly Token[]) => tokens.filter(isTopical).slice(-CONTEXT_KEPT);

/** Cuts a draft into sentences and table cells, each with what the lines above it are about. */
export function readSentences(source: Source): Sentence[] {
  const layout = new Layout(source);
  for (const { 0: line, index } of source.text.matchAll(/^.+$/gm))
    if (!/^[\s|:=_*-]*$/.test(line)) layout.addLine(line, index);
  return layout.sentences;
}

class Layout {
  readonly sentences: Sentence[] = [];
  readonly #source: Source;
  #heading: Token[] = [];
  /** The lines that introduce what follows: a lead-in at indent -1, and then list items by their own. */
  #parents: { indent: number; topic: Token[] }[] = [];
  #table: { heads: Cell[]; rows: number } | undefined;
  #isAfterList = false;

  constructor(source: Source) {
    this.#source = source;
  }

  get #context(): Token[] {
    return [...this.#heading, ...this.#parents.flatMap(({ topic }) => topic)];
  }

  addLine(line: string, start: number): void {
    const followsBlank = /\n *\n$/.test(this.#source.text.slice(Math.max(0, start - 4), start));
    if (followsBlank) this.#table = undefined;
    const cells = cellsOf(this.#source, start, line, this.#table !== undefined);
    if (cells) this.#addRow(cells);
    else this.#addText(line, start, followsBlank);
  }

  #addRow(cells: Cell[]): void {
    this.#isAfterList = true;
    const isHead = !this.#table && !cells.some(({ tokens }) => hasFigure(tokens));
    this.#table ??= { heads: isHead ? cells : [], rows: 0 };
    if (!isHead)
      this.sentences.push(...readRow(cells, this.#table.heads, this.#context, ++this.#table.rows, this.#source));
  }

  #addText(line: string, start: number, followsBlank: boolean): void {
    const marker = MARKER.exec(line);
    const { indent: spaces = "", heading, item, number } = marker?.groups ?? {};
    const tokens = scan(this.#source, start + (marker?.[0].length ?? 0), start + line.length);
    const isHeading =
      heading?.startsWith("#") ||
      (!item && !hasFigure(tokens) && (heading !== undefined || /^\s*\*\*[^*]+\*\*:?\s*$/.test(line)));
    const indent = item ? spaces.length : -1;

    if (isHeading) [this.#heading, this.#parents] = [[], []];
    else if (item) this.#parents = this.#parents.filter((parent) => parent.indent < indent).slice(-DEEPEST_LIST);
    else if (followsBlank && this.#isAfterList) this.#parents = [];
    [this.#table, this.#isAfterList] = [undefined, item !== undefined];

    const { last, carried } = this.#addSentences(tokens, Number(number?.normalize("NFKC")) || undefined);
    if (isHeading) this.#heading = topicOf(tokens);
    else if (item) this.#parents.push({ indent, topic: topicOf(tokens) });
    else {
      const leadsIn = !hasFigure(last) || /:\**\s*$/.test(line);
      const paragraphSubjects = followsBlank ? [] : (this.#parents[0]?.topic.filter(({ subject }) => subject) ?? []);
      this.#parents = [{ indent, topic: topicOf(leadsIn ? last : [...paragraphSubjects, ...carried]) }];
    }
  }

  #addSentences(line: Token[], ordinal: number | undefined): { last: Token[]; carried: Token[] } {
    const above = this.#context;
    let [last, carried]: [Token[], Token[]] = [[], []];
    for (const [index, tokens] of splitSentences(line).entries()) {
      const context = [...above, ...carried];
      markClauses(tokens, this.#source);
      markAdvice(tokens, context, this.#source);
      const [start, end] = [tokens[0]?.start ?? 0, tokens.at(-1)?.end ?? 0];
      this.sentences.push({ tokens, context, ordinal: index === 0 ? ordinal : undefined, borrowed: 0, start, end });

      // Subjects last until others are named. Advice and rankings reach down from a heading, but not to the next sentence.
      const goesOn = tokens.filter(
        (token) =>
          token.subject ||
          token.measures ||
          token.share ||
          token.figure ||
          (token.periods && !token.isBaseline && token === tokens[0]),
      );
      const kept = tokens.some(({ subject }) => subject) ? [] : carried.filter(({ subject }) => subject);
      [last, carried] = [tokens, [...kept, ...goesOn].slice(-CONTEXT_KEPT)];
    }
    return { last, carried };
  }
}

function splitSentences(tokens: Token[]): Token[][] {
  const sentences: Token[][] = [[]];
  for (const token of tokens) {
    const open = sentences.at(-1) as Token[];
    if (!token.stops) open.push(token);
    if (token.stops || open.length >= LONGEST_SENTENCE) sentences.push([]);
  }
  return sentences.filter((sentence) => sentence.length > 0);
}
