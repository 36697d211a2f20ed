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
  ['a stop before کہ', 'استاد ابھی سبق پڑھا رہے تھے۔ کہ ایک بچے نے اٹھ کر سوال کر دیا۔'],
  ['a stop typed for a dash', 'وزیر خارجہ نے اپنی تقریر میں کل شام پاک۔ مڈغاسکر تعلقات پر بھی بات کی۔'],
])('is never sure enough to remove, unattended, %s', async (_, text) => {
  const { findings } = await check(text);
  expect(findings.filter(({ confidence }) => confidence >= 0.95)).toEqual([]);
});

it('mends a stop before the کہ that carries a sentence on', async () => {
  const text = 'استاد ابھی سبق پڑھا رہے تھے کہ ایک بچے نے اٹھ کر سوال کر دیا۔';
  expect((await check(text.replace(' کہ', '۔ کہ'))).fixed).toBe(text);
});

it('leaves the mark of a question that is given as an example', async () => {
  const { kinds } = await check('ہم نہیں جانتے کہ یہ لوگ کون تھے؟ کہاں سے آئے تھے؟ وغیرہ وغیرہ۔');
  expect(kinds).not.toContain('mid-sentence-terminator');
});
