import { foldWord } from './fold.ts';
import type { Vocabulary } from '../model/vocabulary.ts';
import { FINITE_VERBS } from './word-lists.ts';
import type { Word } from './words.ts';

/** These letters join nothing after them, so a typist sees no need for a space. */
const NON_JOINING = /[ادڈذرڑزژوں]$/;

/** By rank: a word this common is glued to the next whatever its last letter, as کہ and کے are. */
const COMMONEST = 60;
/** Only a word this common says anything of a sentence's end, or may have just two letters. */
const COMMON = 300;
/** Foreign names fall into rare words by chance, so the product of the parts' ranks must stay below this. */
const RAREST = 450_000;
const MOST_PARTS = 3;
const LONGEST = 24;

/** The key of two words typed with no space between them. */
export const glue = (first: string, second: string): string => first.replace(/ے$/, 'ی') + second;

function waysToPart(key: string, vocabulary: Vocabulary, most: number): string[][] {
  if (vocabulary.has(key)) return [[key]];
  const ways: string[][] = [];
  for (let cut = 2; most > 1 && cut < key.length - 1; cut++) {
    const start = key.slice(0, cut);
    for (const first of new Set([start.replace(/ی$/, 'ے'), start])) {
      const rank = vocabulary.get(first);
      if (rank === undefined) continue;
      const mayEndSentence = first.endsWith('ے') && FINITE_VERBS.has(first);
      if (rank > COMMONEST && !NON_JOINING.test(first) && !mayEndSentence) continue;
      ways.push(...waysToPart(key.slice(cut), vocabulary, most - 1).map((rest) => [first, ...rest]));
    }
  }
  return ways;
}

/** The known words that an unknown one was glued from, as جوصرف is from جو and صرف, or else the word itself. */
export function partsOf(key: string, vocabulary: Vocabulary): string[] {
  if (vocabulary.has(key) || key.length > LONGEST) return [key];
  const rankOf = (part: string): number => vocabulary.get(part) ?? Infinity;
  const isCommon = (part: string): boolean => rankOf(part) <= COMMON;
  const rarity = (parts: string[]): number => parts.reduce((product, part) => product * rankOf(part), 1);
  const likely = waysToPart(key, vocabulary, MOST_PARTS)
    .filter((parts) => parts.some(isCommon) && parts.every((part) => part.length > 2 || isCommon(part)))
    .filter((parts) => rarity(parts) < RAREST);
  return likely.sort((a, b) => a.length - b.length || rarity(a) - rarity(b))[0] ?? [key];
}

/** Where in the text a glued word's first `count` parts end. */
export function jointOffset(
  text: string,
  { key, from, to }: Word,
  count: number,
  vocabulary: Vocabulary,
): number {
  const { length } = partsOf(key, vocabulary).slice(0, count).join('');
  let [offset, folded] = [from, 0];
  // A vowel mark folds to nothing, and stays with its letter.
  while (offset < to && folded + foldWord(text[offset]).length <= length)
    folded += foldWord(text[offset++]).length;
  return offset;
}
