import { expect, it } from 'vitest';
import { A, check } from '../urdu.test-support.ts';

const LIST = 'اس دکان پر چاول، چینی، دالیں، گھی اور آٹا ملتا ہے۔';

const withLists = (text) => check(text, undefined, { listCommas: true });

it('looks for the commas of lists only when asked', async () => {
  expect((await check(`${A}۔ ${LIST.replace('چینی،', 'چینی')}`)).findings).toEqual([]);
});

it.each(['چاول،', 'چینی،', 'دالیں،'])('finds the comma of a list, after %s', async (item) => {
  const { findings, fixed } = await withLists(`${A}۔ ${LIST.replace(item, item.slice(0, -1))}`);
  expect(findings).toMatchObject([{ kind: 'missing-comma', cause: 'list' }]);
  expect(findings[0].isRoutine).toBeFalsy();
  expect(fixed).toBe(`${A}۔ ${LIST}`);
});

it.each(['ماں نے کہا: ”بیٹا، تم آج جلدی گھر آ جانا۔“', 'اس نے عرض کیا: ”جناب، میں نے یہ کام نہیں کیا۔“'])(
  'finds the comma after the call in %s',
  async (text) => {
    expect(await check(text.replace('،', ''))).toMatchObject({ findings: [{ cause: 'call' }], fixed: text });
  },
);

it.each([
  LIST,
  `${A}۔ بیٹا اسکول سے دیر سے آیا۔`,
  `${A}۔ وہ گھر آیا اور کھانا کھا کر سو گیا۔`,
  `${A}۔ ہمارے ہاں اس رسم کو اچھا نہیں سمجھا جاتا۔`,
  `${A}۔ ماسٹر صاحب اس سال لمبی چھٹی پر چلے گئے ہیں۔`,
  `${A}۔ اس کتاب میں سیرت، تاریخ، علمِ کلام، فقہ اور تصوف کا ذکر ہے۔`,
  `${A}۔ اس ملک میں لاہور، کراچی، اسلام آباد، رحیم یار خان اور پشاور بڑے شہر ہیں۔`,
  `${A}۔ جلسے میں صدر، رکن پارلیمان سکندر حیات، میئر اور کئی وکیل شریک ہوئے۔`,
  `${A}۔ وفد میں ڈاکٹر سلیم، پروفیسر نسرین، اسلم خان، محمد یونس اور کئی طلبہ شامل تھے۔`,
  `${A}۔ جناب تاشفین صاحب نے اس جلسے کی صدارت کی۔`,
  `${A}۔ اللہ ہم سب کو نیکی کی توفیق دے۔`,
  `${A}۔ بس ایک ہی کتاب ابھی تک نہیں ملی۔`,
  `${A}۔ اس نے کہا: یہ صاحب ہمیں روز نئی خبر سناتے ہیں۔`,
  `${A}۔ سلیم صاحب اس دن دفتر نہیں آئے تھے۔`,
])('asks for none in %s', async (text) => {
  expect((await withLists(text)).findings).toEqual([]);
});
