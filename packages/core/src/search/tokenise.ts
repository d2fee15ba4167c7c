// Stored indexes hold these terms, so a change to what this file emits needs a migration that rebuilds them.
import { stemmer } from "stemmer";
import { simplifiedUnits } from "./han-script.ts";

const STOP_WORDS = new Set(
  `a an and are as at be been but by can could did do does for from had has have how i if in into is it its me my of on
  or our s should so such t than that the their them then there these they this to was we were what when where which who
  why will with would you your au aux d de des du est et l la le les qu que qui un une`.split(/\s+/),
);

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー`;
const RUNS = new RegExp(String.raw`([${UNSPACED}]+)|[[\p{L}\p{N}\p{M}]--[${UNSPACED}]]+`, "gv");
const STEMS_KEPT = 100_000;
const LONGEST_WORD = 48;

const stems = new Map<string, string>();

/** The word's term, or "" for a stop word. */
function termOf(word: string): string {
  let term = stems.get(word);
  if (term === undefined) {
    const plain = word
      .normalize("NFD")
      .replace(/[\u0300-\u036f]/g, "")
      .replaceAll("œ", "oe")
      .replaceAll("ß", "ss");
    term = STOP_WORDS.has(plain) ? "" : stemmer(plain);
    if (stems.size >= STEMS_KEPT) stems.clear();
    stems.set(word, term);
  }
  return term;
}

/**
 * Visits each term of a text: stems of words, without accents; and for scripts written without spaces, each character
 * and each pair. Those come as numbers, the pair's first character in the high half, which spares making strings.
 */
export function forEachTerm(text: string, visit: (term: string | number) => void): void {
  for (const [run, unspaced] of text.normalize("NFKC").toLowerCase().matchAll(RUNS)) {
    if (unspaced) {
      const simplified = simplifiedUnits();
      for (let at = 0, previous = 0; at < run.length; at++) {
        const unit = simplified[run.charCodeAt(at)] as number;
        visit(unit);
        if (previous) visit((previous << 16) | unit);
        previous = unit;
      }
    } else {
      const term = termOf(run.slice(0, LONGEST_WORD));
      if (term) visit(term);
    }
  }
}

export function termText(term: string | number): string {
  if (typeof term === "string") return term;
  return term >>> 16 ? String.fromCharCode(term >>> 16, term & 0xffff) : String.fromCharCode(term);
}

/** The one tokeniser, for documents and queries on every provider. */
export function tokenise(text: string): string[] {
  const terms: string[] = [];
  forEachTerm(text, (term) => terms.push(termText(term)));
  return terms;
}

/** Indexed with each article, so that a citation finds it. No text can produce it. */
export const articleTerm = (number: string): string => `§${number}`;
