const DIGITS: Record<string, number> = {};
for (const [value, forms] of [
  "〇零",
  "一壹壱",
  "二两兩贰貳弐",
  "三叁參参",
  "四肆",
  "五伍",
  "六陆陸",
  "七柒",
  "八捌",
  "九玖",
].entries()) {
  for (const form of forms) DIGITS[form] = value;
}
const SMALL_UNITS: Record<string, number> = { 十: 10, 拾: 10, 百: 100, 佰: 100, 千: 1000, 仟: 1000 };
const LARGE_UNITS: Record<string, number> = { 万: 1e4, 萬: 1e4, 亿: 1e8, 億: 1e8, 兆: 1e12 };

export interface HanNumeral {
  value: number;
  /** The value of the last place that was written: 100 for 三千五. */
  step: number;
}

/** Reads 二十四, 一百零五, 二〇二六, 三千五, and forms mixed with digits such as 1億2000万 or 1.9万. */
export function readHanNumeral(text: string, isChinese = true): HanNumeral | undefined {
  let total = 0;
  let section = 0;
  let pending = "";
  let lastUnit = 0;
  let step = 1;
  const stepOf = (digits: string) => 10 ** -(digits.split(".")[1]?.length ?? 0);

  for (const char of text) {
    const digit = /[\d.]/.test(char) ? char : DIGITS[char];
    const [small, large] = [SMALL_UNITS[char], LARGE_UNITS[char]];
    if (digit !== undefined) pending += digit;
    else if (char === "点" || char === "點") pending += ".";
    else if (small) {
      section += (pending ? Number(pending) : 1) * small;
      [step, pending, lastUnit] = [stepOf(pending) * small, "", small];
    } else if (large) {
      step = (pending || !section ? stepOf(pending) : step) * large;
      section += Number(pending);
      total = total < large ? (total + section || 1) * large : total + section * large;
      [section, pending, lastUnit] = [0, "", large];
    } else if (char !== ",") return undefined;
  }
  if (pending) {
    // One digit right after a unit takes the next place down, as in Chinese speech: 三千五 is 3,500.
    const place = isChinese && pending.length === 1 && lastUnit >= 100 ? lastUnit / 10 : 1;
    section += Number(pending) * place;
    step = stepOf(pending) * place;
  }
  const value = Number((total + section).toPrecision(15));
  return text && Number.isFinite(value) ? { value, step } : undefined;
}

export const parseHanNumeral = (text: string): number | undefined => readHanNumeral(text)?.value;
