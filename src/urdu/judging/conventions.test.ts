import { expect, it } from 'vitest';
import { A, B, segmenter } from '../urdu.test-support.ts';

it('ends a sentence before a کہ that is the verb کہہ', async () => {
  const text = `${A}۔ کہ دیجیے کہ سب لوگ کل صبح جلدی آ جائیں۔`;
  const [{ breaks }] = await segmenter.segment([{ text, role: 'prose', decisions: [] }], {});
  expect(breaks).toHaveLength(2);
});

it.each(['یہ بحران ۷۵۔ ۱۹۷۳ میں سب سے سخت تھا', 'اس کارخانے نے کرئے۔۳ نام کی مشین بنائی ہے'])(
  'ends no sentence inside %s',
  async (sentence) => {
    const [{ breaks }] = await segmenter.segment(
      [{ text: `${A}۔ ${sentence}۔ ${B}۔`, role: 'prose', decisions: [] }],
      {},
    );
    expect(breaks).toHaveLength(3);
  },
);
