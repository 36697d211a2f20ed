import type { Span } from '../../text/span.ts';
import { MAY_HOLD_STRAY, STRAY } from '../../text/strays.ts';
import { foldWord } from './fold.ts';
import { remembering } from './remembering.ts';
import { ARABIC_WORDS, COMMON_URDU_WORDS, FINITE_VERBS } from './word-lists.ts';

export interface Word extends Span {
  /** The folded spelling. */
  readonly key: string;
  /** A number holds its own dots and dashes, and so does an `address`: any stray. `latin` is any script but Arabic. */
  readonly kind: 'urdu' | 'latin' | 'number' | 'address';
}

/** Characters that take no room and so part nothing. A zero-width space does part words. */
export const INVISIBLE = String.raw`(?:(?!\u200B)\p{Cf})`;

const NUMBER = String.raw`\p{Nd}+(?:${INVISIBLE}*(?:[.۔,٫٬:/\-–]${INVISIBLE}*)?\p{Nd}+)*`;
const URDU_LETTER = String.raw`(?=\p{L})\p{Script=Arabic}`;
const OTHER_LETTER = String.raw`(?![\p{Script=Arabic}\u0640])\p{L}`;
const ATTACHED = String.raw`[\p{M}\u0640]`;
const lettersOf = (letter: string, inner: string): string =>
  `${letter}(?:${inner}*(?:${letter}|${ATTACHED}))*`;

const KINDS = ['address', 'number', 'urdu', 'latin'] as const;
const wordPattern = (address: string): RegExp =>
  new RegExp(
    [
      address,
      NUMBER,
      lettersOf(URDU_LETTER, INVISIBLE),
      lettersOf(OTHER_LETTER, `(?:${INVISIBLE}|['’](?=[a-z]))`),
    ]
      .map((pattern) => `(${pattern})`)
      .join('|'),
    'gu',
  );
const [WORD, WORD_OR_STRAY] = [wordPattern('(?!)'), wordPattern(STRAY)];

/** Folding is the slow part, and most words recur. */
const keyOf = remembering(foldWord);

export function findWords(text: string): Word[] {
  const words: Word[] = [];
  for (const match of text.matchAll(MAY_HOLD_STRAY.test(text) ? WORD_OR_STRAY : WORD)) {
    const [word] = match;
    const key = keyOf(word);
    // The presentation form of a vowel mark counts as a letter, but alone it is no word.
    if (key === '') continue;
    words.push({
      from: match.index,
      to: match.index + word.length,
      key,
      kind: KINDS[match.indexOf(word, 1) - 1],
    });
  }
  return words;
}

const isUrdu = remembering(
  (key) => /[ٹڈڑںےگچپ]/.test(key) || COMMON_URDU_WORDS.has(key) || FINITE_VERBS.has(key),
);
const isArabic = (key: string): boolean => ARABIC_WORDS.has(key) || /^[وبف]?ال../.test(key);

/** Whether the few words up to index `last` are Urdu, rather than an Arabic quotation or English. */
export function endsInUrdu(words: readonly Word[], last: number): boolean {
  if (words[last]?.kind === 'latin' && words[last - 1]?.kind === 'latin') return false;
  let [hasWords, hasArabic] = [false, false];
  for (let index = last; index >= Math.max(0, last - 3); index--) {
    const { kind, key } = words[index];
    if (kind !== 'urdu') continue;
    if (isUrdu(key)) return true;
    hasWords = true;
    hasArabic ||= isArabic(key);
  }
  return hasWords && !hasArabic;
}
