import { expect, it } from 'vitest';
import { A, check } from '../urdu.test-support.ts';

const LIST = 'اس دکان پر چاول، چینی، دالیں، گھی اور آٹا ملتا ہے۔';

it.each(['چاول،', 'چینی،', 'دالیں،'])('finds the comma of a list, after %s', async (item) => {
  const { findings, fixed } = await check(`${A}۔ ${LIST.replace(item, item.slice(0, -1))}`);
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
])('asks for none in %s', async (text) => {
  expect((await check(text)).findings).toEqual([]);
});
