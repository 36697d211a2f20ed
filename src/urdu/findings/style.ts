// Quotation marks, digits and the colon after کہ, against the house style or else the document's own usage.
import { QUOTATION_MARKS, type HouseStyle } from '../../text/house-style.ts';
import type { Span } from '../../text/span.ts';
import { DOUBLE, type Enclosed } from '../input/enclosures.ts';
import type { Reading } from '../input/reading.ts';
import type { Fault } from './fault.ts';
import { inDigits, numberIn, numberSpan } from './numbers.ts';

export interface Style {
  readonly house: HouseStyle;
  readonly usage: HouseStyle;
}

/** The editor has settled a matter of house style already, but has yet to choose between a writer's two ways. */
const breach = (matter: keyof HouseStyle, { house }: Style, mark: string): Fault => ({
  kind: 'style',
  cause: matter,
  confidence: 1,
  isRoutine: house[matter] !== undefined,
  mark,
});

/**
 * The faults of a quotation's two marks. One within another is meant to differ from it. Unless it `isSure` which way
 * the paragraph's marks face, a person must look.
 */
export function quotationStyle(
  text: string,
  { kind, opening, closing, outer }: Enclosed,
  style: Style,
  isSure: boolean,
): (Fault | undefined)[] {
  const wanted = style.house.quotes ?? (opening && closing && style.usage.quotes);
  if (!wanted || kind !== 'double' || outer?.closing) return [];
  // A quotation in English keeps English's marks.
  if (opening && /^[^\p{L}]*[A-Za-z]/u.test(text.slice(opening.to, opening.to + 8))) return [];
  return [opening, closing].map((end, side) => {
    const [typed, mark] = [end && text.slice(end.from, end.to), QUOTATION_MARKS[wanted][side]];
    // Two commas stand for whichever mark the keyboard lacks.
    if (!typed || typed === mark || (/[،,]/.test(typed) && !style.house.quotes)) return undefined;
    return { ...breach('quotes', style, mark), ...(!isSure && { isRoutine: false }) };
  });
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
