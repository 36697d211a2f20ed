import { expect, it } from 'vitest';
import { check, CLEAN } from '../urdu.test-support.ts';

it.each([CLEAN.replace('تعلیمی ', 'تعلیمی۔ '), CLEAN.replace('تعلیمی ', 'تعلیمی ۔')])(
  'mends %s',
  async (text) => {
    expect(await check(text)).toMatchObject({ kinds: ['mid-sentence-terminator'], fixed: CLEAN });
  },
);

it('is never sure enough to remove, unattended, the mark of a question within a sentence', async () => {
  const { findings } = await check('یہ لوگ کون تھے اور کہاں سے آئے تھے؟ وغیرہ جیسے سوال اب بھی باقی ہیں۔');
  expect(findings.filter(({ confidence }) => confidence >= 0.95)).toEqual([]);
});
