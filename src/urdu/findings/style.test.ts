import { expect, it } from 'vitest';
import { check } from '../urdu.test-support.ts';

const quoting = (open, close) => `اس کی کتاب ${open}نئی صبح${close} پچھلے سال چھپی تھی۔`;
const counting = (number) => `اس شہر میں ${number} اسکول ہیں۔`;
const saying = (colon) => `استاد نے کہا کہ${colon} ”کل سب جلدی آنا۔“`;

it.each([
  ['quotes', quoting('”', '“'), quoting('"', '"')],
  ['quotes', quoting('’’', '‘‘'), quoting('”', '“')],
  ['quotes', quoting('“', '”'), quoting('”', '“')],
  ['quotes', quoting('«', '»'), quoting('«', '"')],
  ['quotes', quoting('’’', '‘‘'), quoting('’', '‘')],
  ['quotes', quoting('’', '‘'), quoting('”', '“')],
  ['digits', counting('۱۲'), counting('12')],
  ['digits', counting('12'), counting('١٢')],
  ['colon', saying(':'), saying('')],
  ['colon', saying(''), saying(':')],
])('asks that %s agree with most of the document: %s', async (cause, usual, odd) => {
  const { findings, fixed } = await check([odd, usual, usual].join('\n'));
  expect(fixed).toBe([usual, usual, usual].join('\n'));
  for (const finding of findings) expect(finding).toMatchObject({ kind: 'style', cause, isRoutine: false });
  expect((await check([usual, usual].join('\n'))).findings).toEqual([]);
});

it.each([
  [3, 1],
  [1, 3],
])('leaves %i terms in single marks beside %i speeches in double ones', async (terms, speeches) => {
  const document = [...Array(terms).fill(quoting('’', '‘')), ...Array(speeches).fill(saying(''))];
  expect((await check(document.join('\n'))).findings).toEqual([]);
});

it('takes a short speech for no term', async () => {
  const speeches = ['اس نے کہا ”جی ہاں“۔', 'پھر اس کا پیغام آیا ”میں کل آؤں گا“۔'];
  expect((await check([quoting('’', '‘'), ...speeches].join('\n'))).kinds).not.toContain('style');
});

it('makes a house style routine, whatever the document does', async () => {
  const document = [quoting('"', '"'), counting('12'), 'استاد نے کہا کہ "کل سب جلدی آنا۔"'].join('\n');
  const { findings, fixed } = await check(document, { quotes: 'curly', digits: 'urdu', colon: 'always' });
  expect(fixed).toBe([quoting('”', '“'), counting('۱۲'), saying(':')].join('\n'));
  expect(findings.filter(({ isRoutine }) => !isRoutine)).toEqual([]);
});

it.each([
  ['an inner quotation', 'اس نے کہا: ”میں نے "نئی صبح" پڑھی ہے۔“'],
  ['an inner single quotation', 'اس نے کہا: ”میں نے ’نئی صبح‘ پڑھی ہے۔“'],
  ['a newspaper’s commas', 'ہم نے آم‘ کیلے‘ انار اور سیب لیے۔'],
  [
    'the digits of English and of an address',
    'یہ خبر Windows 11 کے بارے میں www.example.org/2024 پر چھپی تھی۔',
  ],
  ['a quotation in English', 'اس نے کہا: "I think so" اور چلا گیا۔'],
  ['a title after کہ', 'سب کہتے ہیں کہ ”نئی صبح“ اچھی کتاب ہے۔'],
])('leaves %s alone', async (_, text) => {
  expect((await check(text, { quotes: 'curly', digits: 'urdu', colon: 'always' })).kinds).not.toContain(
    'style',
  );
});

it.each([
  ['latin', '۲۔۵', '2.5'],
  ['latin', '۳٫۵', '3.5'],
  ['latin', '3٫5', '3.5'],
  ['latin', '۱٬۲۵۰٫۷۵', '1,250.75'],
  ['latin', '۱،۲۵،۰۰۰', '1,25,000'],
  ['latin', '۱۴۔۰۸۔۱۹۴۷', '14.08.1947'],
  ['latin', '۱۴؍۸؍۱۹۴۷', '14/8/1947'],
  ['latin', '۱۹۴۷۔۴۸', '1947-48'],
  ['latin', '۱۹۴۷۔۱۹۵۸', '1947-1958'],
  ['latin', '۱۰:۳۰', '10:30'],
  ['latin', '۱،۲،۳', '1،2،3'],
  ['urdu', '2.5', '۲٫۵'],
  ['urdu', '2.5-3.5', '۲٫۵-۳٫۵'],
  ['urdu', '1,250.75', '۱٬۲۵۰٫۷۵'],
  ['urdu', '1,25,000', '۱٬۲۵٬۰۰۰'],
  ['urdu', '1,2,3', '۱،۲،۳'],
  ['urdu', '14.08.1947', '۱۴۔۰۸۔۱۹۴۷'],
  ['urdu', '14/8/1947', '۱۴/۸/۱۹۴۷'],
  ['urdu', 'باب 4.2', 'باب ۴۔۲'],
  ['urdu', '10:30', '۱۰:۳۰'],
])('gives a number in %s digits their separators: %s', async (digits, typed, wanted) => {
  expect((await check(counting(typed), { digits })).fixed).toBe(counting(wanted));
  expect((await check(counting(wanted), { digits })).findings).toEqual([]);
});
