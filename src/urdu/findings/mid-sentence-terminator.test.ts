import { expect, it } from 'vitest';
import { check, CLEAN } from '../urdu.test-support.ts';

it.each([CLEAN.replace('تعلیمی ', 'تعلیمی۔ '), CLEAN.replace('تعلیمی ', 'تعلیمی ۔')])(
  'mends %s',
  async (text) => {
    expect(await check(text)).toMatchObject({ kinds: ['mid-sentence-terminator'], fixed: CLEAN });
  },
);
