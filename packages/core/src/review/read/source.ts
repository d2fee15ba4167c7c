import { factsById, type ReportFacts, type ReportFrame } from "../../report/facts.ts";
import { en } from "../languages/en.ts";
import { fr } from "../languages/fr.ts";
import { ja } from "../languages/ja.ts";
import { type Language, type Roles, SYMBOLS } from "../languages/language.ts";
import { zh } from "../languages/zh.ts";
import { Ledger } from "../ledger.ts";
import { fold } from "./fold.ts";
import { Lexicon } from "./lexicon.ts";
import { type Moment, MomentFinder } from "./moments.ts";
import { Names } from "./names.ts";
import { NumberReader } from "./numbers.ts";

/** A folded draft, with all that is needed to read it. */
export interface Source {
  text: string;
  frame: ReportFrame;
  /** The language whose word order the draft follows. */
  language: Language;
  vocabulary: Lexicon<Roles>;
  names: Names;
  numbers: NumberReader;
  triangleIsMinus: boolean;
  moments: ReadonlyMap<number, Moment>;
}

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

/** One language for the Latin letters and one for the characters, since a draft may use both. The shop's breaks a tie. */
function languagesOf(text: string, { locale }: ReportFacts): { latin: Language; han: Language; main: Language } {
  const french = count(
    text,
    /\b(?:le|la|les|des|du|de|et|une?|pour|avec|sur|contre|commandes|ventes|semaine|soit)\b|\d ?€/g,
  );
  const english = count(text, /\b(?:the|and|of|to|was|were|with|in|for|from|up|down|sales|orders|week)\b/g);
  const kana = count(text, /[のはがをでにとましす]|売/g);
  const chinese = count(text, /[的了这们为较销营订单额笔]/g);
  const latin = french > english || (french === english && locale === "fr") ? fr : en;
  const han = kana * 2 > chinese || (locale === "ja" && chinese < 6) ? ja : zh;
  return { latin, han, main: count(text, /[\u3040-\u9fff]/g) > count(text, /[a-z]{2,}/g) ? han : latin };
}

function remembered<Key, Value>(
  cache: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: () => Value,
): Value {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}

const tools = new Map<string, { vocabulary: Lexicon<Roles>; moments: MomentFinder; numbers: NumberReader }>();

function toolsFor(latin: Language, han: Language) {
  return remembered(tools, `${latin === fr} ${han === ja}`, () => {
    const vocabulary = new Lexicon<Roles>();
    for (const [phrases, roles] of [...SYMBOLS, ...latin.vocabulary, ...han.vocabulary]) {
      for (const phrase of phrases.split("|")) vocabulary.add(phrase.replace(/\*$/, ""), roles, phrase.endsWith("*"));
    }
    return {
      vocabulary,
      moments: new MomentFinder(latin),
      numbers: new NumberReader(latin, han === ja),
    };
  });
}

let channelWords: Lexicon<Roles> | undefined;

/** A shop's channels may be named in any language, whatever the draft's is. */
function everyChannelWord(): Lexicon<Roles> {
  if (channelWords) return channelWords;
  channelWords = new Lexicon();
  for (const [phrases, roles] of [en, fr, zh, ja].flatMap(({ vocabulary }) => vocabulary)) {
    for (const phrase of roles.channel ? phrases.split("|") : [])
      channelWords.add(phrase.replace(/\*$/, ""), roles, phrase.endsWith("*"));
  }
  return channelWords;
}

/** Kept for as long as the facts are, since a draft and its revision are checked against the same ones. */
const prepared = new WeakMap<
  object,
  { sections: ReportFacts["sections"]; ledger: Ledger; names: Map<object, Names> }
>();

export function prepare(draft: string, facts: ReportFacts): { source: Source; ledger: Ledger } {
  const text = fold(draft);
  const { latin, han, main } = languagesOf(text, facts);
  const { vocabulary, moments, numbers } = toolsFor(latin, han);

  const key = facts.sections[0] ?? facts;
  const isSame = ({ sections }: Pick<ReportFacts, "sections">) =>
    sections.length === facts.sections.length && sections.every((one, index) => one === facts.sections[index]);
  if (!isSame(prepared.get(key) ?? { sections: [] })) prepared.delete(key);
  const { ledger, names } = remembered(prepared, key, () => ({
    sections: facts.sections,
    ledger: new Ledger(facts, factsById(facts.sections)),
    names: new Map(),
  }));

  // In Japanese accounts ▲ is a minus, unless ▼ is there to be one.
  const triangleIsMinus = main === ja && !/▼\s?[\d¥]/.test(text);
  const source: Source = {
    text,
    frame: facts,
    language: main,
    vocabulary,
    names: remembered(
      names,
      vocabulary,
      () => new Names(factsById(facts.sections).values(), vocabulary, everyChannelWord()),
    ),
    numbers,
    triangleIsMinus,
    moments: moments.find(text, draft, facts, han === ja),
  };
  return { source, ledger };
}
