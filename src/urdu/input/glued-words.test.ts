import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { foldWord } from './fold.ts';
import { glue, jointOffset, partsOf } from './glued-words.ts';
import { readText } from './reading.ts';
import { taggerInput } from './tagger-input.ts';

const RANKS = { کے: 1, ہے: 2, اور: 3, کہ: 7, جو: 25, پر: 12, گیا: 40, دیا: 70, صرف: 120, کتاب: 400, بعد: 90 };
const vocabulary = new Map(
  Object.entries({ ...RANKS, پرچم: 5000, چم: 9000, قلم: 900, دریا: 2000, نول: 20_000 }).map(
    ([word, rank]) => [foldWord(word), rank],
  ),
);
const parted = (word) => partsOf(foldWord(word), vocabulary).join(' ');

describe('a word typed with a space left out', () => {
  it.each([
    ['جوصرف', 'جو صرف'],
    ['کےبعد', 'کے بعد'],
    ['کہکتاب', 'کہ کتاب'],
    ['دیاگیاہے', 'دیا گیا ہے'],
  ])('is parted: %s', (word, parts) => expect(parted(word)).toBe(parts));

  it.each([
    ['a known word', 'پرچم'],
    ['a rare word that joins on', 'کتابصرف'],
    ['two words that are not common', 'دریاقلم'],
    ['a rare scrap of two letters', 'جوچم'],
    ['a name that holds a rare word by chance', 'دیانول'],
  ])('is not seen in %s', (_, word) => expect(parted(word)).toBe(word));

  it('has its joint after the first word and its vowel marks', () => {
    const text = 'قلم دِیاؔگیا';
    expect(text.slice(0, jointOffset(text, readText(text).words[1], 1, vocabulary))).toBe('قلم دِیاؔ');
  });

  it('loses no letter', () => {
    const piece = fc.constantFrom(...vocabulary.keys(), 'ژ');
    fc.assert(
      fc.property(fc.array(piece, { minLength: 1, maxLength: 12 }), (pieces) => {
        const key = foldWord(pieces.join(''));
        expect(partsOf(key, vocabulary).reduce(glue)).toBe(key);
      }),
    );
  });

  it('reaches the tagger as the spaced words do, with its comma after the last', () => {
    const inputOf = (text) => taggerInput(readText(text), vocabulary);
    const glued = inputOf('قلم دیاگیاہے، اورکتاب');
    expect(glued.ids).toEqual(inputOf('قلم دیا گیا ہے، اور کتاب').ids);
    expect(glued.positions).toEqual([0, 3, 5]);
  });
});
