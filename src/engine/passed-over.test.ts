import { expect, test } from 'vitest';
import { passedOver } from './passed-over.ts';

const CHINESE = '東山多木其下有水水中多魚';
const URDU = 'یہ قول بہت پرانا ہے۔';

test('paragraphs in the other language are counted', () => {
  const source = `${CHINESE}\n\n${URDU}\n\n${URDU}`;
  expect(passedOver({ source, language: 'lzh' })).toEqual({ language: 'ur', paragraphs: 2, offset: 14 });
  expect(passedOver({ source, language: 'ur' })).toEqual({ language: 'lzh', paragraphs: 1, offset: 0 });
});

test('a quoted name is not', () => {
  expect(passedOver({ source: `اس کتاب کا نام 大唐西域記 ہے اور ${URDU}`, language: 'ur' })).toBeUndefined();
});
