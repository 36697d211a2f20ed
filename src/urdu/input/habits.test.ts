import { expect, it } from 'vitest';
import { habitsOf } from './habits.ts';

it('takes a text that shows nothing to be usual', () => {
  expect(habitsOf('')).toEqual({ 'missing-terminator': 0, 'comma-for-stop': 0, question: 0 });
});

it.each([
  ['missing-terminator', 'یہ گھر ہے ', 'یہ گھر ہے۔ '],
  ['comma-for-stop', 'یہ گھر ہے، ', 'یہ گھر ہے، مگر بند ہے۔ '],
  ['question', 'وہ کہاں ہے۔ ', 'وہ کہاں ہے؟ '],
])('tells a writer who is prone to the slip %s from one who is not', (slip, hasty, careful) => {
  expect([hasty, careful].map((text) => habitsOf(text.repeat(40))[slip])).toEqual([2, -2]);
});
