import { gap, type Token } from "../read/token.ts";
import { until } from "./surroundings.ts";

/** The words that are listed with this one, in the order written: "Latte, Mocha and Tea". */
export function listedWith(token: Token, tokens: readonly Token[], isAlike: (other: Token) => unknown): Token[] {
  const joiners: Token[] = [];
  const reach = (step: 1 | -1) => {
    const found: Token[] = [];
    for (let index = tokens.indexOf(token); ; index += 2 * step) {
      const [edge, joiner, next] = [tokens[index] as Token, tokens[index + step], tokens[index + 2 * step]];
      const isComma =
        joiner?.pause && !joiner.opensAside && joiner.end - joiner.start === 1 && joiner.unknownBefore === 0;
      if (!next || !isAlike(next) || !(joiner?.joinsList || isComma) || gap(edge, next) > 2) return found;
      joiners.push(joiner as Token);
      found.push(next);
    }
  };
  const list = [...reach(-1).reverse(), token, ...reach(1)];
  // Commas alone may be between clauses.
  return joiners.some(({ joinsList }) => joinsList) ? list : [token];
}

export const subjectsListedWith = (token: Token, tokens: readonly Token[]): Token[] =>
  listedWith(token, tokens, ({ subject }) => subject?.kind === token.subject?.kind);

/** "A and B took 1 and 2": as many like figures as listed words pair off in order. Undefined when they do not. */
export function pairedWith(figure: Token, list: readonly Token[], tokens: readonly Token[]): Token | undefined {
  const last = list.at(-1) as Token;
  const rest = until(
    tokens.slice(tokens.indexOf(last) + 1),
    (other) => other.subject || (last.measures && other.measures && !other.counts),
  );
  const alike = rest.filter((other) => other.figure && other.figure.unit === figure.figure?.unit);
  const isRun = alike.every((other, index) => index === 0 || gap(alike[index - 1] as Token, other) <= 2);
  const isMove = rest.some(
    (other) =>
      (other.from && other.link) ||
      (other.versus && !other.and && !other.link) ||
      (other.to && other.at > (alike[0]?.at ?? 0)),
  );
  return list.length > 1 && alike.length === list.length && isRun && !isMove ? list[alike.indexOf(figure)] : undefined;
}
