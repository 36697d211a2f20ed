import { expect, it } from 'vitest';
import { A, B, check, CLEAN, QUESTION } from '../urdu.test-support.ts';

it.each([`${A} ${B}۔ ${QUESTION}؟`, `${A}۔ ${B}۔ ${QUESTION}`])('mends %s', async (text) => {
  expect(await check(text)).toMatchObject({ kinds: ['missing-terminator'], fixed: CLEAN });
});

it('puts no stop inside a foreign name that falls into Urdu words', async () => {
  const text = `${A}۔ اس سال چین کے صوبے ہیلونگ ژیانگ میں بہت سردی پڑی ہے۔ ${B}۔`;
  expect((await check(text)).findings).toEqual([]);
});

it('finds a mark that is missing with its space', async () => {
  const text = `${A}۔ انہوں نے بتایا کہ کتابیں مفت دی جائیں گی۔ ${QUESTION}؟`;
  expect(await check(text.replace('ہے۔ ', 'ہے'))).toMatchObject({
    kinds: ['missing-terminator'],
    fixed: text,
  });
});

const DICTATED = `${A}۔ ${B}۔ یہ کتابیں لاہور، کراچی، پشاور اور کوئٹہ میں چھاپی جائیں گی۔ ${QUESTION}؟`;

it.each([
  ['none', undefined],
  ['one stop', A.length],
  ['one stop, later', A.length + B.length + 2],
])('gives every mark, as routine, to text that has %s', async (_, kept) => {
  const { findings, fixed } = await check(
    DICTATED.replace(/[۔،؟]/g, (mark, at) => (at === kept ? mark : '')),
  );
  expect(fixed).toBe(DICTATED);
  expect(findings.filter(({ isRoutine }) => !isRoutine)).toEqual([]);
});

it('takes a lone line in a punctuated document for a matter of judgement', async () => {
  const { findings } = await check([CLEAN, A, CLEAN].join('\n'));
  expect(findings).toMatchObject([{ kind: 'missing-terminator', isRoutine: false }]);
});

it.each([
  'بچوں نے پوچھا کہ: ”آپ کب آئیں گے؟“',
  'بارش رک گئی تھی۔ ماں نے پوچھا: ’’تم اتنی دیر سے کہاں تھے؟‘‘',
  'بارش رک گئی تھی۔ استاد نے سوال کیا کہ ”تم کل کیوں نہیں آئے؟“',
  'بارش رک گئی تھی۔ کیا آپ نے پڑھی ہے، ”نئی صبح“؟',
])('puts the ؟ with the question that it belongs to: %s', async (text) => {
  expect((await check(text.replace('؟', ''))).fixed).toBe(text);
});

it('gives a quoted question its ؟ and the house’s marks at once', async () => {
  const { fixed } = await check('بچوں نے پوچھا کہ: "آپ کب آئیں گے"', { quotes: 'curly' });
  expect(fixed).toBe('بچوں نے پوچھا کہ: ”آپ کب آئیں گے؟“');
});

it('ends the fix of a quoted question where its sentence ends', async () => {
  const text = 'بچوں نے پوچھا کہ: ”آپ کب آئیں گے“';
  expect((await check(text)).findings).toMatchObject([{ to: text.length, replacement: '؟“' }]);
});
