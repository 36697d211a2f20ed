// What is chosen is what happens, and a decision follows its words. The model rereads after every step.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createEngine } from '../engine/node/engine.ts';
import { writeText } from '../formats/index.ts';
import { cut, paste } from './commands/clipboard.ts';
import { takeOffer } from './commands/decide.ts';
import { tidy } from './commands/findings.ts';
import { changeNames, resizingsOf } from './commands/names.ts';
import { correct, replace, replacementsOf, wordsToCorrect } from './commands/respell.ts';
import { tune } from './commands/settings.ts';
import { type } from './commands/text.ts';
import {
  after,
  applied,
  opened,
  pinned,
  press,
  select,
  settled,
  shown,
  transactionOf,
  typed,
} from './desk.test-support.ts';
import { findRecurrence } from './places/recurrence.ts';
import { find } from './places/search.ts';
import { cleanText } from './shown/edition.ts';
import { listNamesAndTitles } from './shown/name-list.ts';
import { markedOf } from './shown/overlay.ts';
import { findingsOf, shownAround } from './shown/shown.ts';
import { caretAt, selecting, shareRead } from './state.ts';
import { apply } from './transaction.ts';

const engine = createEngine({ threads: 1, quick: true });
const TALE =
  '江南有渡曰白沙水闊而流急渡口有舟子姓陳操舟四十年未嘗覆溺余問曰子何以知其不可也對曰吾少時從先人行舟先人未嘗教吾以篙楫但令坐岸上觀水如是者三年然後知水之有喜怒也';
const whole = (desk) => ({ from: 0, to: desk.content.source.length });
const done = (desk, make) => settled(applied(desk, make(desk)));
const edition = (desk) => cleanText(desk, whole(desk));
const exported = (desk, output = 'text') => writeText(output, markedOf(desk.content, desk.analysis));
const placesOf = (desk, name) => listNamesAndTitles(desk).find(({ text }) => text === name)?.places ?? [];

async function readAll(desk) {
  for (desk = await press(desk, 'F9'); shareRead(desk) < 1;) desk = await press(desk, 'Enter');
  return desk;
}

it('an adopted reading has its breaks and no others', async () => {
  const start = await opened(TALE);
  await fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 1, max: TALE.length - 1 }),
      fc.integer({ min: 1, max: 3 }),
      async (offset, index) => {
        const inspection = await engine.inspect(start.content, offset);
        const { sentence, readings } = inspection;
        fc.pre(index < readings.length);
        const desk = {
          ...apply(start, { selection: caretAt(offset), reviewing: true }),
          inspected: { inspection, content: start.content },
        };
        const adopted = await press(desk, String(index + 1));
        const breaks = shownAround(adopted, sentence).breaks.filter(
          (gap) => gap.offset > sentence.from && gap.offset <= sentence.to,
        );
        expect(breaks).toMatchObject(readings[index].breaks);
      },
    ),
    { numRuns: 40 },
  );
});

it('a mark, a name or a title that is set or removed stays so, whatever follows elsewhere', async () => {
  const start = await opened(TALE);
  const step = fc.tuple(
    fc.integer({ min: 2, max: TALE.length - 1 }),
    fc.constantFrom(',', '.', ';', 'Delete', '_', '<'),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 8 }), async (steps) => {
      let desk = start;
      for (const [head, key] of steps) {
        const isSpan = '_<'.includes(key);
        desk = await press(
          apply(desk, { selection: { anchor: head - 2 * Number(isSpan), head }, reviewing: true }),
          key,
        );
        const { breaks, names, pairs } = shownAround(desk, whole(desk));
        if (isSpan)
          expect(key === '_' ? names : pairs).toContainEqual(
            expect.objectContaining({ from: head - 2, to: head }),
          );
        for (const { offset, mark } of desk.decided.ofType('gap'))
          expect(breaks.find((gap) => gap.offset === offset)?.mark ?? null).toBe(mark);
        for (const { from, to } of names)
          expect(breaks.filter(({ offset }) => from < offset && offset < to)).toEqual([]);
      }
    }),
    { numRuns: 30 },
  );
});

it('modernising changes nothing until something is accepted', async () => {
  const gaps = fc.uniqueArray(fc.constantFrom(7, 12, 20, 28, 31, 39, 41, 49, 58, 65, 70, TALE.length), {
    minLength: 2,
  });
  await fc.assert(
    fc.asyncProperty(gaps, async (offsets) => {
      const source = [...TALE]
        .map((character, index) => character + (offsets.includes(index + 1) ? '。' : ''))
        .join('');
      const desk = await done(await opened(source), (each) => tune(each, 'lzh', { modernise: true }));
      expect(exported(desk)).toBe(source);
      const missing = findingsOf(desk.blocks).find(({ kind }) => kind === 'missing-break');
      if (!missing) return;
      const accepted = await press(apply(desk, { selection: selecting(missing), reviewing: true }), 'Enter');
      expect(exported(accepted)).toBe(
        source.slice(0, missing.to) + missing.replacement + source.slice(missing.to),
      );
    }),
    { numRuns: 25 },
  );
});

describe('a name that recurs', () => {
  const SOURCE = '甘茂之子事秦其味甚甘而美甘茂之弟亦仕於楚後甘茂之孫居齊井水甘冽';
  async function elsewhere(desk, key) {
    const transaction = transactionOf(desk, key);
    const made = apply(desk, transaction);
    const offer = findRecurrence(made, transaction.make);
    return { offer, desk: await done({ ...made, offer }, takeOffer) };
  }
  const everywhere = async () => (await elsewhere(select(await opened(SOURCE), '甘茂之'), '_')).desk;

  it('is resized where it stood, and nowhere else', async () => {
    const start = await everywhere();
    expect(placesOf(start, '甘茂之')).toHaveLength(3);
    const { offer, desk } = await elsewhere(await press(select(start, '甘茂之'), '['), '[');
    expect(offer).toMatchObject({ phrase: '甘', places: 2 });
    expect(placesOf(desk, '甘').map(({ from }) => from)).toEqual([0, 12, 21]);
    expect(placesOf(desk, '甘茂之')).toEqual([]);
  });

  it('is removed where a person had applied it', async () => {
    const { offer, desk } = await elsewhere(select(await everywhere(), '甘茂之'), 'Delete');
    expect([offer.places, placesOf(desk, '甘茂之')]).toEqual([2, []]);
  });

  it('is corrected from the list, for the whole text and in one step', async () => {
    const start = await everywhere();
    const places = placesOf(start, '甘茂之');
    const resizings = resizingsOf(start, places);
    expect(resizings.map(({ text, count }) => text + count)).toEqual([
      '甘茂3',
      '茂之3',
      '美甘茂之1',
      '後甘茂之1',
      '甘茂之子1',
      '甘茂之弟1',
      '甘茂之孫1',
    ]);
    const shorter = await done(start, (desk) => changeNames(desk, places, resizings[0]));
    expect([placesOf(shorter, '甘茂').length, placesOf(shorter, '甘茂之').length]).toEqual([3, 0]);
    expect(apply(shorter, { travel: 'undo' }).content).toEqual(start.content);
    for (const kind of ['place', 'title', 'person']) {
      const other = await done(shorter, (desk) =>
        changeNames(desk, placesOf(desk, '甘茂'), { type: 'reclassify', kind }),
      );
      expect(listNamesAndTitles(other).filter(({ text }) => text === '甘茂')).toMatchObject([
        { kind, places: { length: 3 } },
      ]);
    }
  });
});

it.each([['.'], ['Shift+Enter']])('a person’s name gives way to their %s inside it', async (key) => {
  const named = await press(select(await opened('山有玉酒金醴飲之長生'), '玉酒金醴'), '_');
  expect(exported(named, 'tei')).toContain('>玉酒金醴</');
  const parted = await press(after(named, '玉酒'), key);
  expect(
    listNamesAndTitles(parted).filter(({ places }) => places.some(({ from, to }) => from < 4 && to > 4)),
  ).toEqual([]);
});

it.each(['#', '@', '/', '('])(
  'what is typed at either end of a line ruled with %s is a part of it',
  async (key) => {
    const ruled = await press(after(await opened(`${TALE}\n白沙渡口有舟子姓陳者記\n${TALE}`), '陳者'), key);
    const line = (desk) =>
      desk.decided.ofType('structure').map(({ from, to }) => desk.content.source.slice(from, to));
    const longer = await settled(
      typed(after(await settled(typed(after(ruled, '陳者記', false), '也')), '也\n', false), '書'),
    );
    expect(line(longer)).toEqual(['書白沙渡口有舟子姓陳者記也']);
    expect(line(typed(after(longer, '記也', false), '\n又'))).toEqual(line(longer));
  },
);

describe('in a confirmed quotation', () => {
  const SOURCE = '客問其故\n對曰吾日坐岸上見水則便思之\n客遂去不復問';
  const ruled = async () => {
    const desk = await press(select(await opened(SOURCE), '吾日坐岸上見水則便思之'), "'");
    return readAll(await press(after(await press(after(desk, '岸上'), ','), '思之'), '.'));
  };

  it('a dropped character can be typed before the marks', async () => {
    const start = await ruled();
    const head = SOURCE.indexOf('思之') + 2;
    const before = apply(start, { selection: { ...caretAt(head), isBeforeMarks: true }, reviewing: false });
    const desk = await done(before, (each) =>
      type(each, [{ from: head, to: head, replacement: '矣' }], caretAt(head + 1), 0),
    );
    expect(shown(desk)).toBe(shown(start).replace('思之。」', '思之矣。」'));
    expect(shown(desk)).toContain('思之矣。」');
    expect(shown(await settled(typed(desk, '', 1, 5000)))).toBe(shown(start));
  });

  it('any piece that is cut and pasted back leaves all as it was', async () => {
    const start = await ruled();
    const ends = fc.uniqueArray(fc.nat(SOURCE.length), { minLength: 2, maxLength: 2 });
    await fc.assert(
      fc.asyncProperty(ends, async ([anchor, head]) => {
        const without = await done(apply(start, { selection: { anchor, head }, reviewing: false }), cut);
        const back = await done(without, (desk) => paste(desk, desk.cutting.source));
        expect([shown(back), shareRead(back)]).toEqual([shown(start), 1]);
      }),
      { numRuns: 120 },
    );
  });

  it('a paragraph that is moved stays read, and so do its neighbours', async () => {
    const start = await ruled();
    const without = await done(select(start, '對曰吾日坐岸上見水則便思之\n', false), cut);
    const moved = await done(apply(without, { selection: caretAt(0) }), (desk) =>
      paste(desk, desk.cutting.source),
    );
    const [first, second, third] = shown(start).split('\n');
    expect([shown(moved), shareRead(moved)]).toEqual([[second, first, third].join('\n'), 1]);
  });
});

describe('a dismissed Urdu judgement', () => {
  const dismissed = async (source) => {
    const desk = await opened(source);
    const finding = findingsOf(desk.blocks).find(({ kind }) => kind === 'wrong-terminator');
    return press(apply(desk, { selection: selecting(finding), reviewing: true }), 'Delete');
  };

  it.each(['.', ' ۔'])('leaves the routine fix for “%s”, and does not come back after it', async (mark) => {
    const tidied = await done(
      await dismissed(`وہ کل آیا تھا۔ کیا تم بھی ہمارے ساتھ چلو گے${mark} ہم صبح نکلیں گے۔`),
      tidy,
    );
    expect(tidied.content.source).toContain('چلو گے۔ ہم');
    expect(findingsOf(tidied.blocks)).toEqual([]);
  });

  it('does not come back when its mark is retyped', async () => {
    const desk = await dismissed('وہ کل آیا تھا۔ کیا تم بھی ہمارے ساتھ چلو گے۔ ہم صبح نکلیں گے۔');
    const retyped = await settled(typed(await settled(typed(after(desk, 'چلو گے۔', false), '', 1)), '۔'));
    expect(findingsOf(retyped.blocks)).toEqual([]);
  });
});

describe('respelling', () => {
  const KANRIPO =
    '#+TITLE: 渡記\n<pb:KR0_001-1a>¶\n江南有渡曰白沙水闊而流急渡口有舟子姓陳操白¶\n<pb:KR0_001-1b>¶\n沙之舟四十年未嘗&KR9999;溺余問曰子何以知¶\n';
  const replaced = (desk, sought, text) =>
    done(desk, (each) => replace(each, replacementsOf(each, find(each, sought), sought.query, text)));

  it('replaces across a page’s end, keeping its markup and the decisions, as one step', async () => {
    const start = await press(after(await press(select(await opened(KANRIPO), '白沙'), '<'), '曰白沙'), '!');
    const desk = await replaced(start, { query: '白沙' }, '黃泥灘');
    expect(desk.content.source).toBe(
      KANRIPO.replace('白沙', '黃泥灘').replace('白¶', '黃¶').replace('沙之', '泥灘之'),
    );
    expect(pinned(desk)).toContain('曰《黃泥灘》！水');
    expect(apply(desk, { travel: 'undo' }).content).toEqual(start.content);
  });

  it('gives what replacing in the bare text gives, whatever markup parts the words', async () => {
    const start = await opened(
      `<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body><p>${TALE.replace(/.{5}/g, '$&<lb/>')}</p></body></text></TEI>`,
    );
    await fc.assert(
      fc.asyncProperty(
        fc.nat(TALE.length - 6),
        fc.integer({ min: 1, max: 6 }),
        fc.string({ unit: fc.constantFrom(...'之水𠀀&<'), maxLength: 5 }),
        async (from, length, text) => {
          const query = TALE.slice(from, from + length);
          const desk = await replaced(start, { query, isExact: true }, text);
          expect(edition(desk).replace(/[，。、；：？！「」『』《》\n]/g, '')).toBe(
            TALE.split(query).join(text),
          );
          expect(desk.content.source.split('<lb/>')).toHaveLength(start.content.source.split('<lb/>').length);
        },
      ),
      { numRuns: 40 },
    );
  });

  it('replaces whole Urdu words, and marks by themselves', async () => {
    const desk = await opened('ان کے لیے انسان اور جانور سب برابر ہیں; ان کو سب پیارے ہیں۔');
    expect((await replaced(desk, { query: 'ان', isWholeWords: true }, 'اس')).content.source).toBe(
      desk.content.source.replace(/(^| )ان /g, '$1اس '),
    );
    expect((await replaced(desk, { query: ';' }, '؛')).content.source).toContain('ہیں؛ ان');
  });

  it.each([
    ['&KR9999;', '□', '覆', '未嘗覆溺！'],
    ['溺', '溺', '溺矣', '溺矣！余'],
    ['溺', '溺', '', '&KR9999;！余'],
  ])('corrects %s, which reads %s, to “%s” in review', async (phrase, reads, text, expected) => {
    const desk = after(await press(after(await opened(KANRIPO), '溺'), '!'), phrase);
    const words = wordsToCorrect(desk);
    expect(words.text).toBe(reads);
    const corrected = await done(desk, (each) => correct(each, words, text));
    expect([pinned(corrected), corrected.reviewing]).toEqual([expect.stringContaining(expected), true]);
  });
});
