// What only the whole of an Urdu text can tell. To be quick, it counts with patterns and asks no model.
import { QUOTATION_MARKS, STYLE_CHOICES, type QuotationUse, type Usage } from '../../text/house-style.ts';
import type { DocumentContext } from '../../text/segmentation.ts';
import type { Part, SurveyedText } from '../../text/survey.ts';
import { DOUBLE, findEnclosures, pairUp } from './enclosures.ts';
import { mixedSpellings } from '../findings/spelling-pairs.ts';
import { habitsOf } from './habits.ts';
import { colonPlaces, quotationUse } from '../findings/style.ts';

type PartText = Pick<Part, 'text' | 'core'>;

const QUOTATION_MARK = new RegExp(DOUBLE, 'g');
const OPENING_MARK = new RegExp(
  String.raw`(?:${DOUBLE})(?<![^\s:،(]["“”«]|[^\s:،(]’’)(?=[\u0621-\u06D3])`,
  'g',
);
const SINGLE_QUOTATION = /(?<![^\s:،(])(['‘’])([\u0621-\u06D3][^'‘’\n]{0,600})(['‘’])(?![\p{L}'‘’])/gu;
const NUMBER = /[0-9۰-۹]+/g;
const LATIN_LETTER = /[A-Za-z]/;

/**
 * A writer who ends sentences types a stop in every so many characters. Dictation may have one in each paragraph, so
 * a paragraph's `further` stops are the better sign, and need not be so close.
 */
const STOP_SPACING = { any: 220, further: 800 };
/** A quotation is believed to run through at most this many paragraphs. */
const LONGEST_QUOTATION = 12;

/** The commonest, or of two as common the one met first. */
function commonest<Choice>(choices: readonly (Choice | undefined)[]): Choice | undefined {
  const counts = new Map<Choice, number>();
  for (const choice of choices) if (choice) counts.set(choice, (counts.get(choice) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).at(0)?.[0];
}

/** Enough of a quotation to tell its use. */
const QUOTED = new RegExp(`^(?:(?!${DOUBLE}).)*`);
const GLANCE = 80;

function singleQuotesOf(text: string, openings: readonly RegExpExecArray[]): Usage['singleQuotes'] {
  const doubles = openings.map(({ index, 0: { length } }) => {
    const from = index + length;
    return quotationUse(text, from, from + (QUOTED.exec(text.slice(from, from + GLANCE))?.[0].length ?? 0));
  });
  const singles = Array.from(
    text.matchAll(SINGLE_QUOTATION),
    ({ index, 1: opening, 2: quoted, 3: closing }) => ({
      marks: opening + closing,
      use: quotationUse(text, index + 1, index + 1 + quoted.length),
    }),
  );
  const marksFor = (use: QuotationUse): string | undefined => {
    const own = singles.filter((each) => each.use === use);
    const isUsual = own.length > doubles.filter((each) => each === use).length;
    return isUsual ? commonest(own.map(({ marks }) => marks)) : undefined;
  };
  return { term: marksFor('term'), passage: marksFor('passage') };
}

function usageOf(text: string): Usage {
  const openings = Array.from(text.matchAll(OPENING_MARK));
  const quotes = openings.map(([mark]) =>
    STYLE_CHOICES.quotes.find((choice) => QUOTATION_MARKS[choice][0] === mark),
  );
  const digits = Array.from(text.matchAll(NUMBER), ({ index, 0: number }) => {
    if (LATIN_LETTER.test(text.slice(Math.max(0, index - 3), index + number.length + 3))) return undefined;
    return number < 'a' ? 'latin' : 'urdu';
  });
  const colons = colonPlaces(text).map(({ from, to }) => (from < to ? 'always' : 'never'));
  return {
    quotes: commonest(quotes),
    singleQuotes: singleQuotesOf(text, openings),
    digits: commonest(digits),
    colon: commonest(colons),
  };
}

function hasItsStops(texts: readonly string[]): boolean {
  let [length, any, further] = [0, 0, 0];
  for (const text of texts) {
    const stops = text.match(/[۔.]/g)?.length ?? 0;
    length += text.length;
    any += stops;
    further += Math.max(0, stops - 1);
  }
  return (
    any >= Math.max(3, length / STOP_SPACING.any) || further >= Math.max(2, length / STOP_SPACING.further)
  );
}

const isUnbalanced = ({ text }: PartText): boolean => (text.match(QUOTATION_MARK)?.length ?? 0) % 2 === 1;

/** Whether a later paragraph closes a quotation that it never opened. */
function closesLater(parts: readonly PartText[], index: number): boolean {
  if (!isUnbalanced(parts[index])) return false;
  const next = parts.slice(index + 1, index + LONGEST_QUOTATION).find(isUnbalanced);
  return pairUp(findEnclosures(next?.text ?? '')).some(({ kind, opening }) => kind === 'double' && !opening);
}

/** The parts of a document, in order, each with what the others say about it. */
export function surveyUrdu<Each extends PartText>(
  parts: readonly Each[],
  { dismissedSpellings = [] }: Partial<SurveyedText> = {},
): (Each & { context: DocumentContext })[] {
  const texts = parts.map(({ text, core }) => text.slice(core.from, core.to));
  const usage = usageOf(texts.join('\n'));
  const habits = habitsOf(texts.join('\n'));
  const isPunctuated = hasItsStops(texts);
  const mixed = mixedSpellings(parts, dismissedSpellings);
  return parts.map((part, index) => ({
    ...part,
    context: {
      usage,
      isPunctuated,
      habits,
      goesOn: part.core.to < part.text.length || closesLater(parts, index),
      ...(mixed[index].length > 0 && { mixedSpellings: mixed[index] }),
    },
  }));
}
