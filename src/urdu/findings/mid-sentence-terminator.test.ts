import { expect, it } from 'vitest';
import { check, CLEAN } from '../urdu.test-support.ts';

it.each([CLEAN.replace('تعلیمی ', 'تعلیمی۔ '), CLEAN.replace('تعلیمی ', 'تعلیمی ۔')])(
  'mends %s',
  async (text) => {
    expect(await check(text)).toMatchObject({ kinds: ['mid-sentence-terminator'], fixed: CLEAN });
  },
);

it.each([
  [
    'the mark of a question within a sentence',
    'یہ لوگ کون تھے اور کہاں سے آئے تھے؟ جیسے سوال اب بھی باقی ہیں۔',
  ],
  ['a stop typed for a dash', 'وزیر خارجہ نے اپنی تقریر میں کل شام پاک۔ مڈغاسکر تعلقات پر بھی بات کی۔'],
])('is never sure enough to remove, unattended, %s', async (_, text) => {
  const { findings } = await check(text);
  expect(findings.filter(({ confidence }) => confidence >= 0.95)).toEqual([]);
});

it('leaves the mark of a question that is given as an example', async () => {
  const { kinds } = await check('ہم نہیں جانتے کہ یہ لوگ کون تھے؟ کہاں سے آئے تھے؟ وغیرہ وغیرہ۔');
  expect(kinds).not.toContain('mid-sentence-terminator');
});
