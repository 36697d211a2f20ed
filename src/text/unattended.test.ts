import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdits } from './finding.ts';
import { fixUnattended, unattendedFix } from './unattended.ts';

test.each([
  ['missing-comma', 1, '', '،', undefined],
  ['stray-comma', 1, '،', '', undefined],
  ['unclosed-pair', 1, '', ')', undefined],
  ['style', 1, '12', '۱۲', undefined],
  ['missing-terminator', 0.94, '', '۔', undefined],
  ['missing-terminator', 0.95, '', '۔', '۔'],
  ['mid-sentence-terminator', 0.95, '۔', '', ''],
  ['mid-sentence-terminator', 0.94, '۔', '', undefined],
  ['wrong-terminator', 0.95, '۔', '؟', '؟'],
  ['wrong-terminator', 0.94, '۔', '؟', undefined],
  ['wrong-terminator', 0.94, ' .', '؟', '۔'],
  ['wrong-terminator', 0.94, '?', '۔ ', '؟ '],
  ['missing-break', 1, '', '，', undefined],
  ['spurious-break', 1, '，', '', undefined],
  ['wrong-mark', 1, '，', '。', undefined],
])('%s at %d, of %j to %j, gives %j unattended', (kind, confidence, typed, replacement, expected) => {
  const finding = { kind, confidence, from: 0, to: typed.length, replacement };
  expect(unattendedFix(finding, typed)?.replacement).toBe(expected);
});

/** A checker whose fixes uncover, and undo, one another. It only lists z. */
const RULES = { ab: 'c', cc: '', ca: 'bb', x: 'yy', yy: 'x', z: '' };
const check = async (text) =>
  Array.from(text.matchAll(/ab|cc|ca|x|yy|z/g), ({ index, 0: typed }) => ({
    kind: typed === 'z' ? 'mid-sentence-terminator' : 'spacing',
    isRoutine: typed !== 'z',
    confidence: 0.6,
    from: index,
    to: index + typed.length,
    replacement: RULES[typed],
  }));
const run = async (text) => fixUnattended(text, await check(text), check);

test('a second run changes nothing, and what is left is listed where the source has it', async () => {
  const texts = fc.array(fc.constantFrom('a', 'b', 'c', 'z', ' x ', ' yy '), { maxLength: 16, size: 'max' });
  await fc.assert(
    fc.asyncProperty(texts, async (parts) => {
      const source = parts.join('');
      const { fixes, left } = await run(source);
      const fixed = applyEdits(source, fixes);
      expect(fixed).not.toMatch(/ab|cc|ca/);
      expect((await run(fixed)).fixes).toEqual([]);
      const listed = left.filter(({ kind }) => kind !== 'spacing');
      expect(listed.map(({ from, to }) => source.slice(from, to).replace(/[^z]/g, '')).join('')).toBe(
        source.replace(/[^z]/g, ''),
      );
    }),
    { numRuns: 300, seed: 1 },
  );
});

test('adds a terminator to unmarked text from 90%', () => {
  const end = { kind: 'missing-terminator', from: 0, to: 0, replacement: '۔', isRoutine: true };
  const fixes = [0.89, 0.9].map((confidence) => unattendedFix({ ...end, confidence }, '')?.replacement);
  expect(fixes).toEqual([undefined, '۔']);
});
