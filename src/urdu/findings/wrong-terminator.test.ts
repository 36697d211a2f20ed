import { expect, it } from 'vitest';
import { A, B, check, CLEAN, QUESTION } from '../urdu.test-support.ts';

const MENDED = { kinds: ['wrong-terminator'], fixed: CLEAN };

it('mends a question that has a full stop', async () => {
  expect(await check(`${A}۔ ${B}۔ ${QUESTION}۔`)).toMatchObject(MENDED);
});

it('mends a statement that has ؟, with little confidence, since writers seldom make that slip', async () => {
  expect(await check(`${A}؟ ${B}۔ ${QUESTION}؟`, undefined, { findingThreshold: 0.25 })).toMatchObject(
    MENDED,
  );
});

it.each([
  ['a yes-or-no question', 'کیا ایسی نمائشیں ہر سال نہیں ہونی چاہئیں۔', ['؟']],
  [
    'a question after a long opening',
    'اگر سب بچوں کو کتابیں مفت مل جائیں تو کیا اسکولوں کی حالت بہتر ہو جائے گی۔',
    ['؟'],
  ],
  ['a concession', 'وزیر نے وعدہ تو کیا لیکن اسے کبھی پورا نہیں کیا۔', []],
  ['"let alone"', 'اس گاؤں میں کالج تو کیا کوئی اسکول بھی موجود نہیں ہے۔', []],
  ['an exclamation', 'کیا ہی اچھا ہوتا اگر سب بچے اسکول جاتے۔', []],
  ['praise', 'کیا خوب بات کہی ہے آپ نے۔', []],
  ['a pair', 'کیا امیر کیا غریب سب اس فیصلے پر خوش تھے۔', []],
  ['a question typed without a space', 'ماہرین اس فیصلے کے بارے میں کیاکہتے ہیں؟', []],
])('tells what کیا does in %s', async (_, sentence, fixes) => {
  const { findings } = await check(`${A}۔ ${sentence} ${B}۔`);
  expect(findings.map(({ replacement }) => replacement)).toEqual(fixes);
});

it.each([
  'اس نے پوچھا کہ وہ کب واپس آئے گا',
  'صحافی نے سوال کیا کہ کیا حکومت یہ فیصلہ واپس لے گی',
  'معلوم نہیں وہ کہاں چلا گیا',
  'خدا جانے اس گھر میں کیا ہوا',
  'آئیں دیکھیں ایسا کیوں ہوتا ہے',
  'نقشے کو سامنے رکھ کر دیکھیں کہاں یہ دریا مڑتا ہے',
])('gives no ؟ to the indirect question %s', async (sentence) => {
  const text = `${A}۔ ${sentence}۔ ${B}۔ ${A}۔`;
  expect((await check(text)).findings).toEqual([]);
  expect((await check(`${A}۔ ${B}۔ ${sentence}`)).fixed).toBe(`${A}۔ ${B}۔ ${sentence}۔`);
});

it.each([
  'قدرت نے اس وادی کو کیسے کیسے رنگ دیے ہیں',
  'دیکھتے ہی دیکھتے بات کہاں سے کہاں جا پہنچی',
  'اس پرانی حویلی نے کیا کچھ نہیں دیکھا',
])('gives no ؟ to the exclamation %s', async (sentence) => {
  expect((await check(`${A}۔ ${sentence}۔ ${B}۔`, undefined, { findingThreshold: 0.2 })).findings).toEqual(
    [],
  );
});

it('still gives ؟ to a question that is quoted', async () => {
  const text = `${A}۔ ماں نے پوچھا کہ ”کیا تم نے کھانا کھا لیا ہے؟“`;
  expect((await check(text.replace('؟', '۔'))).fixed).toBe(text);
});

it('leaves a denial that asks by its tone', async () => {
  expect((await check(`${A}۔ تم کل اس جلسے میں نہیں گئے تھے؟ ${B}۔`)).findings).toEqual([]);
});

it('leaves a run of questions that only their marks make questions', async () => {
  const run =
    'کس نے سوچا تھا کہ بارش اتنی ہوگی؟ سب سڑکیں بند ہو جائیں گی؟ اسکولوں میں پانی بھر جائے گا؟ اب ہم کیا کریں؟';
  expect((await check(run)).findings).toEqual([]);
});
