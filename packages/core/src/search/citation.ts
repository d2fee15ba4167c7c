import { parseHanNumeral } from "./han-numeral.ts";

const NUMERAL = "[\\d〇零一二两兩三四五六七八九十百千]{1,12}";
const CITATIONS = new RegExp(
  `第\\s?(${NUMERAL})(?:\\s?[-之]\\s?(${NUMERAL}))?\\s?[条條](?:\\s?[之の]\\s?(${NUMERAL}))?` +
    `|(?<![\\d.])(\\d{1,4})()\\s?[条條](?:\\s?[之の]\\s?(${NUMERAL}))?` +
    String.raw`|(?:\b(?:articles?|art\.?|sections?|sec\.?|s\.)|§)\s{0,2}(?:[LRD]\.?\s?)?(\d{1,5})(?:[-.](\d{1,3}))?()`,
  "giu",
);

/** The articles that a query cites, numbered as `Article.number` is, and the query without those citations. */
export function readCitations(query: string): { numbers: string[]; rest: string } {
  const numbers = new Set<string>();
  const rest = query.normalize("NFKC").replace(CITATIONS, (_, ...groups: unknown[]) => {
    const parts = groups.slice(0, 9).filter((group) => typeof group === "string" && group !== "") as string[];
    numbers.add(parts.map(parseHanNumeral).join("-"));
    return " ";
  });
  return { numbers: [...numbers], rest };
}
