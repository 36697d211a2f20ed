// What counts as a use of an Urdu spelling, for those that count the uses and for those that change them.
import type { Edit } from './finding.ts';

/** One way of writing a word, and how often a document has it. */
export interface SpellingUse {
  readonly spelling: string;
  readonly count: number;
}

/** The rarer way first. */
export type SpellingPair = readonly [SpellingUse, SpellingUse];

const LETTER = String.raw`\u0621-\u065F\u066E-\u06D3\u06D5\u200C`;
/** Short vowels are a help to the reader, and no part of a spelling. */
const VOWEL = String.raw`[\u064E-\u0652]`;
const VOWELS = new RegExp(VOWEL, 'g');
const VOWELLED_LETTER = new RegExp(`.${VOWEL}*`, 'g');

/** A word in an address or a hashtag is a name, and must stay as it is. */
const standingAlone = (pattern: string): RegExp =>
  new RegExp(`(?<![${LETTER}/#@=_])${pattern}(?![${LETTER}_])`, 'g');

export const SPELT_WORD = standingAlone(`[${LETTER}]+`);

export const withoutVowels = (typed: string): string => typed.replace(VOWELS, '');

/** `typed` in another spelling. The letters that the two share at either end keep their vowel marks. */
export function respelt(typed: string, spelling: string): string {
  const letters: string[] = typed.match(VOWELLED_LETTER) ?? [];
  const most = Math.min(letters.length, spelling.length);
  let [head, tail] = [0, 0];
  while (head < most && letters[head][0] === spelling[head]) head++;
  while (head + tail < most && letters[letters.length - 1 - tail][0] === spelling.at(-1 - tail)) tail++;
  const middle = spelling.slice(head, spelling.length - tail);
  return [...letters.slice(0, head), middle, ...letters.slice(letters.length - tail)].join('');
}

/** The edits that give every use of one spelling another. */
export function respellings(text: string, old: string, spelling: string): Edit[] {
  const uses = standingAlone(old.replace(/./g, `$&${VOWEL}*`));
  return Array.from(text.matchAll(uses), ({ index, 0: typed }) => ({
    from: index,
    to: index + typed.length,
    replacement: respelt(typed, spelling),
  }));
}
