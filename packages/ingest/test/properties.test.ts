import * as fc from "fast-check";
import { expect, test } from "vitest";
import { outlineMarkdown } from "../src/documents/markdown.ts";
import { splitText } from "../src/documents/passages.ts";
import { numericClock, parseDate, splitClock } from "../src/files/dates.ts";
import { plainValue, scaledValue, spellingOf } from "../src/files/numbers.ts";
import { splitArticles } from "../src/laws/articles.ts";

const holds = (...args) => fc.assert(fc.property(...args), { seed: 7, numRuns: 300 });
const madeOf = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 30 });

test("an amount is exact in every country's spelling", async () => {
  const locales = fc.constantFrom("en-US", "de-DE", "fr-FR", "de-CH", "en-IN", "es-ES", "sv-SE", "nl-NL");
  await holds(
    fc.integer({ min: -2e9, max: 2e9 }),
    locales,
    fc.constantFrom("standard", "accounting"),
    (cents, locale, currencySign) => {
      const cell = (cents / 100).toLocaleString(locale, { style: "currency", currency: "EUR", currencySign });
      expect(scaledValue(spellingOf(cell), 4, expect.unreachable)).toBe(cents * 100);
    },
  );
});

test("the quick reader of amounts agrees with the thorough one", async () => {
  await holds(
    madeOf(..."0123456789012345.-").map((text) => text.slice(0, 6)),
    (cell) => {
      const quick = plainValue(cell, 4);
      if (!Number.isNaN(quick)) expect(quick).toBe(scaledValue(spellingOf(cell), 4, expect.unreachable));
    },
  );
});

test("a moment survives every country's spelling", async () => {
  const locales = fc.constantFrom("en-US", "en-GB", "fr-FR", "de-DE", "es-ES", "ja-JP", "zh-CN", "zh-TW");
  await holds(
    fc.integer({ min: 1e9, max: 2e9 }),
    locales,
    fc.constantFrom("short", "medium", "long", "full"),
    (seconds, locale, dateStyle) => {
      const moment = new Date(seconds * 1000);
      const { rest, clock } = splitClock(
        moment.toLocaleString(locale, { dateStyle, timeStyle: "medium", timeZone: "UTC" }),
      );
      expect(parseDate(rest, () => (locale === "en-US" ? "mdy" : "dmy"))).toBe(moment.toISOString().slice(0, 10));
      expect(clock.second).toBe(seconds % 86_400);
    },
  );
});

test("a time written as digits is read from the right", async () => {
  await holds(fc.nat(23), fc.nat(59), fc.nat(59), (hour, minute, second) => {
    const [mm, ss] = [minute, second].map((part) => String(part).padStart(2, "0"));
    expect(numericClock(`${hour}${mm}`).second).toBe(hour * 3600 + minute * 60);
    expect(numericClock(`${hour}${mm}${ss}`).second).toBe(hour * 3600 + minute * 60 + second);
  });
});

test("any cell gives a real date or none", async () => {
  await holds(madeOf(..."0123456789/-.: 年月", "mar", "pm"), (cell) => {
    const day = parseDate(splitClock(cell)?.rest ?? "", () => "dmy");
    if (day) expect(new Date(day).toISOString().slice(0, 10)).toBe(day);
  });
});

test("splitting text loses nothing, and bounds each piece", async () => {
  await holds(
    fc.array(fc.tuple(fc.constantFrom("word ", "句子。", "\n\n", "😀", "x"), fc.nat(900)), { maxLength: 12 }),
    (runs) => {
      const text = runs.map(([unit, count]) => unit.repeat(count)).join("");
      const pieces = splitText(text);
      expect(pieces.join("").replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
      expect(pieces.every((piece) => piece.length <= 3000 && piece.isWellFormed())).toBe(true);
    },
  );
});

test("every article that is found has a label and a number", async () => {
  await holds(
    madeOf("第", "十", "二", "条", "章", "之", "Article ", "Section ", "1", "\n", "\n\n", "# ", " ", "。", "**", "["),
    (text) => {
      for (const { article } of splitArticles(outlineMarkdown(text).blocks).passages)
        expect(article.number).toMatch(/^\d+(-\d+)*[a-z]*$/);
    },
  );
});
