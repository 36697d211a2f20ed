// The units in which texts are compared: a word of Urdu or English, a character of Chinese, a sign or some notation.
import { editBetween } from '../../text/change.ts';
import type { Edit } from '../../text/finding.ts';
import type { Span } from '../../text/span.ts';
import { LINE_PREFIX, REFERENCE } from './notation.ts';

const LETTER = String.raw`(?:(?!\p{sc=Han})[\p{L}\p{M}\p{N}\u200C\u200D])`;
const WORD = new RegExp(
  String.raw`((?<![^\n])(?:${LINE_PREFIX}))|(${REFERENCE})|([\p{sc=Han}□]\p{M}{0,9})|(${LETTER}{1,200})|(\S)|[^]`,
  'uy',
);

/** This much shared text is no coincidence: five characters of Chinese, four words, or a note's number. */
export const TELLING = 5;
/** In the order of the groups of `WORD`. White space weighs nothing. */
const WEIGHTS = [0, TELLING, 1, 1.25, 0.25];

/** Parallel lists, since a book has millions of words. */
export interface Words {
  readonly starts: number[];
  readonly ends: number[];
  readonly keys: number[];
  readonly weights: number[];
  /** The index of the span that each is in. */
  readonly lines: number[];
}

export function wordsOf(
  text: string,
  spans: readonly Span[],
  keyOf: (word: string, offset: number, line: number) => number,
): Words {
  const words: Words = { starts: [], ends: [], keys: [], weights: [], lines: [] };
  spans.forEach(({ from, to }, line) => {
    for (let start = from; start < to; start = words.ends[words.ends.length - 1]) {
      WORD.lastIndex = start;
      const match: readonly (string | undefined)[] = WORD.exec(text) ?? [];
      const end = Math.min(to, WORD.lastIndex);
      words.starts.push(start);
      words.ends.push(end);
      words.keys.push(keyOf(text.slice(start, end), start, line));
      words.weights.push(WEIGHTS.find((_, group) => match[group + 1] !== undefined) ?? 0);
      words.lines.push(line);
    }
  });
  return words;
}

export function weightOf({ weights }: Words, from: number, length: number): number {
  let total = 0;
  for (let index = from; index < from + length; index++) total += weights[index];
  return total;
}

const HAS_LETTER = new RegExp(LETTER, 'u');

/** The least edit that turns one text into the other and respells no word in part, since half a word cannot be read. */
export function wordsBetween(before: string, after: string): Edit {
  const least = editBetween(before, after);
  if (!HAS_LETTER.test(before.slice(least.from, least.to) + least.replacement)) return least;
  let { from, to } = least;
  while (HAS_LETTER.test(before.charAt(from - 1))) from--;
  while (HAS_LETTER.test(before.charAt(to))) to++;
  return { from, to, replacement: after.slice(from, after.length - (before.length - to)) };
}
