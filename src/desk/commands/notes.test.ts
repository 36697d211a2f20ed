import fc from 'fast-check';
import { expect, it } from 'vitest';
import { after, applied, opened, select, settled, typed } from '../desk.test-support.ts';
import { caretAt } from '../state.ts';
import { apply } from '../transaction.ts';
import { cut, paste } from './clipboard.ts';
import { tidy } from './findings.ts';
import { blankNote, deleteNote, lemmaOf, notesAtCursor, noteWithId, writeNote } from './notes.ts';
import { replace, replacementsOf } from './respell.ts';

const CHINESE = '舟子陳五操舟四十年未嘗覆溺\n人問陳五曰子何以知之';
const URDU = 'وہ کل بازار گیا تھا . اس نے آم , کیلے اور کتاب خریدی۔\nپھر بازار بند ہو گیا۔';

const write = (desk, id, text, time = 0) =>
  apply(desk, writeNote(desk, noteWithId(desk, id) ?? blankNote(desk, id), text, time));
const notes = (desk) => desk.decided.ofType('note');
const said = (desk) => notes(desk).map((note) => `${lemmaOf(desk, note)}:${note.text}`);
const undo = (desk) => apply(desk, { travel: 'undo' });

it('puts a note on the selection, the character before the cursor or the word at it', async () => {
  const [chinese, urdu] = [await opened(CHINESE), await opened(URDU)];
  expect(said(write(select(chinese, '四十'), 'a', '一作三十'))).toEqual(['四十:一作三十']);
  expect(said(write(after(chinese, '覆溺'), 'a', '沒也'))).toEqual(['溺:沒也']);
  for (const before of ['کل ', 'کل با', 'کل بازار'])
    expect(said(write(after(urdu, before), 'a', 'کون سا؟'))).toEqual(['بازار:کون سا؟']);
});

it('lets two share a place, and shows both there and nowhere else', async () => {
  const desk = write(write(select(await opened(CHINESE), '四十'), 'a', '甲'), 'b', '乙');
  expect(notesAtCursor(after(desk, '四'))).toHaveLength(2);
  expect(notesAtCursor(after(desk, '四十年'))).toEqual([]);
  expect(said(apply(desk, deleteNote(desk, 'a')))).toEqual(['四十:乙']);
});

it('undoes a run of typing at once, and holds no blank note', async () => {
  let desk = select(await opened(CHINESE), '四十');
  expect(write(desk, 'a', ' \n').content).toBe(desk.content);
  for (const [text, time] of [
    ['一', 1000],
    ['一作', 1200],
    ['一作三', 5000],
    ['一作三十', 5100],
  ])
    desk = write(desk, 'a', text, time);
  expect([said(undo(desk)), said(undo(undo(desk)))]).toEqual([['四十:一作'], []]);
  const emptied = write(desk, 'a', '', 9000);
  expect([said(emptied), said(undo(emptied))]).toEqual([[], ['四十:一作三十']]);
});

it('keeps the whole of an Urdu word that is retyped longer, and not the word after it', async () => {
  const noted = write(select(await opened(URDU), 'کتاب', false), 'a', 'کتنی؟');
  const desk = [...'کتابیں بھی'].reduce((before, letter) => typed(before, letter), noted);
  expect(said(desk)).toEqual(['کتابیں:کتنی؟']);
});

it('moves a note with the first paste, as it then reads', async () => {
  let desk = select(write(select(await opened(CHINESE), '四十'), 'a', '甲'), '四十年', false);
  desk = write(apply(desk, cut(desk)), 'a', '乙');
  for (const before of ['知之', '人問']) {
    desk = after(desk, before, false);
    desk = apply(desk, paste(desk, '四十年'));
  }
  const from = desk.content.source.lastIndexOf('四十');
  expect(notes(desk)).toEqual([{ type: 'note', id: 'a', from, to: from + 2, text: '乙' }]);
});

const STEPS = {
  cut: (desk) => applied(desk, cut(desk)),
  paste: (desk) => applied(desk, desk.cutting && paste(desk, desk.cutting.source)),
  erase: (desk) => typed(desk, ''),
  tidy: (desk) => applied(desk, tidy(desk)),
  replace(desk, word) {
    const matches = Array.from(desk.content.source.matchAll(word), ({ index }) => ({
      from: index,
      to: index + word.length,
    }));
    return applied(desk, replace(desk, replacementsOf(desk, matches, word, word.slice(1) + word)));
  },
};

it.each([
  [CHINESE, '陳五'],
  [URDU, 'بازار'],
])('keeps each note, once, through cut, paste, Replace, Tidy and undo: %#', async (source, word) => {
  const start = await opened(source);
  const place = fc.tuple(fc.nat(80), fc.oneof(fc.constant(0), fc.nat(20)));
  const placed = (desk, [at, length]) => {
    const { length: end } = desk.content.source;
    const anchor = at % (end + 1);
    return apply(desk, { selection: { ...caretAt(anchor), head: Math.min(end, anchor + length) } });
  };
  const step = fc.tuple(
    fc.constantFrom('cut', 'paste', 'undo', ...Object.keys(STEPS)),
    fc.option(place, { freq: 3 }),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(place, { minLength: 2, maxLength: 5 }),
      fc.array(step, { minLength: 5 }),
      async (places, steps) => {
        const noted = places.reduce(
          (desk, at, index) => write(placed(desk, at), `${index}`, `text ${index}`),
          start,
        );
        let desk = { ...noted, undoable: [] };
        for (const [name, at] of steps) {
          if (name === 'tidy' || name === 'replace') desk = await settled(desk);
          desk = name === 'undo' ? undo(desk) : STEPS[name](at ? placed(desk, at) : desk, word);
          expect(
            notes(desk)
              .map(({ id, text }) => id + text)
              .sort(),
          ).toEqual(places.map((_, index) => `${index}text ${index}`));
          expect(notes(desk).filter(({ from, to }) => from > to || to > desk.content.source.length)).toEqual(
            [],
          );
        }
        while (desk.undoable.length > 0) desk = undo(desk);
        expect([desk.content.source, notes(desk)]).toEqual([source, notes(noted)]);
      },
    ),
    { numRuns: 60 },
  );
});
