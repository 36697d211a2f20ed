import { expect, it } from 'vitest';
import { A, B, check, CLEAN, QUESTION } from '../urdu.test-support.ts';

it.each([`${A}؟ ${B}۔ ${QUESTION}؟`, `${A}۔ ${B}۔ ${QUESTION}۔`])('mends %s', async (text) => {
  expect(await check(text)).toMatchObject({ kinds: ['wrong-terminator'], fixed: CLEAN });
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

it('leaves a run of questions that only their marks make questions', async () => {
  const run =
    'کس نے سوچا تھا کہ بارش اتنی ہوگی؟ سب سڑکیں بند ہو جائیں گی؟ اسکولوں میں پانی بھر جائے گا؟ اب ہم کیا کریں؟';
  expect((await check(run)).findings).toEqual([]);
});
