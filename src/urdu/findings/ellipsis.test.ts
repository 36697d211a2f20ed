import { expect, it } from 'vitest';
import { check } from '../urdu.test-support.ts';

const pausing = (dots) => `وہ کچھ کہنا چاہتا تھا${dots} مگر چپ رہا۔`;

it.each([
  ['۔۔۔۔۔۔', '۔۔۔'],
  ['......', '...'],
  ['․․․․․․', '․․․'],
  ['……', '…'],
])('shortens %s as routine', async (typed, wanted) => {
  const { findings, fixed } = await check(pausing(typed));
  expect([fixed, findings]).toMatchObject([pausing(wanted), [{ cause: 'ellipsis', isRoutine: true }]]);
});

it('asks about what may be a blank to fill in', async () => {
  expect((await check(pausing('.'.repeat(20)))).findings).toMatchObject([{ isRoutine: false }]);
});

it.each([pausing('۔۔۔'), pausing('۔۔۔۔'), 'پہلا باب ........ ۱۲', 'آپ کا نام: ........'])(
  'leaves %s alone',
  async (text) => {
    expect((await check(text)).kinds).not.toContain('doubled-mark');
  },
);

it.each([
  'ارے․․․․ تم کب آئے؟',
  'اس نے کہا: ”اوہ․․․․ دادی جان آ گئی ہیں۔“',
  'بارش رک گئی۔ ہم سب گھر چلے گئے․․․',
])('adds no mark to the dots of %s', async (text) => {
  expect((await check(text)).fixed).toBe(text);
});
