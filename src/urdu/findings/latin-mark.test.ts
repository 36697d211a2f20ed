import { expect, it } from 'vitest';
import { A, B, check, CLEAN, QUESTION } from '../urdu.test-support.ts';

it.each([`${A}. ${B}۔ ${QUESTION}؟`, `${A} - ${B}۔ ${QUESTION}؟`, `${A}۔ ${B}۔ ${QUESTION}?`])(
  'mends %s',
  async (text) => {
    expect(await check(text)).toMatchObject({ kinds: ['latin-mark'], fixed: CLEAN });
  },
);

it('mends commas and semicolons, but not those of numbers or English', async () => {
  expect(await check('ہم نے 1,500 روپے کے آم,کیلے اور سیب لیے ; ان پر red, ripe لکھا تھا۔')).toMatchObject({
    kinds: ['latin-mark', 'latin-mark'],
    fixed: 'ہم نے 1,500 روپے کے آم، کیلے اور سیب لیے؛ ان پر red, ripe لکھا تھا۔',
  });
});
