import { expect, it } from 'vitest';
import { check, CLEAN } from '../urdu.test-support.ts';

const onArabicKeyboard = (text) => text.replace(/[یکہھ]/g, (letter) => ({ ی: 'ي', ک: 'ك' })[letter] ?? 'ه');

it.each([CLEAN, 'وہ بھی اپنے گھر سے بہت پہلے شہر چلا گیا تھا۔'])(
  'gives back %s from an Arabic keyboard, as routine',
  async (text) => {
    const { findings, fixed } = await check(onArabicKeyboard(text));
    expect(fixed).toBe(text);
    expect(findings.filter(({ kind, isRoutine }) => kind !== 'letter' || !isRoutine)).toEqual([]);
  },
);

it('leaves the choice to a person where ه could make two common words', async () => {
  const { findings } = await check('اس درخت پر پهل لگے ہیں۔');
  expect(findings).toMatchObject([{ kind: 'letter', isRoutine: false }]);
});

it.each([
  'قرآن میں آیا ہے: ”إن الله على كل شيء قدير“ اور ہم اس پر یقین رکھتے ہیں۔',
  'انہوں نے بسم الله الرحمن الرحيم پڑھ کر کام شروع کیا۔',
  'رسول اکرم صلى الله عليه وسلم نے یہ بات فرمائی تھی۔',
  'عربی کی مثل ہے الوقت كالسيف إن لم تقطعه قطعك اور یہ بالکل درست ہے۔',
])('keeps the Arabic in %s, and mends the Urdu beside it', async (text) => {
  const { findings } = await check(text.replace(/(یقین|کام|یہ) /, onArabicKeyboard));
  expect(findings.filter(({ kind }) => kind === 'letter').map(({ replacement }) => replacement)).toEqual([
    /یقین|کام|یہ(?= )/.exec(text)[0],
  ]);
});
