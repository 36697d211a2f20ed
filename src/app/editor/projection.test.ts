import fc from 'fast-check';
import { expect, it } from 'vitest';
import { LONGEST_LINE, Projection } from './projection.ts';

const text = fc
  .array(fc.constantFrom('山', '水', '𠀀', ' ', '。', '\n', '\r\n', '\r', 'ب'), {
    maxLength: 60,
    size: 'max',
  })
  .map((parts) => parts.join(''));
const START = { from: 0, to: 0 };

function expectFaithful(source, shown, projection) {
  expect(projection.toSource(shown.length)).toBe(source.length);
  for (let position = 0; position < shown.length; position++) {
    const offset = projection.toSource(position);
    const stoodFor = source.slice(offset, projection.toSource(position + 1));
    expect(shown[position] === '\n' ? ['', '\n', '\r', '\r\n'] : [shown[position]]).toContain(stoodFor);
    expect(projection.toSource(projection.toEditor(offset, -1))).toBe(offset);
    expect(projection.toSource(projection.toEditor(offset, 1))).toBe(offset);
  }
}

it('accounts for every code unit of the source, through any edits', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(), fc.nat(8), text), { minLength: 1, maxLength: 4 }), (edits) => {
      let [source, shown, projection] = ['', '', Projection.EMPTY];
      for (const [place, length, piece] of edits) {
        const from = place % (shown.length + 1);
        const to = Math.min(from + length, shown.length);
        source = source.slice(0, projection.toSource(from)) + piece + source.slice(projection.toSource(to));
        const replaced = projection.replace({ from, to }, piece, 6);
        shown = shown.slice(0, from) + replaced.text + shown.slice(to);
        projection = replaced.projection;
      }
      expectFaithful(source, shown, projection);
    }),
  );
});

it('folds a long line, and never inside a character', () => {
  const lines = Projection.EMPTY.replace(START, `山${'𠀀'.repeat(10_000)}`).text.split('\n');
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(LONGEST_LINE);
  expect(lines.every((line) => line.isWellFormed())).toBe(true);
});
