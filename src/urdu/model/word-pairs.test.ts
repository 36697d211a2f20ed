import { expect, it } from 'vitest';
import { encodeWordPairs, hasPair, joined, parted } from './word-pairs.ts';

const pairsOf = (pairOf) => Array.from({ length: 10_000 }, (_, n) => pairOf(`باب${n % 100}`, `سبق${n}`));
const filter = encodeWordPairs(pairsOf(joined));

it('knows every pair that it was given', () => {
  expect(pairsOf(joined).every((pair) => hasPair(filter, pair))).toBe(true);
});

it('seldom takes another pair for one of them', () => {
  expect(pairsOf(parted).filter((pair) => hasPair(filter, pair)).length).toBeLessThan(60);
});

it('knows nothing if it was given nothing', () => {
  expect(hasPair(encodeWordPairs([]), joined('نیک', 'دل'))).toBe(false);
});
