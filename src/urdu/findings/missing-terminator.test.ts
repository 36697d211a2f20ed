import { expect, it } from 'vitest';
import { A, B, check, CLEAN, QUESTION } from '../urdu.test-support.ts';

it.each([`${A} ${B}۔ ${QUESTION}؟`, `${A}۔ ${B}۔ ${QUESTION}`])('mends %s', async (text) => {
  expect(await check(text)).toMatchObject({ kinds: ['missing-terminator'], fixed: CLEAN });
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
