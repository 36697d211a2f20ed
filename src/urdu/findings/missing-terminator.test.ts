import { expect, it } from 'vitest';
import { A, B, check, CLEAN, QUESTION } from '../urdu.test-support.ts';

it.each([`${A} ${B}۔ ${QUESTION}؟`, `${A}۔ ${B}۔ ${QUESTION}`])('mends %s', async (text) => {
  expect(await check(text)).toMatchObject({ kinds: ['missing-terminator'], fixed: CLEAN });
});
