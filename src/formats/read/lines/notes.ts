import { composedEnd } from '../../../text/character.ts';
import { hasDharani, isGloss } from '../../../text/reading-aids.ts';
import type { Span } from '../../../text/span.ts';
import type { ReadingOptions } from '../../layout.ts';
import { bracketPairs } from './brackets.ts';
import { isLabel } from './heading-words.ts';

/** Every bracket that may open or close a note in plain text. */
export const NOTE_BRACKET = /[〈〉\u2329\u232A（）()｟｠【】〔〕]/;

const ANGLES = /([〈\u2329])|([〉\u232A])/g;
const TITLES = /(《)|(》)|[\n\r]/g;
const ROUND = /([（(])|([）)])|\n\r?\n|\r\r/g;
const WHITE = /(｟)|(｠)/g;
const LENTICULAR = /(【)|(】)|\n\r?\n|\r\r/g;
const SHELL = /(〔)|(〕)|\n\r?\n|\r\r/g;

function inside({ from, to }: Span, source: string): string {
  return source.slice(from + 1, to - 1);
}

/** 〈 〉 pairs, but for those within 《 》, which name a part of that work. */
function anglePairs(source: string): Span[] {
  const pairs = bracketPairs(source, ANGLES).filter(({ from, to }) => composedEnd(source, from) !== to);
  if (pairs.length === 0) return pairs;
  const titles = bracketPairs(source, TITLES);
  let next = 0;
  return pairs.filter(({ from }) => {
    while (next < titles.length && titles[next].to <= from) next++;
    return next === titles.length || titles[next].from > from;
  });
}

/** Titles in 〈 〉 are modern punctuation, so they come with other modern marks around them and none within. */
function guessAngleBrackets(source: string, pairs: readonly Span[]): 'notes' | 'titles' {
  const titles = pairs.filter((pair) => isLabel(inside(pair, source), 16));
  return /[，《「“]/.test(source) && titles.length > 0.8 * pairs.length ? 'titles' : 'notes';
}

/** The pairs that hold neither a composed character nor a gloss, which both belong to the character before. */
export function withoutAids(source: string, pairs: readonly Span[]): Span[] {
  const amidDharani = pairs.length > 0 && hasDharani(source);
  return pairs.filter(
    (pair) => composedEnd(source, pair.from) !== pair.to && !isGloss(inside(pair, source), amidDharani),
  );
}

/** How far on each side of a bracket the marks of a punctuated edition are looked for. */
const MARK_REACH = 20;
const WORDED_AS_NOTE =
  /^(?:[注註按案疏箋笺]|原[注註]|集解|索[隱隐]|正[義义]|一[作本]|音)|^.{1,4}[曰云注註按案]：|[。？！].{8}/;

/** Whether 〔 〕 hold words that a modern editor has supplied. They are the book's text, and keep their brackets. */
function isSupplied(source: string, pair: Span): boolean {
  const { from, to } = pair;
  const around = source.slice(Math.max(0, from - MARK_REACH), from) + source.slice(to, to + MARK_REACH);
  const words = inside(pair, source);
  return /[，。；？！]/.test(around) && !WORDED_AS_NOTE.test(words) && /\p{sc=Han}/u.test(words);
}

/** The notes of a Chinese plain text, with their brackets, and what 〈 〉 were taken to hold if it has any. */
export function findNotes(
  source: string,
  options: ReadingOptions,
): Pick<ReadingOptions, 'angleBrackets'> & { notes: Span[] } {
  const angles = anglePairs(source);
  const angleBrackets =
    angles.length > 0 ? (options.angleBrackets ?? guessAngleBrackets(source, angles)) : undefined;
  const holding = (brackets: RegExp, content: RegExp): Span[] =>
    withoutAids(source, bracketPairs(source, brackets)).filter((pair) => content.test(inside(pair, source)));
  const supplied = new Set(
    holding(SHELL, /./)
      .filter((pair) => isSupplied(source, pair))
      .map(({ from }) => from),
  );
  // An editor who supplies words in 〔 〕 deletes them in （ ）.
  const isDeleted = (pair: Span): boolean =>
    supplied.has(pair.to) || (supplied.size > 0 && isLabel(inside(pair, source), 8));
  const notes = [
    angleBrackets === 'notes' ? angles : [],
    // A single character is an editor's correction, and Latin a gloss: both stay in the text.
    holding(ROUND, /\p{sc=Han}\s*\p{sc=Han}/u).filter((pair) => !isDeleted(pair)),
    holding(SHELL, /\p{sc=Han}\s*\p{sc=Han}/u).filter(({ from }) => !supplied.has(from)),
    holding(LENTICULAR, /\p{sc=Han}/u),
    bracketPairs(source, WHITE),
  ].flat();
  return { notes, angleBrackets };
}

/** 【疏】 or 【主治】, which names what follows it. */
export function isCaption(source: string, { from }: Span, text: string): boolean {
  if (source[from - 1] !== '【') return false;
  return (
    text.length === 1 ||
    (isLabel(text, 8) && /(?:^|[\n\r。])\s*$/.test(source.slice(Math.max(0, from - 9), from - 1)))
  );
}
