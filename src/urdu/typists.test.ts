import { expect, it } from 'vitest';
import { A, B, check } from './urdu.test-support.ts';

it.each([
  ...['[4]', '۱؎', '؎۱', '\u0602۳', '(۱)', '[۱][۲]'].flatMap((sign) => [
    `${A}۔${sign}`,
    `${A}۔${sign} ${B}۔`,
  ]),
  `${A}۔ (مقالات، جلد اول، ص ۱۲)`,
  ...['_', '।', '|'].map((stop) => `${A}${stop} ${B}${stop}`),
  'کراچی - لاہور پرواز منسوخ کر دی گئی ہے۔',
])('leaves %s as it is', async (text) => {
  expect((await check(text)).fixed).toBe(text);
});

it.each([
  ['ہم نے منڈی سے آلو،، پیاز،، ٹماٹر اور دھنیا خریدا۔', 'ہم نے منڈی سے آلو، پیاز، ٹماٹر اور دھنیا خریدا۔'],
  ['انہوں نے زکوٰة وقت پر ادا کر دی تھی۔', 'انہوں نے زکوٰۃ وقت پر ادا کر دی تھی۔'],
  ['میری بہن کل لاہور گٸی تھی۔', 'میری بہن کل لاہور گئی تھی۔'],
])('mends %s', async (text, mended) => {
  expect((await check(text)).fixed).toBe(mended);
});
