// Quotation marks, digits and the colon after کہ, against the house style or else the document's own usage.
import {
  QUOTATION_MARKS,
  type HouseStyle,
  type QuotationUse,
  type StyleMatter,
  type Usage,
} from '../../text/house-style.ts';
import type { Span } from '../../text/span.ts';
import { DOUBLE, type Enclosed } from '../input/enclosures.ts';
import type { Reading } from '../input/reading.ts';
import { FINITE_VERBS, SPEECH_VERBS } from '../input/word-lists.ts';
import { findWords } from '../input/words.ts';
import type { Fault } from './fault.ts';
import { inDigits, numberIn, numberSpan } from './numbers.ts';

export interface Style {
  readonly house: HouseStyle;
  readonly usage: Usage;
}

/** The editor has settled a matter of house style already, but has yet to choose between a writer's two ways. */
const breach = (matter: StyleMatter, { house }: Style, mark: string): Fault => ({
  kind: 'style',
  cause: matter,
  confidence: 1,
  isRoutine: house[matter] !== undefined,
  mark,
});

/** A name, a title or a cited phrase has no more characters than this. */
const LONGEST_TERM = 50;

/** How far before a quotation its speaker's verb is looked for. */
const LEAD = 16;

/** Of the quoted words from `from` to `to`. A speech is a passage, however short. */
export function quotationUse(text: string, from: number, to: number): QuotationUse {
  const quoted = text.slice(from, to);
  if (quoted.length > LONGEST_TERM || /[۔؟!]/.test(quoted)) return 'passage';
  const [last, lead] = [quoted, text.slice(Math.max(0, from - LEAD), from)].map(
    (each) => findWords(each).at(-1)?.key ?? '',
  );
  const isSpeech = FINITE_VERBS.has(last) || SPEECH_VERBS.has(lead);
  return isSpeech ? 'passage' : 'term';
}

/** The single marks that the document puts around most quotations like this one, unless the house has its own. */
const usualSingles = (
  text: string,
  { opening, closing }: Enclosed,
  { house, usage }: Style,
): string | undefined =>
  opening && closing && !house.quotes
    ? usage.singleQuotes?.[quotationUse(text, opening.to, closing.from)]
    : undefined;

/** The double marks that a quotation should have. Only a house has a view on one that lacks an end. */
function wantedMarks({ opening, closing }: Enclosed, { house, usage }: Style): ArrayLike<string> | undefined {
  if (house.quotes) return QUOTATION_MARKS[house.quotes];
  if (!opening || !closing) return undefined;
  return usage.quotes && QUOTATION_MARKS[usage.quotes];
}

/** A single mark is also an apostrophe, and in newspapers a comma. Those of a quotation hug its words. */
function isSingleQuotation(text: string, { opening, closing }: Enclosed): boolean {
  if (!opening || !closing || /\S/.test(text.charAt(opening.from - 1).replace(/[:،(]/, ''))) return false;
  return /\p{L}/u.test(text.charAt(opening.to)) && /\S/.test(text[closing.from - 1]);
}

/** Whether a quotation of the other kind, or what may be one that has lost a mark, lies around this one. */
const isNested = ({ text, enclosed }: Reading, pair: Enclosed): boolean =>
  enclosed.some(
    (other) =>
      other.kind !== pair.kind &&
      other.kind !== 'bracket' &&
      (other.kind === 'double' || isSingleQuotation(text, other)) &&
      (other.opening?.from ?? -1) < (pair.opening?.from ?? -1) &&
      (other.closing?.to ?? Infinity) > (pair.closing?.to ?? Infinity),
  );

/**
 * The faults of a quotation's two marks. One within another is meant to differ from it. Unless it `isSure` which way
 * the paragraph's marks face, a person must look.
 */
export function quotationStyle(
  reading: Reading,
  pair: Enclosed,
  style: Style,
  isSure: boolean,
): (Fault | undefined)[] {
  const { text } = reading;
  const { kind, opening, closing, outer } = pair;
  const singles = usualSingles(text, pair, style);
  const wanted = singles ?? wantedMarks(pair, style);
  if (!wanted || kind === 'bracket' || outer?.closing) return [];
  const wantsSingle = singles !== undefined;
  if (kind === 'single' && (wantsSingle || !isSingleQuotation(text, pair))) return [];
  if ((kind === 'single' || wantsSingle) && isNested(reading, pair)) return [];
  // A quotation in English keeps English's marks.
  if (opening && /^[^\p{L}]*[A-Za-z]/u.test(text.slice(opening.to, opening.to + 8))) return [];
  const faults = [opening, closing].map((end, side): Fault | undefined => {
    const [typed, mark] = [end && text.slice(end.from, end.to), wanted[side]];
    // Two commas stand for whichever mark the keyboard lacks.
    if (!typed || typed === mark || (/[،,]/.test(typed) && !style.house.quotes)) return undefined;
    return { ...breach('quotes', style, mark), ...(!isSure && { isRoutine: false }) };
  });
  const [first, second] = faults;
  return first && second
    ? [
        { ...first, half: 'opening' },
        { ...second, half: 'closing' },
      ]
    : faults;
}

/** A number in Urdu text. One beside English is part of a name or a reference, and keeps its digits. */
export function digitStyle(reading: Reading, word: number, style: Style): Fault | undefined {
  const { text, words } = reading;
  const wanted = style.house.digits ?? style.usage.digits;
  if (!wanted || words[word].kind !== 'number') return undefined;
  const { from, to } = numberSpan(reading, word);
  const [typed, mark] = [text.slice(from, to), numberIn(reading, word, wanted)];
  // A document's usage is of digits alone, so only a house style objects to nothing but a separator.
  if (typed === (style.house.digits ? mark : inDigits(typed, wanted))) return undefined;
  const nearest = (step: number): string | undefined => {
    let index = word + step;
    while (words[index]?.kind === 'number' && Math.abs(index - word) < 8) index += step;
    return words[index]?.kind;
  };
  const neighbours = [nearest(-1), nearest(1)];
  return neighbours.includes('urdu') && !neighbours.includes('latin')
    ? breach('digits', style, mark)
    : undefined;
}

const QUOTED_SENTENCE = String.raw`(?:${DOUBLE})[^"“”„«»‘’]{1,600}(?:(?:[۔؟!?]|(?<=[\u0621-\u06D3] ?)\.) ?(?:${DOUBLE})|(?:${DOUBLE}) ?[۔؟?.])`;
const AFTER_THAT = new RegExp(String.raw`[کك][ہه](?: ?(:)(?= *[^\s\-])|(?= *${QUOTED_SENTENCE}))`, 'g');

/** Each کہ that leads into speech: the colon after it, or the empty place of one before a quoted sentence. */
export function colonPlaces(text: string): Span[] {
  return Array.from(text.matchAll(AFTER_THAT))
    .filter(({ index }) => !/[\p{L}\p{M}]/u.test(text.charAt(index - 1)))
    .map(({ index, 0: { length }, 1: colon = '' }) => ({
      from: index + length - colon.length,
      to: index + length,
    }));
}

export function colonStyle({ from, to }: Span, style: Style): Fault | undefined {
  const wanted = style.house.colon ?? style.usage.colon;
  if (!wanted || (wanted === 'always') === from < to) return undefined;
  return breach('colon', style, from < to ? '' : ':');
}
