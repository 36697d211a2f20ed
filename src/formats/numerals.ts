const DIGITS = '〇一二三四五六七八九';
const UNITS: Record<string, number> = { 十: 10, 百: 100, 千: 1000 };
const TENS: Record<string, string> = { 廿: '二十', 卄: '二十', 卅: '三十', 卌: '四十' };

/** A number in Arabic or Chinese numerals. */
export const NUMERAL = /\d+|[〇零一二三四五六七八九十百千廿卄卅卌]+/;

/** The value of 12, 十二, 一百零二 or 一〇二. */
export function valueOfNumeral(numeral: string): number {
  if (/^\d/.test(numeral)) return Number(numeral);
  let [total, digits] = [0, 0];
  for (const sign of numeral.replace(/[廿卄卅卌]/g, (tens) => TENS[tens])) {
    if (sign in UNITS) [total, digits] = [total + (digits || 1) * UNITS[sign], 0];
    else digits = 10 * digits + Math.max(0, DIGITS.indexOf(sign));
  }
  return total + digits;
}

/** Digit by digit, as pages are numbered: 一〇二. */
export const chineseDigits = (value: number): string =>
  String(value).replace(/\d/g, (digit) => DIGITS[Number(digit)]);

/** As juan and strokes are counted: 十二, 二十, 一百一十, 一百五. */
export function chineseNumber(number: number): string {
  if (number >= 10_000) return String(number);
  const places = [...String(number)].reverse();
  const words = places.map((digit, place) =>
    digit === '0' ? '' : DIGITS[Number(digit)] + ['', '十', '百', '千'][place],
  );
  return words.reverse().join('').replace(/^一十/, '十');
}
