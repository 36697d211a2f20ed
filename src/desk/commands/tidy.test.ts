import { expect, it } from 'vitest';
import { paste } from './clipboard.ts';
import { follow } from './text.ts';
import { after, applied, opened, press, select, transactionOf, typed } from '../desk.test-support.ts';
import { findingsOf } from '../shown/shown.ts';

const TIDY = 'Mod+Shift+Enter';
const DRAFT =
  'ہم نے آم,کیلے اور سیب لیے ۔استاد نے کہا :” سب جلدی آنا۔ “\nکیا آپ کل ہمارے گھر آئیں گے .ہم انتظار کریں گے۔۔';
const TIDIED =
  'ہم نے آم، کیلے اور سیب لیے۔ استاد نے کہا: ”سب جلدی آنا۔“\nکیا آپ کل ہمارے گھر آئیں گے۔ ہم انتظار کریں گے۔';

it('makes every routine fix as one step of undo, and leaves only judgements', async () => {
  const before = await opened(DRAFT);
  const desk = await press(before, TIDY);
  expect(desk.content.source).toBe(TIDIED);
  expect(findingsOf(desk.blocks).map(({ kind }) => kind)).toEqual(['wrong-terminator']);
  expect(transactionOf(desk, TIDY)).toBeUndefined();
  expect((await press(desk, 'Mod+z')).content).toEqual(before.content);
});

it('passes over a fix that was dismissed', async () => {
  const desk = await press(select(await opened(DRAFT), ','), 'Delete', TIDY);
  expect(desk.content.source).toBe(TIDIED.replace('، ', ','));
});

it('keeps the text as it was received from the first edit, until all of it is replaced', async () => {
  const before = await opened(DRAFT);
  const desk = typed(after(await press(before, TIDY), 'ہم نے', false), ' کل');
  expect(desk.content.received).toBe(DRAFT);
  expect(applied(before, follow(before, desk.content)).content).toEqual(desk.content);
  const all = select(desk, desk.content.source, false);
  expect(applied(all, paste(all, TIDIED)).content.received).toBeUndefined();
});
