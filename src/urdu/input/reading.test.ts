import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { foldWord } from './fold.ts';
import { readText } from './reading.ts';

const keys = (text) => readText(text).words.map(({ key }) => key);
const candidates = (text) => readText(text).candidates.map(({ from, to }) => text.slice(from, to));

describe('folding', () => {
  it.each([
    ['Arabic letters', 'كهاني', 'کہانی'],
    ['presentation forms', '\uFB90\uFE98\uFE8E\uFE8F', 'کتاب'],
    ['a ligature', 'ﷲ', 'اللہ'],
    ['tatweel', 'کتــاب', 'کتاب'],
    ['vowel marks', 'کِتَاب', 'کتاب'],
    ['invisible characters', 'کت\u200Cا\u200Fب', 'کتاب'],
    ['bari ye in mid-word', 'مےں', 'میں'],
    ['other digits', '۱۲٣', '456'],
  ])('reads %s as the clean word', (_, typed, clean) => {
    expect(keys(typed)).toEqual([foldWord(clean)]);
  });

  it('keeps different words apart', () => {
    expect(foldWord('کی')).not.toBe(foldWord('کے'));
  });
});

describe('candidates', () => {
  it.each([
    ['وہ آیا۔۔۔ پھر گیا؟!', ['۔۔۔', '؟!']],
    ['وہ آیا ۔ ۔ ۔ پھر', ['۔ ۔ ۔']],
    ['اس نے کہا: ”چلو۔“ ہم چلے۔', ['۔“', '۔']],
    ['اس نے کہا: “چلو۔” ہم چلے۔', ['۔”', '۔']],
    ['وہ رویا۔’’چلو۔‘‘ہم چلے۔', ['۔', '۔‘‘', '۔']],
    ['وہ آیا۔"چلو" اس نے کہا۔', ['۔', '۔']],
    ['"چلو۔ " اس نے کہا۔', ['۔ "', '۔']],
    ['(وہ آیا۔) پھر گیا۔ (شاید)', ['۔)', '۔']],
    ['وہ آیا- پھر -- گیا', ['-']],
    ['10-12 مارچ', []],
  ])('of %s are runs with their closing quotes', (text, expected) => {
    expect(candidates(text)).toEqual(expected);
  });

  it.each(['3.14', '۱۲۔۳۔۲۰۲۰', '١٢.٥', 'www.example.org/a?b=1', 'ali.khan@example.pk', 'example.com'])(
    'in %s are inner, and the stop after it is not',
    (token) => {
      const found = readText(`دیکھیے ${token}.`).candidates.map(({ isInner }) => isInner);
      expect(found.pop()).toBe(false);
      expect(new Set(found)).toEqual(new Set([true]));
    },
  );

  it('that open a quotation have no sentence to end', () => {
    const found = readText('لکھا ہے: ”... اور بس“ ()۔').candidates;
    expect(found.map(({ isLeading }) => isLeading)).toEqual([true, false]);
  });

  it('and words lie in order within any text', () => {
    const piece = fc.constantFrom(...'با 1a۔؟.-"”“’()،:\u200C\u064E\n', '😀', 'www.');
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
        const text = pieces.join('');
        const { words, candidates, gaps } = readText(text);
        for (const spans of [words, candidates]) {
          const offsets = [0, ...spans.flatMap(({ from, to }) => [from, to]), text.length];
          expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
        }
        for (const { offset } of gaps) expect(text.slice(0, offset)).not.toMatch(/[\uD800-\uDBFF]$/);
      }),
      { numRuns: 500 },
    );
  });
});
