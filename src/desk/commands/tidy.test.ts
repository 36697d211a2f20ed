import fc from 'fast-check';
import { expect, it } from 'vitest';
import { paste } from './clipboard.ts';
import { follow } from './text.ts';
import { STYLE_CHOICES } from '../../text/house-style.ts';
import { routineFixesOf } from './findings.ts';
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

const styled = (source, houseStyle) => opened(source, { language: 'ur', settings: { ur: { houseStyle } } });

it('gives unmarked speech its colon along with its stop', async () => {
  const source =
    'استاد نے کہا کہ "کل سب جلدی آنا" ہم سب وقت پر پہنچ گئے پھر استاد نے کہا کہ "اب تم گھر جا سکتے ہو"';
  const desk = await press(await styled(source, { colon: 'always' }), TIDY);
  expect(desk.content.source).toContain('کہ: "اب');
  expect(routineFixesOf(desk)).toEqual([]);
});

it('leaves no routine fix, whatever the house style', async () => {
  const one = fc.constantFrom;
  const speech = fc
    .tuple(
      one(' ', ': ', ':', ' : ', ''),
      one('""', '”“', '“”', '«»', '’‘', ['’’', '‘'], ['’', '‘‘']),
      one('کل سب جلدی آنا', 'کیا آپ کل آئیں گے', 'ہم نے 12 کتابیں خریدی ہیں'),
      one('', ' '),
    )
    .map(
      ([colon, [open, close], words, pad]) => `استاد نے کہا کہ${colon}${open}${pad}${words}#${pad}${close}`,
    );
  const statement = one('۲۔۵', '۳٫۵', '2.5', '1,250', '۱،۰۰۰', '12').chain((number) =>
    one(`اس سال قیمت میں ${number} فیصد اضافہ ہوا ہے#`, `ہم نے بازار سے ${number} کلو آم خریدے تھے#`),
  );
  const text = fc
    .tuple(
      fc.array(fc.oneof(speech, statement), { minLength: 1, maxLength: 4 }),
      one('', '', '۔', '.', ' ۔', '۔۔', '?', '۔۔۔۔۔۔', '......?'),
    )
    .map(([sentences, stop]) => sentences.join(' ').replaceAll('#', stop));
  const houseStyle = fc.record(
    Object.fromEntries(
      Object.entries(STYLE_CHOICES).map(([matter, all]) => [matter, one(undefined, ...all)]),
    ),
  );
  await fc.assert(
    fc.asyncProperty(text, houseStyle, async (source, house) => {
      const before = await styled(source, house);
      const desk = await press(before, TIDY);
      expect(routineFixesOf(desk), desk.content.source).toEqual([]);
      expect((await press(desk, 'Mod+z')).content).toEqual(before.content);
    }),
    { numRuns: 150, seed: 1 },
  );
});

it.each([0, 1])('settles both marks of an odd quotation from either: %i', async (side) => {
  const titled = (open, close) => `اس کی کتاب ${open}نئی صبح${close} پچھلے سال چھپی تھی۔`;
  const textWith = (odd) => [odd, titled('”', '“'), titled('”', '“')].join('\n');
  const before = select(await opened(textWith(titled('«', '»'))), '«»'[side]);
  expect((await press(before, 'Enter')).content.source).toBe(textWith(titled('”', '“')));
  expect(findingsOf((await press(before, 'Delete')).blocks)).toEqual([]);
});
