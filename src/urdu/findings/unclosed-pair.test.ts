import { expect, it } from 'vitest';
import { A, check } from '../urdu.test-support.ts';

it.each([
  ['“', 'استاد نے کہا: ”کل سب جلدی آنا۔“'],
  ['‘‘', 'ماں نے پوچھا: ’’تم کہاں تھے؟‘‘ بیٹے نے کہا: ’’میں باغ میں تھا۔‘‘'],
  ['“', 'اس کی کتاب ”نئی صبح“ کے بارے میں بہت کچھ لکھا گیا ہے۔'],
  [')', 'عالمی ادارۂ صحت (ڈبلیو ایچ او) نے یہ رپورٹ جاری کی ہے۔'],
  [')', 'یہ بات انہوں نے اپنی کتاب میں لکھی ہے (صفحہ ۱۲)۔'],
])('puts back the %s of %s', async (mark, text) => {
  expect(await check(text.replace(mark, ''))).toMatchObject({ kinds: ['unclosed-pair'], fixed: text });
});

it('replaces a closing mark of the wrong kind', async () => {
  const text = 'اس نے اپنی کتاب کا نام ”نئی صبح“ رکھ دیا تھا۔';
  expect(await check(text.replace('“', '‘'))).toMatchObject({ kinds: ['unclosed-pair'], fixed: text });
});

it.each([
  ['a quotation that a later paragraph closes', `اس نے کہا: ”${A}۔\n${A}۔\n${A}۔“`],
  ['a list’s labels', 'دو باتیں ضروری ہیں: ۱) وقت کی پابندی ۲) صفائی۔'],
  ['brackets typed the wrong way round', 'وہ کل )اتوار( کو اپنے گاؤں گیا تھا۔'],
  ['an apostrophe', "اس نے John's کی دکان سے کتاب لی۔"],
  ['a face', 'آج بارش نہیں ہوئی :( کل شاید ہو۔'],
])('leaves %s alone', async (_, text) => {
  expect((await check(text)).kinds).not.toContain('unclosed-pair');
});

it.each([
  ['’’نئی صبح‘', '’’نئی صبح‘‘'],
  ['’نئی صبح‘‘', '’’نئی صبح‘‘'],
  [`"نئی صبح'`, '"نئی صبح"'],
])('gives %s marks that match, as routine', async (typed, wanted) => {
  const { findings, fixed } = await check(`اس کی کتاب ${typed} پچھلے سال چھپی تھی۔`);
  expect(fixed).toBe(`اس کی کتاب ${wanted} پچھلے سال چھپی تھی۔`);
  expect(findings).toMatchObject([{ cause: 'mismatch', isRoutine: true }]);
});

it.each([
  'ہم نے 32" کا ٹی وی خریدا ہے۔',
  'یہ تختہ 12" لمبا اور 8" چوڑا ہے۔',
  `اس کا قد 5' 6" ہے اور اس نے ”نئی صبح“ لکھی ہے۔`,
  'اس نے کہا: ”ہم نے 32" کا ٹی وی خریدا ہے۔“',
  'ہم نے ”باب 12“ اور ”باب 13“ پڑھے ہیں۔',
])('takes no inch mark for a quotation: %s', async (text) => {
  expect((await check(text, { quotes: 'curly' })).findings).toEqual([]);
});

it('still closes a quotation after a figure', async () => {
  const { fixed } = await check('ہم نے "باب 12" اور "باب 13" پڑھے ہیں۔', { quotes: 'curly' });
  expect(fixed).toBe('ہم نے ”باب 12“ اور ”باب 13“ پڑھے ہیں۔');
});

it.each([
  ['’’کتاب‘', '’’کتاب‘‘'],
  [`"کتاب'`, '"کتاب"'],
])('does not close %s with a later inch mark', async (typed, wanted) => {
  const using = (title) => `اس نے ${title} پڑھی۔ یہ 12" کا پائپ ہے۔`;
  expect((await check(using(typed))).fixed).toBe(using(wanted));
});
