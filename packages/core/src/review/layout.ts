import { type Source, scan } from "./scan.ts";
import { gap, type Sentence, type Token } from "./token.ts";

/** Longer sentences are cut, which keeps the work on each figure bounded. */
const LONGEST_SENTENCE = 160;
const CONTEXT_KEPT = 24;

const MARKER =
  /^(\s*)(?:>\s*)*(?:(#{1,6})\s|[-*+•・●◦▪]\s|[・•●]|\**(\d{1,2})[.)、](?!\d)|\((\d{1,2})\)|[一二三四五六七八九十]、|([■◆▼▶【]))?/;

const isTopical = (token: Token) =>
  token.subject ||
  token.measures ||
  token.periods ||
  token.rank ||
  token.share ||
  token.advice ||
  token.findings ||
  token.perDay ||
  token.qualifies;
const topicOf = (tokens: readonly Token[]) => tokens.filter(isTopical).slice(-CONTEXT_KEPT);
const hasFigure = (tokens: readonly Token[]) => tokens.some(({ figure }) => figure);

/** Cuts a draft into sentences and table cells, each with what the lines above it are about. */
export function readSentences(source: Source): Sentence[] {
  const sentences: Sentence[] = [];
  let heading: Token[] = [];
  /** The lines that introduce what follows: a lead-in at -1, and list items by their indent. */
  let parents: { indent: number; topic: Token[] }[] = [];
  let columns: Cell[] | undefined;
  let rowNumber = 0;
  let wasListed = false;

  for (const { 0: line, index: start } of source.text.matchAll(/^.+$/gm)) {
    const end = start + line.length;
    if (/^[\s|:=_*-]*$/.test(line)) continue;
    const followsBlank =
      source.text.charAt(start - 2) === "\n" || /\n *\n$/.test(source.text.slice(Math.max(0, start - 4), start));

    const cells = cellsOf(source, start, line, columns !== undefined && !followsBlank);
    if (cells) {
      const context = [...heading, ...parents.flatMap(({ topic }) => topic)];
      if (followsBlank) columns = undefined;
      if (columns || cells.some(({ tokens }) => hasFigure(tokens)))
        sentences.push(...readRow(cells, columns ?? [], context, ++rowNumber, source));
      else [columns, rowNumber] = [cells, 0];
      wasListed = true;
      continue;
    }
    columns = undefined;

    const [marker = "", indentText = "", hashes, number, bracketed, symbol] = MARKER.exec(line) ?? [];
    const tokens = scan(source, start + marker.length, end);
    const isListed = marker.length > indentText.length && !hashes && !symbol;
    const isHeading =
      Boolean(hashes) || (!isListed && !hasFigure(tokens) && (Boolean(symbol) || /^\s*\*\*[^*]+\*\*:?\s*$/.test(line)));
    const indent = isListed ? indentText.length : -1;
    if (isHeading) [heading, parents] = [[], []];
    else if (isListed) parents = parents.filter((parent) => parent.indent < indent).slice(-6);
    else if (followsBlank && wasListed) parents = [];
    wasListed = isListed;

    const above = [...heading, ...parents.flatMap(({ topic }) => topic)];
    let carried: Token[] = [];
    let last: Token[] = [];
    for (const [index, own] of splitSentences(tokens).entries()) {
      const ordinal = index === 0 ? Number(number ?? bracketed) || undefined : undefined;
      const context = [...above, ...carried];
      sentences.push({
        tokens: markClauses(own, context, source),
        context,
        ordinal,
        borrowed: 0,
        start: own[0]?.start ?? start,
        end: own.at(-1)?.end ?? end,
      });
      // Advice and rankings reach down from a heading, but not on to the next sentence.
      const topic = topicOf(own).filter(
        (token) => token.subject || token.measures || token.share || (token.periods && !token.isBaseline),
      );
      carried = own.some(({ subject }) => subject)
        ? topic
        : topicOf([...carried.filter(({ subject }) => subject), ...topic]);
      last = own;
    }

    const leadsIn = !hasFigure(last) || /:\**\s*$/.test(line);
    if (isHeading) heading = topicOf(tokens);
    else if (isListed) parents.push({ indent, topic: topicOf(tokens) });
    else
      parents = [
        {
          indent,
          topic: leadsIn
            ? topicOf(last)
            : topicOf([
                ...(followsBlank ? [] : (parents[0]?.topic ?? [])).filter(({ subject }) => subject),
                ...carried,
              ]),
        },
      ];
  }
  return sentences;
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

function markClauses(tokens: Token[], context: readonly Token[], { text, language }: Source): Token[] {
  let clause = 0;
  let clauseStart = tokens[0];
  for (const [index, token] of tokens.entries()) {
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    const mark = text.slice(token.start, token.end);
    const joins = (has: (other: Token) => unknown) =>
      before && after && has(before) && has(after) && gap(before, token) + gap(token, after) <= 1;
    const joinsLikes =
      joins(({ subject }) => subject) || (joins(({ measures }) => measures) && !tokens[index - 2]?.figure);
    // A short label and what it labels are one clause, and so is a list of names.
    const isLabel = mark === ":" && clauseStart && token.at - clauseStart.at <= 6 && !before?.figure;
    const isInList = (mark === "、" || mark === "/") && joinsLikes;
    const isTopicComma = language.verbFinal && mark === "、" && /[はがも]$/.test(text.charAt(token.start - 1));
    const ends = token.pause ? !isLabel && !isInList && !isTopicComma : token.and && !joinsLikes && !language.headFinal;
    if (ends) [clause, clauseStart] = [clause + 1, token];
    token.clause = clause;
    if (!ends) token.pause = undefined;
  }
  markAdvice(tokens, context, language.verbFinal, text);
  return tokens;
}

/** Numbers in advice are not claims. Advice runs from its cue to the sentence's end, or in Japanese back from its verb. */
function markAdvice(tokens: Token[], context: readonly Token[], verbFinal: boolean, text: string): void {
  const reportsSomething =
    tokens.some((token) => token.measures || token.subject) &&
    tokens.some((token) => token.direction !== undefined || token.periods?.includes("previous"));
  const isUnderAdvice = context.some(({ advice }) => advice) && !context.some(({ findings }) => findings);
  let isAdvice = isUnderAdvice && !reportsSomething;
  for (const [index, token] of tokens.entries()) {
    const opens =
      index === 0
        ? !/[a-z]\W*$/.test(text.slice(Math.max(0, token.start - 2), token.start))
        : tokens[index - 1]?.clause !== tokens[index - 2]?.clause && gap(token, tokens[index - 1] as Token) === 0;
    const next = tokens[index + 1];
    // "Check: $18" and "Target 92%" are labels, not commands.
    const commands =
      token.command &&
      opens &&
      !(next && gap(token, next) === 0 && (next.measures || text.charAt(next.start) === ":") && token.measures);
    if (token.reason && isAdvice && !verbFinal) isAdvice = false;
    if (token.advice || commands) {
      isAdvice = true;
      for (let back = index - 1; back >= 0; back--) {
        const earlier = tokens[back] as Token;
        if (
          earlier.clause !== token.clause &&
          (!verbFinal ||
            tokens[back + 1]?.reason ||
            /[がりでし]$/.test(text.charAt((tokens[back + 1] as Token).start - 1)) ||
            /が|ものの/.test(text.slice(earlier.start, (tokens[back + 1] as Token).end).slice(-3)))
        )
          break;
        earlier.isAdvice = true;
      }
    }
    token.isAdvice ||= isAdvice;
  }
}

interface Cell {
  tokens: Token[];
  start: number;
  end: number;
}

function cellsOf(source: Source, start: number, line: string, isInTable: boolean): Cell[] | undefined {
  const hasRuleBelow = /^\n[ :|]*-{2,}[ :]*\|/.test(source.text.slice(start + line.length, start + line.length + 40));
  if (!line.includes("|") || !(/^\s*\|/.test(line) || isInTable || hasRuleBelow)) return undefined;
  const inner = line.replace(/^\s*\|/, (edge) => " ".repeat(edge.length));
  return Array.from(inner.matchAll(/(?:\\.|[^|\\])+|(?<=\|)(?=\|)/g), ({ 0: cell, index }) => ({
    tokens: scan(source, start + index, start + index + cell.length).filter(({ stops }) => !stops),
    start: start + index,
    end: start + index + cell.length,
  }));
}

/** Each cell reads as a sentence: its row's label, its column's heading, and then itself. */
function readRow(cells: Cell[], columns: Cell[], context: Token[], rowNumber: number, source: Source): Sentence[] {
  const isNumbering = (cell: Cell, column: number) =>
    column === 0 && cell.tokens.length === 1 && cell.tokens[0]?.figure?.value === rowNumber;
  const labels = cells.slice(0, 2).filter((cell, column) => !isNumbering(cell, column) && !hasFigure(cell.tokens));
  const label = (
    labels[0] === cells[0] && cells[0]?.tokens.length
      ? labels.slice(0, cells[0].tokens.some(({ rank }) => rank) ? 2 : 1)
      : labels
  ).flatMap(({ tokens }) => tokens);
  const [start, end] = [cells[0]?.start ?? 0, cells.at(-1)?.end ?? 0];
  const ordinal = cells[0] && isNumbering(cells[0], 0) ? rowNumber : undefined;
  const sentences: Sentence[] = [{ tokens: label, context, ordinal, borrowed: 0, start, end }];
  let toTheLeft: Token[] = [];

  for (const [column, cell] of cells.entries()) {
    if (isNumbering(cell, column) || cell.tokens.length === 0 || label.includes(cell.tokens[0] as Token)) continue;
    const head = columns[column];
    const headText = head ? source.text.slice(head.start, head.end) : "";
    const words = [...label, ...(head?.tokens ?? [])]
      .filter((token) => !token.pause && !token.figure && !token.and)
      .slice(-CONTEXT_KEPT);
    const borrowed = words.map((token, index) => ({ ...token, at: index - words.length, clause: 0 }));
    for (const { figure } of cell.tokens)
      if (figure) applyHeading(figure, headText + source.text.slice(cells[0]?.start, cells[0]?.end));
    const own = cell.tokens.slice(0, LONGEST_SENTENCE);
    sentences.push({
      tokens: [...borrowed, ...markClauses(own, [], source)],
      context: [...context, ...toTheLeft],
      borrowed: borrowed.length,
      start,
      end,
    });
    if (head?.tokens.some(({ measures, share }) => measures || share))
      toTheLeft = head.tokens.filter(({ measures, share }) => measures || share);
  }
  return sentences;
}

/** A heading such as "Sales (万元)" or "Share (%)" gives its unit to the bare numbers under it. */
function applyHeading(figure: NonNullable<Token["figure"]>, heading: string): void {
  if (figure.unit !== "bare") return;
  const scale = /\(万|万[元円]/.test(heading) ? 1e4 : /千[元円]|k€|\$k|\(k\)|\$000/.test(heading) ? 1e3 : 1;
  if (/pts|\bpp\b|points|百分点|ポイント/.test(heading)) figure.unit = "points";
  else if (heading.includes("%")) figure.unit = "percent";
  else Object.assign(figure, { value: figure.value * scale, step: figure.step * scale });
}
