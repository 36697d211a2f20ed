import { expect, test } from 'vitest';
import { samplesOf, weigh } from './mix.ts';

const documents = (count, fields) =>
  Array.from({ length: count }, () => ({ file: 'a', style: 'modern', ...fields }));

test('weights multiply, and a fraction is a chance', () => {
  const all = [...documents(1000, { genre: 'verse' }), ...documents(10, { genre: 'lyric', file: 'b' })];
  const mixed = weigh(all, { verse: 0.5, lyric: 2, b: 3 }, 1);
  expect(mixed.filter(({ genre }) => genre === 'lyric')).toHaveLength(60);
  expect((mixed.length - 60) / 1000).toBeCloseTo(0.5, 1);
});

test('a weight that names nothing is refused', () => {
  expect(() => weigh(documents(1), { lyrics: 2 }, 1)).toThrow('lyrics');
});

test('running paragraphs together loses and repeats none', () => {
  const text = Array.from({ length: 9 }, (_, index) => `${'山'.repeat(300 + index)}。`).join('\n');
  const samples = samplesOf(documents(40, { text }));
  expect(samples.some(({ isRunOn, text }) => isRunOn && text.includes('\n'))).toBe(true);
  expect(samples.map(({ text }) => text).join('\n')).toBe(new Array(40).fill(text).join('\n'));
});
