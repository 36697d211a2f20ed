import { expect, it } from 'vitest';
import { A, B, check, CLEAN, QUESTION } from '../urdu.test-support.ts';

it.each([`${A} ۔${B}۔ ${QUESTION}؟`, `${A}۔${B}۔ ${QUESTION}؟`])('mends %s', async (text) => {
  expect(await check(text)).toMatchObject({ kinds: ['spacing'], fixed: CLEAN });
});

const SPEECH = 'استاد نے کہا: ”کل سب جلدی آنا۔“ یہ سن کر بچے (جو تھک چکے تھے) گھر چلے گئے۔';

it.each([
  SPEECH.replace(': ', ' :'),
  SPEECH.replace('”', '” '),
  SPEECH.replace('۔“ ', ' ۔ “'),
  SPEECH.replace('۔“ ', '۔“'),
  SPEECH.replace(' (', '( ').replace(') ', ') '),
  SPEECH.replace(') ', ' )'),
])('mends %s in one round, as routine', async (text) => {
  const { findings, fixed } = await check(text);
  expect(fixed).toBe(SPEECH);
  expect(findings.filter(({ kind, isRoutine }) => kind !== 'spacing' || !isRoutine)).toEqual([]);
});

it.each(['’’ماں‘‘', '”ماں“', '"ماں"', '“ماں”', '«ماں»', '’ماں‘'])('puts a space after %s', async (title) => {
  const { kinds, fixed } = await check(`ہم نے ناول ${title}کا ترجمہ پڑھا ہے۔`);
  expect([kinds, fixed]).toEqual([['spacing'], `ہم نے ناول ${title} کا ترجمہ پڑھا ہے۔`]);
});

it('mends a quotation whose every space is on the wrong side', async () => {
  expect((await check('ہم نے ناول’’ ماں ‘‘کا ترجمہ پڑھا ہے۔')).fixed).toBe(
    'ہم نے ناول ’’ماں‘‘ کا ترجمہ پڑھا ہے۔',
  );
});

it('puts that space in beside a quotation that is left open', async () => {
  expect((await check('ہم نے ناول ’’ماں‘‘کا ترجمہ پڑھا۔ استاد نے کہا: ’’کل سب جلدی آنا۔')).fixed).toContain(
    '‘‘ کا',
  );
});

it.each([
  ['two quotations that are apart already', 'اس نے کہا ’یہ ایک کوشش ہے۔‘ ’یہ کام ہم کریں گے۔‘'],
  ['a list of titles', 'ہم نے ”ماں“، ”باپ“ اور ”بیٹا“ پڑھے ہیں۔'],
  ['a time and a reference', 'اجلاس 10:30 پر ہوا اور آیت (البقرہ:25) پڑھی گئی۔'],
  ['a note and an honorific', 'یہ بات حضرت عمر(رض) نے کہی تھی(۱) اور سب نے مانی۔'],
  ['brackets typed the wrong way round', 'وہ کل )اتوار( کو اپنے گاؤں )قصور( گیا تھا۔'],
  ['a newspaper’s commas', 'ہم نے آم‘ کیلے‘ انار اور سیب لیے۔'],
  ['a formula', 'اس کے لیے f(x) کی قیمت معلوم کریں۔'],
  ['a face', 'آج ہم بہت خوش ہیں :) کل چھٹی ہے۔'],
  ['a quotation in brackets', 'اس کی کتاب (”نئی صبح“) بہت مشہور ہوئی۔'],
])('leaves %s alone', async (_, text) => {
  expect((await check(text)).kinds).not.toContain('spacing');
});

it('spaces a whole quotation beside one that runs into the next paragraph', async () => {
  const { fixed } = await check(
    'اس نے کہا”ہم کل آئیں گے“اور چلا گیا۔ ماں نے کہا”بیٹی! تم جاؤ۔\nجلدی واپس آنا۔“',
  );
  expect(fixed).toContain('اس نے کہا ”ہم کل آئیں گے“ اور چلا گیا۔');
});
