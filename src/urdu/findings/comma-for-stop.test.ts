import { expect, it } from 'vitest';
import { unattendedFix } from '../../text/unattended.ts';
import { A, B, check, CLEAN, QUESTION } from '../urdu.test-support.ts';

const SPLICED = `${A}، ${B}۔ ${QUESTION}؟`;

it('mends a comma at which the sentence has ended, but never unattended', async () => {
  const { findings, fixed } = await check(SPLICED);
  expect(findings).toMatchObject([{ kind: 'comma-for-stop', replacement: '۔' }]);
  expect(fixed).toBe(CLEAN);
  expect(unattendedFix({ ...findings[0], confidence: 1 }, SPLICED)).toBeUndefined();
});

it('offers ؟ after a question', async () => {
  const text = `کیا حکومت اس سال بھی اسکولوں کے لیے کوئی رقم نہیں رکھے گی؟ ${B}۔`;
  expect((await check(text.replace('؟', '،'))).fixed).toBe(text);
});

it.each([', ', ' ،'])('lets Tidy mend %j first', async (typed) => {
  const { findings, fixed } = await check(SPLICED.replace('، ', typed));
  expect(findings).toMatchObject([{ isRoutine: true }]);
  expect(fixed).toBe(SPLICED);
});

it.each([
  `${A}، لیکن اسکولوں کو ابھی تک کوئی رقم نہیں ملی۔`,
  'اگر کل بارش ہوئی، تو ہم جلسے میں نہیں جائیں گے۔',
  'جو بچے محنت کرتے ہیں، وہ امتحان میں کامیاب ہوتے ہیں۔',
  'اس دکان پر چاول، چینی، دالیں اور آٹا ملتا ہے۔',
  `${B}۔ ${A}،`,
])('leaves the comma of %s', async (text) => {
  expect((await check(text)).findings).toEqual([]);
});

it('is surer of a writer who often does it', async () => {
  const amid = async (other) => (await check([SPLICED, ...Array(6).fill(other)].join('\n'))).findings[0];
  const [hasty, careful] = [await amid(SPLICED), await amid(`${A}۔ ${B}۔`)];
  expect(hasty.confidence).toBeGreaterThan((careful?.confidence ?? 0) + 0.05);
});
