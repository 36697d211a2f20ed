import { expect, it } from 'vitest';
import { A, B, check, CLEAN, QUESTION } from '../urdu.test-support.ts';

it.each([`${A}۔۔ ${B}۔ ${QUESTION}؟`, `${A}،۔ ${B}۔ ${QUESTION}؟`, `${A}۔ ${B}۔ ${QUESTION}؟؟؟`])(
  'mends %s',
  async (text) => {
    expect(await check(text)).toMatchObject({ kinds: ['doubled-mark'], fixed: CLEAN });
  },
);

it('keeps one of two commas', async () => {
  expect(await check('ہم نے کیلے ،، انار اور سیب لیے۔')).toMatchObject({
    kinds: ['doubled-mark'],
    fixed: 'ہم نے کیلے، انار اور سیب لیے۔',
  });
});

it.each(['۔.', '۔ .', ' .'])('leaves the point of a fraction, in %j', async (typed) => {
  const text = `ہم سال کو پورے دنوں کا مان لیتے ہیں${typed}25 دن کا مطلب چھ گھنٹے ہے۔`;
  expect((await check(text)).fixed).toContain('.25');
});
