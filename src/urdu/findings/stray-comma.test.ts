import { expect, it } from 'vitest';
import { A, check } from '../urdu.test-support.ts';

it.each([' نے', ' کی'])('removes a comma before%s', async (postposition) => {
  const text = `${A}۔`;
  expect(await check(text.replace(postposition, `،${postposition}`))).toMatchObject({
    kinds: ['stray-comma'],
    fixed: text,
  });
});

it.each([
  ['"I"', 'تم یہیں ٹھہرو، میں ابھی آتا ہوں۔'],
  ['"but"', 'اس نے بہت کوشش کی، پر کامیاب نہ ہو سکا۔'],
  ['the end of an inset clause', 'ان کے بڑے بھائی، جو لاہور میں رہتے ہیں، نے یہ خبر دی۔'],
])('keeps a comma before %s', async (_, text) => {
  expect((await check(text)).kinds).not.toContain('stray-comma');
});
