// A number in the other set of digits. Its separators go with its digits.
import type { HouseStyle } from '../../text/house-style.ts';
import type { Span } from '../../text/span.ts';
import type { Reading } from '../input/reading.ts';
import { SECTION_WORDS } from '../input/word-lists.ts';

type Digits = NonNullable<HouseStyle['digits']>;

const ZEROS = { urdu: 0x6f0, latin: 0x30 };
const LATIN_SEPARATORS: Readonly<Record<string, string>> = {
  '۔': '.',
  '٫': '.',
  '٬': ',',
  '،': ',',
  '؍': '/',
};

/** In every set of digits that Urdu uses, a code point's last four bits are its value. */
export const inDigits = (number: string, digits: Digits): string =>
  number.replace(/[0-9٠-٩۰-۹]/g, (digit) => String.fromCharCode(ZEROS[digits] + (digit.charCodeAt(0) & 15)));

/** What parts one number, though it parts two words: the slash of a date, or a comma before thousands or lakhs. */
const JOINT = /^(?:؍\p{Nd}|،(?:\p{Nd}{2}،){0,4}\p{Nd}{3}(?!\p{Nd}))/u;
const THOUSANDS = /^0{1,3}(?:,00)*(?:,000)+(?![0,])/;

/** A number's word, with the separator that joins it to the next. */
export function numberSpan({ text, words }: Reading, word: number): Span {
  const { from, to, key } = words[word];
  const isJoined = JOINT.test(text.slice(to, to + 20)) && (text[to] === '؍' || key.length <= 3);
  return { from, to: to + Number(isJoined) };
}

/** ۔ is also typed for the dash of ۱۹۴۷۔۱۹۴۸ or ۱۹۴۷۔۴۸, which a point would turn into a fraction. */
function isSpanOfYears(number: string): boolean {
  const [, first, last] = /^([12]\d{3})۔(\d\d|[12]\d{3})$/.exec(number) ?? [];
  return Number(last) > Number(first) || Number(last) === (Number(first) + 1) % 100;
}

function withLatinSeparators(number: string): string {
  if (isSpanOfYears(number)) return number.replace('۔', '-');
  return number.replace(/[۔٫٬،؍]/g, (separator) => LATIN_SEPARATORS[separator]);
}

/** Urdu has a point for fractions and a comma for thousands. Dates, sections and lists take its ordinary marks. */
function withUrduSeparators(number: string, isLabel: boolean): string {
  // Each end of a range is a number of its own.
  return number.replace(/[^/:–-]+/g, (part) => {
    const isFraction = !isLabel && part.split(/[.۔٫]/).length === 2;
    return part
      .replaceAll(',', THOUSANDS.test(part.replace(/\d/g, '0')) ? '٬' : '،')
      .replaceAll('.', isFraction ? '٫' : '۔');
  });
}

/** The text of `numberSpan` as it is written with `digits`. */
export function numberIn(reading: Reading, word: number, digits: Digits): string {
  const { text, words } = reading;
  const { from, to } = numberSpan(reading, word);
  const number = inDigits(text.slice(from, to), 'latin');
  if (digits === 'latin') return withLatinSeparators(number);
  const isLabel = SECTION_WORDS.has(words[word - 1]?.key) || (word === 0 && /[.۔)]/.test(text.charAt(to)));
  return inDigits(withUrduSeparators(number, isLabel), digits);
}
